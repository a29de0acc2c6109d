//! From the command's inputs to documents, with each file's troubles on standard error.

mod args;
mod child;
mod files;
mod project;

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::Context;
pub use args::{InputArgs, one_of};
pub use child::{CHILD_COMMAND, serve_parent};
use topicary_core::{Document, parallel};
use topicary_formats::project::{Project, Source};
use topicary_formats::read::{self, Format, ReadError, ReadOptions, Reader, Reading, Status};
use topicary_formats::write::one_line;

use child::Children;
use files::InputFile;

/// The files that the inputs stand for.
pub struct Inputs {
    files: Vec<InputFile>,
    options: ReadOptions,
    /// The name, settings and edits of a project among them.
    pub project: Option<Project>,
}

impl Inputs {
    pub fn find(args: &InputArgs) -> anyhow::Result<Self> {
        let (files, project) = project::expand(files::find(&args.inputs))?;
        Ok(Self { files, options: args.options(), project })
    }

    /// Keeps every file's bytes for [`Self::held`].
    pub fn hold(&mut self) -> anyhow::Result<()> {
        self.files.iter_mut().try_for_each(|file| file.hold().with_context(|| file.name.clone()))
    }

    /// The files as a project stores them.
    pub fn held(&self) -> impl Iterator<Item = (Source, &[u8])> {
        self.files.iter().filter_map(|file| {
            let (bytes, options) = (file.held.as_deref()?, self.options_for(file).clone());
            let (path, size) = (file.name.clone(), bytes.len() as u64);
            Some((Source { path, size, options, pasted: file.pasted }, bytes))
        })
    }

    fn options_for<'a>(&'a self, file: &'a InputFile) -> &'a ReadOptions {
        file.options.as_ref().unwrap_or(&self.options)
    }

    /// The documents of all inputs, in each file's own order. Fails only if there are none.
    pub fn read(&self, args: &InputArgs) -> anyhow::Result<Vec<Document>> {
        let files = &self.files;
        let children = Children::new(args.read_timeout);
        let mut readings = parallel::map(files.len(), |index| {
            let file = &files[index];
            match file.bytes() {
                Ok(bytes) if file.pasted => {
                    let split = self.options_for(file).split;
                    read::read_pasted(&file.name, &String::from_utf8_lossy(&bytes), split)
                }
                Ok(bytes) => read_safely(&file.name, &bytes, self.options_for(file), &children),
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
        let line = format!("{}: {}. {}", reading.path, reading.status, reading.reason());
        eprintln!("{}", one_line(&line));
    }
}
