//! The query language, as PubMed's users write it.
//!
//! `(stroke OR "brain ischemia") AND thromboly* NOT title:review`

mod lexer;
mod parser;
#[cfg(test)]
mod tests;

use std::borrow::Borrow;

use crate::BuildError;
use lexer::{Kind, Lexeme, QUOTES, is_boolean, lex};

/// A query that has been understood.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub(super) text: String,
    /// What a document must satisfy.
    pub(super) rule: Option<Rule>,
    /// The bare words of a query with no operator. They rank, and unless a phrase is asked for, a
    /// document must have one of them in some form.
    pub(super) hints: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    /// These words in this order. Any of them may end in `*`.
    Words {
        words: String,
        in_title: bool,
    },
    Not(Box<Rule>),
    /// Joined from left to right, as PubMed does: `a OR b AND c` is `(a OR b) AND c`.
    Chain(Box<Rule>, Vec<(Join, Rule)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Join {
    And,
    Or,
}

/// What is wrong, and at which byte.
type Fault = (&'static str, usize);

impl Query {
    /// Understands a query, or says where it is malformed.
    pub fn parse(text: &str) -> Result<Self, BuildError> {
        let text = text.trim();
        parser::read(text).map_err(|(problem, at)| BuildError::BadQuery {
            problem,
            character: text[..at].chars().count() + 1,
            near: text[at..].chars().take(20).collect::<String>().trim_end().into(),
        })
    }

    /// A stored query in a form that parses: an open quotation ends with it, and one that is
    /// otherwise malformed is its words.
    pub fn mended(text: &str) -> String {
        let mut attempts = [text.into(), format!("{text}\"")].into_iter();
        attempts
            .find(|text: &String| Self::parse(text).is_ok())
            .unwrap_or_else(|| Self::escaped(text))
    }

    /// [`Self::mended`], and understood.
    pub fn lenient(text: &str) -> Self {
        Self::parse(&Self::mended(text)).unwrap_or_default()
    }

    /// Running text as a query in which nothing is an operator.
    pub fn escaped(text: &str) -> String {
        let is_syntax =
            |it: char| it.is_whitespace() || "()（）[*:".contains(it) || QUOTES.contains(&it);
        let plain = |word: &str| match word.trim_start_matches(['-', '−']) {
            operator @ ("AND" | "OR" | "NOT") => operator.to_lowercase(),
            word => word.into(),
        };
        let words = text.split(is_syntax).map(plain).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join(" ")
    }

    /// Whether it is bare words alone, such as a question.
    pub fn is_plain(&self) -> bool {
        self.rule.is_none()
    }

    /// A query for the documents that have any of these names.
    pub fn any_of<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
        let is_syntax = |letter: char| letter == '*' || QUOTES.contains(&letter);
        let quoted = |name: &str| format!("\"{}\"", name.replace(is_syntax, " ").trim());
        either(&names.into_iter().map(quoted).collect::<Vec<_>>())
    }

    /// `query` with a further condition, which leaves the meaning of each as it was.
    pub fn narrowed(query: &str, further: &str) -> String {
        let both = [query.trim(), further].into_iter().filter(|text| !text.is_empty());
        let lexed: Vec<_> = both.clone().map(|text| lex(text).unwrap_or_default()).collect();
        if !lexed.iter().any(|lexemes| is_boolean(lexemes)) {
            return both.collect::<Vec<_>>().join(" ");
        }
        let boolean = |(text, lexemes): (&str, Vec<Lexeme>)| match is_boolean(&lexemes) {
            true => text.into(),
            false => as_boolean(&lexemes),
        };
        both.zip(lexed).map(boolean).collect::<Vec<String>>().join(" AND ")
    }
}

/// Beside an operator bare words would all be required, so they become alternatives.
fn as_boolean(lexemes: &[Lexeme]) -> String {
    let (mut conditions, mut words, mut sign) = (Vec::new(), Vec::new(), "");
    for lexeme in lexemes {
        match lexeme.kind {
            Kind::Word(word) if sign.is_empty() => words.push(word),
            Kind::Word(words) | Kind::Phrase(words) => {
                conditions.push(format!("{sign}\"{words}\""))
            }
            _ => {}
        }
        sign = if lexeme.kind == Kind::Minus { "-" } else { "" };
    }
    conditions.extend((!words.is_empty()).then(|| either(&words)));
    conditions.join(" ")
}

fn either(alternatives: &[impl Borrow<str>]) -> String {
    let joined = alternatives.join(" OR ");
    if alternatives.len() > 1 { format!("({joined})") } else { joined }
}
