//! Answers for one menu, one neighbourhood, one page of documents or one document at a time.
//!
//! The page links this for prebuilt hierarchies, so it must not reach the core's analysis.

mod about;
mod atlas;
mod breakdown;
mod combined;
mod concordance;
mod documents;
mod explain;
mod fields;
mod filter;
mod find;
mod for_hosts;
mod groups;
mod highlight;
mod menus;
mod neighbourhood;
mod periods;
mod reader;
mod summary;
mod treemap;
mod trends;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

pub use about::{About, Details, Entry, Parent};
pub use atlas::{Atlas, AtlasDrawing, Dot};
pub use breakdown::{Breakdown, Parts};
pub(crate) use combined::{Chosen, Context};
pub(crate) use concordance::line;
pub use concordance::{Concordance, Line, Lines};
pub use documents::{DocumentPage, Listed, Page};
pub use fields::{FieldList, FieldValues, Fields, SOURCE_FIELD, Value, Values};
pub use filter::{Condition, Filter, Selection};
pub use find::{Find, Found};
pub use for_hosts::{Identify, Identity, ListSelection, Listing, Named};
pub use groups::{Comparison, Group, Groups};
pub use highlight::{Highlighter, Mention, Span};
pub use menus::{Column, Columns, MenuColumns, MenuItem};
pub use neighbourhood::{Drawing, Edge, Neighbourhood, Placed};
pub use periods::{Period, is_range, typed_date};
pub use reader::{OpenDocument, Opened, Paragraph};
use serde::{Deserialize, Serialize};
pub use summary::{Lack, Summary};
use topicary_core::menus::Menus;
use topicary_core::{DocId, Document, Hierarchy, Memo, Node, NodeId, NodeKind};
pub use topicary_formats::figure::TONES;
use topicary_formats::figure::tones;
use topicary_formats::prebuilt;
pub use treemap::{Tile, Tiling, Treemap};
pub use trends::{Change, Timeline, Trends};
pub(crate) use trends::{descendants, standard_errors};

use self::filter::Passing;
use self::highlight::LabelHighlighter;
use crate::Failure;

/// Something that a [`Browser`] can answer.
pub trait Question {
    /// What it is answered with.
    type Answer;

    /// Answers it. A concept or document that does not exist gives an empty answer.
    fn answer(self, browser: &Browser) -> Self::Answer;
}

/// A concept as every panel shows it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Concept {
    /// Its [`Node::key`].
    pub key: String,
    /// Its name.
    pub label: String,
    /// A machine's English for that.
    pub english: Option<String>,
    /// What sort of concept it is.
    pub kind: NodeKind,
    /// How many of its documents pass the filter.
    pub count: u32,
    /// The colour of the top-level concept that it stands under.
    pub tone: u8,
}

/// A finished hierarchy with its documents, ready for questions.
pub struct Browser {
    hierarchy: Hierarchy,
    documents: Arc<Vec<Document>>,
    highlighter: Box<dyn Highlighter>,
    menus: Menus,
    by_key: HashMap<String, NodeId>,
    tones: Vec<u8>,
    context: Context,
    /// The documents that the hierarchy holds: all of them, or a query's results.
    scope: OnceLock<Vec<DocId>>,
    passing: Memo<Filter, Passing>,
    ranking: Memo<Selection, Vec<DocId>>,
    concordance: Memo<Selection, Mutex<concordance::Scanned>>,
}

impl Browser {
    /// A browser that highlights by matching labels, for a hierarchy that was built elsewhere.
    pub fn new(hierarchy: Hierarchy, documents: Arc<Vec<Document>>) -> Self {
        Self::ranked_as(hierarchy, documents, Vec::new())
    }

    fn ranked_as(
        hierarchy: Hierarchy,
        documents: Arc<Vec<Document>>,
        lists: prebuilt::Lists,
    ) -> Self {
        let rankings = hierarchy.nodes.iter().map(|node| node.key.clone()).zip(lists).collect();
        let highlighter = Box::new(LabelHighlighter { documents: documents.clone(), rankings });
        Self::with_highlighter(hierarchy, documents, highlighter)
    }

    /// A browser over a hierarchy that was exported as JSON.
    pub fn prebuilt(json: &[u8]) -> Result<Self, Failure> {
        let (hierarchy, documents, lists) =
            prebuilt::read_ranked(json).map_err(Failure::because)?;
        Ok(Self::ranked_as(hierarchy, Arc::new(documents), lists))
    }

    /// A browser that finds concepts in the text through `highlighter`.
    pub fn with_highlighter(
        hierarchy: Hierarchy,
        documents: Arc<Vec<Document>>,
        highlighter: Box<dyn Highlighter>,
    ) -> Self {
        let menus = Menus::new(&hierarchy);
        Self {
            by_key: hierarchy.ids().map(|id| (hierarchy.node(id).key.clone(), id)).collect(),
            tones: tones(&hierarchy, menus.roots()),
            context: Context::default(),
            scope: OnceLock::new(),
            passing: Memo::default(),
            ranking: Memo::default(),
            concordance: Memo::default(),
            menus,
            hierarchy,
            documents,
            highlighter,
        }
    }

    /// The hierarchy as it is shown.
    pub fn hierarchy(&self) -> &Hierarchy {
        &self.hierarchy
    }

    /// The documents, each at the position of its [`DocId`].
    pub fn documents(&self) -> &[Document] {
        &self.documents
    }

    /// The concept with this key.
    pub fn find(&self, key: &str) -> Option<NodeId> {
        self.by_key.get(key).copied()
    }

    /// The document with this id.
    pub fn find_document(&self, id: &str) -> Option<DocId> {
        self.documents.iter().position(|document| document.id == id).map(DocId::at)
    }

    /// A concept as the panels show it, counted under a filter.
    pub fn concept(&self, id: NodeId, filter: &Filter) -> Concept {
        let node = self.node(id);
        Concept {
            key: node.key.clone(),
            label: node.label.clone(),
            english: node.translation.as_ref().map(|it| it.english.clone()),
            kind: node.kind,
            count: self.passing(filter).count(&node.documents),
            tone: self.tones[id.index()],
        }
    }

    /// The way from the top level down to a concept. Where there is a choice of parents it takes
    /// the latest that `via` names.
    pub fn trail(&self, id: NodeId, via: &[String]) -> Vec<NodeId> {
        let parent_of = |&id: &NodeId| {
            let parents = || self.node(id).parents.iter().map(|link| link.parent);
            let mut named = via.iter().rev().filter_map(|key| self.find(key));
            named.find(|&named| parents().any(|parent| parent == named)).or(parents().next())
        };
        let mut trail: Vec<NodeId> = std::iter::successors(Some(id), parent_of).collect();
        trail.reverse();
        trail
    }

    /// The trail to the last concept of `path` that exists.
    fn resolve(&self, path: &[String]) -> Vec<NodeId> {
        let last = path.iter().rev().find_map(|key| self.find(key));
        last.map_or(Vec::new(), |id| self.trail(id, path))
    }

    /// The labels on the way down to a concept, with its own last.
    pub(crate) fn labels_to(&self, id: NodeId) -> Vec<String> {
        self.trail(id, &[]).iter().map(|&step| self.node(step).label.clone()).collect()
    }

    fn node(&self, id: NodeId) -> &Node {
        self.hierarchy.node(id)
    }

    /// A concept's children in menu order, or the top level.
    fn below(&self, id: Option<NodeId>) -> &[NodeId] {
        id.map_or(self.menus.roots(), |id| self.menus.children(id))
    }

    pub(crate) fn scope(&self) -> &[DocId] {
        self.scope.get_or_init(|| self.hierarchy.documents())
    }
}
