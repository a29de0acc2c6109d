//! From the command's inputs to documents, with each file's troubles on standard error.

mod args;
mod child;
mod files;

use std::panic::{AssertUnwindSafe, catch_unwind};

pub use args::InputArgs;
pub use child::{CHILD_COMMAND, serve_parent};
use topicary_core::{Document, parallel};
use topicary_formats::read::{self, Format, ReadError, ReadOptions, Reader, Reading, Status};

use child::Children;

/// The documents of all inputs, in each file's own order. Fails only if there are none.
pub fn load(args: &InputArgs) -> anyhow::Result<Vec<Document>> {
    let files = files::find(&args.inputs);
    let options = args.options();
    let children = Children::new(args.read_timeout);
    let mut readings = parallel::map(files.len(), |index| {
        let file = &files[index];
        match file.bytes() {
            Ok(bytes) => read_safely(&file.name, &bytes, &options, &children),
            Err(error) => Reading::skipped(&file.name, error),
        }
    });
    read::join_papers(&mut readings);
    readings.iter().for_each(report);
    let documents = read::collect(readings);
    anyhow::ensure!(!files.is_empty(), "There are no files in the input.");
    anyhow::ensure!(!documents.is_empty(), "Nothing could be read.");
    Ok(documents)
}

fn read_safely(path: &str, bytes: &[u8], options: &ReadOptions, children: &Children) -> Reading {
    let attempt = || match Format::detect(path, bytes) {
        #[cfg(feature = "office")]
        Ok(Format::Zip) => read::read_archive(path, bytes, &mut |path, bytes| {
            read_safely(path, bytes, options, children)
        }),
        Ok(format) if format.reader() != Reader::Light => children.read(path, bytes, options),
        _ => read::read(path, bytes, options),
    };
    catch_unwind(AssertUnwindSafe(attempt))
        .unwrap_or_else(|_| Reading::skipped(path, ReadError::Crashed))
}

fn report(reading: &Reading) {
    reading.parts.iter().for_each(report);
    if reading.status != Status::Read || !reading.notes.is_empty() {
        // A file's name and content must not steer the terminal.
        let line = format!("{}: {}. {}", reading.path, reading.status, reading.reason());
        eprintln!("{}", line.replace(char::is_control, " "));
    }
}
