use std::fmt;

use serde::{Deserialize, Serialize};

use super::Fingerprint;
use super::spelling::EditKeys;

/// One correction. Its serialised form is stored in users' files, so it may only be added to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "edit", rename_all = "kebab-case", try_from = "EditKeys")]
pub enum Edit {
    /// Gives a concept another label.
    Rename {
        /// What is renamed.
        concept: Concept,
        /// Its new label.
        to: String,
    },
    /// Takes a concept out. Its children move up, but a theme's own terms go with it.
    Hide {
        /// What is hidden.
        concept: Concept,
        /// Whether everything that stands only under it goes too.
        branch: bool,
    },
    /// Makes two concepts one, with the documents and children of both.
    Merge {
        /// The concept that becomes another name of the other.
        concept: Concept,
        /// The concept that stays. If it is only a label that nothing has, this is a rename.
        into: Concept,
    },
    /// Replaces all of a concept's parents.
    Move {
        /// What is moved.
        concept: Concept,
        /// Its new parent, or none for the top level.
        parent: Option<Concept>,
    },
    /// Puts a concept under one more parent.
    AddParent {
        /// The child.
        concept: Concept,
        /// Its further parent.
        parent: Concept,
    },
    /// Takes a concept from under one parent. With no other, it stands at the top level.
    RemoveParent {
        /// The child.
        concept: Concept,
        /// The parent that it leaves.
        parent: Concept,
    },
    /// Adds a concept of the user's own, which holds the documents of whatever is put under it.
    Add {
        /// Its label, and the key by which later edits know it.
        concept: Concept,
        /// Its parent, or none for the top level.
        parent: Option<Concept>,
        /// If not empty, it also holds the documents that match this.
        query: String,
    },
}

/// How an edit names a concept. In a file, a plain string is a label.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Concept {
    /// Its label when the edit was made.
    pub label: String,
    /// Its key. With none, the edit is for every concept that has the label, in any letter case.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub key: String,
    /// For a theme or a term inside one, whose key lasts only as long as the theme's name.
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

impl Edit {
    /// The concept that the edit is about, and the other that it names, if any.
    pub(super) fn concepts_mut(&mut self) -> (&mut Concept, Option<&mut Concept>) {
        match self {
            Self::Rename { concept, .. } | Self::Hide { concept, .. } => (concept, None),
            Self::Merge { concept, into: other }
            | Self::AddParent { concept, parent: other }
            | Self::RemoveParent { concept, parent: other } => (concept, Some(other)),
            Self::Move { concept, parent } | Self::Add { concept, parent, .. } => {
                (concept, parent.as_mut())
            }
        }
    }
}

impl fmt::Display for Concept {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "“{}”", self.label)
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rename { concept, to } => write!(out, "Rename {concept} to “{to}”"),
            Self::Hide { concept, branch: false } => write!(out, "Hide {concept}"),
            Self::Hide { concept, .. } => write!(out, "Hide {concept} and everything under it"),
            Self::Merge { concept, into } => write!(out, "Merge {concept} into {into}"),
            Self::Move { concept, parent: Some(to) } => write!(out, "Move {concept} under {to}"),
            Self::Move { concept, .. } => write!(out, "Move {concept} to the top level"),
            Self::AddParent { concept, parent } => write!(out, "Also put {concept} under {parent}"),
            Self::RemoveParent { concept, parent } => write!(out, "Take {concept} out of {parent}"),
            Self::Add { concept, parent: Some(to), .. } => write!(out, "Add {concept} under {to}"),
            Self::Add { concept, .. } => write!(out, "Add {concept} at the top level"),
        }
    }
}
