//! An engine beside the records that it read, which knows documents by their records' numbers.

use std::collections::BTreeSet;

use topicary_core::curation::Edit;
use topicary_core::{DocId, Node, Settings, Tables};
use topicary_formats::write::{Extent, Format};
use topicary_session::browser::*;
use topicary_session::engine::{Build, Export, ReadSource};
use topicary_session::{Engine, Limits};

use super::records::Record;

pub type Set = BTreeSet<usize>;

pub struct World {
    pub records: Vec<Record>,
    pub engine: Engine,
}

impl World {
    pub fn new(records: Vec<Record>) -> Self {
        let row = |(id, Record { title, text, date, place }): (usize, &Record)| {
            format!("{id},{title},{text},{date},{place}\n")
        };
        let table: String = records.iter().enumerate().map(row).collect();
        let mut source = ReadSource { path: "notes.csv".into(), ..ReadSource::default() };
        source.options.columns.text = Some(vec!["text".into()]);
        let mut engine = Engine::new(Tables::embedded(), Limits::NONE);
        engine.read(&source, format!("id,title,text,date,place\n{table}").as_bytes()).unwrap();
        Self { records, engine }
    }

    pub fn build(
        &mut self,
        settings: &Settings,
        filter: &Filter,
        edits: &[Edit],
    ) -> Option<Summary> {
        let (settings, filter, edits) = (settings.clone(), filter.clone(), edits.to_vec());
        self.engine
            .build(Build { settings, filter, edits, ..Build::default() }, &mut |_, _| {})
            .ok()
    }

    pub fn browser(&self) -> &Browser {
        self.engine.browser().unwrap()
    }

    pub fn ask<Q: Question>(&self, question: Q) -> Q::Answer {
        question.answer(self.browser())
    }

    pub fn those(&self, is_wanted: impl Fn(&Record) -> bool) -> Set {
        (0..self.records.len()).filter(|&at| is_wanted(&self.records[at])).collect()
    }

    pub fn numbers(&self, documents: &[DocId]) -> Set {
        documents
            .iter()
            .map(|id| self.browser().documents()[id.index()].id.parse().unwrap())
            .collect()
    }

    pub fn node(&self, key: &str) -> &Node {
        self.browser().hierarchy().node(self.browser().find(key).unwrap())
    }

    pub fn held(&self, key: &str) -> Set {
        self.numbers(&self.node(key).documents)
    }

    pub fn listed(&self, selection: &Selection) -> Vec<usize> {
        listed(self.browser(), selection)
    }

    pub fn export(&self, format: Format, selection: &Selection, extent: Extent) -> String {
        let asked = Export { format, selection: selection.clone(), extent, ..Export::default() };
        let mut file = Vec::new();
        self.engine.export(asked, &mut file).unwrap();
        String::from_utf8(file).unwrap()
    }
}

pub fn listed(browser: &Browser, selection: &Selection) -> Vec<usize> {
    let page = DocumentPage { selection: selection.clone(), start: 0, length: 999 }.answer(browser);
    assert_eq!(page.total as usize, page.documents.len());
    page.documents.iter().map(|listed| listed.id.parse().unwrap()).collect()
}

pub fn chosen_in(settings: &Settings, node: &Node, wanted: bool) -> Condition {
    let (key, label) = (node.key.clone(), node.label.clone());
    Condition::Concept { key, label, wanted, origin: Some(settings.clone().into()) }
}
