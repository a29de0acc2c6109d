//! Short answers and messages, where repetition is weight.

use topicary_core::{Hierarchy, Method, NodeKind, Settings, Tables, build};

use crate::fixtures::*;

fn survey() -> Vec<String> {
    let about = |(thing, faults): (&'static str, &'static str)| {
        faults.split(' ').map(move |fault| format!("The {thing} is {fault}"))
    };
    let things = [
        ("canteen", "cold dirty noisy bland crowded expensive"),
        ("laptop", "slow old heavy hot broken unreliable"),
        ("lift", "stuck small dark shaky unsafe smelly"),
    ];
    let repeated = [("Parking", 25), ("Low salary", 15), ("n/a", 4), ("-", 2)];
    let repeated = repeated.into_iter().flat_map(|(text, count)| vec![text.to_owned(); count]);
    things.into_iter().flat_map(about).chain(repeated).collect()
}

fn top(hierarchy: &Hierarchy) -> Vec<(String, usize)> {
    let roots = hierarchy.roots().into_iter().map(|id| hierarchy.node(id));
    roots.map(|node| (node.label.to_lowercase(), node.documents.len())).collect()
}

#[test]
fn repeated_answers_are_the_largest_concepts_and_non_answers_stand_apart() {
    let corpus = corpus(survey());
    for tables in [Some(Tables::embedded()), topicary_models::tables_for_tests()].iter().flatten() {
        for method in [Method::Overview, Method::Terms, Method::Themes] {
            let settings = Settings { method, ..Settings::default() };
            let top = top(&build(&corpus, &settings, tables, &mut |_, _| {}).unwrap());
            assert_eq!(top[..2], [("parking".into(), 25), ("low salary".into(), 15)], "{method:?}");
            assert_eq!(top.last(), Some(&("empty or no answer".into(), 6)), "{method:?}");
        }
    }
}

#[test]
fn the_sentence_that_opens_many_tickets_is_a_subject_and_their_signature_is_not() {
    let texts = on_subjects(120, 1).into_iter().enumerate().map(|(number, text)| {
        let opening = if number % 3 == 0 { "The password reset fails. " } else { "" };
        format!("Hello team.\n{opening}{text}\n\nSent from the walrus desk.")
    });
    assert_terms(&corpus(texts), &["password reset"], &["walrus desk", "team"]);
}

#[test]
fn a_must_have_term_has_all_its_documents_or_a_reason() {
    let mut texts = survey();
    texts.extend(["The lift is a glacier", "The laptop is a glacier"].map(String::from));
    let required_terms = vec!["glaciers".into(), "volcano".into()];
    let settings = Settings { required_terms, ..Settings::default() };
    let built = hierarchy(&analyse(documents(texts), &settings).unwrap(), &settings);
    let glacier = built.node(built.find("glacier").unwrap());
    assert_eq!((glacier.kind, glacier.documents.len()), (NodeKind::Term, 2));
    assert!(built.notice.unwrap().contains("has “volcano”, so"));
}

#[test]
fn accents_stand_for_apostrophes_and_an_acronym_has_a_plural() {
    let texts = ["broke", "moved", "failed"].into_iter().flat_map(|verb| {
        [
            format!("The URL {verb} and the heating doesn´t work."),
            format!("The URLs {verb} and the heating doesn`t start."),
            format!("We ate at L'Atelier and the table {verb}."),
        ]
    });
    let corpus = corpus(texts);
    assert_terms(&corpus, &["L’Atelier"], &["heating doesn", "doesn", "L Atelier"]);
    let is_url = |term: &&topicary_core::Term| term.label.starts_with("URL");
    let terms = (0..corpus.term_count()).map(|at| corpus.term(topicary_core::TermId::at(at)));
    assert_eq!(terms.filter(is_url).count(), 1);
}
