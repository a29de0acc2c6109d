//! The words inside a word: `ex-Yukos` is one token, and has `Yukos` in it.

/// A compound's parts, in order; none for any other word.
pub(crate) fn parts(word: &str) -> Vec<&str> {
    if word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Vec::new();
    }
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, mark) in word.match_indices(['-', '‐', '‑', '_', '@', '/', '.']) {
        let (before, after) = (&word[start..at], &word[at + mark.len()..]);
        // "Amazon.com" has two words; "U.S" and "3.5" have one.
        if mark != "." || is_word(before.chars().rev()) && is_word(after.chars()) {
            parts.push(before);
            start = at + mark.len();
        }
    }
    parts.push(&word[start..]);
    parts.retain(|part| start > 0 && !part.is_empty());
    parts
}

fn is_word(letters: impl Iterator<Item = char>) -> bool {
    letters.take(2).filter(|letter| letter.is_alphabetic()).count() == 2
}

#[test]
fn a_compound_falls_into_its_words() {
    assert_eq!(parts("post-COVID‑19"), ["post", "COVID", "19"]);
    assert_eq!(parts("me@Amazon.com"), ["me", "Amazon", "com"]);
    for whole in ["U.S", "3.5", "don't", "été", "plain"] {
        assert!(parts(whole).is_empty(), "{whole}");
    }
}
