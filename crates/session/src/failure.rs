use std::io;

use serde::{Deserialize, Serialize};
use topicary_core::BuildError;
use topicary_core::curation::CurationError;

/// Why a request has no answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Failure {
    /// It will succeed once the engine is given the word tables with these file names.
    #[error("A word table is missing: {}.", .0.join(", "))]
    NeedsTables(Vec<String>),
    /// It will get further once the engine is given these texts' vectors.
    #[error("The meanings of {} texts have yet to be worked out.", .0.len())]
    NeedsVectors(Vec<String>),
    /// Whatever was taking the output has had enough.
    #[error("The output was closed.")]
    OutputClosed,
    /// It cannot succeed. The message is fit to show to a user.
    #[error("{0}")]
    Refused(String),
}

impl Failure {
    pub(crate) fn because(reason: impl ToString) -> Self {
        Self::Refused(reason.to_string())
    }
}

impl From<BuildError> for Failure {
    fn from(error: BuildError) -> Self {
        match error {
            BuildError::NeedsVectors(texts) => Self::NeedsVectors(texts),
            _ => Self::because(error),
        }
    }
}

impl From<CurationError> for Failure {
    fn from(error: CurationError) -> Self {
        match error {
            CurationError::Build(error) => error.into(),
            CurationError::Refused(why) => Self::because(why),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::because(error),
        }
    }
}

impl From<&str> for Failure {
    fn from(message: &str) -> Self {
        Self::Refused(message.into())
    }
}
