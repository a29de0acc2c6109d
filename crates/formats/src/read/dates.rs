//! Dates as people spell them, to `YYYY`, `YYYY-MM` or `YYYY-MM-DD`.

use super::DateOrder;

/// How each month's name starts in English, German, French, Spanish, Italian, Portuguese, Dutch,
/// Swedish, Polish, Turkish and Russian.
const MONTHS: [&str; 12] = [
    "jan jän ene gen sty oca янв",
    "feb fév fev lut şub фев",
    "mar mär mrz maa mrt мар",
    "apr avr abr kwi nis апр",
    "may mai mag mei maj май мая",
    "jun juin giu cze haz июн",
    "jul juil lug lip tem июл",
    "aug aoû aou ago sie ağu авг",
    "sep set wrz eyl сен",
    "oct okt ott out paź eki окт",
    "nov lis kas ноя",
    "dec dez déc dic gru ara дек",
];

/// With no `order`, a date that reads both ways, such as 01/02/2024, gives only its year.
pub(super) fn parse(text: &str, order: Option<DateOrder>) -> Option<String> {
    let parts = Parts::of(text)?;
    let (day_first, month_first) = (parts.date(true), parts.date(false));
    match (day_first, month_first, order) {
        (Some(date), Some(other), None) if date != other => Some(date[..4].to_owned()),
        (_, Some(date), Some(DateOrder::MonthFirst)) => Some(date),
        (date, other, _) => date.or(other),
    }
}

/// As [`parse`], for a record whose year is also given by itself. The date may then be blank, a
/// season, or a month and day such as "JUN 30".
pub(super) fn parse_in_year(text: &str, year: &str, order: Option<DateOrder>) -> Option<String> {
    let Some(&[(year, 4)] | &[(year, 4), (0, _)]) =
        Parts::of(year).as_ref().map(|it| &it.numbers[..])
    else {
        return parse(text, order).or_else(|| parse(year, order));
    };
    let in_year = Parts::of(text).and_then(|parts| match (parts.month, &parts.numbers[..]) {
        // A spreadsheet makes "Jun-21" of June 2021.
        (Some(_), &[(short, 2)]) if short == year % 100 && text.contains('-') => None,
        (month @ Some(_), &[(day, 1..=2)]) => spell(year, month, Some(day)),
        (month @ Some(_), &[(day, 1..=2), (_, 1..=2)])
            if text.starts_with(char::is_alphabetic) && !text.contains(',') =>
        {
            spell(year, month, Some(day))
        }
        (month @ Some(_), []) => spell(year, month, None),
        _ => None,
    });
    in_year.or_else(|| parse(text, order)).or_else(|| spell(year, None, None))
}

/// Whether it can be no more than a month and a day.
pub(super) fn lacks_year(text: &str) -> bool {
    Parts::of(text).is_some_and(|it| {
        it.numbers.len() <= 2 - usize::from(it.month.is_some())
            && it.numbers.iter().all(|it| it.1 <= 2)
    })
}

/// The only order in which this can be a date, if it tells them apart.
pub(super) fn order_shown_by(text: &str) -> Option<DateOrder> {
    let parts = Parts::of(text)?;
    match (parts.date(true), parts.date(false)) {
        (Some(_), None) => Some(DateOrder::DayFirst),
        (None, Some(_)) => Some(DateOrder::MonthFirst),
        _ => None,
    }
}

/// Whether the order changes its meaning.
pub(super) fn is_ambiguous(text: &str) -> bool {
    parse(text, Some(DateOrder::DayFirst)) != parse(text, Some(DateOrder::MonthFirst))
}

/// A date's numbers before the time of day, each with its count of digits, and its named month.
#[derive(Default)]
struct Parts {
    numbers: Vec<(i64, usize)>,
    month: Option<i64>,
    /// Where dots stand between the numbers, the day always comes first.
    is_dotted: bool,
    /// "Jun-30" and "Jun '30" end in a year, but "Jun 30" in a day.
    has_short_year: bool,
    /// Whether a word follows its first number, as a month of another language does.
    has_inner_word: bool,
}

impl Parts {
    fn of(text: &str) -> Option<Self> {
        // A time zone's name may follow in brackets.
        let text = text.trim().split(" (").next()?;
        if text.len() > 64 {
            return None;
        }
        // RIS has free text after its third slash: "2020/03//Mar/Apr2020".
        let text = match text.match_indices('/').nth(2) {
            Some((end, _)) if end > 6 && text.find('/') == Some(4) => &text[..end],
            _ => text,
        };
        let has_short_year = text.contains(['-', '/', '\'', '’']);
        let first_word = text.split(' ').next()?;
        // Four numbers are an address or a version.
        if first_word.split('.').filter(|it| it.parse::<u32>().is_ok()).count() > 3 {
            return None;
        }
        let is_dotted = first_word.matches('.').count() >= 2;
        let mut parts = Self { is_dotted, has_short_year, ..Self::default() };
        let mut rest = text;
        while let Some(start) = rest.find(char::is_alphanumeric) {
            rest = &rest[start..];
            let is_number = rest.starts_with(|c: char| c.is_ascii_digit());
            let is_inside = |c: char| c.is_alphanumeric() && c.is_ascii_digit() == is_number;
            let (token, after) = rest.split_at(rest.find(|c| !is_inside(c)).unwrap_or(rest.len()));
            rest = after;
            if !is_number {
                // "mardi 5 janvier" is in January, but "Jun 30-Jul 2" starts in June.
                let follows_day =
                    matches!(parts.numbers[..], [(_, 1..=2)]) && !text.contains(['-', '–']);
                let month = month_named(token);
                parts.month =
                    if follows_day { month.or(parts.month) } else { parts.month.or(month) };
                parts.has_inner_word |= parts.numbers.len() == 1;
            } else if after.starts_with(':') && token.len() <= 2 {
                if parts.numbers.is_empty() {
                    return Self::of(after.split_once(' ')?.1);
                }
                // The time of day. A year may follow it: "Tue Mar 5 10:00:00 UTC 2024".
                let year = after.rsplit(' ').next().filter(|last| last.len() == 4);
                let year = year.and_then(|year| year.parse::<u16>().ok());
                parts.numbers.extend(year.map(|year| (year.into(), 4)));
                break;
            } else {
                parts.numbers.push((token.parse().ok()?, token.len()));
            }
        }
        Some(parts)
    }

    fn date(&self, day_first: bool) -> Option<String> {
        let day_first = day_first || self.is_dotted;
        match (self.month, self.numbers.as_slice()) {
            (None, &[(year, 4)] | &[(year, 4), (_, 4) | (0, _)]) => spell(year, None, None),
            (None, &[(all, digits @ (8 | 14)), ..]) => {
                let day = all / 10_i64.pow(digits as u32 - 8);
                spell(day / 10_000, Some(day / 100 % 100), Some(day % 100))
            }
            (None, &[(serial @ 20_000..60_000, 5), ..]) => after_1970(serial - 25_569),
            (None, &[(seconds, 9..=10), ..]) => after_1970(seconds / 86_400),
            (None, &[(milliseconds, 12..=13), ..]) => after_1970(milliseconds / 86_400_000),
            (None, &[(microseconds, 16)]) => after_1970(microseconds / 86_400_000_000),
            (None, &[(_, 1..=2), (year, 4)]) if self.has_inner_word => spell(year, None, None),
            (None, &[(year, 4), (month, 1..=2)] | &[(month, 1..=2), (year, 4)]) => {
                spell(year, Some(month), None)
            }
            (None, &[(year, 4), (month, 1..=2), (day, 1..=2), ..]) => {
                spell(year, Some(month), Some(day))
            }
            (None, &[(first, 1..=2), (second, 1..=2), (year, 2 | 4), ..]) => {
                let (day, month) = if day_first { (first, second) } else { (second, first) };
                spell(full_year(year), Some(month), Some(day))
            }
            (Some(_), &[(..=31, 2)]) if !self.has_short_year => None,
            (month @ Some(_), &[(year, 2 | 4)] | &[(year, 4), (_, 4)]) => {
                spell(full_year(year), month, None)
            }
            (
                month @ Some(_),
                &[(year, 4), (day, 1..=2), ..]
                | &[(day, 1..=2), (_, 1..=2), (year, 4)]
                | &[(day, 1..=2), (year, 2 | 4), ..],
            ) => spell(full_year(year), month, Some(day)),
            _ => None,
        }
    }
}

fn month_named(word: &str) -> Option<i64> {
    let word = word.to_lowercase();
    let is_it = |starts: &&str| starts.split(' ').any(|start| word.starts_with(start));
    MONTHS.iter().position(is_it).map(|index| index as i64 + 1)
}

/// Two-digit years turn over where spreadsheets turn them.
fn full_year(year: i64) -> i64 {
    match year {
        0..50 => year + 2000,
        50..100 => year + 1900,
        _ => year,
    }
}

fn days_in(year: i64, month: i64) -> i64 {
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    match month {
        2 => 28 + i64::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

fn spell(year: i64, month: Option<i64>, day: Option<i64>) -> Option<String> {
    match (year, month, day) {
        (1000..2200, None, _) => Some(year.to_string()),
        (1000..2200, Some(month @ 1..=12), None) => Some(format!("{year}-{month:02}")),
        (1000..2200, Some(month @ 1..=12), Some(day @ 1..)) if day <= days_in(year, month) => {
            Some(format!("{year}-{month:02}-{day:02}"))
        }
        _ => None,
    }
}

/// The date that many days after 1 January 1970, by the proleptic Gregorian calendar.
fn after_1970(days: i64) -> Option<String> {
    let first_day_of = |year: i64| {
        let past = year - 1;
        past * 365 + past / 4 - past / 100 + past / 400 - 719_162
    };
    let guess = 1970 + days.div_euclid(365);
    let year = (guess - 2..=guess + 1).rev().find(|&year| first_day_of(year) <= days)?;
    let (mut month, mut day) = (1, days - first_day_of(year) + 1);
    while day > days_in(year, month) {
        day -= days_in(year, month);
        month += 1;
    }
    spell(year, Some(month), Some(day))
}
