//! The English words and headings that a name may become, and their vectors.

use crate::meaning::{Meanings, WIDTH};
use crate::naming::{HEADINGS, heading_texts};
use crate::text::{Category, Class, Entry};
use crate::vectors::{Dense, Panel, add_scaled, length, normalise};
use crate::{BuildError, Progress, Tables};

/// The log₂ of a noun's uses in a billion words: from which it is common enough, and beyond which
/// being commoner makes it no likelier.
const COMMON: u8 = 10;
const VERY_COMMON: u8 = 16;
/// Nearer than this to the middle of all words, a word means nothing to the model.
const LEAST_DISTINCTNESS: f32 = 0.62;
/// What a word's distance from that middle and its frequency add to its cosine.
const DISTINCTNESS_WEIGHT: f32 = 0.33;
const FREQUENCY_WEIGHT: f32 = 0.015;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Noun,
    Name,
    Adjective,
    /// Of a subject. That of a region is a name.
    Heading,
}

pub(super) struct Word {
    pub spelling: String,
    pub kind: Kind,
    /// Among near words, the likelier name is common and well known to the model.
    pub merit: f32,
}

pub(super) struct Dictionary {
    pub words: Vec<Word>,
    /// Their directions from the middle of all words.
    pub vectors: Dense,
    pub panel: Panel,
    middle: Vec<f32>,
}

/// The words that English names are made of. A packed model comes with their vectors.
pub fn english_words(tables: &Tables) -> Result<Vec<String>, BuildError> {
    Ok(words(tables)?.into_iter().map(|word| word.spelling).collect())
}

fn words(tables: &Tables) -> Result<Vec<Word>, BuildError> {
    let word = |(spelling, entry): (&str, Entry)| {
        let is_name = entry.category == Category::Name;
        let (kind, rarest) = match entry.class {
            // "Data" and "media" are names, though they are plurals.
            _ if entry.is_plural() && spelling.ends_with('s') => return None,
            _ if entry.is_plural() => (Kind::Noun, VERY_COMMON),
            Class::Noun if is_name => (Kind::Name, COMMON + 1),
            Class::Noun => (Kind::Noun, COMMON),
            Class::Gerund | Class::Verb if entry.noun_tenths >= 2 => (Kind::Noun, COMMON + 3),
            Class::Adjective => (Kind::Adjective, COMMON + 2),
            _ => return None,
        };
        let is_word = spelling.len() >= 3 && spelling.bytes().all(|it| it.is_ascii_lowercase());
        let mut spelling = (is_word && entry.frequency >= rarest).then(|| spelling.to_owned())?;
        spelling[..usize::from(is_name)].make_ascii_uppercase();
        Some(Word::new(spelling, kind, entry.frequency))
    };
    Ok(tables.lexicon()?.entries().filter_map(word).collect())
}

impl Word {
    fn new(spelling: String, kind: Kind, frequency: u8) -> Self {
        let merit = FREQUENCY_WEIGHT * f32::from(frequency.min(VERY_COMMON) - COMMON);
        Self { spelling, kind, merit }
    }
}

impl Dictionary {
    pub fn new(
        tables: &Tables,
        meanings: &Meanings,
        progress: Progress,
    ) -> Result<Self, BuildError> {
        let mut all = words(tables)?;
        let spellings = all.iter().map(|word| word.spelling.clone());
        let encoded = meanings.of(&Vec::from_iter(spellings.chain(heading_texts())), progress)?;
        let mut vectors = Dense::of(WIDTH, encoded.iter().map(|it| &it[..]));
        let lexicon = tables.lexicon()?;
        let heading = |label: &&str| {
            let mut entries = label.split(' ').filter_map(|it| lexicon.get(&it.to_lowercase()));
            let is_name =
                entries.any(|it| it.category == Category::Name && it.class == Class::Noun);
            Word::new(
                label.to_string(),
                if is_name { Kind::Name } else { Kind::Heading },
                COMMON + 4,
            )
        };
        all.extend(HEADINGS.labels.iter().map(heading));

        let (middle, mut words, mut kept) = (vectors.mean(), Vec::new(), Vec::new());
        for (at, word) in all.into_iter().enumerate() {
            let distinctness = centre(&mut vectors[at], &middle);
            if distinctness >= LEAST_DISTINCTNESS {
                words.push(Word { merit: word.merit + DISTINCTNESS_WEIGHT * distinctness, ..word });
                kept.push(at);
            }
        }
        let vectors = Dense::of(WIDTH, kept.into_iter().map(|at| &vectors[at]));
        Ok(Self { words, panel: Panel::new(vectors.iter()), vectors, middle })
    }

    /// A vector's direction and distance from the middle of all words.
    pub fn centred(&self, mut vector: [f32; WIDTH]) -> ([f32; WIDTH], f32) {
        let distance = centre(&mut vector, &self.middle);
        (vector, distance)
    }
}

fn centre(vector: &mut [f32], middle: &[f32]) -> f32 {
    add_scaled(vector, -1.0, middle);
    let distance = length(vector);
    normalise(vector);
    distance
}
