//! Recognises a set of documents after a rebuild, from a small sample of it.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{DocId, Document};

/// Enough to estimate an overlap to within about six points.
const SAMPLE: usize = 64;
/// A ring needs fewer: a theme has several, and each is mostly all in or all out.
const RING_SAMPLE: usize = 32;
/// How many bytes of each end of a text go into its hash.
const HASHED_END: usize = 128;

/// A concept's documents when an edit was made. It holds hashes, and no text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fingerprint {
    /// A term's normal form; empty for a theme.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) term: String,
    inside: Sample,
    /// The documents that it did not have, in rings: the rest of its parent, of that one's parent,
    /// and so on to the whole. They tell a theme that has gained new documents from a broader one
    /// that has swallowed it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    around: Vec<Sample>,
}

/// The lowest hashes of a set of `size` documents.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Sample {
    size: u32,
    hashes: Vec<u32>,
}

/// The documents of the present hierarchy, by content.
pub(super) struct Hashes<'a> {
    /// By document.
    hashes: Cow<'a, [u32]>,
    positions: FxHashMap<u32, DocId>,
    count: usize,
}

/// A fingerprint's documents in the present hierarchy.
pub(super) struct Trace {
    inside: Survivors,
    around: Vec<Survivors>,
    /// An estimate of how many documents have come since.
    added: f64,
}

struct Survivors {
    sampled: Vec<DocId>,
    /// An estimate of how many of the whole set are still here.
    size: f64,
}

impl<'a> Hashes<'a> {
    pub fn new(hashes: Cow<'a, [u32]>, present: &[DocId]) -> Self {
        let positions = present.iter().map(|&id| (hashes[id.index()], id)).collect();
        Self { hashes, positions, count: present.len() }
    }

    pub fn fingerprint(&self, term: &str, inside: &[DocId], rings: &[Vec<DocId>]) -> Fingerprint {
        let around = rings.iter().map(|ring| self.sample(ring, RING_SAMPLE)).collect();
        Fingerprint { term: term.into(), inside: self.sample(inside, SAMPLE), around }
    }

    pub fn trace(&self, fingerprint: &Fingerprint) -> Trace {
        let inside = self.survivors(&fingerprint.inside);
        let around: Vec<_> = fingerprint.around.iter().map(|ring| self.survivors(ring)).collect();
        let kept = inside.size + around.iter().map(|ring| ring.size).sum::<f64>();
        Trace { inside, around, added: (self.count as f64 - kept).max(0.0) }
    }

    fn sample(&self, set: &[DocId], length: usize) -> Sample {
        let mut hashes: Vec<u32> = set.iter().map(|id| self.hashes[id.index()]).collect();
        hashes.sort_unstable();
        hashes.dedup();
        hashes.truncate(length);
        Sample { size: set.len() as u32, hashes }
    }

    fn survivors(&self, sample: &Sample) -> Survivors {
        let found = |hash| self.positions.get(hash).copied();
        let sampled: Vec<DocId> = sample.hashes.iter().filter_map(found).collect();
        let share = sampled.len() as f64 / sample.hashes.len().max(1) as f64;
        Survivors { sampled, size: f64::from(sample.size) * share }
    }
}

impl Survivors {
    fn share_in(&self, set: &[DocId]) -> f64 {
        let held = self.sampled.iter().filter(|id| set.binary_search(id).is_ok()).count();
        held as f64 / self.sampled.len().max(1) as f64
    }
}

impl Trace {
    /// Whether none of the concept's documents is left to go by.
    pub fn is_lost(&self) -> bool {
        self.inside.sampled.is_empty()
    }

    /// The share of the concept's documents that `set` has.
    pub fn recall(&self, set: &[DocId]) -> f64 {
        self.inside.share_in(set)
    }

    /// The Jaccard overlap with `set`, leaving out the documents that have come since.
    pub fn overlap(&self, set: &[DocId]) -> f64 {
        let shared = (self.inside.size * self.recall(set)).min(set.len() as f64);
        let others = set.len() as f64 - shared;
        let neighbours: f64 = self.around.iter().map(|ring| ring.size * ring.share_in(set)).sum();
        let older_others = neighbours.max(others - self.added).min(others);
        shared / (self.inside.size + older_others).max(1.0)
    }
}

pub(super) fn hashes(documents: &[Document]) -> Vec<u32> {
    documents.iter().map(hash).collect()
}

/// By content, because ids made from file names and row numbers change when a file is exported
/// again. Users' files hold these values: the function must never change.
fn hash(document: &Document) -> u32 {
    let text = document.text.as_bytes();
    let end = text.len().min(HASHED_END);
    let mut state = text.len() as u64;
    for part in [document.title.as_bytes(), &text[..end], &text[text.len() - end..]] {
        let (whole, rest) = part.as_chunks();
        let last = rest.iter().map(|&byte| u64::from(byte)).reduce(|word, byte| word << 8 | byte);
        for word in whole.iter().map(|&chunk| u64::from_be_bytes(chunk)).chain(last) {
            state = (state ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        }
    }
    (state.wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32
}

#[test]
fn the_hash_that_users_files_hold_is_fixed() {
    assert_eq!(hash(&Document::new("any id", "Polio", "A vaccine was found.")), 2_651_388_305);
}
