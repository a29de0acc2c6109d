use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};
use topicary_core::{DocId, Document, Field, Hierarchy, Link, Node, NodeId};
use topicary_session::Browser;
use topicary_session::browser::{Condition, Filter, Selection, Span};

/// A browser over concepts given as a label, its documents and its parents.
pub fn browser(documents: Vec<Document>, concepts: &[(&str, &[u32], &[u32])]) -> Browser {
    let node = |&(label, documents, parents): &(&str, &[u32], &[u32])| {
        let link = |&parent: &u32| {
            let shared = documents.iter().filter(|id| concepts[parent as usize].1.contains(id));
            Link {
                parent: NodeId(parent),
                shared: shared.count() as u32,
                of: documents.len() as u32,
                ..Link::default()
            }
        };
        Node {
            key: label.into(),
            label: label.into(),
            documents: documents.iter().copied().map(DocId).collect(),
            parents: parents.iter().map(link).collect(),
            ..Node::default()
        }
    };
    let mut hierarchy =
        Hierarchy { nodes: concepts.iter().map(node).collect(), ..Hierarchy::default() };
    hierarchy.set_remainder(&(0..documents.len()).map(DocId::at).collect::<Vec<_>>());
    Browser::new(hierarchy, Arc::new(documents))
}

pub fn record(number: usize, date: &str, place: &str) -> Document {
    Document {
        date: (!date.is_empty()).then(|| date.into()),
        fields: vec![Field { name: "place".into(), values: vec![place.into()] }],
        ..Document::new(number.to_string(), "", "")
    }
}

/// Polio stands under both disease and vaccine, and Salk is its only child.
pub fn health() -> Browser {
    let dates = ["2019", "2020-01-05", "2020-06", "2020-12-31", "2021-02-01", "2022", "", "2022"];
    let place = |number: usize| ["Lyon", "Oslo", "Pune"][number % 3];
    let documents =
        dates.iter().enumerate().map(|(number, date)| record(number, date, place(number)));
    browser(
        documents.collect(),
        &[
            ("disease", &[0, 1, 2, 3, 4, 5], &[]),
            ("vaccine", &[1, 2, 3, 4, 6], &[]),
            ("polio", &[1, 2, 3, 4, 5], &[0, 1]),
            ("Salk", &[1, 2], &[2]),
            ("malaria", &[0], &[0]),
            ("booster", &[6], &[1]),
        ],
    )
}

pub fn keys(keys: &[&str]) -> Vec<String> {
    keys.iter().map(|&key| key.into()).collect()
}

pub fn select(concept: &str) -> Selection {
    Selection { concept: Some(concept.into()), filter: Filter::default() }
}

pub fn in_place(value: &str) -> Condition {
    Condition::Field { name: "place".into(), value: value.into() }
}

/// The text with its marks in square brackets.
pub fn bracketed(spans: &[Span]) -> String {
    spans
        .iter()
        .map(|span| if span.marked { format!("[{}]", span.text) } else { span.text.clone() })
        .collect()
}

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A figure's text, with its lines joined.
pub fn words_in(svg: &str) -> String {
    let lines = svg.split("</text>").filter_map(|piece| Some(piece.rsplit_once('>')?.1));
    lines.collect::<Vec<_>>().join(" ")
}
