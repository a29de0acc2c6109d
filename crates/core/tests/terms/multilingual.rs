//! What the multilingual model adds. Each test passes over where it is not in the cache.

use std::sync::LazyLock;

use topicary_core::meaning::Model;
use topicary_core::translation::Translator;
use topicary_core::*;

use crate::fixtures::*;

static WITH_MODEL: LazyLock<Option<Tables>> = LazyLock::new(|| {
    topicary_models::for_tests(Model::Multilingual)?;
    let mut tables = topicary_models::tables_for_tests()?;
    tables.use_model(Some(Model::Multilingual));
    Some(tables)
});

const GERMAN: [[&str; 6]; 3] = [
    ["Fußball", "Tennis", "Basketball", "Eishockey", "Volleyball", "Golf"],
    ["Physik", "Chemie", "Biologie", "Astronomie", "Geologie", "Mathematik"],
    ["Christentum", "Judentum", "Islam", "Hinduismus", "Theologie", "Buddhismus"],
];
const ENGLISH: [[&str; 6]; 3] = [
    ["football", "tennis", "basketball", "hockey", "volleyball", "golf"],
    ["physics", "chemistry", "biology", "astronomy", "geology", "mathematics"],
    ["Christianity", "Judaism", "Islam", "Hinduism", "theology", "Buddhism"],
];

/// Fifteen texts on each subject in turn, each with two of its nouns.
fn pairs(subjects: [[&str; 6]; 3], frames: [&str; 3]) -> Vec<String> {
    let all = subjects.into_iter().flat_map(|nouns| {
        (0..6).flat_map(move |a| (0..a).map(move |b| (nouns[a], nouns[b], (a + b) % 3)))
    });
    all.map(|(a, b, frame)| frames[frame].replacen("{}", a, 1).replace("{}", b)).collect()
}

fn german() -> Vec<String> {
    pairs(
        GERMAN,
        [
            "Es geht um {} und um {}.",
            "Nicht nur {}, sondern auch {}.",
            "Was ist mit {} oder mit {}?",
        ],
    )
}

fn overview(texts: Vec<String>, tables: &Tables) -> (Corpus, Hierarchy) {
    let corpus = analyse(documents(texts), &Settings::default()).unwrap();
    let hierarchy = build(&corpus, &Settings::default(), tables, &mut |_, _| {}).unwrap();
    (corpus, hierarchy)
}

fn top(hierarchy: &Hierarchy) -> impl Iterator<Item = &Node> {
    hierarchy.nodes.iter().filter(|it| it.kind == NodeKind::Theme && it.parents.is_empty())
}

#[test]
fn a_broad_theme_is_named_by_a_noun_that_the_texts_use_once() {
    let Some(tables) = &*WITH_MODEL else { return };
    let mut texts = german();
    for (subject, noun) in ["Sport", "Wissenschaft", "Religion"].iter().enumerate() {
        texts[15 * subject] += &format!(" Das ist für uns {noun}.");
    }
    let (_, hierarchy) = overview(texts, tables);
    let mut names: Vec<&str> = top(&hierarchy).map(|it| it.label.as_str()).collect();
    names.sort_unstable();
    assert_eq!(names, ["Religion", "Sport", "Wissenschaft"]);
}

#[test]
fn two_languages_are_grouped_by_subject() {
    let Some(tables) = &*WITH_MODEL else { return };
    let frames =
        ["It is about {} and about {}.", "Not only {}, but also {}.", "What of {} or of {}?"];
    let (corpus, hierarchy) = overview([pairs(ENGLISH, frames), german()].concat(), tables);
    assert_eq!(top(&hierarchy).count(), 3);
    for theme in top(&hierarchy) {
        let own = numbers(&corpus, &theme.documents);
        assert!(own.len() >= 27 && own.iter().all(|it| it % 45 / 15 == own[0] / 15), "{own:?}");
    }
}

#[test]
fn a_word_that_the_model_takes_for_a_verb_is_no_name() {
    let Some(tables) = &*WITH_MODEL else { return };
    let frames = [
        "Ta {} nás už zase trápí, ale proč?",
        "Je pravda, že se {} nemění a že nás trápí",
        "Proč se {} nemění, když je to tak?",
        "To je {}, která se nemění",
    ];
    let nouns =
        ["nemocnice", "knihovna", "škola", "silnice", "elektřina", "voda", "policie", "daň"];
    let (corpus, hierarchy) = overview(fill(frames, &nouns), tables);
    assert_terms(&corpus, &["trápí"], &[]);
    let names: Vec<String> = hierarchy.nodes.iter().map(|it| it.label.to_lowercase()).collect();
    assert!(names.contains(&"nemocnice".into()) && !names.contains(&"trápí".into()), "{names:?}");
}

#[test]
fn an_english_name_is_a_word_a_phrase_a_description_or_none() {
    let Some(tables) = &*WITH_MODEL else { return };
    let frames = [
        "Hoy hablamos de {} con ellos.",
        "No hay nada sobre {} en este.",
        "Es por {}, y no por ti.",
    ];
    let expected = [
        (NodeKind::Theme, "Museo", Some("Museum")),
        (NodeKind::Term, "teoría", Some("theory")),
        (NodeKind::Term, "área metropolitana", Some("metropolitan area")),
        (NodeKind::Term, "Zurbalqui", None),
        (NodeKind::Theme, "Rojiblancos", Some("Sports")),
    ];
    let corpus = corpus(fill(frames, &expected.map(|it| it.1)));
    let node = |(at, (kind, label, _)): (u32, (NodeKind, &str, _))| {
        let keywords =
            ["fútbol", "goles"].iter().filter(|_| at == 4).map(|&it| it.into()).collect();
        Node { kind, label: label.into(), keywords, documents: vec![DocId(at)], ..Node::default() }
    };
    let nodes = (0..).zip(expected).map(node).collect();
    let mut hierarchy = Hierarchy { nodes, ..Hierarchy::default() };
    let meanings = tables.meanings_of(Model::Multilingual).unwrap();
    Translator::default().name(&mut hierarchy, &corpus, tables, meanings, &mut |_, _| {}).unwrap();
    let english = hierarchy.nodes.iter().map(|it| it.translation.as_ref().map(|it| &*it.english));
    assert_eq!(Vec::from_iter(english), expected.map(|it| it.2));
}

#[test]
fn an_english_query_finds_its_meaning_though_a_text_quotes_its_word() {
    let Some(tables) = &*WITH_MODEL else { return };
    let mut texts = german();
    texts[44] += " Das ist nicht Chemistry, die rare Single.";
    let corpus = corpus(&texts);
    let ranking = index::Ranking::with(tables.meanings_of(Model::Multilingual));
    let found = |query| {
        let all = corpus.document_ids();
        let results = index::search_within(&corpus, &all, query, 50, ranking, &mut |_, _| {});
        numbers(&corpus, &results.unwrap().scope())
    };
    let wanted = Vec::from_iter((0..45).filter(|&it| texts[it].contains("Chemie")));
    let (by_word, by_question) = (found("chemistry"), found("why is chemistry so rare"));
    assert!(wanted.iter().all(|it| by_word.contains(it) && by_question.contains(it)));
    assert!(by_word.contains(&44) && !by_question.contains(&44), "{by_word:?} {by_question:?}");
}
