use std::borrow::Cow;
use std::io::Write;

use serde::{Deserialize, Serialize};
use topicary_core::Hierarchy;
use topicary_core::curation::Edit;
use topicary_formats::write::{self, Extent, Format, Include, Options, Part};

use super::Engine;
use crate::browser::{Filter, Selection};
use crate::{Browser, Failure};

/// Writes the hierarchy as it is shown to a file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Export {
    /// What to write.
    pub format: Format,
    /// What the collection is called.
    pub title: Option<String>,
    /// How much of each document goes into JSON and HTML.
    pub include: Include,
    /// The records to list, or the branch to draw and what its counts are counted under.
    pub selection: Selection,
    /// In place of the selected concept, every one that has this label or key.
    pub named: Option<String>,
    /// How much of the branch to draw.
    pub extent: Extent,
    /// What the addresses of SKOS concepts start with.
    pub base_iri: Option<String>,
    /// What the thesaurus and edits formats hold.
    pub edits: Vec<Edit>,
}

impl Engine {
    /// Writes the latest hierarchy.
    pub fn export(&self, asked: Export, output: &mut dyn Write) -> Result<(), Failure> {
        let Export { format, title, include, selection, named, extent, base_iri, edits } = asked;
        let browser = self.browser()?;
        let language = write::main_language(self.corpus()?);
        let mut options =
            Options { title, include, base_iri, language, edits, ..Options::default() };
        let mut hierarchy = Cow::Borrowed(browser.hierarchy());
        if (format.lists_records() || format.is_graph()) && !selection.filter.0.is_empty() {
            hierarchy = Cow::Owned(filtered(browser, selection.filter));
        }
        let selected = selection.concept.and_then(|key| browser.find(&key));
        let part = match (named, selected) {
            (Some(name), _) => Part::named(&hierarchy, &name).map_err(Failure::because)?,
            (None, Some(id)) => Part::under(&hierarchy, id),
            (None, None) => Part::whole(&hierarchy),
        };
        if format.lists_records() {
            options.records = Some(part.records());
        } else if format.is_graph() {
            let above = selected.map(|id| browser.trail(id, &[])).unwrap_or_default();
            options.concepts = Some([above, part.concepts(extent)].concat());
        }
        write::write(format, &hierarchy, browser.documents(), &options, output)
            .map_err(Failure::from)
    }
}

fn filtered(browser: &Browser, filter: Filter) -> Hierarchy {
    let passing = browser.selected(&Selection { concept: None, filter });
    let mut hierarchy = browser.hierarchy().clone();
    for node in &mut hierarchy.nodes {
        node.documents.retain(|id| passing.binary_search(id).is_ok());
    }
    hierarchy
}
