use std::sync::Arc;

use super::*;
use crate::nesting::Units;
use crate::{Document, Settings, Tables, in_corpus_order};

fn corpus(mut documents: Vec<Document>) -> Corpus {
    in_corpus_order(&mut documents);
    Corpus::analyse(Arc::new(documents), &Settings::default(), &Tables::embedded(), &mut |_, _| {})
        .unwrap()
}

fn in_order(texts: impl Iterator<Item = String>) -> Vec<String> {
    let corpus = corpus(texts.map(|text| Document::new("", "", text)).collect());
    let texts = Texts::new(&corpus, Units::choose(&corpus, &corpus.document_ids()).texts());
    texts.sample().iter().map(|&text| corpus.passage_text(texts.get(text)[0]).into()).collect()
}

#[test]
fn removing_texts_leaves_the_others_in_their_order() {
    let text = |number| format!("Parcel {number} is late");
    let mut all = in_order((0..200).map(text));
    all.retain(|text| !text.contains('7'));
    assert_eq!(in_order((0..200).map(text).filter(|text| !text.contains('7'))), all);
}

#[test]
fn a_repeated_answer_has_its_share_of_any_sample() {
    let text = |number| if number % 2 == 0 { "Parking".into() } else { format!("Room {number}") };
    let repeats = in_order((0..400).map(text))[..100].iter().filter(|it| *it == "Parking").count();
    assert!((35..=65).contains(&repeats), "{repeats}");
}

#[test]
fn an_opening_has_the_title_and_no_attribution() {
    let text = "On Monday, Kim wrote:\n> The lift is stuck\n\nIt is moving again now";
    let corpus = corpus(vec![Document::new("", "Lift", text)]);
    assert_eq!(opening(&corpus, DocId(0), 7), "Lift. The lift is stuck It is");
}

#[test]
fn non_answers_are_told_from_short_answers() {
    let texts = ["n/a", "N.A.", "-", "", "No comment!", "I don't know", "Parking", "No parking"];
    let corpus = corpus(texts.map(|text| Document::new("", "", text)).into());
    let answers = corpus.document_ids().into_iter().filter(|&it| !is_blank(&corpus, it));
    let answers: Vec<&str> =
        answers.map(|it| corpus.documents()[it.index()].text.as_str()).collect();
    assert_eq!(answers, ["No parking", "Parking"]);
}
