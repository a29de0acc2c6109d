//! Tells what a file is: by its first bytes where they are decisive, else by its name.

use super::{Format, ReadError, Reader, decode::unix_lines, delimited::looks_like_table};
use crate::envelope::{EDITS, HIERARCHY, PROJECT};

/// How Office's old container starts.
pub(super) const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

impl Format {
    /// How many of a file's first bytes [`Format::detect`] looks at.
    pub const HEAD_BYTES: usize = 8192;

    /// The format of the file with this path and these first bytes.
    pub fn detect(path: &str, bytes: &[u8]) -> Result<Self, ReadError> {
        let head = &bytes[..bytes.len().min(Self::HEAD_BYTES)];
        if head.is_empty() {
            return Err(ReadError::Empty);
        }
        if PROJECT.starts(head) {
            return Err(ReadError::Unsupported(
                "It is a Topicary project. Open it by itself, with a name that ends in .topicary.",
            ));
        }
        if HIERARCHY.starts(head) {
            return Err(ReadError::Unsupported(
                "It is a finished hierarchy, not documents. Give it to the element as its src, or build with -o concepts.html for a page that opens by itself.",
            ));
        }
        if EDITS.starts(head) || is_thesaurus(head) {
            return Err(ReadError::Unsupported(
                "It holds edits, not documents. Import it under Edits, or give it to --edits.",
            ));
        }
        let name = path.rsplit('/').next().unwrap_or(path);
        let extension = name.rsplit_once('.').map(|(_, end)| end.to_lowercase());
        let extension = extension.as_deref().unwrap_or_default();
        let named = Self::by_extension(extension);
        if let Some(format) = Self::by_signature(head, named) {
            return Ok(format);
        }
        let text = encoding_rs::UTF_8.decode(head).0;
        let text = text.trim_start();
        let seen = Self::by_first_lines(&unix_lines(text));
        match (named, seen) {
            // Many systems save a web page or tab-separated text as "a spreadsheet".
            (Some(Self::Spreadsheet), _) if extension == "xls" && !text.starts_with('<') => {
                Ok(Self::Csv)
            }
            (Some(Self::Ris | Self::Pubmed), Some(seen @ (Self::Ris | Self::Pubmed))) => Ok(seen),
            (Some(named), _) => Ok(named),
            (None, Some(seen)) if extension != "svg" => Ok(seen),
            (None, _) => refusal(extension).map_or(Ok(Self::Text), Err),
        }
    }

    fn by_extension(extension: &str) -> Option<Self> {
        Some(match extension {
            "md" | "markdown" | "mdx" | "rmd" | "qmd" => Self::Markdown,
            "json" | "jsonl" | "ndjson" => Self::Json,
            "csv" | "tsv" | "tab" | "psv" => Self::Csv,
            "ris" => Self::Ris,
            "enw" => Self::Endnote,
            "nbib" | "medline" => Self::Pubmed,
            "ciw" => Self::WebOfScience,
            "bib" | "bibtex" => Self::Bibtex,
            "html" | "htm" | "xhtml" => Self::Html,
            "xml" | "rdf" => Self::Xml,
            "eml" | "mbox" | "mbx" => Self::Mail,
            "rtf" => Self::Rtf,
            "docx" | "docm" | "dotx" => Self::Docx,
            "pptx" | "pptm" | "ppsx" => Self::Pptx,
            "odt" | "ott" | "odp" => Self::Odt,
            "epub" => Self::Epub,
            "xlsx" | "xlsm" | "xlsb" | "xls" | "ods" => Self::Spreadsheet,
            "zip" => Self::Zip,
            "pdf" => Self::Pdf,
            _ => return None,
        })
    }

    fn by_signature(head: &[u8], named: Option<Self>) -> Option<Self> {
        let holds = |part: &[u8]| head.windows(part.len()).any(|window| window == part);
        if head.starts_with(b"%PDF-") {
            Some(Self::Pdf)
        } else if head.starts_with(b"{\\rtf") {
            Some(Self::Rtf)
        } else if head.starts_with(COMPOUND_FILE) {
            named.filter(|named| named.reader() == Reader::Office)
        } else if !head.starts_with(b"PK\x03\x04") {
            None
        } else if let Some(
            Self::Docx | Self::Pptx | Self::Odt | Self::Epub | Self::Spreadsheet | Self::Zip,
        ) = named
        {
            named
        } else {
            let marks: [(&[u8], Self); 6] = [
                (b"mimetypeapplication/epub", Self::Epub),
                (b"opendocument.spreadsheet", Self::Spreadsheet),
                (b"mimetypeapplication/vnd.oasis", Self::Odt),
                (b"word/", Self::Docx),
                (b"ppt/", Self::Pptx),
                (b"xl/", Self::Spreadsheet),
            ];
            Some(marks.iter().find(|(mark, _)| holds(mark)).map_or(Self::Zip, |mark| mark.1))
        }
    }

    fn by_first_lines(text: &str) -> Option<Self> {
        let has_line = |start: &str| text.lines().any(|line| line.starts_with(start));
        let opens = |start: &str| {
            text.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start))
        };
        let after = |mark: char| text.strip_prefix(mark).map(str::trim_start);
        let is_entry = |line: &str| {
            let kind = line.strip_prefix('@').and_then(|rest| rest.split_once('{'));
            kind.is_some_and(|(kind, _)| kind.trim().bytes().all(|b| b.is_ascii_alphabetic()))
        };
        let headers = ["Subject:", "Date:", "To:", "Message-ID:", "Received:", "MIME-Version:"];
        let opens_with_header =
            text.split_once(": ").is_some_and(|(name, _)| !name.contains(char::is_whitespace));
        let is_json = after('{').is_some_and(|rest| rest.starts_with('"'))
            || after('[').is_some_and(|rest| rest.starts_with(['{', '"']));
        Some(if is_json {
            Self::Json
        } else if opens("<!doctype html") || text.starts_with('<') && text.contains("<html") {
            Self::Html
        } else if opens("<?xml") {
            Self::Xml
        } else if has_line("PMID- ") {
            Self::Pubmed
        } else if has_line("TY  -") {
            Self::Ris
        } else if opens("%0 ") {
            Self::Endnote
        } else if (opens("FN ") || opens("PT ")) && has_line("PT ") && has_line("TI ") {
            Self::WebOfScience
        } else if text.lines().take(20).any(is_entry) && text.contains('=') {
            Self::Bibtex
        } else if (opens("From ") || opens_with_header)
            && has_line("From:")
            && headers.iter().filter(|name| has_line(name)).count() >= 2
        {
            Self::Mail
        } else if looks_like_table(text) {
            Self::Csv
        } else {
            return None;
        })
    }
}

/// Whether a file's first line is a thesaurus's header and nothing else.
fn is_thesaurus(head: &[u8]) -> bool {
    let line = head.iter().take_while(|byte| !b"\r\n".contains(byte));
    line.filter(|byte| byte.is_ascii_alphanumeric())
        .map(u8::to_ascii_lowercase)
        .eq(*b"labelreplaceby")
}

/// What to tell someone who brings a common kind of file that is not read.
fn refusal(extension: &str) -> Option<ReadError> {
    Some(ReadError::Unsupported(match extension {
        "doc" | "pages" | "wpd" => "This word processor's files are not read. Save it as DOCX.",
        "ppt" | "key" => "This kind of presentation is not read. Save it as PPTX or PDF.",
        "numbers" => "Numbers files are not read. Export it as XLSX or CSV.",
        "msg" | "pst" | "ost" => "Outlook's own files are not read. Export them as EML or mbox.",
        "7z" | "rar" | "tar" | "gz" | "tgz" | "xz" | "bz2" => {
            "Only ZIP archives are opened. Unpack this one first."
        }
        "png" | "jpg" | "jpeg" | "gif" | "tif" | "tiff" | "webp" | "heic" | "bmp" | "svg" => {
            "It is a picture. If it shows text, run OCR on it first."
        }
        "css" | "js" => "It is a web page's style sheet or script, not a document.",
        _ => return None,
    }))
}

/// Whether this file, or a folder on its path, is one that systems leave behind: pass over it.
pub fn is_clutter(path: &str) -> bool {
    path.split('/').any(|name| {
        let is_hidden = name.starts_with('.') && name != "." && name != "..";
        let known = ["__MACOSX", "Thumbs.db", "desktop.ini", "Icon\r"];
        is_hidden || name.starts_with("~$") || known.iter().any(|it| name.eq_ignore_ascii_case(it))
    })
}
