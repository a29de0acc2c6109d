//! The packed models, against what their published forms give in full precision.

use topicary_core::meaning::Model;
use topicary_encoder::{Encoder, Kernel};

const TEXTS: [&str; 5] = [
    "My card was declined at the café.",
    "The payment didn't go through",
    "Glaciers are retreating in the Alps",
    "Die Gletscher der Alpen schmelzen",
    "冰川正在融化, ледники тают",
];

fn cosine(a: &[i8], b: &[i8]) -> f32 {
    let dot = |a: &[i8], b: &[i8]| {
        a.iter().zip(b).map(|(&a, &b)| f32::from(a) * f32::from(b)).sum::<f32>()
    };
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}

/// `cosines` are those of each text with the next. A change of `fingerprint` needs a new `Model::id`.
fn check(model: Model, last_tokens: &[u32], cosines: [f32; 4], fingerprint: u64) {
    let Some(files) = topicary_models::for_tests(model) else { return };
    let encoder: Encoder = files.encoder(Kernel::fastest()).unwrap();
    assert_eq!(encoder.tokens(TEXTS[4]), last_tokens);
    let vectors = encoder.encode(&TEXTS);
    for (pair, published) in vectors.windows(2).zip(cosines) {
        let found = cosine(&pair[0], &pair[1]);
        assert!((found - published).abs() < 0.025, "{found}, not {published}");
    }
    let mix = |sum: u64, &number: &i8| sum.wrapping_mul(31).wrapping_add(number as u64);
    assert_eq!(vectors.as_flattened().iter().fold(0, mix), fingerprint);
}

#[test]
fn english() {
    check(
        Model::English,
        &[
            101, 100, 1835, 1888, 100, 100, 100, 1010, 1190, 15290, 29742, 18947, 10325, 23925,
            10325, 1197, 10260, 29757, 22919, 102,
        ],
        [0.328, 0.063, 0.105, 0.189],
        7_664_262_495_394_780_587,
    );
}

#[test]
fn multilingual() {
    check(
        Model::Multilingual,
        &[0, 6, 18549, 13399, 11560, 58504, 1988, 4, 82637, 14159, 489, 4684, 2],
        [0.422, -0.011, 0.81, 0.888],
        4_726_713_724_137_335_799,
    );
}
