use std::fmt;

use serde::{Deserialize, Serialize};
use topicary_core::{Document, Field};

use super::{Columns, Format, ReadError};

/// What came of reading one file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reading {
    /// As it was given. A file in an archive has the archive's path as its folder.
    pub path: String,
    /// What it was taken for.
    pub format: Option<Format>,
    /// How much of it was read.
    pub status: Status,
    /// Sentences for the user: why it was skipped, what was lost, what was left out on purpose.
    pub notes: Vec<String>,
    /// Whether a note doubts that the documents are what the user meant, and says what to do.
    pub is_doubtful: bool,
    /// In the file's order. Their ids are unique only after [`collect`](super::collect).
    #[serde(deserialize_with = "super::wire::documents")]
    pub documents: Vec<Document>,
    /// Whether the documents describe publications, and are yet to be joined with other files'.
    pub is_bibliography: bool,
    /// One for a table, or one for each sheet.
    pub tables: Vec<TablePreview>,
    /// The files in an archive or attached to mail, at any depth.
    pub parts: Vec<Reading>,
}

/// How much of a file was read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// All of it.
    #[default]
    Read,
    /// Some of it. The notes say what is missing.
    PartlyRead,
    /// None of it. The notes say why.
    Skipped,
}

/// The top of a table, and how its columns were used.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TablePreview {
    /// Empty outside a workbook.
    pub sheet: String,
    /// All different.
    pub columns: Vec<String>,
    /// The first rows, with long cells cut short.
    pub rows: Vec<Vec<String>>,
    /// The columns that are text, or that have people's sentences and could be.
    #[serde(default)]
    pub prose: Vec<String>,
    /// The file's own first and last rows in short, by number. None where it names its columns.
    #[serde(default)]
    pub edges: Vec<(u32, String)>,
    /// The choice that was made. `header` is `None` where the format always names its columns.
    pub chosen: Columns,
}

impl TablePreview {
    /// Tells a table from the other sheets of its file, and from the other files of an archive.
    pub fn key(path: &str, sheet: &str) -> String {
        [path, sheet].join("/")
    }
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Read => "read",
            Self::PartlyRead => "partly read",
            Self::Skipped => "skipped",
        })
    }
}

impl Reading {
    /// How many documents it has, with those of the files in it.
    pub fn document_count(&self) -> usize {
        [self].into_iter().chain(&self.parts).map(|file| file.documents.len()).sum()
    }

    /// A file that was not read, such as one that could not be opened or that crashed its reader.
    pub fn skipped(path: &str, reason: impl ToString) -> Self {
        Self { status: Status::Skipped, notes: vec![reason.to_string()], ..Self::new(path) }
    }

    /// The notes as one paragraph; empty if there is nothing to say.
    pub fn reason(&self) -> String {
        self.notes.join(" ")
    }

    pub(super) fn new(path: &str) -> Self {
        Self { path: path.to_owned(), ..Self::default() }
    }

    /// Takes in the files of an archive or those attached to mail, and settles its status by theirs.
    pub fn with_parts(mut self, inside: Vec<Reading>) -> Self {
        let mut parts = Vec::new();
        for mut part in inside {
            let inner = std::mem::take(&mut part.parts);
            parts.extend([part].into_iter().chain(inner));
        }
        let count = |status| parts.iter().filter(|part| part.status == status).count();
        let (skipped, all) = (count(Status::Skipped), parts.len());
        let is_archive = self.format.is_some_and(Format::is_archive);
        if skipped == all && self.documents.is_empty() {
            self.status = Status::Skipped;
            if self.notes.is_empty() {
                self.notes.push("No file in it could be read.".into());
            }
        } else if count(Status::Read) < all {
            let troubled = all - count(Status::Read);
            let files = if is_archive { "files" } else { "attachments" };
            self.lose(format!("{troubled} of its {all} {files} could not be read in full."));
        } else if self.status == Status::Skipped {
            self.status = Status::PartlyRead;
        }
        if let Some(first) = parts.iter().find(|part| part.is_doubtful) {
            self.doubt(format!("Check {}.", first.path));
        }
        Self { parts, ..self }
    }

    /// Adds a note, which the user sees unasked if it `is_doubt`.
    pub(super) fn note(&mut self, note: String, is_doubt: bool) {
        self.is_doubtful |= is_doubt;
        self.notes.push(note);
    }

    /// Records that a guess may be wrong.
    pub(super) fn doubt(&mut self, note: String) {
        self.note(note, true);
    }

    /// Records that something was lost.
    pub(super) fn lose(&mut self, note: String) {
        /// A file that is damaged all through needs no note for each place.
        const MOST_NOTES: usize = 20;
        self.status = Status::PartlyRead;
        self.notes.extend((self.notes.len() < MOST_NOTES).then_some(note));
    }

    /// Records that the file ends before its markup does.
    pub(super) fn lose_end(&mut self) {
        self.lose("It stops short, so its end may be missing.".into());
    }

    /// Records that the `things` with these numbers were lost: "Skipped lines 3 and 9: why".
    pub(super) fn lose_numbered(&mut self, thing: &str, numbers: &[usize], why: &str) {
        if !numbers.is_empty() {
            self.lose(format!("Skipped {}: {why}.", numbered(thing, numbers)));
        }
    }

    /// Settles the status, and gives each document its source, its folder and an id.
    pub(super) fn finish(mut self, outcome: Result<(), ReadError>) -> Self {
        let has_text = |document: &Document| {
            document.title.chars().chain(document.text.chars()).any(char::is_alphanumeric)
        };
        let is_empty =
            !self.format.is_some_and(Format::is_archive) && !self.documents.iter().any(has_text);
        if let Some(error) = outcome.err().or(is_empty.then_some(ReadError::NoText)) {
            self.status = Status::Skipped;
            self.notes.insert(0, error.to_string());
            self.documents.clear();
        }
        let is_alone = self.documents.len() == 1 && self.tables.is_empty();
        let folder = self.path.rsplit_once('/').map(|(folder, _)| folder);
        for (number, document) in (1..).zip(&mut self.documents) {
            document.source.clone_from(&self.path);
            if document.id.is_empty() {
                document.id =
                    if is_alone { self.path.clone() } else { format!("{}#{number}", self.path) };
            }
            if let Some(folder) = folder.filter(|_| document.field(Field::FOLDER).is_empty()) {
                document
                    .fields
                    .push(Field { name: Field::FOLDER.into(), values: vec![folder.into()] });
            }
        }
        self
    }
}

/// "line 3", "lines 3 and 9", or "lines 1, 2, 3, 4, 5 and 20 more".
pub(super) fn numbered(thing: &str, numbers: &[usize]) -> String {
    let plural = if numbers.len() > 1 { "s" } else { "" };
    format!("{thing}{plural} {}", listed(numbers.iter().map(usize::to_string)))
}

/// "a", "a and b", or "a, b, c, d, e and 20 more".
pub(super) fn listed(mut items: impl ExactSizeIterator<Item = String>) -> String {
    const SHOWN: usize = 5;
    let mut names: Vec<String> = items.by_ref().take(SHOWN).collect();
    if items.len() > 0 {
        names.push(format!("{} more", items.len()));
    }
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}
