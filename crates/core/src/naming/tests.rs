use std::sync::Arc;

use super::*;
use crate::nesting::Units;
use crate::texts::Texts;
use crate::{Corpus, Document, Settings, Tables, in_corpus_order};

#[test]
fn a_message_gives_its_reason_without_the_small_words() {
    let cases = [
        ("My transfer was declined.", Some("transfer declined")),
        ("The printer isn't working", Some("printer not working")),
        ("There was a lack of time.", Some("lack of time")),
        ("How do I activate my card?", Some("activate card")),
        ("I need a card", None),
        ("I made a payment", None),
    ];
    let mut documents = cases.map(|(text, _)| Document::new("", "", text));
    in_corpus_order(&mut documents);
    let tables = Tables::embedded();
    let corpus =
        Corpus::analyse(Arc::new(documents.into()), &Settings::default(), &tables, &mut |_, _| {})
            .unwrap();
    for passage in corpus.document_ids().into_iter().flat_map(|it| corpus.passages(it)) {
        let (text, expected) =
            cases.iter().find(|it| it.0 == corpus.passage_text(passage)).unwrap();
        let found = reasons::reasons(&corpus, tables.lexicon().unwrap(), passage);
        assert_eq!(found, Vec::from_iter(*expected), "{text}");
    }
}

#[test]
fn a_name_is_used_by_the_passages_that_have_all_its_words() {
    let texts = ["The disease affects the heart.", "A heart of gold.", "Heart.\n\nDisease."];
    let mut documents = texts.map(|text| Document::new("", "", text));
    in_corpus_order(&mut documents);
    let (settings, tables) = (Settings::default(), Tables::embedded());
    let corpus =
        Corpus::analyse(Arc::new(documents.into()), &settings, &tables, &mut |_, _| {}).unwrap();
    let texts = Texts::new(
        &corpus,
        Units::of_documents(&corpus, &corpus.document_ids(), &corpus.document_ids()).texts(),
    );
    let stems = |label| users::stems_of_heading(&corpus, label);
    assert_eq!(stems("Tuition fees"), None);
    let name = Name { stems: stems("Heart diseases").unwrap(), ..Name::bare(String::new()) };
    let users = users::users_of_words(&corpus, &texts, &[name]);
    let text = |&place: &u32| {
        let document = texts.document(&corpus, texts.sample()[place as usize]).unwrap();
        corpus.documents()[document.index()].text.as_str()
    };
    assert_eq!(Vec::from_iter(users.get(0).iter().map(text)), ["The disease affects the heart."]);
}

#[test]
fn a_heading_is_found_in_either_number_and_knows_all_above_it() {
    let above = |phrase| {
        let broader = &HEADINGS.broader[HEADINGS.find(phrase).unwrap() as usize];
        Vec::from_iter(broader.iter().map(|&it| HEADINGS.labels[it as usize]))
    };
    assert_eq!(above("movie"), ["Film", "Entertainment"]);
    assert_eq!(above("BATTERY"), ["Electronics", "Technology"]);
    assert!((0..).zip(&HEADINGS.broader).all(|(heading, above)| !above.contains(&heading)));
}

#[test]
fn use_and_closeness_speak_for_every_kind_of_name() {
    use NameKind::*;
    for kind in [HeadingByMeaning, PhraseByMeaning, HeadingByWords, PhraseByWords] {
        let odds = |cosine, usage| {
            let (closeness, typicality) = (cosine, cosine);
            NameEvidence { kind, closeness, typicality, usage, is_proper: false, extra_words: 0.0 }
                .odds()
        };
        assert!(odds(0.7, 0.9) > 0.0 && odds(0.1, 0.0) < -1.5, "{kind:?}");
    }
}

#[test]
fn a_narrower_heading_repeats_nothing_however_near_it_is() {
    let count = HEADINGS.labels.len();
    let vectors = Dense::filled(count, 16, |_, vector| vector[0] = 1.0);
    let names = Names {
        names: HEADINGS.labels.iter().map(|&label| Name::bare(label.into())).collect(),
        headings: count,
        heading_panel: Panel::new(vectors.iter()),
        vectors,
        used: Lists::default(),
        of_term: Vec::new(),
        unfit: Vec::new(),
        has_meaning: true,
        are_english: true,
    };
    let [vehicles, cars, trucks] = ["vehicle", "car", "truck"].map(|it| HEADINGS.find(it).unwrap());
    assert!(!names.repeats(cars, vehicles) && names.clash(cars, vehicles));
    assert!(names.repeats(vehicles, cars) && names.repeats(trucks, cars));
}
