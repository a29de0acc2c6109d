use std::sync::{Arc, Mutex};

use super::{Meanings, Model, Rounded};
use crate::BuildError;

fn vector(text: &str) -> Rounded {
    std::array::from_fn(|at| text.as_bytes()[at % text.len()].cast_signed() - 100)
}

/// A store, and every text that it has had encoded.
fn recording() -> (Meanings, Arc<Mutex<Vec<String>>>) {
    let encoded = Arc::new(Mutex::new(Vec::new()));
    let log = encoded.clone();
    let encode = move |texts: &[&str]| {
        log.lock().unwrap().extend(texts.iter().map(|text| text.to_string()));
        texts.iter().map(|text| vector(text)).collect()
    };
    (Meanings::with_encoder(Model::English, Box::new(encode)), encoded)
}

#[test]
fn no_text_is_encoded_twice() {
    let (meanings, encoded) = recording();
    let texts: Vec<String> = (0..2_000).map(|at| format!("text {}", at % 700)).collect();
    let some = meanings.of(&texts[..300], &mut |_, _| {}).unwrap();
    let mut done = 0.0;
    let all = meanings.of(&texts, &mut |_, share| done = share).unwrap();
    assert_eq!((encoded.lock().unwrap().len(), done), (700, 1.0));
    assert!(some == all[..300] && all[1] == all[701] && all[1] != all[2]);
    assert!((all[5].iter().map(|it| it * it).sum::<f32>() - 1.0).abs() < 1e-5);
}

#[test]
fn without_an_encoder_it_asks_for_what_it_lacks() {
    let (meanings, texts) = (Meanings::new(Model::English), ["cat", "dog", "eel", "dog"]);
    meanings.add(&["cat"], &[vector("cat")]);
    let asked = BuildError::NeedsVectors(vec!["dog".into(), "eel".into()]);
    assert_eq!(meanings.of(&texts, &mut |_, _| {}), Err(asked));
    meanings.add(&["dog", "eel"], &[vector("dog"), vector("eel")]);
    assert_eq!(meanings.of(&texts, &mut |_, _| {}), recording().0.of(&texts, &mut |_, _| {}));
}

#[test]
fn stored_vectors_are_the_fresh_ones() {
    let (first, second) = (recording().0, Meanings::new(Model::English));
    first.of(&["cat"], &mut |_, _| {}).unwrap();
    let mut bytes = first.to_bytes(0);
    let fresh = first.of(&["dog", "cat"], &mut |_, _| {});
    bytes.extend(first.to_bytes(1));
    assert!(second.add_bytes(&bytes[1..]).is_err());
    second.add_bytes(&bytes).unwrap();
    assert_eq!((second.of(&["dog", "cat"], &mut |_, _| {}), second.count()), (fresh, 2));
}
