//! A project as a header and blobs. The sources' bytes never enter the page's memory.

use std::rc::Rc;

use js_sys::{Array, JSON, Object};
use serde::Serialize;
use serde_wasm_bindgen::{Deserializer, Serializer};
use topicary_formats::project::{self, EXTENSION, Project};
use topicary_session::engine::ReadSource;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Blob;

use crate::dom;
use crate::hooks::App;
use crate::source::Source;
use crate::state::{Action, Lens, Work};

const UNREADABLE: &str = "The file could not be read. It may have been moved or changed.";

/// `blobs` are the sources that the header lists.
pub(super) fn work(header: Project, blobs: impl IntoIterator<Item = Blob>) -> Work {
    let Project { name, settings, edits, sources } = header;
    let source = |(project::Source { path, options, pasted, .. }, blob)| {
        Source::read_as(ReadSource { path, options, pasted, parsed: false }, blob)
    };
    let (lens, settings) = Lens::split(settings);
    Work {
        name,
        sources: Rc::new(sources.into_iter().zip(blobs).map(source).collect()),
        settings: Rc::new(settings),
        edits: edits.into_iter().map(Rc::new).collect(),
        lens,
    }
}

pub(super) async fn read(file: &Blob) -> Result<Work, String> {
    let line = first_line(file).await.ok_or(UNREADABLE)?;
    let header = parse_header(&String::from_utf8_lossy(&line))?;
    let mut start = line.len() as f64;
    header.check_size((file.size() - start) as u64).map_err(|error| error.to_string())?;
    let slice = |source: &project::Source| {
        start += source.size as f64;
        file.slice_with_f64_and_f64(start - source.size as f64, start).unwrap_throw()
    };
    let blobs: Vec<Blob> = header.sources.iter().map(slice).collect();
    Ok(work(header, blobs))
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

/// The first line of a project's file.
pub(super) fn header(work: &Work) -> String {
    let source = |source: &Source| project::Source {
        path: source.read.path.clone(),
        size: source.size(),
        options: source.read.options.clone(),
        pasted: source.read.pasted,
    };
    let project = Project {
        name: work.title(),
        settings: work.lens.over(&work.settings),
        edits: work.edit_list(),
        sources: work.sources.iter().map(source).collect(),
    };
    let value = project.serialize(&Serializer::json_compatible()).unwrap_throw();
    Project::header_around(&String::from(JSON::stringify(&value).unwrap_throw()))
}

/// As `Content` in `js/projects/writer.js`.
pub(super) fn content(work: &Work) -> Object {
    let blobs: Array = work.sources.iter().map(|source| &source.blob).collect();
    dom::object([
        ("name", work.title().into()),
        ("header", header(work).into()),
        ("blobs", blobs.into()),
    ])
}

/// The file opens with the method that is on show, and with no search.
pub fn save_to_file(app: &App) {
    let work = Work { lens: app.place.lens.without_query(), ..app.work.clone() };
    let parts: Array = work.sources.iter().map(|source| app.host.durable(&source.blob)).collect();
    parts.unshift(&header(&work).into());
    let file = Blob::new_with_blob_sequence(&parts).unwrap_throw();
    app.host.download(&file, &format!("{}.{EXTENSION}", work.title()), "application/octet-stream");
    app.dispatch(Action::SavedToFile);
}
