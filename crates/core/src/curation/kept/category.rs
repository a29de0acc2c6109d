use serde::{Deserialize, Serialize};

use crate::sorting::Likeness;

/// The most categories that a list or a column may have.
pub const MOST_CATEGORIES: usize = 2_000;
/// The id of the node under which new groups wait to be accepted.
pub const OFFERED: &str = "new:";

/// A category as files store it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Category {
    /// Its node's key, fixed when it is first kept. A list may leave it out.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub id: String,
    /// Its name.
    pub label: String,
    /// Its parents' ids. A list may give their labels.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub parents: Vec<String>,
    /// What belongs in it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub definition: String,
    /// Other names for it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<String>,
    /// Texts that would belong in it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub examples: Vec<String>,
    /// A search whose matches belong in it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub rule: String,
    /// Where it came from.
    pub origin: Origin,
    /// What its documents were like.
    #[serde(skip_serializing_if = "Profile::is_empty")]
    pub profile: Profile,
}

/// Where a category came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// A list or a column.
    #[default]
    List,
    /// A theme that was kept.
    Theme,
    /// A theme that was found inside a category. Its documents' main concept stays that category.
    Subtheme,
    /// An edit that adds a concept.
    Added,
}

/// What is remembered of a category's documents, to sort others when those are not at hand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    /// Its most telling terms.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub keywords: Vec<String>,
    /// The keys of the terms to highlight.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub terms: Vec<String>,
    /// The key of the term that its first name spelled, which is not listed again inside it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub named_after: String,
    /// The keys of other terms that are not listed inside it: see [`crate::Node::unlisted`].
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unlisted: Vec<String>,
    /// The keys of the terms that stand under it and under other categories too.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spanning: Vec<String>,
    /// Their average.
    pub likeness: Likeness,
}

impl Profile {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
