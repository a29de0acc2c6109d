//! What a column's values look like, for when its name does not say.

use rustc_hash::FxHashSet;

use super::{ITEM_SEPARATOR, Table};
use crate::read::dates;

/// A number or a date in digits.
pub(super) fn is_figure(cell: &str) -> bool {
    cell.len() <= 40
        && cell.contains(|c: char| c.is_ascii_digit())
        && cell.chars().all(|c| !c.is_alphabetic() || matches!(c, 'T' | 'Z'))
}

/// One column. Each measure takes in every row, so that their order does not matter.
#[derive(Clone, Copy)]
pub(super) struct Profile<'a>(pub &'a Table, pub usize);

impl Profile<'_> {
    fn values(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.values(self.1)
    }

    pub fn is_filled(self) -> bool {
        self.values().next().is_some()
    }

    /// Whether more than half of the values pass.
    pub fn mostly(self, test: impl Fn(&str) -> bool) -> bool {
        let (mut passed, mut failed, all) = (0, 0, self.values().count());
        for value in self.values() {
            *(if test(value) { &mut passed } else { &mut failed }) += 1;
            if passed * 2 > all || failed * 2 >= all {
                break;
            }
        }
        passed * 2 > all
    }

    pub fn has_words(self) -> bool {
        self.mostly(|value| !is_figure(value) && !value.starts_with("http"))
    }

    pub fn has_dates(self) -> bool {
        self.mostly(|value| dates::parse(value, None).is_some())
    }

    /// Words per value, counting two characters as a word in scripts that have no spaces.
    pub fn mean_words(self) -> f64 {
        let words = |value: &str| {
            let head = &value.as_bytes()[..value.len().min(1000)];
            let gaps = head.iter().filter(|byte| byte.is_ascii_whitespace()).count();
            let unspaced = head.iter().filter(|byte| matches!(byte, 0xE0 | 0xE3..=0xE9)).count();
            1 + gaps + unspaced / 2
        };
        self.values().map(words).sum::<usize>() as f64 / self.values().count().max(1) as f64
    }

    /// Different values as a share of all values.
    pub fn variety(self) -> f64 {
        let distinct: FxHashSet<&str> = self.values().collect();
        distinct.len() as f64 / self.values().count().max(1) as f64
    }

    /// Sentences that people wrote, as against names, lists or the fixed answers of a scale.
    pub fn is_prose(self) -> bool {
        let words = self.mean_words();
        self.has_words()
            && (words >= 12.0 || words >= 3.5 && self.variety() > 0.5)
            && !self.mostly(|value| value.ends_with(ITEM_SEPARATOR) && value.len() < 200)
            && !self.has_dates()
    }

    /// One different token in every row.
    pub fn is_key(self) -> bool {
        self.values().count() == self.0.rows.len()
            && self.values().all(|value| value.len() <= 64 && !value.contains(' '))
            && self.variety() == 1.0
    }
}
