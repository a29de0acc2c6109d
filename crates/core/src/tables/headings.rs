//! English nouns that can head a subject, and the words that each covers: `tables/headings.tsv`.
//!
//! A line is a word, in four columns: its spellings, the best for a heading first; for a heading,
//! how fit it is to be one, from 0 to about 70; the line numbers of headings that mean the same;
//! and the headings that cover it, each as two digits of line number and one of weight in base 94.
//! The headings come first, fittest first.

use std::borrow::Cow;
use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

const FIRST_DIGIT: u8 = b'!';
const BASE: usize = 94;
const FULL_WEIGHT: f32 = 200.0;

pub(crate) struct Headings {
    text: Cow<'static, str>,
    lines: Vec<Range<usize>>,
    /// Each spelling's bytes, and its line.
    spellings: HashTable<(Range<usize>, usize)>,
    fitness: Vec<f32>,
}

impl Headings {
    /// `None` if the text is not such a table.
    pub fn new(text: Cow<'static, str>) -> Option<Self> {
        let (mut lines, mut fitness) = (Vec::new(), Vec::new());
        let mut spellings = HashTable::with_capacity(text.len() / 80);
        let hash =
            |(bytes, _): &(Range<usize>, usize)| FxBuildHasher.hash_one(&text[bytes.clone()]);
        let mut start = 0;
        for line in text.split_inclusive('\n') {
            let (words, rest) = line.strip_suffix('\n')?.split_once('\t')?;
            let mut at = start;
            for word in words.split(' ') {
                let entry = (at..at + word.len(), lines.len());
                spellings.insert_unique(hash(&entry), entry, hash);
                at += word.len() + 1;
            }
            if !rest.starts_with('\t') {
                fitness.push(f32::from(rest.split_once('\t')?.0.parse::<u8>().ok()?) / 10.0);
            }
            lines.push(start..start + line.len());
            start += line.len();
        }
        (!fitness.is_empty()).then_some(Self { text, lines, spellings, fitness })
    }

    /// Each heading's fitness to be one, descending: a log-likelihood from 0 to about 7.
    pub fn fitness(&self) -> &[f32] {
        &self.fitness
    }

    /// The line of a word in lower case. It is a heading if [`Self::fitness`] reaches that far.
    pub fn find(&self, word: &str) -> Option<usize> {
        let is_word = |(bytes, _): &(Range<usize>, usize)| self.text[bytes.clone()] == *word;
        self.spellings.find(FxBuildHasher.hash_one(word), is_word).map(|&(_, line)| line)
    }

    /// How a heading is best spelled: "toys", but "football".
    pub fn spelling(&self, heading: usize) -> &str {
        self.column(heading, 0).split(' ').next().unwrap_or_default()
    }

    pub fn synonyms(&self, heading: usize) -> impl Iterator<Item = usize> {
        self.column(heading, 2).split(' ').filter_map(|line| line.parse().ok())
    }

    /// Adds `scale` times the weight with which each heading covers a word to its total.
    pub fn add_cover(&self, word: usize, scale: f32, totals: &mut [f32]) {
        for digits in self.column(word, 3).as_bytes().as_chunks::<3>().0 {
            let [high, low, weight] = digits.map(|digit| digit.wrapping_sub(FIRST_DIGIT));
            if let Some(total) = totals.get_mut(usize::from(high) * BASE + usize::from(low)) {
                *total += scale / FULL_WEIGHT * f32::from(weight);
            }
        }
    }

    fn column(&self, line: usize, column: usize) -> &str {
        self.text[self.lines[line].clone()].splitn(4, '\t').nth(column).unwrap_or_default()
    }
}
