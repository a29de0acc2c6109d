use serde::{Deserialize, Serialize};
use topicary_core::Document;
use topicary_formats::read::{
    Format, ReadOptions, Reading, Status, TablePreview, collect, read, read_pasted,
};

use super::Engine;
use crate::browser::Summary;
use crate::{Browser, Failure};

/// Reads the bytes that come with it as one file of the next build's collection. A bad file gets a
/// report; only a collection that is too large is refused.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReadSource {
    /// The file's path, with `/` between folders.
    pub path: String,
    /// How to read it.
    pub options: ReadOptions,
    /// Whether it is pasted text, which is prose whatever it looks like.
    pub pasted: bool,
    /// Whether the bytes are a heavy reader's JSON: the file's reading, then any of files in it.
    pub parsed: bool,
}

/// What came of reading one file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The file's path.
    pub path: String,
    /// How much of it was read.
    pub status: Status,
    /// What the user should know; empty if nothing.
    pub reason: String,
    /// Whether the reason doubts a guess, and says what to do.
    pub is_doubtful: bool,
    /// How many documents it gave.
    pub documents: u32,
    /// What it was taken for.
    pub format: Option<Format>,
    /// The top of each of its tables.
    pub tables: Vec<TablePreview>,
    /// The files in an archive, or attached to mail.
    pub parts: Vec<Report>,
}

impl Report {
    /// Whether the user should hear of it unasked.
    pub fn has_problem(&self) -> bool {
        self.status != Status::Read || self.is_doubtful
    }
}

impl From<&Reading> for Report {
    fn from(reading: &Reading) -> Self {
        Self {
            path: reading.path.clone(),
            status: reading.status,
            reason: reading.reason(),
            is_doubtful: reading.is_doubtful,
            documents: reading.document_count() as u32,
            format: reading.format,
            tables: reading.tables.clone(),
            parts: reading.parts.iter().map(Self::from).collect(),
        }
    }
}

impl ReadSource {
    /// Gives it another path, and keeps the choices made for its tables.
    pub fn rename(&mut self, path: String) {
        let tables = std::mem::take(&mut self.options.tables).into_iter();
        let moved = tables.map(|(key, columns)| (key.replacen(&self.path, &path, 1), columns));
        (self.options.tables, self.path) = (moved.collect(), path);
    }

    /// What the bytes say. `read_file` stands for [`read`], which a caller may wish to guard.
    pub fn reading(
        &self,
        bytes: &[u8],
        read_file: impl FnOnce(&str, &[u8], &ReadOptions) -> Reading,
    ) -> Reading {
        if self.parsed {
            from_json(bytes).unwrap_or_else(|error| Reading::skipped(&self.path, error))
        } else if self.pasted {
            read_pasted(&self.path, &String::from_utf8_lossy(bytes), self.options.split)
        } else {
            read_file(&self.path, bytes, &self.options)
        }
    }
}

/// Shows the hierarchy that comes with it, as the command wrote it. It then answers questions alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenPrebuilt;

impl Engine {
    /// Reads one file of the next build's collection.
    pub fn read(&mut self, source: &ReadSource, bytes: &[u8]) -> Result<Report, Failure> {
        self.intake.add(bytes.len(), || source.reading(bytes, read)).map(Report::from)
    }

    /// Takes a [`ReadSource::reading`] of so many bytes that was made elsewhere, as on another thread.
    pub fn add_reading(&mut self, bytes: usize, reading: Reading) -> Result<(), Failure> {
        self.intake.add(bytes, || reading).map(drop)
    }

    /// Takes out the documents read since the last build, by path and in each file's own order.
    pub fn take_documents(&mut self) -> Result<Vec<Document>, Failure> {
        self.intake.take().map(collect)
    }

    /// Shows a hierarchy that was exported as JSON.
    pub fn open_prebuilt(&mut self, json: &[u8]) -> Result<Summary, Failure> {
        (self.analysed, self.built, self.browser) = (None, None, None);
        Ok(self.browser.insert(Browser::prebuilt(json)?).summary())
    }
}

fn from_json(bytes: &[u8]) -> serde_json::Result<Reading> {
    let mut readings = serde_json::Deserializer::from_slice(bytes);
    let reading = Reading::deserialize(&mut readings)?;
    let mut parts = readings.into_iter().collect::<Result<Vec<Reading>, _>>()?;
    parts.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(if reading.format.is_some_and(Format::holds_files) {
        reading.with_parts(parts)
    } else {
        reading
    })
}
