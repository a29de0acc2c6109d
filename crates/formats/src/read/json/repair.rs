//! JSON that is nearly right.

use std::borrow::Cow;

/// Each byte that is not in a string, with its place.
fn outside_strings(json: &str) -> impl Iterator<Item = (usize, u8)> {
    let (mut in_string, mut is_escaped) = (false, false);
    json.bytes().enumerate().filter(move |&(_, byte)| {
        in_string ^= byte == b'"' && !is_escaped;
        is_escaped = in_string && byte == b'\\' && !is_escaped;
        !in_string
    })
}

/// Python writes `NaN` and `Infinity`, which JSON lacks, for missing numbers. They become `null`.
pub(super) fn without_nan(json: &str) -> Cow<'_, str> {
    const WORDS: [&str; 3] = ["NaN", "-Infinity", "Infinity"];
    if WORDS.iter().all(|word| memchr::memmem::find(json.as_bytes(), word.as_bytes()).is_none()) {
        return json.into();
    }
    let (mut mended, mut copied) = (String::new(), 0);
    for (at, _) in outside_strings(json).filter(|(_, byte)| b"N-I".contains(byte)) {
        if let Some(word) = WORDS.iter().find(|word| at >= copied && json[at..].starts_with(**word))
        {
            mended.extend([&json[copied..at], "null"]);
            copied = at + word.len();
        }
    }
    if copied == 0 { json.into() } else { (mended + &json[copied..]).into() }
}

/// Text that was cut short, closed after the last whole record of its outermost list.
pub(super) fn whole_records(json: &str) -> Option<String> {
    const DEEPEST: usize = 8;
    let (mut closers, mut last) = (String::new(), None);
    for (at, byte) in outside_strings(json) {
        match byte {
            b'[' | b'{' => closers.push(char::from(byte + 2)),
            b']' | b'}' => _ = closers.pop(),
            _ => {}
        }
        if byte == b'}'
            && closers.len() < DEEPEST
            && closers.find(']').is_some_and(|it| it + 1 == closers.len())
        {
            last = Some((at, closers.clone()));
        }
    }
    let (end, closers) = last?;
    Some(json[..=end].chars().chain(closers.chars().rev()).collect())
}
