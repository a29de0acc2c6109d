use serde::{Deserialize, Serialize};
use topicary_core::curation::{Settled, Skipped};
use topicary_core::{Method, NodeKind};

use super::{Browser, Columns, Context, Filter, MenuColumns, Question};
use crate::wording::{counted, number};

/// What the page knows of a hierarchy before it asks anything.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// How many documents it holds.
    pub documents: u32,
    /// How many documents match its query, if it has one.
    pub matches: Option<u32>,
    /// How many of its documents are no match, and were found by their meaning alone.
    pub by_meaning: u32,
    /// How many concepts it has, without the remainder.
    pub concepts: u32,
    /// Something that the user should be told.
    pub notice: Option<String>,
    /// Whether any of them has a date.
    pub has_dates: bool,
    /// Whether any of them has a metadata field.
    pub has_fields: bool,
    /// How many of them have no title.
    pub untitled: u32,
    /// The top menu, so that it can be drawn at once.
    pub top: Columns,
    /// The user's edits that do not apply to it.
    pub skipped: Vec<Skipped>,
    /// What the build had to work out. It must join the stored edits, for nothing to move later.
    pub settled: Option<Settled>,
    /// The method whose themes the project's own categories stand for, if it has any.
    pub kept_for: Option<Method>,
    /// Why it was built from words alone, though the settings asked for more.
    pub lack: Option<Lack>,
}

/// Why there is no model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Lack {
    /// The user has yet to agree to its download.
    NotAllowed {
        /// Its folder in the site's `models/`.
        model: String,
        /// The size of the download, for Latin script.
        bytes: u32,
    },
    /// It could not be had, for this reason.
    Unavailable(String),
}

impl Summary {
    /// Whether its query has more matches than it was built from.
    pub fn is_cut(&self) -> bool {
        self.matches.is_some_and(|matches| matches + self.by_meaning > self.documents)
    }

    /// How many documents match its query, and how many of them are used, in sentences.
    pub fn results(&self) -> Option<String> {
        let matches = self.matches?;
        let mut sentences = format!(
            "{} match{}.",
            counted(matches, "document"),
            if matches == 1 { "es" } else { "" }
        );
        if let found @ 1.. = self.by_meaning {
            let verb = if found == 1 { "was" } else { "were" };
            sentences += &format!(" {} more {verb} found by meaning alone.", number(found));
        }
        if self.is_cut() {
            sentences += &format!(" Only the best {} are used.", number(self.documents));
        }
        Some(sentences)
    }
}

impl Browser {
    /// A line for each thing that narrows what is counted, for whatever is handed over.
    pub(crate) fn narrowings(&self, filter: &Filter) -> Vec<String> {
        let Context { settings, part, .. } = &self.context;
        let query = settings.as_ref().map_or("", |settings| settings.query.trim());
        let results = || self.summary().results().unwrap_or_default();
        let lines = [
            (!part.is_empty()).then(|| format!("Part of the collection: {part}.")),
            (!query.is_empty()).then(|| format!("Search: {query}. {}", results())),
            filter.in_words().map(|words| format!("Filter: {words}.")),
        ];
        lines.into_iter().flatten().collect()
    }

    /// Describes the hierarchy.
    pub fn summary(&self) -> Summary {
        let nodes = &self.hierarchy.nodes;
        let documents = || self.scope().iter().map(|id| &self.documents[id.index()]);
        Summary {
            documents: self.scope().len() as u32,
            matches: self.highlighter.matches(),
            by_meaning: self.highlighter.by_meaning().len() as u32,
            concepts: nodes.iter().filter(|node| node.kind != NodeKind::Remainder).count() as u32,
            notice: self.hierarchy.notice.clone(),
            has_dates: documents().any(|document| document.date.is_some()),
            has_fields: documents().any(|document| !document.fields.is_empty())
                || self.has_batches()
                || self.has_several_languages(),
            untitled: documents().filter(|document| document.title.is_empty()).count() as u32,
            top: MenuColumns::default().answer(self),
            ..Summary::default()
        }
    }
}
