//! Which texts the encoder reads. Its work is bounded, however many there are.

use rustc_hash::FxHashSet;

use super::{Dense, add_scaled, mixed, normalise};
use crate::meaning::{Meanings, Model, WIDTH};
use crate::texts::{Texts, stretches};
use crate::{BuildError, Corpus, Progress};

/// A text is read in stretches of this many words, so that a longer reading reuses a shorter one.
pub const STRETCH_WORDS: usize = 32;
const MOST_STRETCHES: usize = 2;
/// The encoder reads this many bytes of short texts, about 50,000 tokens. Long texts share enough
/// words for the others' meaning to follow from fewer: reading three times as much groups no better.
const SHORT_BYTES: usize = 230_000;
pub const LONG_BYTES: usize = 170_000;
const BYTES_PER_WORD: usize = 6;
/// The marks at a text's start and end cost as much as this.
const BYTES_PER_TEXT: usize = 8;

/// What a text takes of the encoder's budget of bytes.
pub fn reading_cost(text: &str) -> usize {
    text.len() + BYTES_PER_TEXT
}

/// The encoder's vectors for the first texts of the sample.
pub(super) struct Encoded {
    pub vectors: Dense,
    /// Whether each text was read to its end.
    pub is_whole: Vec<bool>,
}

impl Encoded {
    pub fn read(
        corpus: &Corpus,
        texts: &Texts,
        meanings: &Meanings,
        progress: Progress,
    ) -> Result<Self, BuildError> {
        let budget = if texts.are_short { SHORT_BYTES } else { LONG_BYTES };
        // By the whole collection, so that a search does not read its few results further.
        let count = texts.len().max(corpus.documents().len());
        let depth = (budget / count / (STRETCH_WORDS * BYTES_PER_WORD)).clamp(1, MOST_STRETCHES);

        let (mut all, mut owners, mut is_whole) = (Vec::new(), Vec::new(), Vec::new());
        let (mut met, mut spent) = (FxHashSet::default(), 0);
        for (place, &text) in texts.sample().iter().enumerate() {
            if spent >= budget {
                break;
            }
            let mut own = stretches(corpus, texts.get(text).iter().copied(), STRETCH_WORDS);
            for stretch in own.by_ref().take(depth) {
                spent += usize::from(met.insert(stretch.clone())) * reading_cost(&stretch);
                owners.push((place, stretch.len() as f32));
                all.push(stretch);
            }
            is_whole.push(own.next().is_none());
        }
        let mut vectors = Dense::zeros(is_whole.len(), WIDTH);
        for (vector, (place, weight)) in meanings.of(&all, progress)?.iter().zip(owners) {
            add_scaled(&mut vectors[place], weight, vector);
        }
        (0..vectors.len()).for_each(|place| normalise(&mut vectors[place]));
        if meanings.model() == Model::Multilingual {
            mixed::level(&mut vectors, corpus, texts);
        }
        Ok(Self { vectors, is_whole })
    }
}
