//! Cuts a range of dates into the bars of a chart.

use serde::{Deserialize, Serialize};

const MOST_PERIODS: usize = 36;

/// One or more whole years, months or days.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Period {
    /// The first of them.
    pub from: String,
    /// The last of them.
    pub to: String,
    /// How many documents are dated in it.
    pub size: u32,
}

/// Periods of equal length that cover the dates, apart from a few that lie far off, in the finest
/// unit that most dates give and that suits their range.
pub fn periods(mut dates: Vec<&str>) -> Vec<Period> {
    dates.sort_unstable();
    let dates = without_outliers(&dates);
    let (Some(&first), Some(&last)) = (dates.first(), dates.last()) else { return Vec::new() };
    let most_give =
        |length| dates.iter().filter(|date| date.len() >= length).count() * 10 >= dates.len() * 9;
    let months = month_number(first)..=month_number(last);
    let month = |number: u32| format!("{:04}-{:02}", number / 12, number % 12 + 1);
    let span = months.end().saturating_sub(*months.start());
    let mut units: Vec<String> = if span < 3 && most_give(10) {
        let days =
            |number| (1..=days_in(number)).map(move |day| format!("{}-{day:02}", month(number)));
        months.flat_map(days).collect()
    } else if (span as usize) < MOST_PERIODS && most_give(7) {
        months.map(month).collect()
    } else {
        (months.start() / 12..=months.end() / 12).map(|year| format!("{year:04}")).collect()
    };
    units.retain(|unit| first.starts_with(unit) || (first..=last).contains(&unit.as_str()));
    let period = |units: &[String]| Period {
        from: units[0].clone(),
        to: units[units.len() - 1].clone(),
        size: 0,
    };
    units.chunks(units.len().div_ceil(MOST_PERIODS).max(1)).map(period).collect()
}

/// The sorted dates without up to a tenth at each end, where a gap longer than twice the span of the
/// rest sets those apart.
fn without_outliers<'a>(dates: &'a [&'a str]) -> &'a [&'a str] {
    const FEWEST: usize = 4;
    /// A shorter gap leaves the chart room enough.
    const SHORTEST_GAP_MONTHS: u32 = 24;
    if dates.len() < FEWEST {
        return dates;
    }
    let (most, month) = (dates.len().div_ceil(10), |at: usize| month_number(dates[at]));
    let (mut first, mut last) = (most, dates.len() - 1 - most);
    loop {
        let reach = (2 * month(last).saturating_sub(month(first))).max(SHORTEST_GAP_MONTHS);
        if first > 0 && month(first) <= month(first - 1) + reach {
            first -= 1;
        } else if last + 1 < dates.len() && month(last + 1) <= month(last) + reach {
            last += 1;
        } else {
            return &dates[first..=last];
        }
    }
}

/// The period that a date surely falls in, as a filter by that period decides it.
pub fn period_of(periods: &[Period], date: &str) -> Option<usize> {
    let first = first_day(date);
    let at = periods.partition_point(|period| first_day(&period.from) <= first).checked_sub(1)?;
    is_within(date, &periods[at].from, &periods[at].to).then_some(at)
}

/// Whether every day that `date` may mean is in a range. An empty end is open.
pub fn is_within(date: &str, from: &str, to: &str) -> bool {
    (from.is_empty() || first_day(from) <= first_day(date))
        && (to.is_empty() || last_day(date) <= last_day(to))
}

/// Whether two ends, of which either may be open, have any day between them.
pub fn is_range(from: &str, to: &str) -> bool {
    from.is_empty() || to.is_empty() || first_day(from) <= last_day(to)
}

/// As a month's number and a day in it.
fn first_day(date: &str) -> (u32, u32) {
    (month_number(date), day(date).unwrap_or(1))
}

fn last_day(date: &str) -> (u32, u32) {
    let month = month_number(date) + if date.len() < 7 { 11 } else { 0 };
    (month, day(date).unwrap_or_else(|| days_in(month)))
}

fn day(date: &str) -> Option<u32> {
    date.get(8..10)?.parse().ok()
}

fn month_number(date: &str) -> u32 {
    let part = |bytes| date.get(bytes).and_then(|digits: &str| digits.parse::<u32>().ok());
    part(0..4).unwrap_or(0) * 12 + part(5..7).unwrap_or(1).clamp(1, 12) - 1
}

fn days_in(month_number: u32) -> u32 {
    let divides_year = |divisor| (month_number / 12).is_multiple_of(divisor);
    match month_number % 12 + 1 {
        2 => 28 + u32::from(divides_year(4) && (!divides_year(100) || divides_year(400))),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// A year, month or day as it was typed, year first, in the form that documents' dates have.
/// Nothing typed gives the empty date, which is an open end.
pub fn typed_date(typed: &str) -> Option<String> {
    let parts = typed.split(['-', '/', '.', ' ']).filter(|part| !part.is_empty());
    match parts.map(|part| part.parse().ok()).collect::<Option<Vec<u32>>>()?[..] {
        [] => Some(String::new()),
        [year @ 1000..=9999] => Some(year.to_string()),
        [year @ 1000..=9999, month @ 1..=12] => Some(format!("{year}-{month:02}")),
        [year @ 1000..=9999, month @ 1..=12, day @ 1..=31]
            if day <= days_in(year * 12 + month - 1) =>
        {
            Some(format!("{year}-{month:02}-{day:02}"))
        }
        _ => None,
    }
}
