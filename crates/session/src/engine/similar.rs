//! The documents that are most like one that is being read.

use serde::{Deserialize, Serialize};
use topicary_core::{Progress, index};

use super::{Engine, NOT_BUILT};
use crate::Failure;
use crate::browser::Listed;

const SHOWN: usize = 8;

/// Those most like the document with this id, whatever the search and the filter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindSimilar(pub String);

impl Engine {
    /// Most alike first; none for a document that does not exist.
    pub fn find_similar(&self, id: &str, progress: Progress) -> Result<Vec<Listed>, Failure> {
        let (corpus, browser) = (self.corpus()?, self.browser()?);
        let Some(document) = browser.find_document(id) else { return Ok(Vec::new()) };
        let meanings = self.tables.meanings(&self.built.as_ref().ok_or(NOT_BUILT)?.0);
        let found =
            index::similar(corpus, &self.scope(corpus), document, SHOWN, meanings, progress)?;
        Ok(found.into_iter().map(|document| browser.listed(document, &[])).collect())
    }
}
