//! Plain forms of text, for comparing names and titles.

/// The words of the text, with one space between each two.
pub(crate) fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Letters and digits in lower case: what two spellings of a name or title share.
pub(crate) fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The words of a name such as "Customer comment" or "fields.createdAt", in lower case.
pub(super) fn words(name: &str) -> std::vec::IntoIter<String> {
    let mut words: Vec<String> = Vec::new();
    let mut before = ' ';
    for letter in name.chars() {
        let goes_on = before.is_alphanumeric() && !(before.is_lowercase() && letter.is_uppercase());
        match words.last_mut() {
            _ if !letter.is_alphanumeric() => {}
            Some(word) if goes_on => word.extend(letter.to_lowercase()),
            _ => words.push(letter.to_lowercase().collect()),
        }
        before = letter;
    }
    words.into_iter()
}

/// Whether the word is in a list that is written with spaces between its words.
pub(super) fn includes(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

pub(super) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}
