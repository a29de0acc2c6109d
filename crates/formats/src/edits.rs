//! The file that holds a list of edits alone, to apply to other documents or from the command.

use serde::Deserialize;
use topicary_core::curation::Edit;

use crate::envelope::EDITS as ENVELOPE;
use crate::thesaurus::{self, ThesaurusError};
use crate::{OpenError, project};

#[derive(Deserialize)]
struct File {
    edits: Vec<Edit>,
}

/// Why no edits could be taken from a file. Each message is fit to show to a user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditsError {
    /// It is JSON, and not a sound edits or project file.
    #[error(transparent)]
    Open(#[from] OpenError),
    /// It is anything else, and not a thesaurus.
    #[error(transparent)]
    Thesaurus(#[from] ThesaurusError),
}

/// The edits of an edits file, a project file or a VOSviewer thesaurus.
pub fn read(bytes: &[u8]) -> Result<Vec<Edit>, EditsError> {
    if project::is_project(bytes) {
        return Ok(project::read(bytes)?.0.edits);
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if !text.trim_start().starts_with('{') {
        Ok(thesaurus::read(bytes)?)
    } else if is_malformed {
        Err(ENVELOPE.damaged("it is not saved as UTF-8").into())
    } else {
        Ok(ENVELOPE.open::<File>(text.as_bytes())?.edits)
    }
}
