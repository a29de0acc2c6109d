//! What a character is, and the form in which two spellings are compared.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::Document;

#[inline]
pub(crate) fn is_word_character(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_alphanumeric();
    }
    let is_punctuation = ('\u{2000}'..'\u{2070}').contains(&c);
    !is_punctuation && (c.is_alphanumeric() || is_combining_mark(c) || c == SOFT_HYPHEN)
}

const SOFT_HYPHEN: char = '\u{ad}';
/// Persian and the scripts of India have these inside words, to shape the letters beside them.
pub(super) const NON_JOINER: char = '\u{200c}';
pub(super) const JOINER: char = '\u{200d}';

/// Whether the character is of a script that puts no spaces between words.
#[inline]
pub(crate) fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e01}'..='\u{e3a}' | '\u{e40}'..='\u{e4e}' | '々' | '\u{3041}'..='\u{3096}'
        | '\u{30a1}'..='\u{30fa}' | 'ー' | '\u{3400}'..='\u{4dbf}' | '\u{4e00}'..='\u{9fff}')
}

pub(super) fn is_hiragana(c: char) -> bool {
    matches!(c, '\u{3041}'..='\u{3096}')
}

/// Whether the documents have Chinese, Japanese or Thai, which need
/// [`crate::Tables::set_word_breaks`]. A few names quoted in other text do not: each is one word.
pub fn needs_word_breaks(documents: &[Document]) -> bool {
    const LONGEST_NAME: usize = 3;
    const MOST_NAMES: usize = 20;
    // The first byte of these characters, which most text lacks, is much quicker to look for.
    let may_have = |text: &&String| {
        !text.is_ascii()
            && text.as_bytes().chunks(256).any(|chunk| {
                chunk.iter().fold(false, |found, &byte| found | (byte >= 0xe0 && byte != 0xe2))
            })
    };
    let texts = documents.iter().flat_map(|document| [&document.title, &document.text]);
    let runs = texts.filter(may_have).flat_map(|text| text.split(|c| !is_unspaced(c)));
    let mut runs = runs.filter(|run| !run.is_empty()).enumerate();
    runs.any(|(at, run)| at == MOST_NAMES || run.chars().nth(LONGEST_NAME).is_some())
}

/// Appends the word in lower case and without inner marks: `E-mail` and `email` are alike.
pub(crate) fn push_folded(word: &str, folded: &mut String) {
    let is_version = word.starts_with(|c: char| c.is_ascii_digit());
    let is_kept = |c: &char| match *c {
        '-' | '‐' | '‑' | SOFT_HYPHEN | '\u{640}' | '\u{64b}'..='\u{652}' | '\u{307}' => false,
        NON_JOINER | JOINER => false,
        '.' => is_version,
        _ => true,
    };
    if word.is_ascii() {
        folded
            .extend(word.bytes().map(|byte| char::from(byte.to_ascii_lowercase())).filter(is_kept));
    } else {
        let lower = word.nfkc().flat_map(char::to_lowercase).filter(is_kept);
        folded.extend(lower.map(|c| match c {
            '’' => '\'',
            'ς' => 'σ',
            'ё' => 'е',
            'أ' | 'إ' | 'آ' => 'ا',
            'ی' => 'ي',
            'ک' => 'ك',
            _ => c,
        }));
    }
}

pub(crate) fn folded(word: &str) -> String {
    let mut result = String::with_capacity(word.len());
    push_folded(word, &mut result);
    result
}

#[test]
fn a_quoted_name_needs_no_word_breaks_but_a_sentence_or_a_list_does() {
    let needs = |text: &str| needs_word_breaks(&[Document::new("", "", text)]);
    assert!(!needs("We flew to Beijing (北京) and on to 東京。"));
    assert!(needs("The sign said 禁止在此吸烟."));
    assert!(needs(&"计算机, ".repeat(30)));
}
