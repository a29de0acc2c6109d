use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Category, Concept, Sorted};
use crate::Entity;

/// One correction. Its serialised form is stored in users' files, so it may only be added to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "edit", rename_all = "kebab-case", deny_unknown_fields)]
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
        #[serde(default)]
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
        #[serde(default)]
        query: String,
    },
    /// Makes the themes the project's own categories. The next build turns it into [`Self::Sorted`].
    Keep,
    /// Puts a list of the user's in the place of the categories.
    SortInto {
        /// Each after its parents.
        categories: Vec<Category>,
    },
    /// Takes the categories from a column, whose filled cells stay as they are.
    LearnFrom {
        /// The column's name.
        column: String,
        /// The values that it has had so far. Builds add to them.
        #[serde(default)]
        values: Vec<String>,
    },
    /// Says what belongs in a category.
    Define {
        /// The category.
        concept: Concept,
        /// Its definition, or nothing.
        definition: String,
    },
    /// Puts whatever matches a search in a category, unless a person has placed it.
    Rule {
        /// The category.
        concept: Concept,
        /// The search, or nothing to have no rule.
        query: String,
    },
    /// A person's word on where documents belong. The next build turns it into [`Self::Sorted`].
    Assign {
        /// The documents' ids.
        documents: Vec<String>,
        /// A category, or none for no category.
        concept: Option<Concept>,
        /// What becomes of their other categories.
        #[serde(default)]
        how: How,
        /// Whether they were drawn at random, and so measure the accuracy.
        #[serde(default)]
        checked: bool,
    },
    /// Pins a quote, or asks for another. It changes no hierarchy.
    Quote {
        /// The key of the concept that it is quoted under.
        concept: String,
        /// Its document's id.
        document: String,
        /// Its words.
        text: String,
        /// What becomes of it.
        choice: QuoteChoice,
    },
    /// Corrects the type of a name.
    Entity {
        /// Any of its spellings.
        name: String,
        /// Its right type.
        entity: Entity,
    },
    /// Categories and documents' places, as the engine worked them out.
    Sorted(Arc<Sorted>),
}

/// How [`Edit::Assign`] changes a document's categories.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum How {
    /// The category takes the place of all that it had.
    #[default]
    Only,
    /// It keeps those that it had.
    Also,
    /// It leaves the category, and any under it.
    Not,
    /// It stays where it is, now on a person's word.
    Confirm,
}

/// What the user wants of a quote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum QuoteChoice {
    /// It is always shown.
    Pin,
    /// It never is, so the next best takes its place.
    Skip,
    /// It is shown if it is among the best.
    Auto,
}

impl Edit {
    /// Whether a build added it unasked. It is undone with the step that caused it.
    pub fn is_automatic(&self) -> bool {
        matches!(self, Self::Sorted(sorted) if sorted.automatic)
    }

    /// The concept that the edit is about, and then any other that it names.
    pub(super) fn concepts_mut(&mut self) -> Vec<&mut Concept> {
        match self {
            Self::Rename { concept, .. }
            | Self::Hide { concept, .. }
            | Self::Define { concept, .. }
            | Self::Rule { concept, .. } => vec![concept],
            Self::Merge { concept, into: other }
            | Self::AddParent { concept, parent: other }
            | Self::RemoveParent { concept, parent: other } => vec![concept, other],
            Self::Move { concept, parent } | Self::Add { concept, parent, .. } => {
                [concept].into_iter().chain(parent).collect()
            }
            Self::Assign { concept, .. } => concept.iter_mut().collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn concepts(&self) -> Vec<Concept> {
        match self {
            Self::SortInto { .. } | Self::LearnFrom { .. } => Vec::new(),
            _ => self.clone().concepts_mut().into_iter().map(std::mem::take).collect(),
        }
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
            Self::Keep => write!(out, "Keep these categories"),
            Self::SortInto { categories } => {
                write!(out, "Sort into a list of {}", categories.len())
            }
            Self::LearnFrom { column, .. } => write!(out, "Learn from the column “{column}”"),
            Self::Define { concept, .. } => write!(out, "Define {concept}"),
            Self::Rule { concept, query } if query.trim().is_empty() => {
                write!(out, "Remove the rule of {concept}")
            }
            Self::Rule { concept, query } => write!(out, "Put what matches {query} in {concept}"),
            Self::Assign { documents, concept, how, .. } => {
                let documents = count_documents(documents.len());
                match (how, concept) {
                    (How::Confirm, _) => write!(out, "Confirm the place of {documents}"),
                    (_, None) => write!(out, "Put {documents} in no category"),
                    (How::Only, Some(concept)) => write!(out, "Put {documents} in {concept}"),
                    (How::Also, Some(concept)) => write!(out, "Also put {documents} in {concept}"),
                    (How::Not, Some(concept)) => write!(out, "Take {documents} out of {concept}"),
                }
            }
            Self::Quote { document, choice, .. } => {
                let verb = match choice {
                    QuoteChoice::Pin => "Pin",
                    QuoteChoice::Skip => "Swap",
                    QuoteChoice::Auto => "Unpin",
                };
                write!(out, "{verb} a quote from “{document}”")
            }
            Self::Entity { name, entity } => write!(out, "List “{name}” under {}", entity.plural()),
            Self::Sorted(sorted) => out.write_str(&sorted.says),
        }
    }
}

pub(super) fn count_documents(count: usize) -> String {
    format!("{count} document{}", if count == 1 { "" } else { "s" })
}
