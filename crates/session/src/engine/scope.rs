//! Narrowing the collection, to a query's results or to one concept's documents.

use serde::{Deserialize, Serialize};
use topicary_core::Corpus;

use super::Engine;
use crate::Failure;
use crate::browser::Selection;

/// Builds the search index, while the user is still typing the first query.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrepareSearch;

/// A selection's documents, for [`Build::within`](super::Build::within). They stay valid until
/// the sources change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScopeOf(pub Selection);

impl Engine {
    /// Builds the search index.
    pub fn prepare_search(&self) -> Result<(), Failure> {
        self.corpus().map(Corpus::prepare_search)
    }
}
