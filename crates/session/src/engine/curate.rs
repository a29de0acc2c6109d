use serde::{Deserialize, Serialize};
use topicary_core::Progress;
use topicary_core::curation::Edit;
use topicary_formats::edits;

use super::Engine;
use crate::Failure;

/// Tries an edit on the latest hierarchy. The answer is the edit as it should join the list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Propose {
    /// The list so far.
    pub earlier: Vec<Edit>,
    /// The new edit.
    pub edit: Edit,
}

impl Engine {
    /// Tries an edit, and changes nothing.
    pub fn propose(&self, asked: Propose, progress: Progress) -> Result<Edit, Failure> {
        Ok(self.curator()?.propose(&asked.earlier, asked.edit, progress)?)
    }
}

/// Takes the edits from the thesaurus, edits file or project file that comes with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadEdits {}

/// The edits in a thesaurus, an edits file or a project file.
pub fn read_edits(bytes: &[u8]) -> Result<Vec<Edit>, Failure> {
    edits::read(bytes).map_err(Failure::because)
}
