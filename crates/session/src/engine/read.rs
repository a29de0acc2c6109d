use serde::{Deserialize, Serialize};
use topicary_formats::read::{ReadOptions, Reading, Status, read, read_pasted};

use super::{Command, Engine, Exchange};
use crate::Failure;

/// Reads the bytes that come with it as one file of the next build's collection.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReadSource {
    /// The file's path, with `/` between folders.
    pub path: String,
    /// How to read it.
    pub options: ReadOptions,
    /// Whether it is pasted text, which is prose whatever it looks like.
    pub pasted: bool,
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
}

impl From<&Reading> for Report {
    fn from(reading: &Reading) -> Self {
        let files = [reading].into_iter().chain(&reading.parts);
        Self {
            path: reading.path.clone(),
            status: reading.status,
            reason: reading.reason(),
            documents: files.map(|file| file.documents.len() as u32).sum(),
        }
    }
}

impl Command for ReadSource {
    type Answer = Report;

    fn run(self, engine: &mut Engine, exchange: Exchange) -> Result<Report, Failure> {
        let reading = if self.pasted {
            read_pasted(&self.path, &String::from_utf8_lossy(exchange.bytes), self.options.split)
        } else {
            read(&self.path, exchange.bytes, &self.options)
        };
        let report = Report::from(&reading);
        engine.readings.push(reading);
        Ok(report)
    }
}
