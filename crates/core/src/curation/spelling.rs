//! How edits are read from files and messages. Serde's own tagged and untagged enums would do the
//! same, but with several times the code, which the page would have to download.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::{Concept, Edit, Fingerprint};

/// Every key that any edit has.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EditKeys {
    edit: String,
    concept: Concept,
    to: Option<String>,
    into: Option<Concept>,
    parent: Option<Concept>,
    branch: Option<bool>,
    query: Option<String>,
}

impl TryFrom<EditKeys> for Edit {
    type Error = String;

    fn try_from(keys: EditKeys) -> Result<Self, String> {
        let EditKeys { edit, concept, to, into, parent, branch, query } = keys;
        Ok(match (edit.as_str(), to, into, parent) {
            ("rename", Some(to), None, None) => Self::Rename { concept, to },
            ("hide", None, None, None) => Self::Hide { concept, branch: branch.unwrap_or(false) },
            ("merge", None, Some(into), None) => Self::Merge { concept, into },
            ("move", None, None, parent) => Self::Move { concept, parent },
            ("add-parent", None, None, Some(parent)) => Self::AddParent { concept, parent },
            ("remove-parent", None, None, Some(parent)) => Self::RemoveParent { concept, parent },
            ("add", None, None, parent) => {
                Self::Add { concept, parent, query: query.unwrap_or_default() }
            }
            _ => {
                return Err(format!(
                    "the edit “{edit}” of {concept} is not one of: hide; rename with “to”; merge \
                     with “into”; add, move, add-parent or remove-parent with “parent”"
                ));
            }
        })
    }
}

#[derive(Deserialize)]
struct ConceptKeys {
    label: String,
    #[serde(default)]
    key: String,
    fingerprint: Option<Box<Fingerprint>>,
}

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
