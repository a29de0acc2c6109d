//! Nothing that was read is overwritten, and nothing that was written is read back.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use topicary_formats::OpenError;
use topicary_formats::project::Project;

use crate::input::absolute;
use crate::own_exports::OwnExports;

/// The files that a build writes.
pub struct Destinations<'a> {
    /// None for standard output.
    pub export: Option<&'a Path>,
    pub project: Option<&'a Path>,
}

impl Destinations<'_> {
    /// `found` are the files that `inputs` led to, and `consulted` those that flags named.
    pub fn check<'a>(
        &self,
        inputs: &[PathBuf],
        found: &'a [PathBuf],
        consulted: impl Iterator<Item = &'a PathBuf>,
    ) -> anyhow::Result<()> {
        let consulted: Vec<_> = consulted.collect();
        if let Some(export) = self.export {
            ensure!(
                !is_among(export, found.iter().chain(consulted.iter().copied())),
                "{} is an input. Choose another name for -o.",
                export.display()
            );
        }
        let Some(project) = self.project else { return Ok(()) };
        let name = project.display();
        ensure!(
            self.export.is_none_or(|export| resolved(export) != resolved(project)),
            "-o and --save-project both name {name}. Give each a file of its own."
        );
        check_is_project(project).with_context(|| format!("Will not replace {name}"))?;
        ensure!(
            !is_among(project, consulted) || is_among(project, inputs),
            "Only the edits of {name} are read, so its files would be lost. Make it an input, or \
             choose another name for --save-project."
        );
        Ok(())
    }

    /// Marks the export as one, if it lies in a folder of the inputs.
    pub fn note_export(&self, inputs: &[PathBuf]) -> anyhow::Result<()> {
        let export = resolved(self.export.unwrap_or(Path::new("/dev/stdout")));
        let is_inside = |input: &PathBuf| input.is_dir() && export.starts_with(resolved(input));
        if export.is_file() && inputs.iter().any(is_inside) {
            let failure = || format!("Cannot mark {} as an export", export.display());
            OwnExports::note(&export).with_context(failure)?;
        }
        Ok(())
    }
}

/// Where a write to `path` lands.
pub fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| absolute(path))
}

/// By any link or spelling.
fn is_among<'a>(path: &Path, files: impl IntoIterator<Item = &'a PathBuf>) -> bool {
    let size = |path: &Path| fs::metadata(path).ok().filter(|it| it.is_file()).map(|it| it.len());
    let own @ Some(_) = size(path) else { return false };
    let mut alike = files.into_iter().filter(|file| size(file) == own);
    alike.any(|file| same_file::is_same_file(file, path).unwrap_or(false))
}

/// A project may only replace one that this release can read.
fn check_is_project(path: &Path) -> anyhow::Result<()> {
    if !fs::metadata(path).is_ok_and(|existing| existing.len() > 0) {
        return Ok(());
    }
    let mut header = Vec::new();
    BufReader::new(File::open(path)?).read_until(b'\n', &mut header)?;
    match Project::from_header(&header) {
        Ok(_) | Err(OpenError::Damaged { .. }) => Ok(()),
        Err(error) => Err(error.into()),
    }
}
