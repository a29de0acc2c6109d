//! The kinds of file that can be read.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::words::includes;

macro_rules! formats {
    ($($(#[$doc:meta])* $format:ident: $name:literal, $reader:ident, $holds:ident, $endings:literal;)*) => {
        /// A kind of file that can be read.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Format {
            $($(#[$doc])* $format,)*
        }

        /// In the order of the variants.
        const FACTS: &[Facts] = &[$(Facts {
            format: Format::$format,
            name: $name,
            reader: Reader::$reader,
            holds: Holds::$holds,
            endings: $endings,
        }),*];
    };
}

formats! {
    /// Plain text.
    Text: "text", Light, Prose, "";
    /// Markdown.
    Markdown: "Markdown", Light, Prose, "md markdown mdx rmd qmd";
    /// A table with commas, semicolons, tabs or bars between its cells.
    Csv: "CSV", Light, Records, "csv tsv tab psv";
    /// XLSX, XLS, XLSB or ODS.
    Spreadsheet: "spreadsheet", Office, Other, "xlsx xlsm xlsb xls ods";
    /// JSON or JSON Lines.
    Json: "JSON", Light, Records, "json jsonl ndjson";
    /// Any XML that is not a web page, such as a feed or a bibliography.
    Xml: "XML", Office, Records, "xml rdf nxml rss atom";
    /// RIS.
    Ris: "RIS", Light, Records, "ris";
    /// EndNote's tagged form.
    Endnote: "EndNote", Light, Records, "enw";
    /// PubMed's MEDLINE form.
    Pubmed: "PubMed", Light, Records, "nbib medline";
    /// Web of Science's plain text.
    WebOfScience: "Web of Science", Light, Records, "ciw";
    /// BibTeX or BibLaTeX.
    Bibtex: "BibTeX", Light, Records, "bib bibtex";
    /// Records whose fields each start with a label, as Ovid, Cochrane and RefWorks print them.
    Labelled: "labelled records", Light, Records, "";
    /// A chat that was saved as text.
    Chat: "chat", Light, Other, "";
    /// WebVTT, SRT or SBV.
    Subtitles: "subtitles", Light, Prose, "vtt srt sbv";
    /// A Jupyter notebook.
    Notebook: "notebook", Light, Prose, "ipynb";
    /// A LaTeX document.
    Latex: "LaTeX", Light, Prose, "tex ltx";
    /// A web page.
    Html: "HTML", Office, Prose, "html htm xhtml";
    /// One message, or an mbox of them.
    Mail: "mail", Office, Other, "eml mbox mbx";
    /// Rich Text Format.
    Rtf: "RTF", Office, Pages, "rtf";
    /// Word.
    Docx: "DOCX", Office, Pages, "docx docm dotx";
    /// PowerPoint.
    Pptx: "PPTX", Office, Pages, "pptx pptm ppsx";
    /// OpenDocument text or slides.
    Odt: "OpenDocument", Office, Pages, "odt ott odp";
    /// An e-book.
    Epub: "EPUB", Office, Pages, "epub";
    /// PDF.
    Pdf: "PDF", Pdf, Pages, "pdf";
    /// A ZIP archive.
    Zip: "ZIP", Office, Files, "zip";
    /// A file that was packed with gzip.
    Gzip: "gzip", Office, Files, "";
    /// A tar archive.
    Tar: "tar", Office, Files, "tar";
}

struct Facts {
    format: Format,
    name: &'static str,
    reader: Reader,
    holds: Holds,
    endings: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    /// One running text, written in characters.
    Prose,
    /// One running text, in a file whose first bytes tell its format for sure.
    Pages,
    /// Records, written in characters. Databases give one ending to several of these.
    Records,
    /// Only other files.
    Files,
    /// Sheets or messages.
    Other,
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
    pub fn choices() -> impl Iterator<Item = Self> {
        let open = FACTS.iter().filter(|it| !matches!(it.holds, Holds::Pages | Holds::Files));
        open.map(|it| it.format)
    }

    /// `ending` is in lower case, without its dot.
    pub(super) fn by_ending(ending: &str) -> Option<Self> {
        let found = FACTS.iter().find(|it| !ending.is_empty() && includes(it.endings, ending));
        found.map(|it| it.format)
    }

    fn facts(self) -> &'static Facts {
        &FACTS[self as usize]
    }

    /// The readers that it needs.
    pub fn reader(self) -> Reader {
        self.facts().reader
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
        matches!(self.facts().holds, Holds::Prose | Holds::Pages)
    }

    pub(super) fn has_records(self) -> bool {
        self.facts().holds == Holds::Records
    }

    /// Whether a file only holds other files.
    pub fn is_archive(self) -> bool {
        self.facts().holds == Holds::Files
    }

    /// Whether a file may hold other files, as an archive or mail does.
    pub fn holds_files(self) -> bool {
        self.is_archive() || self == Self::Mail
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.facts().name)
    }
}
