//! The concepts that a filter names, which may be of another hierarchy than the one that is shown.
//!
//! After a search, a theme of the same name has other documents. So a condition says where it was
//! chosen, and goes on meaning the documents that it meant there.

use std::sync::Arc;

use topicary_core::curation::Edit;
use topicary_core::{DocId, Method, Node, Settings};

use super::{Browser, Filter};

/// A concept as a filter names it.
#[derive(Clone, Copy)]
pub(crate) struct Combined<'a> {
    pub key: &'a str,
    pub label: &'a str,
    pub wanted: bool,
    pub origin: Option<&'a Settings>,
}

/// A concept of a hierarchy that is no longer shown.
pub(crate) struct Chosen {
    pub origin: Settings,
    pub key: String,
    pub label: String,
    pub documents: Vec<DocId>,
}

impl Chosen {
    pub fn is(&self, concept: Combined) -> bool {
        self.key == concept.key && Some(&self.origin) == concept.origin
    }
}

/// What an engine knows of a hierarchy's past.
#[derive(Default)]
pub(crate) struct Context {
    /// What the hierarchy was built with.
    pub settings: Option<Settings>,
    /// What its documents are called, if they are a part of the collection.
    pub part: String,
    pub chosen: Vec<Arc<Chosen>>,
}

impl Browser {
    /// Also lets the key of a merged concept lead to the one that it became part of.
    pub(crate) fn in_context(mut self, context: Context, edits: &[Edit]) -> Self {
        for edit in edits.iter().rev() {
            if let Edit::Merge { concept, into } = edit
                && let Some(id) = self.find(&into.key).filter(|_| !concept.key.is_empty())
            {
                self.by_key.entry(concept.key.clone()).or_insert(id);
            }
        }
        Self { context, ..self }
    }

    /// Whether it was chosen in this hierarchy.
    pub(crate) fn is_origin_of(&self, concept: Combined) -> bool {
        concept.origin.zip(self.context.settings.as_ref()).is_none_or(|(its, own)| its == own)
    }

    /// Its node, if it was chosen in this hierarchy and is still there.
    pub(crate) fn combined_node(&self, concept: Combined) -> Option<&Node> {
        self.find(concept.key).filter(|_| self.is_origin_of(concept)).map(|id| self.node(id))
    }

    fn chosen(&self, concept: Combined) -> Option<&Chosen> {
        let mut all = self.context.chosen.iter().map(|chosen| &**chosen);
        all.find(|chosen| chosen.is(concept)).filter(|_| !self.is_origin_of(concept))
    }

    /// None if it is gone.
    pub(super) fn combined_documents(&self, concept: Combined) -> Option<&[DocId]> {
        let own = self.combined_node(concept).map(|node| &node.documents[..]);
        own.or_else(|| Some(&self.chosen(concept)?.documents))
    }

    /// The key of each concept in a filter, and what to call it now.
    pub(super) fn combined_names(&self, filter: &Filter) -> Vec<(String, String)> {
        let name = |concept: Combined| match (self.combined_node(concept), self.chosen(concept)) {
            (Some(node), _) => node.label.clone(),
            (_, Some(Chosen { label, origin, .. })) => {
                format!("{label} (as {})", self.place_of(origin))
            }
            _ => format!("{} (not in this hierarchy, so ignored)", concept.label),
        };
        filter.concepts().map(|concept| (concept.key.into(), name(concept))).collect()
    }

    fn place_of(&self, origin: &Settings) -> String {
        let own = self.context.settings.as_ref().unwrap_or(origin);
        match origin.method {
            _ if origin.query != own.query && origin.query.is_empty() => "in the whole collection",
            _ if origin.query != own.query => {
                return format!("in the results for “{}”", origin.query);
            }
            method if method == own.method => "with the earlier settings",
            Method::Overview => "in Overview",
            Method::Terms => "in Terms",
            Method::Themes => "in Themes",
        }
        .into()
    }
}
