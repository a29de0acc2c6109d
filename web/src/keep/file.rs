//! A project as a header and blobs. The sources' bytes never enter the page's memory.

use js_sys::{Array, JSON};
use serde::Serialize;
use serde_wasm_bindgen::{Deserializer, Serializer};
use topicary_core::Settings;
use topicary_core::curation::Edit;
use topicary_formats::project::{self, EXTENSION, Project};
use topicary_session::engine::ReadSource;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Blob;

use super::shelf::{Loaded, durable};
use crate::dom;
use crate::hooks::App;
use crate::source::Source;
use crate::state::State;

const UNREADABLE: &str = "The file could not be read. It may have been moved or changed.";

#[derive(Clone, PartialEq)]
pub struct ProjectFile {
    pub name: String,
    pub settings: Settings,
    pub edits: Vec<Edit>,
    pub sources: Vec<Source>,
    /// Where it is in the browser's storage, if it comes from there.
    pub stored: Option<Loaded>,
}

impl ProjectFile {
    /// `blobs` are the sources that the header lists.
    pub fn new(header: Project, blobs: impl IntoIterator<Item = Blob>) -> Self {
        let Project { name, settings, edits, sources } = header;
        let source = |(project::Source { path, options, pasted, .. }, blob)| Source {
            read: ReadSource { path, options, pasted, parsed: false },
            blob,
        };
        let sources = sources.into_iter().zip(blobs).map(source).collect();
        Self { name, settings, edits, sources, stored: None }
    }

    pub async fn read(file: &Blob) -> Result<Self, String> {
        let line = first_line(file).await.ok_or(UNREADABLE)?;
        let header = parse_header(&String::from_utf8_lossy(&line))?;
        let mut start = line.len() as f64;
        header.check_size((file.size() - start) as u64).map_err(|error| error.to_string())?;
        let slice = |source: &project::Source| {
            start += source.size as f64;
            file.slice_with_f64_and_f64(start - source.size as f64, start).unwrap_throw()
        };
        let blobs: Vec<Blob> = header.sources.iter().map(slice).collect();
        Ok(Self::new(header, blobs))
    }
}

/// Reads more and more of the file's start, until it has the line or knows that this is no project.
async fn first_line(file: &Blob) -> Option<Vec<u8>> {
    let mut length = 65_536.0;
    loop {
        let head = file.slice_with_f64_and_f64(0.0, length).ok()?;
        let mut bytes = dom::bytes_of(&head).await?;
        let end = project::header_length(&bytes);
        if end.is_some() || length >= file.size() || !project::is_project(&bytes) {
            bytes.truncate(end.unwrap_or(bytes.len()));
            return Some(bytes);
        }
        length *= 4.0;
    }
}

/// With the browser's JSON parser, which costs no download.
pub(super) fn parse_header(line: &str) -> Result<Project, String> {
    let parsed = JSON::parse(line).map_err(|_| "its first line is cut short or garbled".to_owned());
    let parse = || parsed.clone().map(Deserializer::from);
    Project::from_parsed(line.as_bytes(), parse).map_err(|error| error.to_string())
}

/// The first line of the open project's file.
pub(super) fn header(state: &State) -> String {
    let source = |Source { read, blob }: &Source| project::Source {
        path: read.path.clone(),
        size: blob.size() as u64,
        options: read.options.clone(),
        pasted: read.pasted,
    };
    let project = Project {
        name: state.project_name(),
        settings: (*state.settings).clone(),
        edits: state.work.history.to_vec(),
        sources: state.sources.iter().map(source).collect(),
    };
    let value = project.serialize(&Serializer::json_compatible()).unwrap_throw();
    Project::header_around(&String::from(JSON::stringify(&value).unwrap_throw()))
}

pub(super) fn blobs(state: &State) -> Array {
    state.sources.iter().map(|source| &source.blob).collect()
}

pub fn save_to_file(app: &App) {
    let parts: Array = app.sources.iter().map(|source| durable(&app.host, &source.blob)).collect();
    parts.unshift(&header(app).into());
    let file = Blob::new_with_blob_sequence(&parts).unwrap_throw();
    let name = format!("{}.{EXTENSION}", app.project_name());
    app.host.download(&file, &name, "application/octet-stream");
}
