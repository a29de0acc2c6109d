//! Reading files. Every fixture is made here, the binary ones by small writers of our own.

mod bibliographies;
mod collections;
mod extremes;
mod fuzz;
mod prose;
mod tables;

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

use topicary_core::Document;
use topicary_formats::read::{ReadOptions, Reading, Split, Status, read};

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
