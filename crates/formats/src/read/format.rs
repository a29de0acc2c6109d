//! The kinds of file that can be read.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A kind of file that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// Plain text.
    Text,
    /// Markdown.
    Markdown,
    /// JSON or JSON Lines.
    Json,
    /// A table with commas, semicolons, tabs or bars between its cells.
    Csv,
    /// RIS.
    Ris,
    /// EndNote's tagged form.
    Endnote,
    /// PubMed's MEDLINE form.
    Pubmed,
    /// Web of Science's plain text.
    WebOfScience,
    /// BibTeX or BibLaTeX.
    Bibtex,
    /// A web page.
    Html,
    /// Any other XML, such as a bibliography.
    Xml,
    /// One message, or an mbox of them.
    Mail,
    /// Rich Text Format.
    Rtf,
    /// Word.
    Docx,
    /// PowerPoint.
    Pptx,
    /// OpenDocument text or slides.
    Odt,
    /// An e-book.
    Epub,
    /// XLSX, XLS, XLSB or ODS.
    Spreadsheet,
    /// A ZIP archive.
    Zip,
    /// PDF.
    Pdf,
}

/// The group of readers that a format needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reader {
    /// Always there, and safe to run beside other work.
    Light,
    /// Behind the `office` feature. May panic or hang on a bad file.
    Office,
    /// Behind the `pdf` feature. May panic or hang on a bad file.
    Pdf,
}

impl Format {
    /// The readers that it needs.
    pub fn reader(self) -> Reader {
        use Format::*;
        match self {
            Text | Markdown | Json | Csv | Ris | Endnote | Pubmed | WebOfScience | Bibtex => {
                Reader::Light
            }
            Html | Xml | Mail | Rtf | Docx | Pptx | Odt | Epub | Spreadsheet | Zip => {
                Reader::Office
            }
            Pdf => Reader::Pdf,
        }
    }

    /// Whether a file is one running text, which can be split, as against a list of records.
    pub fn is_prose(self) -> bool {
        use Format::*;
        matches!(self, Text | Markdown | Html | Rtf | Docx | Pptx | Odt | Epub | Pdf)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Text => "text",
            Self::Markdown => "Markdown",
            Self::Json => "JSON",
            Self::Csv => "CSV",
            Self::Ris => "RIS",
            Self::Endnote => "EndNote",
            Self::Pubmed => "PubMed",
            Self::WebOfScience => "Web of Science",
            Self::Bibtex => "BibTeX",
            Self::Html => "HTML",
            Self::Xml => "XML",
            Self::Mail => "mail",
            Self::Rtf => "RTF",
            Self::Docx => "DOCX",
            Self::Pptx => "PPTX",
            Self::Odt => "OpenDocument",
            Self::Epub => "EPUB",
            Self::Spreadsheet => "spreadsheet",
            Self::Zip => "ZIP",
            Self::Pdf => "PDF",
        })
    }
}
