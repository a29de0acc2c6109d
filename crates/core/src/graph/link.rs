use serde::{Deserialize, Serialize};

use super::Node;
use crate::{DocId, NodeId};

/// The unit in which co-occurrence is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Counting {
    /// The usual unit.
    #[default]
    Documents,
    /// For one long text or a handful.
    Passages,
}

/// Why a concept stands under a parent: `shared` of its `of` units are the parent's too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Link {
    /// The more general concept.
    pub parent: NodeId,
    /// The rule that made the link.
    pub kind: LinkKind,
    /// How many of the child's units the parent has.
    pub shared: u32,
    /// How many units the child has.
    pub of: u32,
    /// Support beyond co-occurrence.
    pub evidence: Vec<Evidence>,
}

impl Link {
    /// Whether its counts are of documents, in a hierarchy that counts so.
    pub fn counts_documents(&self, counting: Counting) -> bool {
        counting == Counting::Documents && self.kind != LinkKind::Keywords
    }

    /// Counts it over these documents of the child.
    pub fn count(&mut self, documents: impl Iterator<Item = DocId>, parent: &Node) {
        let is_shared = |document| u32::from(parent.documents.binary_search(&document).is_ok());
        (self.shared, self.of) =
            documents.fold((0, 0), |(shared, of), it| (shared + is_shared(it), of + 1));
    }
}

/// The rule that made a link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LinkKind {
    /// Most of the child's documents or passages are the parent's too.
    #[default]
    Subsumption,
    /// The child is a part of the parent theme, or a term that is typical of it.
    Grouping,
    /// The parent's keywords generalise the child's; the counts are of keywords.
    Keywords,
    /// The user made it.
    Manual,
}

/// Support for a link beyond co-occurrence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Evidence {
    /// The parent is the child's head: a "polio vaccine" is a "vaccine".
    Head,
    /// The parent modifies the child's head: "polio" in "polio vaccine".
    Modifier,
    /// The text says so, as in "diseases such as polio".
    Pattern {
        /// The words that say it. Empty in an export that leaves out the text.
        quote: String,
    },
    /// WordNet lists the child as a kind of the parent.
    WordNet,
}
