//! What does a text mean? A model's vector for it, worked out once and then remembered.
//!
//! The core runs no model itself. The command hands [`Meanings`] a function that does. A browser's
//! engine has none: it fails with [`BuildError::NeedsVectors`], is given them, and is asked again.

mod model;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};
use siphasher::sip::SipHasher13;

pub use self::model::Model;
pub(crate) use self::model::Models;
use crate::{BuildError, Progress, Stage, parallel};

/// How many numbers a vector has.
pub const WIDTH: usize = 384;

/// A direction in eight bits, as the encoder gives it.
pub type Rounded = [i8; WIDTH];
/// Gives a vector for each text.
pub type Encode = dyn Fn(&[&str]) -> Vec<Rounded> + Send + Sync;

/// A thread takes texts of about this many bytes at a time.
const SHARE_BYTES: usize = 2_000;
/// A text's hash, then its vector.
const RECORD: usize = 8 + WIDTH;

/// One model's vectors for the texts that it has met.
pub struct Meanings {
    model: Model,
    encode: Option<Box<Encode>>,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    places: FxHashMap<u64, usize>,
    records: Vec<[u8; RECORD]>,
}

impl Meanings {
    /// A store that asks for the vectors that it lacks.
    pub fn new(model: Model) -> Self {
        Self { model, encode: None, known: Mutex::default() }
    }

    /// A store that works out the vectors that it lacks.
    pub fn with_encoder(model: Model, encode: Box<Encode>) -> Self {
        Self { encode: Some(encode), ..Self::new(model) }
    }

    /// Whose vectors these are.
    pub fn model(&self) -> Model {
        self.model
    }

    /// A vector of length 1 for each text. The caller bounds the work: it grows with the texts'
    /// length, up to 256 tokens each. Ask for many at once, since a browser starts the request again
    /// after each call that meets a new text.
    pub fn of(
        &self,
        texts: &[impl AsRef<str>],
        progress: Progress,
    ) -> Result<Vec<[f32; WIDTH]>, BuildError> {
        self.of_all(&texts.iter().map(AsRef::as_ref).collect::<Vec<_>>(), progress)
    }

    fn of_all(&self, texts: &[&str], progress: Progress) -> Result<Vec<[f32; WIDTH]>, BuildError> {
        let keys: Vec<u64> = texts.iter().map(|text| key(text)).collect();
        let missing = self.missing(texts, &keys);
        if !missing.is_empty() {
            let ask = || BuildError::NeedsVectors(missing.iter().map(|&it| it.into()).collect());
            let encode = self.encode.as_ref().ok_or_else(ask)?;
            let shares = shares(&missing);
            progress(Stage::Meaning, 0.0);
            let keep = |at: usize, vectors: Vec<Rounded>| {
                self.add(shares[at], &vectors);
                progress(Stage::Meaning, (at + 1) as f32 / shares.len() as f32);
            };
            parallel::stream(shares.len(), |at| encode(shares[at]), keep);
        }
        let known = self.known();
        Ok(keys.iter().map(|key| unit(&known.records[known.places[key]][8..])).collect())
    }

    /// Takes a vector for each text.
    pub fn add(&self, texts: &[impl AsRef<str>], vectors: &[Rounded]) {
        let mut known = self.known();
        for (text, vector) in texts.iter().zip(vectors) {
            let mut record = [0; RECORD];
            record[..8].copy_from_slice(&key(text.as_ref()).to_le_bytes());
            record[8..].copy_from_slice(&vector.map(i8::cast_unsigned));
            known.insert(&record);
        }
    }

    /// Whether it has this text's vector.
    pub fn knows(&self, text: &str) -> bool {
        self.known().places.contains_key(&key(text))
    }

    /// How many texts it knows.
    pub fn count(&self) -> usize {
        self.known().records.len()
    }

    /// What it has learnt since [`Self::count`] was `since`. The bytes hold no text, and those of
    /// several calls may be joined.
    pub fn to_bytes(&self, since: usize) -> Vec<u8> {
        self.known().records.get(since..).unwrap_or_default().as_flattened().to_vec()
    }

    /// Takes what [`Self::to_bytes`] gave for the same model.
    pub fn add_bytes(&self, bytes: &[u8]) -> Result<(), BuildError> {
        let (records, []) = bytes.as_chunks() else {
            return Err(BuildError::BadTable("of vectors"));
        };
        let mut known = self.known();
        records.iter().for_each(|record| known.insert(record));
        Ok(())
    }

    fn missing<'a>(&self, texts: &[&'a str], keys: &[u64]) -> Vec<&'a str> {
        let (known, mut met) = (self.known(), FxHashSet::default());
        let is_new = |(_, key): &(_, &u64)| !known.places.contains_key(key) && met.insert(**key);
        texts.iter().copied().zip(keys).filter(is_new).map(|(text, _)| text).collect()
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Known {
    fn insert(&mut self, record: &[u8; RECORD]) {
        let key = u64::from_le_bytes(std::array::from_fn(|at| record[at]));
        self.places.entry(key).or_insert_with(|| {
            self.records.push(*record);
            self.records.len() - 1
        });
    }
}

fn key(text: &str) -> u64 {
    SipHasher13::new().hash(text.as_bytes())
}

fn shares<'a>(texts: &'a [&'a str]) -> Vec<&'a [&'a str]> {
    let mut bytes = 0;
    let is_full = |text: &&str| {
        // Each text also has the marks of its start and end.
        bytes = if bytes < SHARE_BYTES { bytes } else { 0 } + text.len() + 8;
        bytes >= SHARE_BYTES
    };
    texts.split_inclusive(is_full).collect()
}

fn unit(bytes: &[u8]) -> [f32; WIDTH] {
    let squares: i32 = bytes.iter().map(|byte| i32::from(byte.cast_signed()).pow(2)).sum();
    let factor = 1.0 / (squares.max(1) as f32).sqrt();
    std::array::from_fn(|at| f32::from(bytes[at].cast_signed()) * factor)
}
