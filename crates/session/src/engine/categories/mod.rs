//! What a view asks of the project's own categories. Changing them is done with edits.

mod coding;
mod columns;
mod list;

pub use coding::{Coded, CodedPage, Coding, Labelled, Similar, Which};
pub use columns::{CodedColumn, CodedColumns};
pub use list::{Accuracy, CategoryList, CategoryRow, ListCategories, SuggestNames};
use serde::{Deserialize, Serialize};
use topicary_core::curation::{Category, Codes, Preview, Regrouping};
use topicary_core::{Progress, index};

use super::Engine;
use crate::Failure;

/// Works out what a regrouping would change. Its edit is then added to the list, or not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Regroup(pub Regrouping);

/// How many documents a rule would match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountMatches(pub String);

/// Takes the categories from the list, table, SKOS vocabulary or project that comes with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadCategories {}

/// The categories in a list, a table, a SKOS vocabulary, a project or an edits file.
pub fn read_categories(bytes: &[u8]) -> Result<Vec<Category>, Failure> {
    topicary_formats::categories::read(bytes).map_err(Failure::because)
}

impl Engine {
    /// Changes nothing.
    pub fn regroup(&self, asked: &Regrouping, progress: Progress) -> Result<Preview, Failure> {
        Ok(self.curator()?.regroup(&self.latest()?.edits, asked, progress)?)
    }

    /// Refuses a search that is malformed.
    pub fn count_matches(&self, query: &str) -> Result<u32, Failure> {
        Ok(index::matching(self.corpus()?, &index::Query::parse(query)?).len() as u32)
    }

    /// Each document's main concept: its category, or else its finest theme.
    pub fn codes(&self, progress: Progress) -> Result<Codes, Failure> {
        match self.shown_categories()? {
            Some(kept) => Ok(kept.codes()),
            None => Ok(self.curator()?.codes(self.browser()?.hierarchy(), progress)?),
        }
    }
}
