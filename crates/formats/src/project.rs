//! A whole project in one file: a line of JSON, then each source's bytes as they were given.
//!
//! The page joins and slices such a file without loading the sources, however large they are.

use serde::{Deserialize, Deserializer, Serialize};
use topicary_core::curation::Edit;
use topicary_core::index::Query;
use topicary_core::{BuildError, Settings};

use crate::OpenError;
use crate::envelope::{Header, PROJECT as ENVELOPE};
use crate::read::ReadOptions;

/// The ending of a project file's name, without the dot.
pub const EXTENSION: &str = "topicary";

/// Everything of a project but the bytes of its sources. It is stored in users' files and
/// browsers: a key may be added with a default, and any other change needs a new version.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Project {
    /// What the user calls it.
    pub name: String,
    /// How its hierarchy is built.
    pub settings: Settings,
    /// How that hierarchy is corrected.
    pub edits: Vec<Edit>,
    /// In the order of their bytes.
    pub sources: Vec<Source>,
}

/// A file that the user gave.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// Its name, with `/` between folders. Nothing is ever written there.
    pub path: String,
    /// In bytes.
    pub size: u64,
    /// How it is read.
    #[serde(default, skip_serializing_if = "is_default")]
    pub options: ReadOptions,
    /// Whether it is pasted text, which is prose whatever it looks like.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pasted: bool,
}

/// Keeps the header of a project with thousands of files short.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Project {
    /// The file's first line, with its line break.
    pub fn header(&self) -> String {
        Self::header_around(&serde_json::to_string(self).expect("its maps have string keys"))
    }

    /// As [`Self::header`], from a project that is already a line of JSON.
    pub fn header_around(json: &str) -> String {
        format!("{},{}\n", ENVELOPE.opening(), json.trim_start_matches('{'))
    }

    /// Reads the first line alone.
    pub fn from_header(line: &[u8]) -> Result<Self, OpenError> {
        ENVELOPE.open::<Self>(line)?.checked()
    }

    /// As [`Self::from_header`], for a caller with a JSON parser of its own, as the page has.
    pub fn from_parsed<'a, D: Deserializer<'a>>(
        line: &[u8],
        parse: impl Fn() -> Result<D, String>,
    ) -> Result<Self, OpenError> {
        let reason = |error: D::Error| error.to_string();
        ENVELOPE.check(line, parse().and_then(|json| Header::deserialize(json).map_err(reason)))?;
        let project = parse().and_then(|json| Self::deserialize(json).map_err(reason));
        project.map_err(|reason| ENVELOPE.damaged(reason))?.checked()
    }

    fn checked(mut self) -> Result<Self, OpenError> {
        // The first release took any text for a query.
        self.settings.query = Query::mended(&self.settings.query);
        let damaged = |error: BuildError| ENVELOPE.damaged(error.to_string().trim_end_matches('.'));
        self.settings.check().map_err(damaged).map(|()| self)
    }

    /// Refuses a file that does not have exactly the sources' bytes after its first line.
    pub fn check_size(&self, bytes_after_header: u64) -> Result<(), OpenError> {
        let expected = self.sources.iter().fold(0, |sum, source| source.size.saturating_add(sum));
        if expected == bytes_after_header {
            return Ok(());
        }
        Err(ENVELOPE.damaged(format!(
            "its sources should take {expected} bytes, but they take {bytes_after_header}"
        )))
    }
}

/// Whether `bytes`, of which the first 200 are enough, are a project and not documents.
pub fn is_project(bytes: &[u8]) -> bool {
    ENVELOPE.starts(bytes)
}

/// How many of `bytes` the first line takes, with its line break; none if it goes on past them.
pub fn header_length(bytes: &[u8]) -> Option<usize> {
    bytes.iter().position(|&byte| byte == b'\n').map(|at| at + 1)
}

/// The project, and the bytes of each of its sources.
pub fn read(bytes: &[u8]) -> Result<(Project, Vec<&[u8]>), OpenError> {
    let (header, mut rest) = bytes.split_at(header_length(bytes).unwrap_or(bytes.len()));
    let project = Project::from_header(header)?;
    project.check_size(rest.len() as u64)?;
    let contents =
        project.sources.iter().filter_map(|source| rest.split_off(..source.size as usize));
    let contents = contents.collect();
    Ok((project, contents))
}
