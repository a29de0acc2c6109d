//! A hierarchy to bytes, one file a format. Users' text stays text in every one of them.

mod csv;
mod dot;
mod edits;
mod format;
mod graphml;
mod html;
mod json;
mod markdown;
mod memberships;
mod outline;
mod part;
mod ris;
mod skos;
mod svg;
mod tables;
pub(crate) mod text;
pub(crate) mod thesaurus;
mod tree;
mod xlsx;

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};

use serde::{Deserialize, Serialize};
use topicary_core::curation::{Category, Codes, Edit, OFFERED};
use topicary_core::{DocId, Document, Hierarchy, NodeId};

pub use self::csv::csv_text;
pub use format::{Format, UnknownFormat};
pub use part::{Extent, Part, UnknownConcept};
pub use skos::main_language;
pub use text::one_line;

use crate::report::{self, Report};

/// How much of each document goes into the JSON and HTML formats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Include {
    /// Its id alone.
    #[default]
    Ids,
    /// Also its title, date and address.
    Titles,
    /// Also its text and metadata, and the words that a link's evidence quotes.
    Text,
}

/// The choices that some formats offer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// What the collection is called.
    pub title: Option<String>,
    /// How much of each document goes into JSON and HTML.
    pub include: Include,
    /// The documents that rows and RIS list, if not all.
    pub records: Option<Vec<DocId>>,
    /// For JSON and HTML: the order of the documents, if not that of their ids.
    pub rankings: Option<Rankings>,
    /// The concepts that a graph shows, if not all.
    pub concepts: Option<Vec<NodeId>>,
    /// What the address of each SKOS concept starts with, if not `urn:topicary:`.
    pub base_iri: Option<String>,
    /// The labels' language code, for SKOS.
    pub language: Option<String>,
    /// What the thesaurus and edits formats hold.
    pub edits: Vec<Edit>,
    /// Each document's main concept, for rows and the codebook.
    pub codes: Codes,
    /// The project's own categories, if the hierarchy is made of them, for the codebook.
    pub categories: Vec<Category>,
    /// What the report formats hold.
    pub report: Report,
    /// What the table of names holds: a header, and then its rows.
    pub names: Vec<Vec<String>>,
}

/// Documents, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rankings {
    /// Those of the whole hierarchy.
    pub whole: Vec<DocId>,
    /// Each concept's, at the position of its [`NodeId`].
    pub concepts: Vec<Vec<DocId>>,
}

/// Writes `hierarchy` to `out`, which need not be buffered. A `DocId` is a position in `documents`.
pub fn write(
    format: Format,
    hierarchy: &Hierarchy,
    documents: &[Document],
    options: &Options,
    out: &mut dyn Write,
) -> io::Result<()> {
    let export = &Export { hierarchy, documents, options };
    let out = &mut BufWriter::with_capacity(1 << 16, out);
    match format {
        Format::Outline => outline::write(export, out),
        Format::Json => json::write(export, out),
        Format::Csv => csv::write(&tables::Concepts::new(export), out),
        Format::RowsCsv => csv::write(&tables::Rows::new(export), out),
        Format::PairsCsv => csv::write(&tables::Pairs::new(export), out),
        Format::Codebook => csv::write(&tables::Codebook::new(export), out),
        Format::Xlsx => xlsx::write(export, out),
        Format::Ris => ris::write(export, out),
        Format::Skos => skos::write(export, out),
        Format::Graphml => graphml::write(&export.graph(), out),
        Format::Dot => dot::write(&export.graph(), out),
        Format::Markdown => markdown::write(export, out),
        Format::Svg => svg::write(export, out),
        Format::Html => html::write(export, out),
        Format::Report => report::html::write(&options.report, out),
        Format::Docx => report::docx::write(&options.report, out),
        Format::NamesCsv => csv::write(&&options.names[..], out),
        Format::Thesaurus => thesaurus::write(&options.edits, out),
        Format::Edits => edits::write(&options.edits, out),
    }?;
    out.flush()
}

/// What every format is written from.
struct Export<'a> {
    hierarchy: &'a Hierarchy,
    documents: &'a [Document],
    options: &'a Options,
}

impl<'a> Export<'a> {
    fn title(&self) -> &'a str {
        self.options.title.as_deref().unwrap_or("Concepts")
    }

    /// The chosen documents, in the order of the user's files and rows.
    fn records(&self) -> Vec<DocId> {
        let mut records =
            self.options.records.clone().unwrap_or_else(|| self.hierarchy.documents());
        records.sort_by_key(|id| {
            let Document { source, row, id, .. } = &self.documents[id.index()];
            (source, row.as_ref().map(|row| row.number), id.len(), id)
        });
        records
    }

    /// Tells the new groups that nobody has accepted, and what stands under them.
    fn is_offered(&self) -> impl Fn(NodeId) -> bool + Copy + use<'a> {
        let (hierarchy, offered) = (self.hierarchy, self.hierarchy.find(OFFERED));
        move |id| offered.is_some_and(|offered| hierarchy.is_under(id, offered))
    }

    /// The chosen concepts, with the links among them.
    fn graph(&self) -> Cow<'a, Hierarchy> {
        let Some(concepts) = &self.options.concepts else { return Cow::Borrowed(self.hierarchy) };
        let chosen: rustc_hash::FxHashSet<_> = concepts.iter().collect();
        let mut graph = self.hierarchy.clone();
        graph.retain(|id, _| chosen.contains(&id));
        Cow::Owned(graph)
    }
}
