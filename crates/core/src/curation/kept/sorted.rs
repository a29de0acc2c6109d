//! How categories and documents' places are stored.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Category, Key, Profile};
use crate::Method;

/// What one step did to the categories. Replaying it needs no document and no model.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sorted {
    /// The step in words.
    pub says: String,
    /// Whether a build took it unasked.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub automatic: bool,
    /// The method whose themes the categories stand for from now on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<Method>,
    /// The ids of categories that go.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dropped: Vec<String>,
    /// New categories, or ones that replace those with their ids, each after its parents.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub categories: Vec<Category>,
    /// Categories' ids, each with a new profile.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub profiles: Vec<(String, Profile)>,
    /// The documents' new places.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<Placed>,
    /// How the documents fared, if they were drawn at random to be checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checks: Option<Checks>,
}

/// Documents that have the same place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placed {
    /// Ids, the main category first. There are none for documents that fit nothing.
    pub categories: Vec<String>,
    /// Who put them there.
    pub by: Placer,
    documents: Records,
}

/// Who put a document where it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Placer {
    /// The grouping that the categories were kept from.
    #[default]
    Grouping,
    /// Sorting into categories that were there.
    Sorting,
    /// A category's rule.
    Rule,
    /// The column that is learnt from.
    Column,
    /// A correction.
    Person,
}

impl Placer {
    /// Whether the place is Topicary's guess, and not the user's word.
    pub fn is_guess(self) -> bool {
        matches!(self, Self::Grouping | Self::Sorting)
    }
}

/// A tally of documents that were drawn at random and checked by a person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checks {
    /// How many were in the right place.
    pub right: u32,
    /// How many were checked.
    pub of: u32,
}

impl Checks {
    /// Wilson's 95% interval for the share of all guesses that are right.
    pub fn interval(self) -> (f64, f64) {
        const Z: f64 = 1.96;
        let (right, of) = (f64::from(self.right), f64::from(self.of));
        let spread = Z * (right * (of - right).max(0.0) / of.max(1.0) + Z * Z / 4.0).sqrt();
        let end =
            |sign: f64| ((right + Z * Z / 2.0 + sign * spread) / (of + Z * Z)).clamp(0.0, 1.0);
        (end(-1.0), end(1.0))
    }
}

/// Hex digits: sixteen for a document's key, then two for its confidence in percent. One string
/// is quick to copy between the page and the engine, however many documents there are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
struct Records(Arc<str>);

const KEY_DIGITS: usize = 16;
const RECORD: usize = KEY_DIGITS + 2;

impl TryFrom<String> for Records {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_hex = text.bytes().fold(true, |all, byte| all & byte.is_ascii_hexdigit());
        let is_sound = is_hex && text.len().is_multiple_of(RECORD);
        is_sound.then(|| Self(text.into())).ok_or("a category's list of documents is broken")
    }
}

impl Placed {
    /// Each document's key and confidence.
    pub(super) fn documents(&self) -> impl ExactSizeIterator<Item = (Key, u8)> {
        let digit = |byte: &u8| u64::from((byte & 15) + 9 * (byte >> 6));
        let number = move |digits: &[u8]| digits.iter().fold(0, |sum, byte| sum << 4 | digit(byte));
        self.documents.0.as_bytes().as_chunks::<RECORD>().0.iter().map(move |record| {
            let (key, confidence) = record.split_at(KEY_DIGITS);
            (Key(number(key)), number(confidence).min(100) as u8)
        })
    }
}

/// Gathers documents by their place.
#[derive(Default)]
pub(crate) struct Placing(BTreeMap<(Placer, Vec<String>), String>);

impl Placing {
    pub fn put(&mut self, document: Key, categories: Vec<String>, by: Placer, confidence: u8) {
        let records = self.0.entry((by, categories)).or_default();
        write!(records, "{:016x}{confidence:02x}", document.0).expect("a string takes any text");
    }

    /// A person's places come last, and so win.
    pub fn finish(self) -> Vec<Placed> {
        let placed = |((by, categories), records): (_, String)| Placed {
            categories,
            by,
            documents: Records(records.into()),
        };
        self.0.into_iter().map(placed).collect()
    }
}

#[test]
fn the_interval_is_wilsons() {
    let percents = |right, of| {
        let (low, high) = Checks { right, of }.interval();
        ((low * 1000.0).round(), (high * 1000.0).round())
    };
    assert_eq!(percents(45, 50), (786.0, 957.0));
    assert_eq!(percents(10, 10), (722.0, 1000.0));
    assert_eq!(percents(0, 0), (0.0, 1000.0));
}
