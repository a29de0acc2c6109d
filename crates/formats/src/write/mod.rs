//! A hierarchy to bytes, one file a format. Users' text stays text in every one of them.

mod format;
mod json;
mod outline;
mod text;
mod tree;

use std::io::{self, BufWriter, Write};

use serde::{Deserialize, Serialize};
use topicary_core::{Document, Hierarchy};

pub use format::{Format, UnknownFormat};

/// How much of each document goes into the JSON and HTML formats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Include {
    /// Its id alone.
    #[default]
    Ids,
    /// Also its title, date and address.
    Titles,
    /// Also its text and metadata.
    Text,
}

/// The choices that some formats offer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// How much of each document goes in.
    pub include: Include,
}

/// Writes `hierarchy` to `out`, which need not be buffered. A `DocId` is a position in `documents`.
pub fn write(
    format: Format,
    hierarchy: &Hierarchy,
    documents: &[Document],
    options: &Options,
    out: &mut dyn Write,
) -> io::Result<()> {
    let export = Export { hierarchy, documents, options };
    let out = &mut BufWriter::with_capacity(1 << 16, out);
    match format {
        Format::Outline => outline::write(&export, out),
        Format::Json => json::write(&export, out),
    }?;
    out.flush()
}

/// What every format is written from.
struct Export<'a> {
    hierarchy: &'a Hierarchy,
    documents: &'a [Document],
    options: &'a Options,
}

impl Export<'_> {
    /// The documents that some concept holds: with a query, fewer than the collection has.
    fn held_documents(&self) -> impl Iterator<Item = &Document> {
        let mut held = vec![false; self.documents.len()];
        for document in self.hierarchy.nodes.iter().flat_map(|node| &node.documents) {
            held[document.index()] = true;
        }
        self.documents.iter().zip(held).filter_map(|(document, held)| held.then_some(document))
    }
}
