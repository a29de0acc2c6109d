use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::Fingerprint;

/// How an edit names a concept. In a file, a plain string is a label.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Concept {
    /// Its label when the edit was made.
    pub label: String,
    /// Its key. With none, the edit is for every concept that has the label, in any letter case.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub key: String,
    /// Only in edits of format version 1, until they are migrated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fingerprint: Option<Box<Fingerprint>>,
}

impl Concept {
    /// Every concept that has this label.
    pub fn named(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    /// The one concept that has this key.
    pub fn keyed(key: impl Into<String>, label: impl Into<String>) -> Self {
        Self { key: key.into(), ..Self::named(label) }
    }
}

impl fmt::Display for Concept {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "“{}”", self.label)
    }
}

/// What the key of a concept of the user's own starts with.
pub(super) const CUSTOM: &str = "custom:";

/// A label with single spaces between its words.
pub(super) fn tidy(label: &str) -> String {
    label.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The form in which labels are compared.
pub(super) fn fold(label: &str) -> String {
    tidy(label).to_lowercase()
}

pub(super) fn checked(label: &str) -> Result<String, super::Refusal> {
    Some(tidy(label)).filter(|label| !label.is_empty()).ok_or(super::Refusal::NoLabel)
}

/// The key of a concept that an edit adds.
pub(super) fn added_key(new: &Concept) -> String {
    if new.key.is_empty() { format!("{CUSTOM}{}", fold(&new.label)) } else { new.key.clone() }
}

/// `key`, with a number after it if it is taken.
pub(super) fn unused(key: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{key}~{number}"));
    [key.to_owned()].into_iter().chain(numbered).find(|key| !is_taken(key)).unwrap_or_default()
}

#[derive(Deserialize)]
struct ConceptKeys {
    label: String,
    #[serde(default)]
    key: String,
    fingerprint: Option<Box<Fingerprint>>,
}

/// An untagged enum would read the same, but could not say what is wrong with a file.
struct LabelOrKeys;

impl<'de> Visitor<'de> for LabelOrKeys {
    type Value = Concept;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a label in quotes, or an object with a label")
    }

    fn visit_str<E: Error>(self, label: &str) -> Result<Concept, E> {
        Ok(Concept::named(label))
    }

    fn visit_map<A: MapAccess<'de>>(self, keys: A) -> Result<Concept, A::Error> {
        let ConceptKeys { label, key, fingerprint } =
            ConceptKeys::deserialize(MapAccessDeserializer::new(keys))?;
        Ok(Concept { label, key, fingerprint })
    }
}

impl<'de> Deserialize<'de> for Concept {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LabelOrKeys)
    }
}
