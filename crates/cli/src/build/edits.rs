//! The user's corrections, from files.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use topicary_core::curation::Edit;
use topicary_session::engine::read_edits;

#[derive(clap::Args)]
#[command(next_help_heading = "Corrections")]
pub struct EditArgs {
    /// Apply the edits of an edits file, a project or a VOSviewer thesaurus; repeat it for several
    #[arg(long, visible_alias = "thesaurus", value_name = "FILE")]
    edits: Vec<PathBuf>,
}

impl EditArgs {
    /// The files that are read, and so must not be written.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.edits.iter()
    }

    pub fn read(&self) -> anyhow::Result<Vec<Edit>> {
        let mut edits = Vec::new();
        for path in &self.edits {
            let name = || path.display().to_string();
            let bytes = fs::read(path).with_context(name)?;
            edits.extend(read_edits(&bytes).with_context(name)?);
        }
        Ok(edits)
    }
}
