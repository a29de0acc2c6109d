//! A query's text to its words and signs.

use super::Fault;

pub(super) const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const TITLE_PREFIX: &str = "title:";
const TITLE_TAGS: [&str; 2] = ["ti", "title"];
const TEXT_TAGS: [&str; 6] = ["tiab", "title/abstract", "tw", "text word", "all", "all fields"];
const UNKNOWN_TAG: &str =
    "Only titles and texts are searched, so the tags are [ti], [tiab] and [tw]";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind<'a> {
    Word(&'a str),
    Phrase(&'a str),
    And,
    Or,
    Not,
    Minus,
    Title,
    Tag { is_title: bool },
    Open,
    Close,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lexeme<'a> {
    pub kind: Kind<'a>,
    pub at: usize,
}

impl Lexeme<'_> {
    pub fn starts_item(&self) -> bool {
        matches!(
            self.kind,
            Kind::Word(_) | Kind::Phrase(_) | Kind::Minus | Kind::Title | Kind::Open
        )
    }
}

/// Brackets alone do not make a query Boolean, as a question may have them.
pub(super) fn is_boolean(lexemes: &[Lexeme]) -> bool {
    let is_operator = |lexeme: &Lexeme| match lexeme.kind {
        Kind::And | Kind::Or | Kind::Not | Kind::Title | Kind::Tag { .. } => true,
        Kind::Word(word) => word.ends_with('*'),
        _ => false,
    };
    let excludes_group =
        |pair: &[Lexeme]| (pair[0].kind, pair[1].kind) == (Kind::Minus, Kind::Open);
    lexemes.iter().any(is_operator) || lexemes.windows(2).any(excludes_group)
}

pub(super) fn lex(query: &str) -> Result<Vec<Lexeme<'_>>, Fault> {
    let (mut lexemes, mut unknown_tag) = (Vec::new(), None);
    let mut at = 0;
    while let Some(first) = query[at..].chars().next() {
        let (rest, after) = (&query[at..], &query[at + first.len_utf8()..]);
        let (kind, length) = match first {
            '(' | '（' => (Some(Kind::Open), first.len_utf8()),
            ')' | '）' => (Some(Kind::Close), first.len_utf8()),
            '-' | '−' if is_exclusion(&query[..at], after) => {
                (Some(Kind::Minus), first.len_utf8())
            }
            '[' => match tag(after) {
                Some((name, Some(is_title))) => (Some(Kind::Tag { is_title }), name.len() + 2),
                Some(_) if query[..at].ends_with(|it: char| !it.is_whitespace()) => {
                    return Err((UNKNOWN_TAG, at));
                }
                unknown => {
                    unknown_tag = unknown_tag.or(unknown.map(|_| at));
                    (None, 1)
                }
            },
            _ if QUOTES.contains(&first) => {
                let unclosed = ("This quotation mark is never closed", at);
                let (phrase, beyond) = after.split_once(QUOTES).ok_or(unclosed)?;
                check_stars(phrase, at + first.len_utf8())?;
                (has_word(phrase).then_some(Kind::Phrase(phrase)), rest.len() - beyond.len())
            }
            _ if first.is_whitespace() => (None, first.len_utf8()),
            _ if rest.get(..TITLE_PREFIX.len()).is_some_and(is_title_prefix) => {
                (Some(Kind::Title), TITLE_PREFIX.len())
            }
            _ => {
                let word = rest.split(ends_word).next().unwrap_or(rest);
                check_stars(word, at)?;
                (of_word(word), word.len())
            }
        };
        lexemes.extend(kind.map(|kind| Lexeme { kind, at }));
        at += length;
    }
    // In a question, "[sic]" is only a word.
    match unknown_tag.filter(|_| is_boolean(&lexemes)) {
        Some(at) => Err((UNKNOWN_TAG, at)),
        None => Ok(lexemes),
    }
}

fn of_word(word: &str) -> Option<Kind<'_>> {
    match word {
        "AND" => Some(Kind::And),
        "OR" => Some(Kind::Or),
        "NOT" => Some(Kind::Not),
        _ => has_word(word).then_some(Kind::Word(word)),
    }
}

fn has_word(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

fn ends_word(letter: char) -> bool {
    letter.is_whitespace() || "()（）[".contains(letter) || QUOTES.contains(&letter)
}

fn is_title_prefix(text: &str) -> bool {
    text.eq_ignore_ascii_case(TITLE_PREFIX)
}

/// A dash that stands alone, or joins as in `(HIV)-positive`, excludes nothing.
fn is_exclusion(before: &str, after: &str) -> bool {
    !before.ends_with([')', '）'])
        && after.starts_with(|it: char| it.is_alphanumeric() || it == '(' || QUOTES.contains(&it))
}

/// The name in square brackets, and if it is known, whether it means the title.
fn tag(after_bracket: &str) -> Option<(&str, Option<bool>)> {
    let end = after_bracket.find(|it: char| !it.is_ascii_alphabetic() && !" /:".contains(it))?;
    let name = &after_bracket[..end];
    let is_in = |tags: &[&str]| tags.iter().any(|tag| tag.eq_ignore_ascii_case(name.trim()));
    let meaning = (is_in(&TITLE_TAGS) || is_in(&TEXT_TAGS)).then(|| is_in(&TITLE_TAGS));
    (has_word(name) && after_bracket[end..].starts_with(']')).then_some((name, meaning))
}

fn check_stars(words: &str, start: usize) -> Result<(), Fault> {
    let is_inner = |&(at, _): &(usize, &str)| words[at + 1..].starts_with(char::is_alphanumeric);
    match words.match_indices('*').find(is_inner) {
        Some((at, _)) => Err(("A * can only end a word", start + at)),
        None => Ok(()),
    }
}
