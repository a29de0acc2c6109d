//! Tells what a file is: by its first bytes where they are decisive, else by its name and lines.

use super::{
    Format, ReadError, ReadOptions, Reader, chat::looks_like_chat, delimited::looks_like_table,
    labelled::looks_labelled, lines::plain_lines, subtitles::looks_like_subtitles,
};
use crate::envelope::{EDITS, HIERARCHY, PROJECT};

/// How Office's old container starts.
pub(crate) const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

impl Format {
    /// How many of a file's first bytes [`Format::detect`] looks at.
    pub const HEAD_BYTES: usize = 8192;

    /// The format that the options state, unless the file's signature proves another; else as
    /// [`Format::detect`].
    pub fn of(path: &str, bytes: &[u8], options: &ReadOptions) -> Result<Self, ReadError> {
        let head = &bytes[..bytes.len().min(Self::HEAD_BYTES)];
        match options.format {
            Some(stated)
                if !head.is_empty() && Self::by_signature(head, Some(Self::Docx)).is_none() =>
            {
                Ok(stated)
            }
            Some(Self::Spreadsheet) if head.starts_with(COMPOUND_FILE) => Ok(Self::Spreadsheet),
            _ => Self::detect(path, head),
        }
    }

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
        let named = Self::by_ending(extension);
        if let Some(format) = Self::by_signature(head, named) {
            return Ok(format);
        }
        let text = encoding_rs::UTF_8.decode(head).0;
        let text = text.trim_start();
        let text = &*plain_lines(text);
        let seen = Self::by_first_lines(text);
        let is_table = || seen == Some(Self::Csv) || looks_like_table(text);
        match (named, seen) {
            // Many systems save a web page, XML or tab-separated text as "a spreadsheet".
            (Some(Self::Spreadsheet), _) if text.starts_with('<') => Ok(Self::Spreadsheet),
            (Some(Self::Spreadsheet), _) if extension == "xls" || is_table() => Ok(Self::Csv),
            (Some(Self::Csv), _) if is_table() => Ok(Self::Csv),
            (Some(Self::Csv), Some(Self::Html)) if text.contains("<table") => Ok(Self::Spreadsheet),
            (Some(Self::Json), Some(Self::Notebook)) => Ok(Self::Notebook),
            (Some(Self::Json), _) if text.starts_with(['{', '[']) => Ok(Self::Json),
            (Some(Self::Ris), Some(Self::Labelled)) if text.contains("\nER  -") => Ok(Self::Ris),
            (Some(Self::Xml), _) if text.starts_with('<') => Ok(Self::Xml),
            // Databases give one ending to several kinds of export.
            (Some(named), Some(seen)) if named.has_records() && seen.has_records() => Ok(seen),
            (Some(named), _) => Ok(named),
            (None, _) if is_dump(text) => Err(ReadError::Unsupported(
                "It is a database's dump, which is not read. Export its table as CSV or JSON.",
            )),
            (None, Some(seen)) if extension != "svg" => Ok(seen),
            (None, _) => refusal(extension).map_or(Ok(Self::Text), Err),
        }
    }

    fn by_signature(head: &[u8], named: Option<Self>) -> Option<Self> {
        let holds = |part: &[u8]| head.windows(part.len()).any(|window| window == part);
        if head.starts_with(b"%PDF-") {
            Some(Self::Pdf)
        } else if head.starts_with(b"{\\rtf") {
            Some(Self::Rtf)
        } else if head.starts_with(b"\x1F\x8B\x08") {
            Some(Self::Gzip)
        } else if matches!(head.get(257..263), Some(b"ustar\0" | b"ustar "))
            && head[..257].contains(&0)
        {
            Some(Self::Tar)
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
        // The head may end inside a header's name.
        let is_header = |line: &str| {
            line.starts_with([' ', '\t'])
                || line.split(':').next().is_some_and(|name| !name.contains(' '))
        };
        let is_json = after('{').is_some_and(|rest| rest.starts_with('"'))
            || after('[').is_some_and(|rest| rest.starts_with(['{', '"']));
        let is_endnote =
            |line: &str| matches!(line.as_bytes(), [b'%', b'0' | b'A'..=b'Z', b' ', ..]);
        Some(if is_json && text.contains("\"cell_type\"") && text.contains("\"cells\"") {
            Self::Notebook
        } else if is_json {
            Self::Json
        } else if opens("<!doctype html") || text.starts_with('<') && text.contains("<html") {
            Self::Html
        } else if opens("<?xml")
            || opens("<!doctype ")
            || text.starts_with('<') && text.lines().take(2).any(|it| it.contains(" xmlns"))
        {
            Self::Xml
        } else if has_line("PMID- ") {
            Self::Pubmed
        } else if has_line("TY  -") {
            Self::Ris
        } else if opens("%0 ") || text.lines().next().is_some_and(is_endnote) && has_line("%T ") {
            Self::Endnote
        } else if (opens("FN ") || opens("PT ")) && has_line("PT ") && has_line("TI ") {
            Self::WebOfScience
        } else if text.lines().take(20).any(is_entry) && text.contains('=') {
            Self::Bibtex
        } else if (opens("From ") || opens_with_header)
            && has_line("From:")
            && text.lines().skip(1).take_while(|line| !line.is_empty()).all(is_header)
            && headers.iter().filter(|name| has_line(name)).count() >= 2
        {
            Self::Mail
        } else if looks_like_subtitles(text) {
            Self::Subtitles
        } else if has_line("\\documentclass") && text.starts_with(['\\', '%']) {
            Self::Latex
        } else if looks_like_chat(text) {
            Self::Chat
        } else if looks_like_table(text) {
            Self::Csv
        } else if looks_labelled(text) {
            Self::Labelled
        } else {
            return None;
        })
    }
}

/// Whether only SQL leads up to a statement that makes or fills a table. An article has words there.
fn is_dump(head: &str) -> bool {
    let opens_table = |line: &str| {
        ["INSERT INTO ", "CREATE TABLE ", "COPY "].iter().any(|start| line.starts_with(start))
            && line.contains('(')
    };
    let is_sql = |line: &str| {
        line.is_empty() || line.starts_with(['-', '/', '\\', '#']) || line.ends_with(';')
    };
    let mut lines = head.lines().map(str::trim);
    lines.find(|line| opens_table(line) || !is_sql(line)).is_some_and(opens_table)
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
        "7z" | "rar" | "xz" | "bz2" | "zst" => {
            "Only ZIP, gzip and tar archives are opened. Unpack this one first."
        }
        "sav" | "dta" | "rds" | "parquet" | "feather" => {
            "This kind of data file is not read. Export it as CSV."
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
