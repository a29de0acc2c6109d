//! A query's words and signs to the rule that they make.

use std::iter::Peekable;
use std::vec::IntoIter;

use super::lexer::{Kind, Lexeme, is_boolean, lex};
use super::{Fault, Join, Query, Rule};

/// Keeps the parser's recursion within any stack.
const DEEPEST: usize = 50;

pub(super) fn read(text: &str) -> Result<Query, Fault> {
    let lexemes = lex(text)?;
    let is_boolean = is_boolean(&lexemes);
    let mut parser = Parser { rest: lexemes.into_iter().peekable(), is_boolean, hints: vec![] };
    let rule = parser.chain(0, false)?;
    match parser.rest.next() {
        Some(stray) => Err(("This bracket was never opened", stray.at)),
        None => Ok(Query { text: text.into(), rule, hints: parser.hints }),
    }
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
