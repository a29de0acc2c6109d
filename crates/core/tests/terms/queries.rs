use topicary_core::index::search;
use topicary_core::*;

use crate::fixtures::*;

fn ranked(corpus: &Corpus, query: &str) -> Vec<usize> {
    search(corpus, query, 10)
        .unwrap()
        .hits
        .iter()
        .map(|hit| numbers(corpus, &[hit.document])[0])
        .collect()
}

fn small() -> Corpus {
    corpus([
        "The oral vaccine, a vaccine.",
        "A vaccine that is oral and cheap for every child.",
        "Quality of life in 1955.",
        "Life and quality.",
    ])
}

#[test]
fn scores_are_bm25() {
    // Two of four documents have the word; the first has it twice in 5 words; the mean is 23/4.
    let expected = 2f32.ln() * 2.0 * 2.2 / (2.0 + 1.2 * (0.25 + 0.75 * 5.0 / 5.75));
    assert!((search(&small(), "Vaccines", 10).unwrap().hits[0].score - expected).abs() < 1e-5);
}

#[test]
fn phrases_are_required_and_exclusions_hold() {
    let corpus = small();
    assert_eq!(ranked(&corpus, "oral vaccine"), [0, 1]);
    assert_eq!(ranked(&corpus, "child \"oral vaccine\""), [0]);
    assert_eq!(ranked(&corpus, "vaccine -cheap -unheard"), [0]);
    assert_eq!(ranked(&corpus, "vaccine -\"oral vaccines\""), [1]);
    assert_eq!(ranked(&corpus, "\"quality of life\""), [2]);
    assert_eq!(ranked(&corpus, "1955"), [2]);
    assert_eq!(ranked(&corpus, "-vaccine").len(), 2);
}

#[test]
fn a_query_with_no_match_says_so() {
    for query in ["zebra", "the", "\"vaccine oral\"", "vaccine -oral", "???"] {
        assert_eq!(search(&small(), query, 10), Err(BuildError::NoMatch(query.into())));
    }
}

#[test]
fn a_query_gives_its_context_and_a_hierarchy_of_its_results_alone() {
    let corpus = corpus(on_subjects(240, 1));
    let results = search(&corpus, "piston", 500).unwrap();
    let context: Vec<_> =
        results.terms.iter().map(|&term| corpus.term(term).label.as_str()).collect();
    assert_eq!(
        (context[0], context.contains(&"engine"), context.contains(&"fruit")),
        ("piston", true, false)
    );

    let built = hierarchy(
        &corpus,
        &Settings { query: "engine fruit".into(), top_documents: 100, ..settings() },
    );
    assert_eq!(built.documents().len(), 100);
    assert!(links(&built).contains(&("engine", "piston")) && built.find("planet").is_none());
}
