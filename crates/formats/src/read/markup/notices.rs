//! What publishers and databases add to an abstract, which would otherwise be a collection's most
//! common phrases.

/// A notice at the end starts no further from it.
const LONGEST: usize = 700;
/// How a notice starts, in lower case, where a sentence could.
const OPENINGS: [&str; 10] = [
    "[abstract from ",
    "(psycinfo database record",
    "(copyright applies",
    "copyright ©",
    "copyright (c)",
    "copyright: ",
    "crown copyright",
    "this article is protected by copyright",
    "all rights reserved",
    "©",
];
/// What stands where there is no abstract.
const STAND_INS: [&str; 7] = [
    "no abstract",
    "no abstract available",
    "abstract not available",
    "abstract unavailable",
    "none available",
    "not available",
    "n/a",
];

/// The abstract's own words. Empty if it only says that there is none.
pub(super) fn without_notices(text: &str) -> &str {
    let text = after_opening_notice(text.trim().trim_start_matches("Abstract\n\n"));
    let start = text.floor_char_boundary(text.len().saturating_sub(LONGEST));
    let tail = text[start..].to_ascii_lowercase();
    let starts_sentence = |&at: &usize| {
        let before = text[..start + at].trim_end_matches(' ');
        before.is_empty() || before.ends_with(['.', '!', '?', ')', ']', '"', '”', '\n', '。'])
    };
    let marked = tail.match_indices(['[', '(', '©', 'c', 't', 'a', 'p']).map(|(at, _)| at);
    let is_notice = |&at: &usize| {
        let rest = &tail[at..];
        OPENINGS.iter().any(|opening| rest.starts_with(opening))
            || ["copyright ", "(c) "].iter().any(|mark| {
                rest.starts_with(mark) && is_year_and_holder(&text[start + at + mark.len()..])
            })
            || rest.len() < 80
                && ["published by ", "copyright the "].iter().any(|it| rest.starts_with(it))
            || rest.starts_with("copyright of ") && rest.contains(" is the property of ")
    };
    let end = marked.filter(starts_sentence).find(is_notice).map_or(text.len(), |at| start + at);
    let own = text[..end].trim_end();
    let words = own.trim_matches(['[', ']', '(', ')', '.']);
    if STAND_INS.iter().any(|it| words.eq_ignore_ascii_case(it)) { "" } else { own }
}

/// "2020 Example Press", but not "2000 older adults".
fn is_year_and_holder(text: &str) -> bool {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    let is_year =
        text.len() - rest.len() == 4 && ["19", "20"].iter().any(|it| text.starts_with(it));
    let next = rest.split_whitespace().next().unwrap_or_default();
    is_year
        && (!next.starts_with(char::is_lowercase)
            || next.contains(char::is_uppercase)
            || matches!(next, "by" | "the"))
}

/// Some databases put "© 2020 Example Press." first, with or without a space after it.
fn after_opening_notice(text: &str) -> &str {
    if !text.strip_prefix("Copyright ").unwrap_or(text).starts_with('©') {
        return text;
    }
    let head = &text[..text.floor_char_boundary(200)];
    let opens_sentence = |rest: &&str| {
        let mut words = rest.split(' ');
        rest.starts_with(char::is_uppercase)
            && !["All rights", "Published by"].iter().any(|start| rest.starts_with(start))
            && words.next().is_some_and(|word| !word.contains('.'))
            && words.take(4).filter(|word| word.starts_with(char::is_lowercase)).count() > 1
    };
    let mut sentences = head.match_indices('.').map(|(at, _)| text[at + 1..].trim_start());
    // Where the notice's end cannot be told, the abstract stays whole behind its mark.
    let unmarked = text.split_once('©').filter(|_| text.len() > head.len()).map(|it| it.1.trim());
    sentences.find(opens_sentence).or(unmarked).unwrap_or(text)
}
