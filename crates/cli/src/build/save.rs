//! Writes files so that a failure half way leaves the earlier one as it was.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;

use anyhow::Context;
use topicary_formats::OpenError;
use topicary_formats::project::Project;

use crate::input::Inputs;

pub fn file(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> anyhow::Result<()> {
    let attempt = || match fs::metadata(path) {
        // A pipe or a device cannot be replaced.
        Ok(existing) if !existing.is_file() => fill(&mut File::create(path)?),
        existing => {
            let target = path.canonicalize().unwrap_or_else(|_| path.into());
            let draft = target.with_added_extension(format!("{}.part", std::process::id()));
            let filled = File::create(&draft).and_then(|mut file| {
                existing.map_or(Ok(()), |existing| file.set_permissions(existing.permissions()))?;
                fill(&mut file)
            });
            filled.and_then(|()| fs::rename(&draft, &target)).inspect_err(|_| {
                // The first error is the one to report.
                let _ = fs::remove_file(&draft);
            })
        }
    };
    attempt().with_context(|| format!("Cannot write {}", path.display()))
}

/// A project may only replace one that this release can read.
pub fn check_project_path(path: &Path) -> anyhow::Result<()> {
    if !fs::metadata(path).is_ok_and(|existing| existing.len() > 0) {
        return Ok(());
    }
    let mut header = Vec::new();
    BufReader::new(File::open(path)?).read_until(b'\n', &mut header)?;
    match Project::from_header(&header) {
        Ok(_) | Err(OpenError::Damaged { .. }) => Ok(()),
        Err(error) => Err(error).with_context(|| format!("Will not replace {}", path.display())),
    }
}

pub fn project(path: &Path, project: &Project, inputs: &Inputs) -> anyhow::Result<()> {
    let (sources, contents): (Vec<_>, Vec<_>) = inputs.held().unzip();
    let mut project = Project { sources, ..project.clone() };
    if project.name.is_empty() {
        project.name = path.file_stem().unwrap_or_default().to_string_lossy().into();
    }
    file(path, |file| {
        file.write_all(project.header().as_bytes())?;
        contents.iter().try_for_each(|bytes| file.write_all(bytes))?;
        file.sync_all()
    })
}
