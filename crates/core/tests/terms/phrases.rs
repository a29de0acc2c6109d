use topicary_core::Settings;

use crate::fixtures::*;

#[test]
fn technical_terms_stay_whole() {
    let terms = [
        "type 2 diabetes",
        "IL-6",
        "hepatitis A",
        "TNF-α",
        "T cells",
        "COVID-19",
        "quality of life",
    ];
    assert_terms(&corpus(in_sentences(&terms)), &terms, &["type", "type 2", "2 diabetes", "IL"]);
}

#[test]
fn the_paper_cuts_phrases_at_numbers_and_keeps_every_word() {
    let corpus = analyse(
        documents(in_sentences(&["type 2 diabetes", "oral polio vaccine", "it"])),
        &paper(),
    )
    .unwrap();
    assert_terms(
        &corpus,
        &["type", "diabetes", "oral polio vaccine", "heard"],
        &["type 2 diabetes", "polio vaccine"],
    );
}

#[test]
fn the_paper_gives_a_rare_phrases_count_to_a_shorter_one() {
    let texts = [
        "A polio vaccine.",
        "The polio vaccine.",
        "An oral polio vaccine.",
        "A flu vaccine.",
        "The flu vaccine.",
    ];
    let corpus = analyse(documents(texts), &paper()).unwrap();
    assert_terms(&corpus, &["polio vaccine"], &["oral polio vaccine", "flu vaccine"]);
}

#[test]
fn a_fragment_gives_way_to_its_phrase() {
    let corpus =
        corpus(in_sentences(&["the laminar boundary layer", "a boundary layer", "New York"]));
    assert_terms(
        &corpus,
        &["laminar boundary layer", "boundary layer", "New York"],
        &["laminar boundary", "York", "New"],
    );
}

#[test]
fn verbs_dates_units_and_addresses_are_no_terms() {
    let junk = [
        "how to make sure",
        "last year",
        "5 March 2021",
        "12 kg",
        "a@example.org",
        "https://example.org/x",
        "555-0100",
    ];
    let texts = in_sentences(&junk).into_iter().chain(in_sentences(&["bees"]));
    assert_eq!(labels(&corpus(texts)), ["bees"]);
}

#[test]
fn an_acronym_is_neither_stopped_nor_stemmed() {
    let corpus = corpus(in_sentences(&["the WHO", "ALL", "AIDS", "an aid for all who ask"]));
    for (label, first) in [("WHO", 0), ("ALL", 4), ("AIDS", 8), ("aid", 12)] {
        assert_eq!(
            numbers(&corpus, corpus.documents_with(term(&corpus, label))),
            Vec::from_iter(first..first + 4)
        );
    }
}

#[test]
fn an_acronym_keeps_its_plural_though_some_write_it_in_lower_case() {
    let corpus = corpus(in_sentences(&["an ATM", "the ATM", "two ATMs", "an atm"]));
    assert!(corpus.documents_with(term(&corpus, "ATM")).len() >= 12);
}

#[test]
fn words_that_only_look_alike_stay_apart() {
    let words =
        ["the university", "the universe", "the policy", "the police", "a window", "Windows"];
    assert_terms(
        &corpus(in_sentences(&words)),
        &["university", "universe", "policy", "police", "window", "Windows"],
        &[],
    );
}

#[test]
fn variants_are_one_term() {
    let pairs = [
        ("analysis", "analyses"),
        ("child", "children"),
        ("e-mail", "email"),
        ("boundary layer", "boundary-layers"),
        ("database", "data base"),
        ("tumour cell", "tumor cells"),
        ("polio", "poliomyelitis"),
        ("cytokine", "cytokines"),
    ];
    for (common, other) in pairs {
        let corpus = corpus(in_sentences(&[common, &format!("a fine {common}"), other]));
        assert_eq!(corpus.documents_with(term(&corpus, common)).len(), 12, "{common} and {other}");
    }
}

#[test]
fn an_acronym_joins_its_expansion_unless_it_has_two() {
    let mut texts = in_sentences(&["magnetic resonance imaging (MRI)", "an MRI"]);
    texts.extend(in_sentences(&["multiple sclerosis (MS)", "mass spectrometry (MS)"]));
    let corpus = corpus(texts);
    let imaging = term(&corpus, "magnetic resonance imaging");
    assert_eq!(
        (corpus.documents_with(imaging).len(), &corpus.term(imaging).aliases[..]),
        (8, &["MRI".to_string()][..])
    );
    assert_eq!(corpus.documents_with(term(&corpus, "multiple sclerosis")).len(), 4);
}

#[test]
fn a_surname_stands_for_its_full_name_but_not_for_a_namesake() {
    let mut texts = in_sentences(&["Dr. Jonas Salk", "the virologist Jonas Salk"]);
    texts.extend(["Then Salk agreed.".into(), "So Peter Salk spoke, and Salk left.".into()]);
    let corpus = corpus(texts);
    assert_eq!(
        numbers(&corpus, corpus.documents_with(term(&corpus, "Jonas Salk"))),
        Vec::from_iter(0..9)
    );
    assert_terms(&corpus, &[], &["Salk", "Jonas", "virologist Jonas Salk"]);
}

#[test]
fn text_in_capitals_reads_like_any_other() {
    let texts =
        in_sentences(&["public libraries", "Sweden"]).into_iter().map(|text| text.to_uppercase());
    assert_eq!(labels(&corpus(texts)), ["Sweden", "public libraries"]);
}

#[test]
fn a_user_stops_words_and_requires_terms() {
    let wishes = Settings {
        stop_words: vec!["Engines".into(), "polio vaccine".into()],
        required_terms: vec!["praised the".into()],
        ..settings()
    };
    let corpus = analyse(documents(on_subjects(60, 1)), &wishes).unwrap();
    assert_terms(&corpus, &["vaccine"], &["engine", "polio vaccine"]);
    assert!(hierarchy(&corpus, &wishes).nodes.iter().any(|node| node.label == "praised the"));
}

#[test]
fn mentions_point_into_the_source() {
    let mut texts = in_sentences(&["polio vaccines"]);
    texts.push("“Süße” first.\r\n\r\n  (The Polio-Vaccine) and a polio\nvaccine, with more words on this long line; polio\u{a0}vaccine".into());
    let corpus = corpus(&texts);
    let id = corpus
        .document_ids()
        .into_iter()
        .find(|id| corpus.documents()[id.index()].id == "4")
        .unwrap();
    let terms = [term(&corpus, "polio vaccines")];
    let found: Vec<_> = corpus
        .mentions(id, &terms)
        .iter()
        .map(|it| &texts[4][it.bytes.start as usize..it.bytes.end as usize])
        .collect();
    assert_eq!(found.first(), Some(&"Polio-Vaccine"));
    assert_eq!(found.last(), Some(&"polio\u{a0}vaccine"));
    assert!(
        corpus.passage_text(corpus.best_passage(id, &terms).unwrap()).starts_with("(The Polio")
    );
}

#[test]
fn a_place_does_not_stand_for_a_part_of_it() {
    let corpus = corpus(in_sentences(&["South Africa", "them in South Africa", "Africa"]));
    assert_eq!(
        numbers(&corpus, corpus.documents_with(term(&corpus, "South Africa"))),
        Vec::from_iter(0..8)
    );
}

#[test]
fn a_time_or_unit_that_is_written_as_a_name_is_a_term_unless_the_calendar_has_it() {
    let words = ["Spring", "Tesla", "Monday", "Sept", "week"];
    assert_terms(&corpus(in_sentences(&words)), &words[..2], &words[2..]);
}
