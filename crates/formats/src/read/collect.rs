//! Joins the documents of many files into one collection, the same in any order of files.

use rustc_hash::{FxHashMap, FxHashSet};
use topicary_core::Document;

use super::{Reading, join_papers};

/// The documents of all the files, by path and then in each file's own order, with unique ids.
///
/// A paper that several files describe comes once: see [`join_papers`].
pub fn collect(readings: impl IntoIterator<Item = Reading>) -> Vec<Document> {
    let mut readings: Vec<Reading> = readings.into_iter().collect();
    join_papers(&mut readings);
    let mut files = Vec::new();
    for mut reading in readings {
        files.append(&mut reading.parts);
        files.push(reading);
    }
    files.sort_by(|a, b| (&a.path, &a.documents).cmp(&(&b.path, &b.documents)));
    let mut lists = files.into_iter().map(|file| file.documents);
    // Growing the first list saves a copy where there is only one.
    let mut documents = lists.next().unwrap_or_default();
    documents.extend(lists.flatten());
    make_ids_unique(&mut documents);
    documents
}

/// Of documents that share the id `7`, the first by content keeps it, and the next is `7~2`.
fn make_ids_unique(documents: &mut [Document]) {
    let mut counts = FxHashMap::<&str, u32>::default();
    for document in documents.iter() {
        *counts.entry(&document.id).or_default() += 1;
    }
    let mut repeated: Vec<usize> =
        (0..documents.len()).filter(|&at| counts[documents[at].id.as_str()] > 1).collect();
    if repeated.is_empty() {
        return;
    }
    let taken: FxHashSet<String> = counts.into_keys().map(str::to_owned).collect();
    repeated.sort_by_key(|&at| &documents[at]);
    let mut renamed = Vec::new();
    for group in repeated.chunk_by(|&a, &b| documents[a].id == documents[b].id) {
        let id = &documents[group[0]].id;
        let free = (2..).map(|number| format!("{id}~{number}")).filter(|id| !taken.contains(id));
        renamed.extend(group[1..].iter().copied().zip(free));
    }
    for (at, id) in renamed {
        documents[at].id = id;
    }
}
