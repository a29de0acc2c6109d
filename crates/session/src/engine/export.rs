use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use topicary_core::Hierarchy;
use topicary_core::curation::Edit;
use topicary_formats::write::{self, Extent, Format, Include, Options, Part};

use super::{Command, Engine, Exchange};
use crate::browser::{Filter, Selection};
use crate::{Browser, Failure};

/// Writes the hierarchy as it is shown to [`Exchange::output`].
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
    /// How much of the branch to draw.
    pub extent: Extent,
    /// What the addresses of SKOS concepts start with.
    pub base_iri: Option<String>,
    /// What the thesaurus and edits formats hold.
    pub edits: Vec<Edit>,
}

impl Command for Export {
    type Answer = ();

    fn run(self, engine: &mut Engine, exchange: Exchange) -> Result<(), Failure> {
        let Self { format, title, include, selection, extent, base_iri, edits } = self;
        let browser = engine.browser()?;
        let language = write::main_language(engine.corpus()?);
        let mut options =
            Options { title, include, base_iri, language, edits, ..Options::default() };
        let mut hierarchy = Cow::Borrowed(browser.hierarchy());
        if format.lists_records() {
            options.records = Some(browser.selected(&selection));
        } else if format.is_graph() {
            let selected = selection.concept.and_then(|key| browser.find(&key));
            let part =
                selected.map_or_else(|| Part::whole(&hierarchy), |id| Part::under(&hierarchy, id));
            let above = selected.map(|id| browser.trail(id, &[])).unwrap_or_default();
            options.concepts = Some([above, part.concepts(extent)].concat());
            if !selection.filter.0.is_empty() {
                hierarchy = Cow::Owned(filtered(browser, selection.filter));
            }
        }
        write::write(format, &hierarchy, browser.documents(), &options, exchange.output)
            .map_err(Failure::because)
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
