//! From the command's inputs to documents, with each file's troubles on standard error.

mod args;
mod child;
mod files;
mod project;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use anyhow::{Context, ensure};
pub use args::{InputArgs, one_of};
pub use child::{CHILD_COMMAND, serve_parent};
pub use files::absolute;
pub use project::add_edits;
use topicary_core::parallel;
use topicary_formats::is_own_file;
use topicary_formats::project::{Project, Source};
use topicary_formats::read::{self, Format, ReadError, ReadOptions, Reader, Reading, Status};
use topicary_formats::write::one_line;
use topicary_session::Engine;
use topicary_session::engine::{ReadSource, Report};

use crate::messages::say;
use child::Children;
use files::InputFile;

/// The files that the inputs stand for.
pub struct Inputs {
    files: Vec<InputFile>,
    read_timeout: Option<u32>,
    /// Where each file that was found is, projects included.
    pub locations: Vec<PathBuf>,
    /// The name, settings and edits of a project among them.
    pub project: Option<Project>,
}

/// Each file's size and reading.
pub struct Readings(Vec<(usize, Reading)>);

impl Inputs {
    pub fn find(args: &InputArgs) -> anyhow::Result<Self> {
        let found = files::find(&args.inputs, &args.options());
        let location = |file: &InputFile| file.location.clone().unwrap_or("/dev/stdin".into());
        let locations = found.iter().map(location).collect();
        let (files, project) = project::expand(found)?;
        Ok(Self { files, read_timeout: args.read_timeout, locations, project })
    }

    /// Keeps every file's bytes for [`Self::held`].
    pub fn hold(&mut self) -> anyhow::Result<()> {
        let hold = |file: &mut InputFile| file.hold().with_context(|| file.source.path.clone());
        self.files.iter_mut().try_for_each(hold)
    }

    /// The files as a project stores them. Topicary's own hold no documents, and stay out.
    pub fn held(&self) -> impl Iterator<Item = (Source, &[u8])> {
        self.files.iter().filter_map(|file| {
            let bytes = file.held.as_deref().filter(|bytes| !is_own_file(bytes))?;
            let ReadSource { path, options, pasted, .. } = file.source.clone();
            Some((Source { path, size: bytes.len() as u64, options, pasted }, bytes))
        })
    }

    /// Reads the files side by side.
    pub fn read(&self) -> Readings {
        let children = Children::new(self.read_timeout);
        Readings(parallel::map(self.files.len(), |index| {
            let file = &self.files[index];
            match file.bytes() {
                Ok(bytes) => {
                    let reading = file.source.reading(&bytes, |path, bytes, options| {
                        read_safely(path, bytes, options, &children)
                    });
                    (bytes.len(), reading)
                }
                Err(error) => (0, Reading::skipped(&file.source.path, error)),
            }
        }))
    }
}

impl Readings {
    /// Fails only if there are no documents.
    pub fn give_to(self, engine: &mut Engine) -> anyhow::Result<()> {
        ensure!(!self.0.is_empty(), "There are no files in the input.");
        for (size, reading) in self.0 {
            engine.add_reading(size, reading)?;
        }
        let reports = engine.reports();
        reports.iter().for_each(report);
        ensure!(reports.iter().any(|report| report.documents > 0), "Nothing could be read.");
        Ok(())
    }
}

fn read_safely(path: &str, bytes: &[u8], options: &ReadOptions, children: &Children) -> Reading {
    let attempt = || match Format::of(path, bytes, options) {
        #[cfg(feature = "office")]
        Ok(format) if format.is_archive() => read::read_archive(path, bytes, &mut |path, bytes| {
            read_safely(path, bytes, options, children)
        }),
        Ok(format) if format.reader() != Reader::Light => children.read(path, bytes, options),
        _ => read::read(path, bytes, options),
    };
    catch_unwind(AssertUnwindSafe(attempt))
        .unwrap_or_else(|_| Reading::skipped(path, ReadError::Crashed))
}

fn report(Report { path, status, reason, parts, .. }: &Report) {
    parts.iter().for_each(report);
    if *status != Status::Read || !reason.is_empty() {
        say(one_line(&format!("{path}: {status}. {reason}")));
    }
}
