//! The user's corrections, from files.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use topicary_core::curation::{Edit, Skipped};
use topicary_formats::write::one_line;

#[derive(clap::Args)]
#[command(next_help_heading = "Corrections")]
pub struct EditArgs {
    /// Apply the edits of an edits file, a project or a VOSviewer thesaurus; repeat it for several
    #[arg(long, visible_alias = "thesaurus", value_name = "FILE")]
    edits: Vec<PathBuf>,
}

impl EditArgs {
    pub fn read(&self) -> anyhow::Result<Vec<Edit>> {
        let mut edits = Vec::new();
        for path in &self.edits {
            let name = || path.display().to_string();
            let bytes = fs::read(path).with_context(name)?;
            edits.extend(topicary_formats::edits::read(&bytes).with_context(name)?);
        }
        Ok(edits)
    }
}

pub fn report(edits: &[Edit], skipped: &[Skipped]) {
    for Skipped { edit, reason } in skipped {
        let line = format!("Edit {} does not apply: {}. {reason}", edit + 1, edits[*edit]);
        eprintln!("{}", one_line(&line));
    }
}
