//! The query language, as PubMed's users write it.
//!
//! `(stroke OR "brain ischemia") AND thromboly* NOT title:review`

mod lexer;
#[cfg(test)]
mod tests;

use std::borrow::Borrow;
use std::iter::Peekable;
use std::vec::IntoIter;

use crate::BuildError;
use lexer::{Kind, Lexeme, QUOTES, is_boolean, lex};

/// Keeps the parser's recursion within any stack.
const DEEPEST: usize = 50;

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
        Self::read(text).map_err(|(problem, at)| BuildError::BadQuery {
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

    fn read(text: &str) -> Result<Self, Fault> {
        let lexemes = lex(text)?;
        let is_boolean = is_boolean(&lexemes);
        let mut parser = Parser { rest: lexemes.into_iter().peekable(), is_boolean, hints: vec![] };
        let rule = parser.chain(0, false)?;
        match parser.rest.next() {
            Some(stray) => Err(("This bracket was never opened", stray.at)),
            None => Ok(Self { text: text.into(), rule, hints: parser.hints }),
        }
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

struct Parser<'a> {
    rest: Peekable<IntoIter<Lexeme<'a>>>,
    /// Whether bare words are conditions, and not hints.
    is_boolean: bool,
    hints: Vec<String>,
}

impl Parser<'_> {
    /// Runs with operators between them, up to a closing bracket or the end.
    fn chain(&mut self, depth: usize, in_title: bool) -> Result<Option<Rule>, Fault> {
        let (mut first, mut links) = (self.run(depth, in_title)?, Vec::new());
        while let Some(operator) = self.rest.next_if(|next| next.kind != Kind::Close) {
            let join = if operator.kind == Kind::Or { Join::Or } else { Join::And };
            let is_negated = operator.kind == Kind::Not
                || self.rest.next_if(|next| next.kind == Kind::Not).is_some();
            if first.is_none() && operator.kind != Kind::Not {
                return Err(("This operator needs a word before it", operator.at));
            }
            let lacking = ("This operator needs a word after it", operator.at);
            let rule = self.run(depth, in_title)?.ok_or(lacking)?;
            let rule = if is_negated { Rule::Not(rule.into()) } else { rule };
            match first {
                None => first = Some(rule),
                Some(_) => links.push((join, rule)),
            }
        }
        Ok(first.map(|first| chained(first, links)))
    }

    /// Neighbours with no operator between them, all of which must hold.
    fn run(&mut self, depth: usize, in_title: bool) -> Result<Option<Rule>, Fault> {
        let mut rules = Vec::new();
        let goes_on =
            |next: &Lexeme| !matches!(next.kind, Kind::And | Kind::Or | Kind::Not | Kind::Close);
        while let Some(next) = self.rest.next_if(goes_on) {
            match next.kind {
                // A tag is for all the words that it follows: `heart attack[ti]`.
                Kind::Tag { .. } if rules.is_empty() => {
                    return Err(("This tag needs a word before it", next.at));
                }
                Kind::Tag { is_title } => {
                    rules.iter_mut().filter(|_| is_title).for_each(Rule::confine_to_title);
                }
                Kind::Word(word) if !self.is_boolean => self.hints.push(word.into()),
                _ => rules.extend(self.item(next, depth, in_title)?),
            }
        }
        let mut rules = rules.into_iter();
        let first = rules.next();
        Ok(first.map(|first| chained(first, rules.map(|rule| (Join::And, rule)).collect())))
    }

    fn item(&mut self, next: Lexeme, depth: usize, in_title: bool) -> Result<Option<Rule>, Fault> {
        let lacking = ("This needs a word, a phrase or a bracket after it", next.at);
        let mut following = |in_title| {
            let following = self.rest.next().filter(Lexeme::starts_item).ok_or(lacking)?;
            self.item(following, depth + 1, in_title)?.ok_or(lacking).map(Some)
        };
        match next.kind {
            _ if depth > DEEPEST => Err(("The brackets are nested too deeply", next.at)),
            Kind::Word(words) | Kind::Phrase(words) => {
                Ok(Some(Rule::Words { words: words.into(), in_title }))
            }
            Kind::Minus => Ok(following(in_title)?.map(|rule| Rule::Not(rule.into()))),
            Kind::Title => following(true),
            _ => {
                let inner = self.chain(depth + 1, in_title)?;
                self.rest.next().ok_or(("This bracket is never closed", next.at))?;
                match inner {
                    None if self.is_boolean => Err(("These brackets are empty", next.at)),
                    inner => Ok(inner),
                }
            }
        }
    }
}

fn chained(first: Rule, links: Vec<(Join, Rule)>) -> Rule {
    if links.is_empty() { first } else { Rule::Chain(first.into(), links) }
}

impl Rule {
    fn confine_to_title(&mut self) {
        match self {
            Self::Words { in_title, .. } => *in_title = true,
            Self::Not(rule) => rule.confine_to_title(),
            Self::Chain(first, links) => {
                first.confine_to_title();
                links.iter_mut().for_each(|(_, rule)| rule.confine_to_title());
            }
        }
    }
}
