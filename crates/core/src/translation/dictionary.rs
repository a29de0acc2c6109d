//! The English words that a name may become, and their vectors.

use wide::f32x8;

use crate::meaning::{Meanings, WIDTH};
use crate::text::{Category, Class, Entry};
use crate::{BuildError, Progress, Tables};

pub(super) type Vector = [f32; WIDTH];

/// The log₂ of a noun's uses in a billion words, from which it is common enough.
const COMMON: u8 = 11;
/// Nearer than this to the middle of all words, a word means nothing to the model.
const LEAST_DISTINCTNESS: f32 = 0.62;
/// How many of the nearest words may be in a pair.
const SHORTLIST: usize = 400;
/// Words with a greater cosine would say the same thing twice.
const SYNONYMS: f32 = 0.62;

struct Word {
    spelling: String,
    /// It is a common noun, and so may end a pair.
    can_head: bool,
    /// Among near words, a common noun is the likelier name.
    bonus: f32,
}

pub(super) struct Dictionary {
    words: Vec<(Word, Vector)>,
    middle: Vector,
}

/// A word of the dictionary that is near a name.
pub(super) struct Near {
    word: usize,
    pub cosine: f32,
    pub score: f32,
}

/// The words that English names are made of. A packed model comes with their vectors.
pub fn english_words(tables: &Tables) -> Result<Vec<String>, BuildError> {
    Ok(words(tables)?.into_iter().map(|word| word.spelling).collect())
}

fn words(tables: &Tables) -> Result<Vec<Word>, BuildError> {
    let word = |(spelling, entry): (&str, Entry)| {
        let least = match entry.class {
            Class::Noun => COMMON,
            Class::Gerund if entry.noun_tenths >= 2 => COMMON + 1,
            Class::Adjective => COMMON + 2,
            _ => return None,
        };
        let is_word = spelling.len() >= 3 && spelling.bytes().all(|it| it.is_ascii_lowercase());
        if !is_word || entry.frequency < least || entry.is_plural() {
            return None;
        }
        let (is_name, is_noun) =
            (entry.category == Category::Name, entry.class != Class::Adjective);
        let mut spelling = spelling.to_owned();
        if is_name {
            spelling[..1].make_ascii_uppercase();
        }
        let bonus = 0.006 * f32::from(entry.frequency - COMMON) - if is_noun { 0.0 } else { 0.03 };
        Some(Word { spelling, can_head: is_noun && !is_name, bonus })
    };
    Ok(tables.lexicon()?.entries().filter_map(word).collect())
}

impl Dictionary {
    pub fn new(
        tables: &Tables,
        meanings: &Meanings,
        progress: Progress,
    ) -> Result<Self, BuildError> {
        let words = words(tables)?;
        let spellings: Vec<&str> = words.iter().map(|word| word.spelling.as_str()).collect();
        let vectors = meanings.of(&spellings, progress)?;
        let mut middle = [0.0; WIDTH];
        for vector in &vectors {
            middle
                .iter_mut()
                .zip(vector)
                .for_each(|(sum, value)| *sum += value / words.len() as f32);
        }
        let mut dictionary = Self { words: Vec::new(), middle };
        for (word, vector) in words.into_iter().zip(&vectors) {
            let (vector, distinctness) = dictionary.centred(vector);
            if distinctness >= LEAST_DISTINCTNESS {
                dictionary.words.push((word, vector));
            }
        }
        Ok(dictionary)
    }

    /// A vector's direction and distance from the middle of all words.
    pub fn centred(&self, vector: &Vector) -> (Vector, f32) {
        let offset = std::array::from_fn(|at| vector[at] - self.middle[at]);
        (unit(&offset), dot(&offset, &offset).sqrt())
    }

    /// The best first.
    pub fn nearest(&self, name: &Vector) -> Vec<Near> {
        let near = |(word, (own, vector)): (usize, &(Word, Vector))| {
            let cosine = dot(vector, name);
            Near { word, cosine, score: cosine + own.bonus }
        };
        let mut all: Vec<Near> = self.words.iter().enumerate().map(near).collect();
        let best_first = |a: &Near, b: &Near| b.score.total_cmp(&a.score).then(a.word.cmp(&b.word));
        if all.len() > SHORTLIST {
            all.select_nth_unstable_by(SHORTLIST, best_first);
            all.truncate(SHORTLIST);
        }
        all.sort_by(best_first);
        all
    }

    /// For each of the three nearest words, the two others that best supply what it lacks.
    pub fn pairs(&self, nearest: &[Near]) -> Vec<String> {
        let mut pairs = Vec::new();
        for first in nearest.iter().take(3) {
            let together = |second| {
                let alike = dot(self.vector(first), self.vector(second));
                let score = (first.score + second.score) / (2.0 + 2.0 * alike).sqrt();
                (alike <= SYNONYMS).then_some((score, second))
            };
            let mut seconds: Vec<_> = nearest.iter().filter_map(together).collect();
            seconds.sort_by(|a, b| b.0.total_cmp(&a.0));
            let orders = seconds.iter().take(2).flat_map(|&(_, it)| [(first, it), (it, first)]);
            let phrases = orders.filter(|(_, head)| self.words[head.word].0.can_head);
            pairs
                .extend(phrases.map(|(a, b)| format!("{} {}", self.spelling(a), self.spelling(b))));
        }
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }

    pub fn spelling(&self, near: &Near) -> &str {
        &self.words[near.word].0.spelling
    }

    pub fn vector(&self, near: &Near) -> &Vector {
        &self.words[near.word].1
    }
}

pub(super) fn dot(a: &Vector, b: &Vector) -> f32 {
    let pairs = a.as_chunks().0.iter().zip(b.as_chunks().0);
    let lanes =
        pairs.fold(f32x8::ZERO, |sum, (a, b)| sum + f32x8::from_array(*a) * f32x8::from_array(*b));
    lanes.to_array().iter().sum()
}

pub(super) fn unit(vector: &Vector) -> Vector {
    let length = dot(vector, vector).sqrt().max(f32::MIN_POSITIVE);
    vector.map(|value| value / length)
}
