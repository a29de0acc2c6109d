use serde::{Deserialize, Serialize};
use topicary_formats::read::{
    Format, ReadOptions, Reading, Status, TablePreview, read, read_pasted,
};

use super::{Command, Engine, Exchange};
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
    /// How many documents it gave.
    pub documents: u32,
    /// What it was taken for.
    pub format: Option<Format>,
    /// The top of each of its tables.
    pub tables: Vec<TablePreview>,
    /// The files in an archive.
    pub parts: Vec<Report>,
}

impl From<&Reading> for Report {
    fn from(reading: &Reading) -> Self {
        Self {
            path: reading.path.clone(),
            status: reading.status,
            reason: reading.reason(),
            documents: reading.document_count() as u32,
            format: reading.format,
            tables: reading.tables.clone(),
            parts: reading.parts.iter().map(Self::from).collect(),
        }
    }
}

impl Command for ReadSource {
    type Answer = Report;

    fn run(self, engine: &mut Engine, exchange: Exchange) -> Result<Report, Failure> {
        let bytes = exchange.bytes;
        let read = || {
            if self.parsed {
                from_json(bytes).unwrap_or_else(|error| Reading::skipped(&self.path, error))
            } else if self.pasted {
                read_pasted(&self.path, &String::from_utf8_lossy(bytes), self.options.split)
            } else {
                read(&self.path, bytes, &self.options)
            }
        };
        engine.intake.add(bytes.len(), read).map(Report::from)
    }
}

/// Shows the hierarchy that comes with it, as the command wrote it. It then answers questions alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenPrebuilt;

impl Command for OpenPrebuilt {
    type Answer = Summary;

    fn run(self, engine: &mut Engine, exchange: Exchange) -> Result<Summary, Failure> {
        (engine.analysed, engine.built, engine.browser) = (None, None, None);
        Ok(engine.browser.insert(Browser::prebuilt(exchange.bytes)?).summary())
    }
}

fn from_json(bytes: &[u8]) -> serde_json::Result<Reading> {
    let mut readings = serde_json::Deserializer::from_slice(bytes);
    let reading = Reading::deserialize(&mut readings)?;
    let mut parts = readings.into_iter().collect::<Result<Vec<Reading>, _>>()?;
    parts.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(if reading.format == Some(Format::Zip) { reading.with_parts(parts) } else { reading })
}
