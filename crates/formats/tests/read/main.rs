//! Reading files. Every fixture is made here, the binary ones by small writers of our own.

mod bibliographies;
mod collections;
mod columns;
mod doubts;
mod encodings;
mod extremes;
mod fuzz;
mod json;
mod markup;
mod prose;
mod records;
mod surveys;
mod table_rows;
mod tables;
mod tables_in_prose;
mod transcripts;
mod transposed;

#[cfg(feature = "office")]
mod archives;
#[cfg(feature = "office")]
mod mail;
#[cfg(feature = "office")]
mod office;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "pdf")]
mod pdf_writer;
#[cfg(feature = "office")]
mod spreadsheets;
#[cfg(feature = "office")]
mod web_pages;

use topicary_core::{DocId, Document, Hierarchy, Node};
use topicary_formats::read::{Columns, ReadOptions, Reading, Split, Status, read};
use topicary_formats::write;

const TITLES: [&str; 3] = ["Kiln cracks at dawn", "Glaze runs off jugs", "Wheel wobbles a lot"];
const TEXTS: [&str; 3] = [
    "The kiln door cracks when it is opened before noon.",
    "Our ash glaze runs off every jug on the top shelf.",
    "A wobble in the old wheel ruins most of the tall vases.",
];

fn reading(path: &str, bytes: impl AsRef<[u8]>) -> Reading {
    read(path, bytes.as_ref(), &ReadOptions::default())
}

/// The documents of a file that must be read in full.
#[track_caller]
fn documents(path: &str, bytes: impl AsRef<[u8]>) -> Vec<Document> {
    let reading = reading(path, bytes);
    assert_eq!(reading.status, Status::Read, "{}", reading.reason());
    reading.documents
}

#[track_caller]
fn document(path: &str, bytes: impl AsRef<[u8]>) -> Document {
    let [only] = documents(path, bytes).try_into().expect("one document");
    only
}

/// Why a file that must be skipped was.
#[track_caller]
fn refusal(path: &str, bytes: impl AsRef<[u8]>) -> String {
    let reading = reading(path, bytes);
    assert_eq!((reading.status, reading.documents.len()), (Status::Skipped, 0));
    reading.reason()
}

fn split(path: &str, bytes: impl AsRef<[u8]>, split: Split) -> Vec<Document> {
    read(path, bytes.as_ref(), &ReadOptions { split, ..ReadOptions::default() }).documents
}

fn with(columns: Columns, csv: &str) -> Reading {
    read("t.csv", csv.as_bytes(), &ReadOptions { columns, ..ReadOptions::default() })
}

/// The template three times, with `{n}`, `{title}` and `{text}` filled in.
fn thrice(template: &str) -> Vec<String> {
    let filled = |at: usize| {
        let numbered = template.replace("{n}", &(at + 1).to_string());
        numbered.replace("{title}", TITLES[at]).replace("{text}", TEXTS[at])
    };
    (0..3).map(filled).collect()
}

/// A table with these rows above [`thrice`] the template.
fn table(header: &str, template: &str) -> String {
    format!("{header}\n{}\n", thrice(template).join("\n"))
}

/// Checks that the file gives [`TITLES`] and [`TEXTS`].
#[track_caller]
fn three_records(path: &str, source: &str) -> Vec<Document> {
    let read = documents(path, source);
    let titles: Vec<&str> = read.iter().map(|it| &*it.title).collect();
    assert_eq!((titles, texts(&read)), (TITLES.to_vec(), TEXTS.to_vec()), "{path}: {source}");
    read
}

/// The export of a hierarchy with a concept for each document, named by its first words.
fn exported(format: write::Format, documents: &[Document]) -> Vec<u8> {
    let concept = |(at, document): (u32, &Document)| {
        let label = document.text.split(' ').take(2).collect::<Vec<_>>().join(" ");
        Node { key: at.to_string(), label, documents: vec![DocId(at)], ..Node::default() }
    };
    let nodes = (0..).zip(documents).map(concept).collect();
    let (hierarchy, mut bytes) = (Hierarchy { nodes, ..Hierarchy::default() }, Vec::new());
    write::write(format, &hierarchy, documents, &write::Options::default(), &mut bytes).unwrap();
    bytes
}

/// Each document's id, title and text.
fn triples(documents: &[Document]) -> Vec<[&str; 3]> {
    documents.iter().map(|it| [&*it.id, &*it.title, &*it.text]).collect()
}

fn texts(documents: &[Document]) -> Vec<&str> {
    documents.iter().map(|it| &*it.text).collect()
}

#[cfg(feature = "office")]
fn zip(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    use std::io::{Cursor, Write};
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes.as_ref()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}
