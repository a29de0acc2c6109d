//! Plain forms of text, for comparing names and titles.

/// The words of the text, with one space between each two.
pub(super) fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Letters and digits in lower case: what two spellings of a name or title share.
pub(super) fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether the word is in a list that is written with spaces between its words.
pub(super) fn includes(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

pub(super) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}
