use serde::{Deserialize, Serialize};
use topicary_core::curation::{self, Edit};
use topicary_formats::edits;

use super::{Command, Engine, Exchange, NOT_BUILT};
use crate::Failure;

/// Tries an edit on the latest hierarchy. The answer is the edit as it should join the list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Propose {
    /// The list so far.
    pub earlier: Vec<Edit>,
    /// The new edit.
    pub edit: Edit,
}

impl Command for Propose {
    type Answer = Edit;

    fn run(self, engine: &mut Engine, _: Exchange) -> Result<Edit, Failure> {
        let built = &engine.built.as_ref().ok_or(NOT_BUILT)?.1.hierarchy;
        curation::propose(built, engine.corpus()?, &self.earlier, self.edit)
            .map_err(Failure::because)
    }
}

/// Takes the edits from the thesaurus, edits file or project file that comes with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadEdits {}

impl Command for ReadEdits {
    type Answer = Vec<Edit>;

    fn run(self, _: &mut Engine, exchange: Exchange) -> Result<Vec<Edit>, Failure> {
        edits::read(exchange.bytes).map_err(Failure::because)
    }
}
