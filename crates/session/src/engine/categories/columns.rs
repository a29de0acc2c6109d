use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use topicary_core::curation::{MOST_CATEGORIES, values_in};

use crate::{Engine, Failure};

/// The columns and fields that could be learnt from, the likeliest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CodedColumns;

/// A column or field, and how it is filled.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CodedColumn {
    /// Its name.
    pub name: String,
    /// How many documents have a value in it.
    pub filled: u32,
    /// How many values it has. Counting stops once they are too many to be categories.
    pub values: u32,
}

impl Engine {
    /// Those with few values. Any that are only partly filled come first.
    pub fn coded_columns(&self) -> Result<Vec<CodedColumn>, Failure> {
        let documents = self.corpus()?.documents();
        let mut names = BTreeSet::new();
        for document in documents {
            let columns =
                document.row.iter().flat_map(|row| row.columns.iter().map(|it| it.trim()));
            names.extend(columns.chain(document.fields.iter().map(|field| &*field.name)));
        }
        let mut columns: Vec<_> =
            names.iter().map(|it| self.coded_column(it)).collect::<Result<_, _>>()?;
        columns.retain(|column| {
            (2..=MOST_CATEGORIES.min(documents.len() / 2)).contains(&(column.values as usize))
        });
        columns.sort_by_key(|column| column.filled as usize == documents.len());
        Ok(columns)
    }

    /// How the column with this name is filled.
    pub fn coded_column(&self, name: &str) -> Result<CodedColumn, Failure> {
        let (mut filled, mut values) = (0, BTreeSet::new());
        for document in self.corpus()?.documents() {
            let own = values_in(document, name);
            filled += u32::from(!own.is_empty());
            values.extend(own);
            if values.len() > MOST_CATEGORIES {
                break;
            }
        }
        Ok(CodedColumn { name: name.into(), filled, values: values.len() as u32 })
    }
}
