//! Prints the evidence for each judged name of one collection, as JSON Lines, for `./dev fit`.
//!
//!     name_evidence DOCUMENTS.jsonl < JUDGED.jsonl

use std::collections::BTreeMap;
use std::error::Error;
use std::{env, fs, io};

use serde::Deserialize;
use topicary_core::evaluation::name_evidence;
use topicary_core::{Corpus, DocId, Document, Settings, in_corpus_order};

/// A group of documents, and whether each of some names is true of it.
#[derive(Deserialize)]
struct Judged {
    ids: Vec<String>,
    names: BTreeMap<String, bool>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let lines = fs::read_to_string(env::args().nth(1).ok_or("Name the documents' file.")?)?;
    let mut documents: Vec<Document> =
        lines.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    in_corpus_order(&mut documents);
    let tables = topicary_models::tables_for_tests().ok_or("Run ./dev models first.")?;
    let corpus = Corpus::analyse(documents.into(), &Settings::default(), &tables, &mut |_, _| {})?;

    let (mut named, mut verdicts) = (Vec::new(), Vec::new());
    for judged in serde_json::Deserializer::from_reader(io::stdin()).into_iter::<Judged>() {
        let Judged { ids, names } = judged?;
        let is_own = |id: &DocId| ids.contains(&corpus.documents()[id.index()].id);
        let own: Vec<DocId> = corpus.document_ids().into_iter().filter(is_own).collect();
        verdicts.extend(names.values().copied());
        named.extend(names.into_keys().map(|name| (name, own.clone())));
    }
    for meaning in [true, false] {
        let found =
            name_evidence(&corpus, &Settings { meaning, ..Settings::default() }, &tables, &named)?;
        for (evidence, is_true) in
            found.iter().zip(&verdicts).filter_map(|(it, is)| it.zip(Some(is)))
        {
            println!("{}", serde_json::json!([evidence.kind, evidence.features(), is_true]));
        }
    }
    Ok(())
}
