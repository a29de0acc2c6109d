//! Which column tells when a record came about.

use super::{
    Table,
    chooser::Chooser,
    names::{self, Names},
    profile::{Profile, is_figure},
};
use crate::read::{
    DateOrder, dates,
    words::{has_digit, includes},
};

/// Words in the name of that column.
const ORIGIN: Names = "created create creation opened submitted submit submission received reported \
    published publication issued posted";
/// Words in the name of a date that tells of something later, or of a person.
const LATER: Names =
    "due deadline modified updated changed edited closed resolved completed last end expiry";
const PERSONAL: Names = "birth born dob author user account hire hired since joined joining signup";
/// Words in the name of what only looks like a date.
const LOOKALIKES: Names = "version firmware duration elapsed seconds secs minutes mins ms";

impl Chooser<'_> {
    /// The column, and another with as good a claim if only their order decided.
    pub fn date(&mut self, has_year: bool, text: &[usize]) -> (Option<usize>, Option<usize>) {
        let has_month =
            |value: &str| dates::parse_in_year(value, "2000", None).is_some_and(|it| it.len() > 4);
        let says = |it: Profile, words| names::has_word(&self.table.columns[it.1], words);
        let found = (self
            .named(names::DATE, |it| it.has_dates() || has_year && it.mostly(has_month)))
        .or_else(|| self.earliest(|it| says(it, ORIGIN) && !says(it, PERSONAL)))
        .or_else(|| self.named(names::VAGUE_DATE, |it| self.has_moments(it)));
        if found.is_some() {
            return (self.take(found), None);
        }
        let is_neutral = |it: Profile| !says(it, LATER) && !says(it, PERSONAL);
        // "Review date" is the review's, whatever stands before it.
        let of_text = text.iter().flat_map(|&at| names::words(&self.table.columns[at]));
        let of_text: Vec<_> = of_text.filter(|word| word.len() > 4).collect();
        let is_own = |it: Profile| {
            is_neutral(it)
                && it.measures().count * 2 > self.table.rows.len()
                && names::words(&self.table.columns[it.1]).any(|word| of_text.contains(&word))
        };
        if let Some(own) = self.earliest(is_own) {
            return (self.take(Some(own)), None);
        }
        let found = self.earliest(is_neutral).or_else(|| self.earliest(|it| !says(it, PERSONAL)));
        let found = self.take(found);
        let is_rival = |it: Profile| is_neutral(it) && !it.mostly(has_time);
        (found, self.earliest(is_rival))
    }

    /// In any language, a ticket is opened before it is changed. Only times of day are compared,
    /// since a bare date may be a birthday.
    fn earliest(&self, suits: impl Fn(Profile) -> bool) -> Option<usize> {
        let dated: Vec<Profile> =
            self.free().filter(|&it| suits(it) && self.is_dated(it)).collect();
        let timed: Vec<&Profile> = dated.iter().filter(|it| it.mostly(has_time)).collect();
        let in_order = |it: &&Profile| {
            let order = date_order(self.table, it.1);
            let mut all: Vec<String> =
                it.values().filter_map(|it| dates::parse(it, order)).collect();
            all.sort_unstable();
            all
        };
        let found =
            if timed.len() > 1 { timed.into_iter().min_by_key(in_order) } else { dated.first() };
        found.map(|it| it.1)
    }

    /// A "time" may also be how long something took.
    fn has_moments(&self, it: Profile) -> bool {
        it.has_dates() && !(self.names[it.1].ends_with("time") && it.values().any(is_span))
    }

    /// A bare number is a date only under a name that says so.
    fn is_dated(&self, it: Profile) -> bool {
        let name = &self.table.columns[it.1];
        let last_word = names::words(name).next_back().unwrap_or_default();
        let is_named = names::has_word(name, "date timestamp utc")
            || [names::DATE, names::VAGUE_DATE].iter().any(|names| includes(names, &last_word));
        (names::has_word(name, "date timestamp") || !names::has_word(name, LOOKALIKES))
            && (is_named && self.has_moments(it) || it.mostly(is_spelled_date))
    }
}

fn has_time(value: &str) -> bool {
    value.contains(':')
}

/// A number that is neither a Unix time nor a spreadsheet's day from 1990 to 2039.
fn is_span(value: &str) -> bool {
    value.parse::<f64>().is_ok_and(|it| it > 0.0 && it < 1e7 && !(32_874.0..51_136.0).contains(&it))
}

fn is_spelled_date(value: &str) -> bool {
    let is_more_than_a_year =
        |date: String| date.len() > 4 || is_figure(value) || dates::is_ambiguous(value);
    (8..=64).contains(&value.len())
        && value.contains(['-', '/', '.', ' ', '年'])
        && value.split(' ').filter(|word| !has_digit(word)).count() <= 5
        && dates::parse(value, None).is_some_and(is_more_than_a_year)
        && value.parse::<f64>().is_err()
}

/// The order that a column's dates show, unless they disagree.
pub(super) fn date_order(table: &Table, column: usize) -> Option<DateOrder> {
    let mut shown = table.values(column).filter_map(dates::order_shown_by);
    let first = shown.next()?;
    shown.all(|order| order == first).then_some(first)
}
