use serde::{Deserialize, Serialize};

use super::{Entity, Link};
use crate::{DocId, TermId};

/// One concept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Node {
    /// Unique in its hierarchy and stable across rebuilds: a term's normal form, `theme:` and a
    /// theme's name, or for a term inside a theme both, joined by `/`. A kept category keeps
    /// the key that it had then, whatever it is called later.
    pub key: String,
    /// What menus show.
    pub label: String,
    /// Its name in English, if that was asked for and a near one was found.
    #[serde(default)]
    pub translation: Option<Translation>,
    /// What sort of concept it is.
    pub kind: NodeKind,
    /// For a term that is a name, what it is the name of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entity: Option<Entity>,
    /// Other names: variants, and terms merged in because they have the same documents.
    pub aliases: Vec<String>,
    /// A theme's most telling terms, best first.
    pub keywords: Vec<String>,
    /// What belongs in it, in the user's words.
    #[serde(default)]
    pub definition: String,
    /// The terms to highlight in its documents.
    #[serde(skip)]
    pub terms: Vec<TermId>,
    /// The terms that a finest theme does not list: they say no more than its name, or are no nouns.
    #[serde(skip)]
    pub unlisted: Vec<TermId>,
    /// Every document that a user sees on opening it, in ascending order.
    pub documents: Vec<DocId>,
    /// Those of a theme's documents whose main theme is another, in ascending order.
    #[serde(skip)]
    pub secondary: Vec<DocId>,
    /// Empty at the top level.
    pub parents: Vec<Link>,
}

impl Node {
    /// How the key of a theme, or of a term inside one, starts.
    pub const THEME_PREFIX: &str = "theme:";
    /// The key of the remainder that holds empty documents and non-answers.
    pub const BLANKS: &str = "remainder:blank";

    /// Each way to read a key as a theme's and a term's inside it, the longest theme's first.
    /// Either may have a `/` of its own.
    pub(crate) fn splits_of(key: &str) -> impl Iterator<Item = (&str, &str)> {
        key.rmatch_indices('/').map(|(at, _)| (&key[..at], &key[at + 1..]))
    }
}

/// An English name that a machine chose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Translation {
    /// The name.
    pub english: String,
    /// The tag of the language that the concept's own name is in.
    pub from: String,
}

/// What sort of concept a node is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NodeKind {
    /// A word or phrase; its documents contain it.
    #[default]
    Term,
    /// A named group of documents or passages.
    Theme,
    /// Added by the user.
    Custom,
    /// The heading over a theme's people, places or organisations.
    Names,
    /// The documents that no other concept holds.
    Remainder,
}
