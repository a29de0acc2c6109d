use proptest::prelude::*;

use super::*;
use crate::random::Random;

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
    for row in 40..120 {
        let mut vector = [0.0; WIDTH];
        ridge.predict(features(row), &mut vector);
        assert_eq!(greatest(&vector), 100 * (row % 4));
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
        prop_assert_eq!(products.flat(), plain.collect::<Vec<_>>());
    }
}
