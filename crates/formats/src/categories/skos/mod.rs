//! A SKOS vocabulary, in Turtle, N-Triples or RDF/XML.

mod turtle;
mod xml;

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use topicary_core::Node;
use topicary_core::curation::Category;

use super::SKOS_CATEGORIES;

const NAMESPACE: &str = "http://www.w3.org/2004/02/skos/core#";
const TYPE: &str = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type";

/// `object` is an address or a literal's text.
struct Triple {
    subject: String,
    predicate: String,
    object: String,
    language: String,
}

/// None unless the text is SKOS. A failure says what is wrong.
pub(super) fn read(text: &str) -> Option<Result<Vec<Category>, String>> {
    let start = text.trim_start();
    let is_xml =
        start.starts_with("<?xml") || start.starts_with("<rdf:") || start.starts_with("<!");
    let triples = match text.contains(NAMESPACE).then_some(is_xml)? {
        true => xml::triples(text),
        false if start.starts_with(['{', '[']) => {
            Err("Save the vocabulary as Turtle or RDF/XML.".into())
        }
        false => turtle::triples(text),
    };
    Some(triples.map(|triples| parents_first(&concepts(&triples))))
}

/// By their addresses, which their `parents` are too.
fn concepts(triples: &[Triple]) -> BTreeMap<&str, Category> {
    let language = language(triples);
    let mut concepts = BTreeMap::<&str, Category>::new();
    let (mut others, mut notes) = (Vec::new(), BTreeMap::<&str, Vec<&str>>::new());
    let mut marked = FxHashSet::default();
    let mut in_order: Vec<&Triple> = triples.iter().collect();
    in_order.sort_by_key(|triple| triple.language != language);
    for Triple { subject, predicate, object, language: own } in in_order {
        let (concept, is_wanted) =
            (concepts.entry(subject).or_default(), own == language || own.is_empty());
        match predicate.strip_prefix(NAMESPACE).unwrap_or(predicate) {
            "prefLabel" if concept.label.is_empty() => concept.label = object.trim().into(),
            "altLabel" if is_wanted => concept.aliases.push(object.clone()),
            "definition" if is_wanted => concept.definition.clone_from(object),
            "scopeNote" if is_wanted => notes.entry(subject).or_default().push(object),
            "example" if is_wanted => concept.examples.push(object.clone()),
            "broader" => concept.parents.push(object.clone()),
            "narrower" => concepts.entry(object).or_default().parents.push(subject.clone()),
            "member" if subject.ends_with(SKOS_CATEGORIES) => _ = marked.insert(&**object),
            TYPE if object.ends_with("ConceptScheme") || object.ends_with("Collection") => {
                others.push(subject)
            }
            _ => {}
        }
    }
    for (address, concept) in concepts.iter_mut().filter(|(_, it)| it.definition.is_empty()) {
        concept.definition = notes.remove(address).unwrap_or_default().join(" ");
    }
    let is_term = |address: &str| !marked.is_empty() && !marked.contains(address);
    concepts.retain(|address, it| {
        !it.label.is_empty() && !others.iter().any(|it| it == address) && !is_term(address)
    });
    concepts
}

fn parents_first(concepts: &BTreeMap<&str, Category>) -> Vec<Category> {
    let mut waiting: Vec<&str> = concepts.keys().copied().collect();
    let mut ordered: Vec<Category> = Vec::new();
    let mut done = FxHashSet::default();
    while !waiting.is_empty() && ordered.len() <= topicary_core::curation::MOST_CATEGORIES {
        let is_ready = |address: &&str| {
            concepts[address]
                .parents
                .iter()
                .all(|it| done.contains(it.as_str()) || !concepts.contains_key(it.as_str()))
        };
        let (mut ready, mut rest): (Vec<&str>, Vec<&str>) = waiting.into_iter().partition(is_ready);
        if ready.is_empty() {
            // They stand under each other, and one must give way.
            ready.extend(rest.pop());
        }
        for &address in &ready {
            let concept = concepts[address].clone();
            let mut parents: Vec<String> = concept
                .parents
                .iter()
                .filter(|it| done.contains(it.as_str()))
                .map(|it| id(it))
                .collect();
            parents.sort();
            parents.dedup();
            ordered.push(Category { id: id(address), parents, ..concept });
        }
        done.extend(ready);
        waiting = rest;
    }
    ordered
}

/// A concept's id is its address, unless that is one that Topicary made from an id.
fn id(address: &str) -> String {
    let own = address.rsplit_once("concept/").map(|(_, key)| key.replace('_', " "));
    let own = own.filter(|key| key.starts_with(Node::THEME_PREFIX) || key.starts_with("custom:"));
    let decoded =
        |key: String| percent_encoding::percent_decode_str(&key).decode_utf8_lossy().into();
    own.map_or_else(|| format!("{}{address}", Node::THEME_PREFIX), decoded)
}

/// The language that most labels are in; English, where it has as many as any.
fn language(triples: &[Triple]) -> &str {
    let mut counts = BTreeMap::<&str, usize>::new();
    for triple in triples.iter().filter(|triple| triple.predicate.ends_with("#prefLabel")) {
        *counts.entry(&triple.language).or_default() += 1;
    }
    counts
        .into_iter()
        .max_by_key(|&(code, count)| (count, code.starts_with("en")))
        .map_or("", |it| it.0)
}
