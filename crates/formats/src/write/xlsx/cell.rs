//! A cell's spelling to its value. The styles are positions in `parts/styles.xml`.

use topicary_core::CellKind;

use crate::write::text::markup_escaped;

pub(super) const HEADER_STYLE: usize = 1;
const DATE_STYLE: usize = 2;
const DATE_TIME_STYLE: usize = 3;
/// Followed by the styles for one to [`MOST_FIXED_DECIMALS`] decimals.
const WHOLE_STYLE: usize = 4;
const MOST_FIXED_DECIMALS: usize = 4;
const TIME_STYLE: usize = 9;
const DURATION_STYLE: usize = 10;
/// Excel keeps no more digits of a number, and no more UTF-16 units of a text.
const MOST_DIGITS: usize = 15;
const MOST_UNITS: usize = 32_767;

/// A number or a date, with a style that shows it as it was spelled.
pub(super) struct Value {
    pub number: String,
    pub style: usize,
}

impl Value {
    pub fn of(cell: &str) -> Option<Self> {
        number(cell).or_else(|| date(cell))
    }

    /// What a spreadsheet held in the cell, unless that was text or a truth value.
    pub fn of_kind(cell: &str, kind: CellKind) -> Option<Self> {
        match kind {
            CellKind::Number => {
                let is_number = cell.parse::<f64>().is_ok_and(f64::is_finite);
                // The general style would show a long id with an exponent.
                let style = if cell.contains('.') { 0 } else { WHOLE_STYLE };
                is_number.then(|| Self { number: cell.into(), style })
            }
            CellKind::Date => date(cell.split('.').next()?),
            CellKind::Time => time(cell),
            CellKind::Text | CellKind::Truth => None,
        }
    }
}

fn digits(text: &str) -> Option<u64> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}

/// `1.000` may mean a thousand, but it shows as it was spelled.
fn number(cell: &str) -> Option<Value> {
    let unsigned = cell.strip_prefix('-').unwrap_or(cell);
    let (whole, decimals) =
        unsigned.split_once('.').map_or((unsigned, None), |(a, b)| (a, Some(b)));
    digits(whole).and(decimals.map_or(Some(0), digits))?;
    let decimals = decimals.map_or(0, str::len);
    let is_code = whole.len() > 1 && whole.starts_with('0') || whole.len() + decimals > MOST_DIGITS;
    let style = if decimals <= MOST_FIXED_DECIMALS { WHOLE_STYLE + decimals } else { 0 };
    (!is_code).then(|| Value { number: cell.into(), style })
}

/// `2024-02-29`, with or without `13:05` or `13:05:09` after it.
fn date(cell: &str) -> Option<Value> {
    let (day, time) = cell.split_once([' ', 'T']).map_or((cell, None), |(a, b)| (a, Some(b)));
    let parts = |text: &str, by| text.split(by).map(digits).collect::<Option<Vec<u64>>>();
    let &[year @ 1901..=9999, month @ 1..=12, day @ 1..=31] =
        &*parts(day.get(..10).filter(|_| day.len() == 10)?, '-')?
    else {
        return None;
    };
    let days = Some(serial(year, month, day)).filter(|&days| days < serial(year, month + 1, 1))?;
    let seconds = match time.map(|time| parts(time, ':')) {
        None => return Some(Value { number: days.to_string(), style: DATE_STYLE }),
        Some(time) => match *time? {
            [hour @ ..24, minute @ ..60] => hour * 3600 + minute * 60,
            [hour @ ..24, minute @ ..60, second @ ..60] => hour * 3600 + minute * 60 + second,
            _ => return None,
        },
    };
    let fraction = (seconds * 10_000_000_000).div_ceil(86_400);
    Some(Value { number: format!("{days}.{fraction:010}"), style: DATE_TIME_STYLE })
}

/// `13:05:09`, or a duration such as `36:00:00`.
fn time(cell: &str) -> Option<Value> {
    let parts = cell.split(':').map(|part| part.parse::<f64>().ok().filter(|it| it.is_finite()));
    let &[hours, minutes, seconds] = &*parts.collect::<Option<Vec<f64>>>()? else { return None };
    let days = (hours * 3600.0 + minutes * 60.0 + seconds) / 86_400.0;
    Some(Value {
        number: days.to_string(),
        style: if days < 1.0 { TIME_STYLE } else { DURATION_STYLE },
    })
}

/// Days since 30 December 1899. Counting years from March puts the leap day last.
fn serial(year: u64, month: u64, day: u64) -> u64 {
    let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
    year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day - 693_900
}

/// A longer text than Excel takes ends in an ellipsis. What XML cannot hold is written `_x0007_`.
pub(super) fn text(cell: &str) -> String {
    let mut units = 0;
    let mut text = String::with_capacity(cell.len());
    for (at, letter) in cell.char_indices() {
        units += letter.len_utf16();
        if units >= MOST_UNITS && at + letter.len_utf8() < cell.len() || units > MOST_UNITS {
            text.push('…');
            break;
        }
        let reads_as_escape = letter == '_'
            && matches!(cell.as_bytes()[at..], [_, b'x', a, b, c, d, b'_', ..]
                if [a, b, c, d].iter().all(u8::is_ascii_hexdigit));
        if reads_as_escape
            || matches!(letter, '\0'..='\x08' | '\x0b'..='\x1f' | '\u{fffe}' | '\u{ffff}')
        {
            text += &format!("_x{:04X}_", u32::from(letter));
        } else {
            text.push(letter);
        }
    }
    markup_escaped(&text)
}
