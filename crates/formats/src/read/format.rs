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
    /// Records whose fields each start with a label, as Ovid, Cochrane and RefWorks print them.
    Labelled,
    /// A chat that was saved as text.
    Chat,
    /// WebVTT or SRT.
    Subtitles,
    /// A Jupyter notebook.
    Notebook,
    /// A LaTeX document.
    Latex,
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
    /// A file that was packed with gzip.
    Gzip,
    /// A tar archive.
    Tar,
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
    /// Those that a user may state. The others are told for sure by their first bytes.
    pub const CHOICES: [Self; 18] = {
        use Format::*;
        [
            Text,
            Markdown,
            Csv,
            Spreadsheet,
            Json,
            Xml,
            Ris,
            Endnote,
            Pubmed,
            WebOfScience,
            Bibtex,
            Labelled,
            Chat,
            Subtitles,
            Notebook,
            Latex,
            Html,
            Mail,
        ]
    };

    /// The readers that it needs.
    pub fn reader(self) -> Reader {
        use Format::*;
        match self {
            Text | Markdown | Json | Csv | Ris | Endnote | Pubmed | WebOfScience | Bibtex
            | Labelled | Chat | Subtitles | Notebook | Latex => Reader::Light,
            Html | Xml | Mail | Rtf | Docx | Pptx | Odt | Epub | Spreadsheet | Zip | Gzip | Tar => {
                Reader::Office
            }
            Pdf => Reader::Pdf,
        }
    }

    /// What the page's scripts call the job of reading it: `"light"`, `"office"`, `"pdf"`, or
    /// `"archive"` where it may hold other files.
    pub fn job(self) -> &'static str {
        match self.reader() {
            _ if self.holds_files() => "archive",
            Reader::Light => "light",
            Reader::Office => "office",
            Reader::Pdf => "pdf",
        }
    }

    /// Whether a file is one running text, which can be split, as against a list of records.
    pub fn is_prose(self) -> bool {
        use Format::*;
        matches!(
            self,
            Text | Markdown
                | Subtitles
                | Notebook
                | Latex
                | Html
                | Rtf
                | Docx
                | Pptx
                | Odt
                | Epub
                | Pdf
        )
    }

    /// Whether a file only holds other files.
    pub fn is_archive(self) -> bool {
        matches!(self, Self::Zip | Self::Gzip | Self::Tar)
    }

    /// Whether a file may hold other files, as an archive or mail does.
    pub fn holds_files(self) -> bool {
        self.is_archive() || self == Self::Mail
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
            Self::Labelled => "labelled records",
            Self::Chat => "chat",
            Self::Subtitles => "subtitles",
            Self::Notebook => "notebook",
            Self::Latex => "LaTeX",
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
            Self::Gzip => "gzip",
            Self::Tar => "tar",
            Self::Pdf => "PDF",
        })
    }
}
