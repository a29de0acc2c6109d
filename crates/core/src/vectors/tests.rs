use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::nesting::Units;
use crate::random::Random;
use crate::{Document, Settings, Tables, in_corpus_order};

/// Row `i` is on subject `i % 4`: half its words are the subject's, half anyone's.
fn planted(count: u32) -> (Matrix, Dense) {
    let (mut random, mut rows) = (Random::new(7), Rows::new(150));
    for row in 0..count {
        let block = |word: u32| if word.is_multiple_of(2) { row % 4 } else { 4 };
        rows.push((0..30).map(|word| 30 * block(word) + (random.bits() % 30) as u32));
    }
    let all: Vec<u32> = (0..count).collect();
    let matrix = Matrix::new(rows, &all);
    let latent = latent::reduce(&matrix, &all, &Vec::from_iter(0..u64::from(count)));
    (matrix, latent)
}

#[test]
fn a_row_counts_its_repeated_words() {
    let mut rows = Rows::new(4);
    rows.push([3u32, 1, 3]);
    rows.push([1u32]);
    assert_eq!((rows.row(0), rows.row(1)), (&[(3, 2), (1, 1)][..], &[(1, 1)][..]));
}

#[test]
fn the_nearest_text_is_on_the_same_subject() {
    let (_, points) = planted(120);
    for (row, point) in points.iter().enumerate() {
        let cosine = |other| if other == row { -1.0 } else { dot(point, &points[other]) };
        assert_eq!(greatest(&Vec::from_iter((0..120).map(cosine))) % 4, row % 4);
    }
}

#[test]
fn unread_texts_get_the_meaning_of_read_ones_with_their_words() {
    let (matrix, latent) = planted(120);
    let features = |row: usize| (matrix.rows.get(row), &latent[row]);
    let targets = Dense::filled(40, WIDTH, |row, target| target[100 * (row % 4)] = 1.0);
    let ridge = Ridge::fit(&Vec::from_iter((0..40).map(features)), matrix.columns, &targets);
    let mut vectors = Dense::zeros(120, WIDTH);
    ridge.predict(
        &Vec::from_iter((0..120).map(|row| (row >= 40).then(|| features(row)))),
        &mut vectors,
    );
    assert_eq!(length(&vectors[0]), 0.0);
    for row in 40..120 {
        assert_eq!(greatest(&vectors[row]), 100 * (row % 4));
    }
}

proptest! {
    #![proptest_config(crate::base::testing::seeded(30))]
    #[test]
    fn a_panel_gives_every_dot_product(count in 0..70usize, seed: u64) {
        let mut random = Random::new(seed);
        let mut vectors = Dense::zeros(count, 32);
        vectors.flat_mut().fill_with(|| random.below(9) as f32 - 4.0);
        let products = Panel::new(vectors.iter()).products(vectors.iter());
        let plain = vectors.iter().flat_map(|a| vectors.iter().map(move |b| dot(a, b)));
        prop_assert_eq!(products.flat().len(), count * count);
        prop_assert!(products.flat().iter().zip(plain).all(|(own, plain)| (own - plain).abs() < 0.05));
    }
}

#[test]
fn a_name_in_short_texts_has_a_coordinate_and_a_common_word_has_none() {
    let subjects = ["Zorblat", "quuxor", "printer"];
    let text = |at: usize| format!("Ticket {at}: we cannot open the {} today", subjects[at % 3]);
    let mut documents: Vec<_> = (0..30).map(|at| Document::new("", "", text(at))).collect();
    in_corpus_order(&mut documents);
    let (settings, tables) = (Settings::default(), Tables::embedded());
    let corpus = Corpus::analyse(documents.into(), &settings, &tables, &mut |_, _| {}).unwrap();
    let texts = Texts::new(&corpus, Units::choose(&corpus, &corpus.document_ids()).texts());
    let found = brands(&corpus, &texts);
    let [first, second, common] = subjects.map(|subject| {
        let has_it = |&text: &u32| corpus.passage_text(texts.get(text)[0]).contains(subject);
        BTreeSet::from_iter((0..30).filter(has_it).map(|text| found.get(text as usize)))
    });
    assert_eq!([first.len(), second.len()], [1, 1]);
    assert!(first != second && ![first, second].contains(&common));
    assert_eq!(common, [&[][..]].into());
}
