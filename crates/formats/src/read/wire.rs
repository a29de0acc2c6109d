//! A reading as JSON, for the way from a reader's worker or process.
//!
//! A table's column names are sent with its first row alone.

use std::sync::Arc;

use serde::{Deserialize, Deserializer};
use topicary_core::Document;

use super::Reading;

impl Reading {
    /// JSON on one line, from which it can be deserialised whole.
    pub fn into_json(mut self) -> Vec<u8> {
        self.parts.iter_mut().for_each(Self::name_columns_once);
        self.name_columns_once();
        serde_json::to_vec(&self).expect("a reading has only string keys")
    }

    fn name_columns_once(&mut self) {
        let (mut before, none) = (Arc::default(), Arc::default());
        for row in self.documents.iter_mut().filter_map(|document| document.row.as_mut()) {
            if Arc::ptr_eq(&row.columns, &before) {
                row.columns = Arc::clone(&none);
            } else {
                before = Arc::clone(&row.columns);
            }
        }
    }
}

pub(super) fn documents<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<Document>, D::Error> {
    let (mut documents, mut before) = (Vec::<Document>::deserialize(json)?, Arc::default());
    for row in documents.iter_mut().filter_map(|document| document.row.as_mut()) {
        if row.columns.is_empty() {
            row.columns = Arc::clone(&before);
        } else {
            before = Arc::clone(&row.columns);
        }
    }
    Ok(documents)
}

#[test]
fn a_table_comes_back_whole_and_names_its_columns_once() {
    let table = b"Title,Text\nOne,The first row\nTwo,The second row\n";
    let reading = super::read("rows.csv", table, &Default::default());
    let json = String::from_utf8(reading.clone().into_json()).unwrap();
    assert_eq!(json.matches(r#""columns":[]"#).count(), 1);
    assert_eq!(serde_json::from_str::<Reading>(&json).unwrap(), reading);
}
