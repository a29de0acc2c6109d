use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const DOCX: &str = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";

/// What a hierarchy can be written as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// Indented text for a terminal.
    #[default]
    Outline,
    /// Every concept with its links and documents, for programs and for the element.
    Json,
    /// The concepts, one a row.
    Csv,
    /// The user's own rows, with columns for their concepts.
    RowsCsv,
    /// The same rows as a workbook, with the concepts on a second sheet.
    Xlsx,
    /// A row for each document under each concept.
    PairsCsv,
    /// The categories, each with its definition, count and examples.
    Codebook,
    /// Records for a reference manager, tagged with their concepts.
    Ris,
    /// A SKOS concept scheme in Turtle.
    Skos,
    /// The graph, for Gephi, yEd or Cytoscape.
    Graphml,
    /// The graph, for Graphviz.
    Dot,
    /// The outline as a nested list.
    Markdown,
    /// The graph as a picture with real text.
    Svg,
    /// One page that opens from disk and can be browsed.
    Html,
    /// A report with charts and quotes, as one page that prints well.
    Report,
    /// The same report for a word processor.
    Docx,
    /// People, places and organisations, with their documents in each theme.
    NamesCsv,
    /// The renames, merges and hidden concepts, as VOSviewer's thesaurus file.
    Thesaurus,
    /// All the edits, for `--edits`.
    Edits,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 19] = [
        Self::Outline,
        Self::Json,
        Self::Csv,
        Self::RowsCsv,
        Self::Xlsx,
        Self::PairsCsv,
        Self::Codebook,
        Self::Ris,
        Self::Skos,
        Self::Graphml,
        Self::Dot,
        Self::Markdown,
        Self::Svg,
        Self::Html,
        Self::Report,
        Self::Docx,
        Self::NamesCsv,
        Self::Thesaurus,
        Self::Edits,
    ];

    /// What `--format` calls it.
    pub fn name(self) -> &'static str {
        self.names().0
    }

    /// The usual ending of its files, without the dot.
    pub fn extension(self) -> &'static str {
        self.names().1
    }

    /// Its media type.
    pub fn media_type(self) -> &'static str {
        self.names().2
    }

    /// Whether it lists documents, and so follows [`Options::records`](super::Options::records).
    pub fn lists_records(self) -> bool {
        matches!(self, Self::RowsCsv | Self::Xlsx | Self::PairsCsv | Self::Ris)
    }

    /// Whether it needs [`Options::codes`](super::Options::codes).
    pub fn has_codes(self) -> bool {
        matches!(self, Self::RowsCsv | Self::Xlsx | Self::Codebook)
    }

    /// Whether it is a graph, and so follows [`Options::concepts`](super::Options::concepts).
    pub fn is_graph(self) -> bool {
        matches!(self, Self::Graphml | Self::Dot | Self::Svg)
    }

    /// Whether it tells of one selection, and so needs an engine to fill its part of the options.
    pub fn describes_selection(self) -> bool {
        matches!(self, Self::Report | Self::Docx | Self::NamesCsv)
    }

    fn names(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Outline => ("outline", "txt", "text/plain"),
            Self::Json => ("json", "json", "application/json"),
            Self::Csv => ("csv", "csv", "text/csv"),
            Self::RowsCsv => ("rows-csv", "csv", "text/csv"),
            Self::Xlsx => ("xlsx", "xlsx", XLSX),
            Self::PairsCsv => ("pairs-csv", "csv", "text/csv"),
            Self::Codebook => ("codebook", "csv", "text/csv"),
            Self::Ris => ("ris", "ris", "application/x-research-info-systems"),
            Self::Skos => ("skos", "ttl", "text/turtle"),
            Self::Graphml => ("graphml", "graphml", "application/graphml+xml"),
            Self::Dot => ("dot", "dot", "text/vnd.graphviz"),
            Self::Markdown => ("markdown", "md", "text/markdown"),
            Self::Svg => ("svg", "svg", "image/svg+xml"),
            Self::Html => ("html", "html", "text/html"),
            Self::Report => ("report", "html", "text/html"),
            Self::Docx => ("docx", "docx", DOCX),
            Self::NamesCsv => ("names-csv", "csv", "text/csv"),
            Self::Thesaurus => ("thesaurus", "txt", "text/plain"),
            Self::Edits => ("edits", "json", "application/json"),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// A name that no [`Format`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("There is no format “{0}”. Choose one of: {names}.", names = Format::ALL.map(Format::name).join(", "))]
pub struct UnknownFormat(pub String);

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        let named = |format: &Self| format.name().eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(named).ok_or_else(|| UnknownFormat(name.into()))
    }
}
