//! What a column's values look like. They decide what it is for; its name only hints.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{ITEM_SEPARATOR, Table};
use crate::read::{dates, markup::plain};

/// A number or a date in digits.
pub(super) fn is_figure(cell: &str) -> bool {
    cell.len() <= 40
        && cell.contains(|c: char| c.is_ascii_digit())
        && cell.chars().all(|c| !c.is_alphabetic() || matches!(c, 'T' | 'Z'))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Nature {
    /// Sentences, of which people wrote their own.
    Prose,
    /// Sentences that come again and again, as those of a scale or of tick boxes do.
    Stock,
    /// A few words, or names.
    Brief,
    /// Figures, dates, addresses or code.
    NoWords,
}

#[derive(Debug, Default)]
pub(super) struct Measures {
    pub count: usize,
    /// Estimated, like the measures below, where there are hundreds.
    pub distinct: usize,
    /// How many values come only once.
    singles: usize,
    /// In a distinct value, or in an item of a list, on average.
    pub words: f64,
    /// The share of the distinct values that are as long as a sentence.
    long: f64,
    /// The share of the words that start with a capital or a digit, as those of names do.
    pub capitalised: f64,
    /// Whether its values are a few choices, ticked in many combinations.
    pub is_combined: bool,
    has_words: bool,
}

/// One column. Each measure takes in every row, so that their order does not matter.
#[derive(Clone, Copy)]
pub(super) struct Profile<'a>(pub &'a Table, pub usize);

impl<'a> Profile<'a> {
    pub fn values(self) -> impl Iterator<Item = &'a str> + Clone {
        self.0.values(self.1)
    }

    pub fn measures(self) -> &'a Measures {
        self.0.measures[self.1].get_or_init(|| Measures::of(self.values()))
    }

    pub fn is_filled(self) -> bool {
        self.values().next().is_some()
    }

    /// Whether more than half of the values pass.
    pub fn mostly(self, test: impl Fn(&str) -> bool) -> bool {
        let (mut passed, mut failed, all) = (0, 0, self.measures().count);
        for value in self.values() {
            *(if test(value) { &mut passed } else { &mut failed }) += 1;
            if passed * 2 > all || failed * 2 >= all {
                break;
            }
        }
        passed * 2 > all
    }

    pub fn has_words(self) -> bool {
        self.measures().has_words
    }

    pub fn has_dates(self) -> bool {
        self.mostly(|value| dates::parse(value, None).is_some())
    }

    pub fn words(self) -> f64 {
        self.measures().words
    }

    /// About how many words it has, without those of repeated values.
    pub fn volume(self) -> f64 {
        self.words() * self.measures().distinct as f64
    }

    /// Different values as a share of all values.
    pub fn variety(self) -> f64 {
        self.measures().distinct as f64 / self.measures().count.max(1) as f64
    }

    /// Whether most values differ, or there is a long tail of rare ones behind "No" and "None".
    pub fn is_varied(self) -> bool {
        let Measures { distinct, singles, .. } = *self.measures();
        self.variety() > 0.5 || distinct > 12 && singles * 2 > distinct
    }

    pub fn nature(self) -> Nature {
        let Measures { words, long, capitalised, is_combined, has_words, .. } = *self.measures();
        if !has_words {
            Nature::NoWords
        } else if words < 3.5 && long < 0.2 || words < 8.0 && capitalised > 0.7 {
            Nature::Brief
        } else if self.is_varied() && !is_combined {
            Nature::Prose
        } else {
            Nature::Stock
        }
    }

    pub fn has_sentences(self) -> bool {
        matches!(self.nature(), Nature::Prose | Nature::Stock)
    }

    /// One different token in every row.
    pub fn is_key(self) -> bool {
        self.measures().count == self.0.rows.len()
            && self.values().all(|value| value.len() <= 64 && !value.contains(' '))
            && self.exact_variety() == 1.0
    }

    /// [`Self::variety`], counted in full.
    pub fn exact_variety(self) -> f64 {
        self.values().collect::<FxHashSet<_>>().len() as f64 / self.measures().count.max(1) as f64
    }
}

/// The column with the most words.
pub(super) fn wordiest<'a>(columns: impl Iterator<Item = Profile<'a>>) -> Option<usize> {
    columns.max_by(|a, b| a.volume().total_cmp(&b.volume())).map(|it| it.1)
}

impl Measures {
    fn of<'a>(values: impl Iterator<Item = &'a str>) -> Self {
        let (sample, count) = sample(values);
        let (mut seen, mut wordy, mut values, mut wordy_values) = (0, 0, 0, 0);
        let (mut items, mut words, mut long, mut capitalised, mut sentences) = (0, 0, 0, 0, 0);
        let mut choices = FxHashMap::<&str, usize>::default();
        for &(value, count) in sample.values() {
            let head = &value[..value.floor_char_boundary(4000)];
            let text = plain(head);
            let own = count_words(&text);
            seen += count;
            values += 1;
            if has_words(&text) && (own > 6 || !is_date(value)) {
                (wordy, wordy_values) = (wordy + count, wordy_values + 1);
            }
            let own_items = head.matches(ITEM_SEPARATOR).count().max(1);
            (items, words) = (items + own_items, words + own);
            long += usize::from(own / own_items >= 7);
            capitalised +=
                text.split([' ', ITEM_SEPARATOR]).filter(|it| is_capitalised(it)).count();
            sentences += usize::from(text.ends_with(['.', '!', '?']));
            head.split([',', ';', '|']).for_each(|it| *choices.entry(it.trim()).or_default() += 1);
        }
        let share = |part: usize, whole: usize| part as f64 / whole.max(1) as f64;
        let common: usize = choices.values().filter(|&&count| count > 2).sum();
        let scaled = |part: usize| (share(part, seen) * count as f64).round() as usize;
        Self {
            count,
            distinct: scaled(sample.len()),
            singles: scaled(sample.values().filter(|(_, count)| *count == 1).count()),
            words: share(words, items),
            long: share(long, values),
            capitalised: share(capitalised, words),
            is_combined: share(common, choices.values().sum()) > 0.75 && sentences * 2 < values,
            // A code for no answer may come more often than anyone answers.
            has_words: wordy * 2 > seen
                || long * 2 > values && wordy > 0
                || wordy_values * 4 > values * 3,
        }
    }
}

/// Some of the distinct values, each with how often it comes, and the count of all values. Which
/// are kept depends on the values alone, so it is the same in any order of rows.
fn sample<'a>(values: impl Iterator<Item = &'a str>) -> (FxHashMap<u64, (&'a str, usize)>, usize) {
    const MOST: usize = 500;
    let mut kept = FxHashMap::default();
    let (mut highest, mut count) = (u64::MAX, 0);
    for value in values {
        count += 1;
        let lot = lot(value);
        if lot <= highest {
            kept.entry(lot).or_insert((value, 0)).1 += 1;
        }
        while kept.len() > MOST {
            highest /= 2;
            kept.retain(|&lot, _| lot <= highest);
        }
    }
    (kept, count)
}

/// A hash of its length and its start, which is the same on every machine.
fn lot(value: &str) -> u64 {
    let mix =
        |lot: u64, word: u64| (lot.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let (words, rest) = value.as_bytes()[..value.len().min(512)].as_chunks::<8>();
    let start = words.iter().map(|word| u64::from_le_bytes(*word)).fold(value.len() as u64, mix);
    mix(mix(start, rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte))), 0)
}

/// "Room 2024" is none.
fn is_date(value: &str) -> bool {
    dates::parse(value, None).is_some_and(|date| date.len() > 4)
}

fn has_words(value: &str) -> bool {
    let is_address = value.starts_with("http") && !value.contains(' ');
    let is_data =
        ["{\"", "[{", "{'", "['", "[\"", "Mozilla/"].iter().any(|start| value.starts_with(start));
    !is_figure(value) && !is_address && !is_data
}

/// Two characters count as a word in scripts that have no spaces.
pub fn count_words(text: &str) -> usize {
    let unspaced = text.bytes().filter(|byte| matches!(byte, 0xE0 | 0xE3..=0xE9)).count();
    let is_gap = |it: char| it.is_ascii_whitespace() || it == ITEM_SEPARATOR;
    text.split(is_gap).filter(|word| !word.is_empty()).count() + unspaced / 2
}

/// Words all in capitals may be shouted prose.
fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
        && (word.contains(char::is_lowercase) || word.contains('.'))
        || word.trim_start_matches('(').starts_with(|it: char| it.is_ascii_digit())
}
