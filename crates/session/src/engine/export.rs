use std::io::Write;

use serde::{Deserialize, Serialize};
use topicary_core::Node;
use topicary_core::curation::{Edit, categories_of};
use topicary_formats::write::{self, Extent, Format, Include, Options, Part, Rankings};

use super::Engine;
use crate::Failure;
use crate::browser::{Filter, Selection};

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
    /// How much of the branch to draw. With no limit given, SVG has what can be read on a page.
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
        if format.has_codes() {
            options.codes = self.codes(&mut |_, _| {})?;
        }
        if format == Format::Codebook && self.shown_categories()?.is_some() {
            options.categories = categories_of(&self.latest()?.edits);
        }
        let whole = Filter::default();
        let filter =
            if format.lists_records() || format.is_graph() { &selection.filter } else { &whole };
        let mut hierarchy = browser.filtered(filter);
        let selected = selection.concept.and_then(|key| browser.find(&key));
        let above = selected.map(|id| browser.trail(id, &[])).unwrap_or_default();
        let lists_documents = matches!(format, Format::Json | Format::Html);
        if lists_documents || format.is_graph() {
            hierarchy.to_mut().count_links_by_lists();
        }
        if format == Format::Json {
            self.typed_names()?.mark(hierarchy.to_mut(), self.corpus()?);
        }
        let part = match (named, selected) {
            (Some(name), _) => Part::named(&hierarchy, &name).map_err(Failure::because)?,
            (None, Some(id)) => Part::under(&hierarchy, id),
            (None, None) => Part::whole(&hierarchy),
        };
        if format.lists_records() {
            options.records = Some(part.records());
        } else if format.is_graph() {
            let is_left = |node: &Node| filter.0.is_empty() || !node.documents.is_empty();
            let is_fitted = format == Format::Svg && extent == Extent::default();
            let shown =
                if is_fitted { part.legible(is_left) } else { part.concepts(extent, is_left) };
            options.concepts = Some([above, shown].concat());
        } else if format.describes_selection() {
            let concept = part.top().map(|id| hierarchy.node(id).key.clone());
            self.describe(
                format,
                &Selection { concept, filter: selection.filter.clone() },
                &mut options,
            )?;
        } else if lists_documents || format == Format::Codebook {
            options.rankings = Some(self.rankings()?);
        }
        write::write(format, &hierarchy, browser.documents(), &options, output)
            .map_err(Failure::from)
    }

    /// The order of every list that the page would show.
    fn rankings(&self) -> Result<Rankings, Failure> {
        let browser = self.browser()?;
        let nodes = browser.hierarchy().nodes.iter();
        let sets: Vec<_> = nodes.map(|node| (&node.documents[..], &node.terms[..])).collect();
        let whole = browser.ranked(&Selection::default()).to_vec();
        Ok(Rankings { whole, concepts: self.corpus()?.rank_by_terms(&sets) })
    }
}
