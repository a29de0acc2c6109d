use std::sync::{Arc, LazyLock};

use topicary_core::random::Random;
use topicary_core::*;

pub static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let mut tables = Tables::default();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tables/english.tsv");
    tables.insert(Table::English, std::fs::read(path).unwrap()).unwrap();
    tables
});

pub fn settings() -> Settings {
    Settings { method: Method::Terms, ..Settings::default() }
}

pub fn paper() -> Settings {
    Settings { preset: Preset::Paper, ..settings() }
}

pub fn analyse(mut documents: Vec<Document>, settings: &Settings) -> Result<Corpus, BuildError> {
    in_corpus_order(&mut documents);
    Corpus::analyse(Arc::new(documents), settings, &TABLES, &mut |_, _| {})
}

pub fn documents<S: AsRef<str>>(texts: impl IntoIterator<Item = S>) -> Vec<Document> {
    texts
        .into_iter()
        .enumerate()
        .map(|(id, text)| Document::new(id.to_string(), "", text.as_ref()))
        .collect()
}

pub fn corpus<S: AsRef<str>>(texts: impl IntoIterator<Item = S>) -> Corpus {
    analyse(documents(texts), &settings()).unwrap()
}

pub fn hierarchy(corpus: &Corpus, settings: &Settings) -> Hierarchy {
    build(corpus, settings, &TABLES, &mut |_, _| {}).unwrap()
}

pub fn labels(corpus: &Corpus) -> Vec<&str> {
    (0..corpus.term_count()).map(|term| corpus.term(TermId::at(term)).label.as_str()).collect()
}

#[track_caller]
pub fn term(corpus: &Corpus, label: &str) -> TermId {
    let labels = labels(corpus);
    TermId::at(
        labels
            .iter()
            .position(|it| *it == label)
            .unwrap_or_else(|| panic!("no {label} in {labels:?}")),
    )
}

#[track_caller]
pub fn assert_terms(corpus: &Corpus, present: &[&str], absent: &[&str]) {
    let labels = labels(corpus);
    present.iter().for_each(|label| assert!(labels.contains(label), "no {label} in {labels:?}"));
    absent.iter().for_each(|label| assert!(!labels.contains(label), "{label} is in {labels:?}"));
}

/// The ids of some documents, as numbers in ascending order.
pub fn numbers(corpus: &Corpus, documents: &[DocId]) -> Vec<usize> {
    let mut ids: Vec<usize> =
        documents.iter().map(|id| corpus.documents()[id.index()].id.parse().unwrap()).collect();
    ids.sort_unstable();
    ids
}

/// Each concept's label with that of each concept below it.
pub fn links(hierarchy: &Hierarchy) -> Vec<(&str, &str)> {
    let mut pairs = Vec::new();
    for node in &hierarchy.nodes {
        let mut above: Vec<_> = node.parents.iter().collect();
        while let Some(link) = above.pop() {
            pairs.push((hierarchy.node(link.parent).label.as_str(), node.label.as_str()));
            above.extend(&hierarchy.node(link.parent).parents);
        }
    }
    pairs
}

/// Each phrase in four different sentences.
pub fn in_sentences(phrases: &[&str]) -> Vec<String> {
    let frames = [
        "We spoke of {} again.",
        "It is about {}, they wrote.",
        "Who has heard of {}?",
        "Little is known of {} here.",
    ];
    fill(frames, phrases)
}

/// Each phrase in each frame, in place of its `{}`.
pub fn fill<const N: usize>(frames: [&str; N], phrases: &[&str]) -> Vec<String> {
    phrases.iter().flat_map(|phrase| frames.map(|frame| frame.replace("{}", phrase))).collect()
}

pub const SUBJECTS: [(&str, [&str; 3], [&str; 4]); 4] = [
    ("vaccine", ["polio vaccine", "measles", "influenza"], ["clinic", "nurse", "syringe", "fever"]),
    ("engine", ["piston", "turbine", "carburettor"], ["garage", "mechanic", "petrol", "gearbox"]),
    ("fruit", ["apricot", "mango", "cherry"], ["orchard", "basket", "farmer", "jam"]),
    ("planet", ["comet", "crater", "eclipse"], ["telescope", "orbit", "astronomer", "galaxy"]),
];

/// Texts that each name a subject, one of its three kinds and two of its things.
pub fn on_subjects(count: usize, seed: u64) -> Vec<String> {
    const VERBS: [&str; 8] = [
        "noticed",
        "described",
        "praised",
        "ignored",
        "examined",
        "mentioned",
        "recalled",
        "discussed",
    ];
    const ADVERBS: [&str; 8] =
        ["slowly", "gladly", "rarely", "briefly", "calmly", "openly", "proudly", "quietly"];
    let mut random = Random::new(seed);
    let text = |number: usize| {
        let (subject, kinds, things) = SUBJECTS[number % 4];
        let first = random.below(4);
        let nouns = [
            subject,
            kinds[number / 4 % 3],
            things[first],
            things[(first + 1 + random.below(3)) % 4],
            subject,
        ];
        let mut sentence = |noun| {
            let [a, b, c, d] = [(); 4].map(|()| random.below(8));
            format!(
                "They {} and {} {} the {noun}, {}.",
                ADVERBS[a], ADVERBS[b], VERBS[c], ADVERBS[d]
            )
        };
        nouns.map(&mut sentence).join(" ")
    };
    (0..count).map(text).collect()
}
