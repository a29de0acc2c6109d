//! The documents that are most like one that is being read.

use serde::{Deserialize, Serialize};
use topicary_core::{Progress, index};

use super::Engine;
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
        let meanings = self.tables.meanings(&self.latest()?.settings);
        let found =
            index::similar(corpus, &self.curator()?.scope(), document, SHOWN, meanings, progress)?;
        Ok(found.into_iter().map(|document| browser.listed(document, &[])).collect())
    }
}
