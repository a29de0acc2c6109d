//! What people said about the documents: their categories, and the queries that they answer.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, ensure};
use topicary_core::evaluation::reference;
use topicary_core::{DocId, Document, Hierarchy, index};
use topicary_formats::read::{self, ReadOptions};

use crate::messages::say;

pub struct Query {
    /// Plain words: a test collection's quotation marks and dashes are not operators.
    pub text: String,
    pub relevant: Vec<DocId>,
}

pub fn categories(path: &Path, documents: &[Document]) -> anyhow::Result<Hierarchy> {
    let (rows, ids) = (table(path)?, by_id(documents));
    let paths = rows.iter().filter_map(|row| {
        let (id, names) = row.split_first()?;
        Some((*ids.get(id.trim())?, names.iter().map(String::as_str).collect()))
    });
    let paths: Vec<_> = paths.collect();
    report_unknown(path, rows.len() - paths.len());
    let categories = reference(paths);
    ensure!(
        !categories.nodes.is_empty(),
        "No row of {} has a document's id and then a category. `topicary read` shows the ids.",
        path.display()
    );
    Ok(categories)
}

/// The queries that have a relevant document: one with no grade, or a grade above 0.
pub fn queries(queries: &Path, qrels: &Path, documents: &[Document]) -> anyhow::Result<Vec<Query>> {
    let (rows, ids) = (table(qrels)?, by_id(documents));
    let mut relevant: HashMap<&str, Vec<DocId>> = HashMap::new();
    let mut unknown = 0;
    for row in &rows {
        let cells: Vec<&str> = match &row[..] {
            [line] => line.split_whitespace().collect(),
            cells => cells.iter().map(|cell| cell.trim()).collect(),
        };
        let (query, id, grade) = match cells[..] {
            [query, id] => (query, id, "1"),
            // TREC's files have an unused second column.
            [query, id, grade] | [query, _, id, grade] => (query, id, grade),
            _ => continue,
        };
        match ids.get(id) {
            Some(&document) if grade.parse().is_ok_and(|grade: f64| grade > 0.0) => {
                relevant.entry(query).or_default().push(document);
            }
            Some(_) => {}
            None => unknown += 1,
        }
    }
    report_unknown(qrels, unknown);

    let reading = read::read(&queries.to_string_lossy(), &bytes(queries)?, &ReadOptions::default());
    ensure!(!reading.documents.is_empty(), "{}: {}", queries.display(), reading.reason());
    let judged = read::collect([reading]).into_iter().filter_map(|query| {
        let text = index::Query::escaped(&format!("{} {}", query.title, query.text));
        let mut relevant = relevant.remove(query.id.as_str())?;
        relevant.sort_unstable();
        relevant.dedup();
        Some(Query { text, relevant })
    });
    let judged: Vec<Query> = judged.collect();
    ensure!(
        !judged.is_empty(),
        "No row of {} has a query's id and then a relevant document's.",
        qrels.display()
    );
    Ok(judged)
}

fn bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("Cannot read {}", path.display()))
}

fn table(path: &Path) -> anyhow::Result<Vec<Vec<String>>> {
    read::read_rows(&bytes(path)?).with_context(|| format!("Cannot read {}", path.display()))
}

fn by_id(documents: &[Document]) -> HashMap<&str, DocId> {
    documents
        .iter()
        .enumerate()
        .map(|(at, document)| (document.id.as_str(), DocId::at(at)))
        .collect()
}

fn report_unknown(path: &Path, rows: usize) {
    if rows > 0 {
        say(format!("{}: left out {rows} of its rows, whose ids no document has.", path.display()));
    }
}
