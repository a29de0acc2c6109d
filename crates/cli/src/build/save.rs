//! Writes files so that a failure half way leaves the earlier one as it was.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Context;
use topicary_formats::project::Project;

use super::destinations::resolved;
use crate::input::Inputs;

pub fn file(path: &Path, fill: impl FnOnce(&mut File) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let failure = || format!("Cannot write {}", path.display());
    let existing = fs::metadata(path).ok();
    // A pipe or a device cannot be replaced.
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return fill(&mut File::create(path).with_context(failure)?);
    }
    let target = resolved(path);
    // Hidden, so that not even a killed process leaves something that is read as a document.
    let draft = target.with_file_name(format!(".topicary-{}.part", std::process::id()));
    let attempt = || {
        let mut file = start_draft(&draft)?;
        existing.map_or(Ok(()), |existing| file.set_permissions(existing.permissions()))?;
        fill(&mut file)?;
        anyhow::Ok(fs::rename(&draft, &target)?)
    };
    // The first error is the one to report.
    attempt().inspect_err(|_| drop(fs::remove_file(&draft))).with_context(failure)
}

/// The latest draft. Whoever holds the lock may make or remove it.
fn latest_draft() -> MutexGuard<'static, Option<PathBuf>> {
    static DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);
    DRAFT.lock().unwrap_or_else(PoisonError::into_inner)
}

fn start_draft(path: &Path) -> std::io::Result<File> {
    let mut latest = latest_draft();
    if latest.replace(path.into()).is_none() {
        #[cfg(unix)]
        remove_draft_on_interrupt()?;
    }
    File::create(path)
}

#[cfg(unix)]
fn remove_draft_on_interrupt() -> std::io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            let latest = latest_draft();
            latest.iter().for_each(|draft| drop(fs::remove_file(draft)));
            signal_hook::low_level::emulate_default_handler(signal).ok();
        }
    });
    Ok(())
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
        Ok(file.sync_all()?)
    })
}
