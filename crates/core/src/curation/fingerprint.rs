//! How an edit of format version 1 knows its theme: by a sample of its documents' hashes.

use serde::{Deserialize, Serialize};

use crate::Document;

/// How many bytes of each end of a text go into its hash.
const HASHED_END: usize = 128;

/// A concept's documents when the edit was made. It holds hashes, and no text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fingerprint {
    /// A term's normal form; empty for a theme.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) term: String,
    pub(super) inside: Sample,
    /// The documents that it did not have, in rings: the rest of its parent, of that one's parent,
    /// and so on to the whole.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) around: Vec<Sample>,
}

/// The lowest hashes of a set of `size` documents, ascending.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Sample {
    pub size: u32,
    pub hashes: Vec<u32>,
}

impl Sample {
    /// Whether the set had the document with this hash. None if the sample cannot tell.
    pub fn had(&self, hash: u32) -> Option<bool> {
        let is_whole = self.hashes.len() >= self.size as usize;
        let can_tell = is_whole || self.hashes.last().is_some_and(|&last| hash <= last);
        can_tell.then(|| self.hashes.binary_search(&hash).is_ok())
    }
}

/// By content, because ids made from file names and row numbers change when a file is exported
/// again. Files of version 1 hold these values: the function must never change.
pub(super) fn hash(document: &Document) -> u32 {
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
