//! Which documents satisfy a query.

use super::pattern::Pattern;
use super::query::{Join, Query, Rule};
use crate::{Corpus, DocId};

/// The documents that match, in ascending order.
pub fn matching(corpus: &Corpus, query: &Query) -> Vec<DocId> {
    let Matched { passes, .. } = Matched::new(corpus, query);
    corpus.document_ids().into_iter().filter(|document| passes[document.index()]).collect()
}

pub(super) struct Matched {
    /// By document.
    pub passes: Vec<bool>,
    pub wanted: Vec<Wanted>,
}

/// Something that a query asks for and does not exclude.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Wanted {
    pub pattern: Pattern,
    pub in_title: bool,
    /// How often it was typed.
    pub uses: usize,
}

impl Matched {
    pub fn new(corpus: &Corpus, query: &Query) -> Self {
        let mut wanted = Vec::new();
        let has_words = |&document: &DocId| corpus.length(document) > 0;
        let mut passes = match &query.rule {
            Some(rule) => satisfying(corpus, rule, true, &mut wanted),
            None => vec![!query.hints.is_empty(); corpus.documents().len()],
        };
        let needs_a_hint = wanted.is_empty() && !query.hints.is_empty();
        let mut has_hint = vec![!needs_a_hint; passes.len()];
        let mut typed: Vec<&str> =
            query.hints.iter().flat_map(|it| corpus.text.split(it)).collect();
        typed.sort_unstable();
        for repeats in typed.chunk_by(|a, b| a == b) {
            let Some(pattern) = Pattern::loose(corpus, repeats[0]) else { continue };
            if needs_a_hint {
                pattern.documents(corpus, false).iter().for_each(|it| has_hint[it.index()] = true);
            }
            wanted.push(Wanted { pattern, in_title: false, uses: repeats.len() });
        }
        for (document, passes) in corpus.document_ids().iter().zip(&mut passes) {
            *passes &= has_hint[document.index()] && has_words(document);
        }
        Self { passes, wanted }
    }
}

fn satisfying(
    corpus: &Corpus,
    rule: &Rule,
    is_wanted: bool,
    wanted: &mut Vec<Wanted>,
) -> Vec<bool> {
    match rule {
        Rule::Words { words, in_title } => {
            let (pattern, mut passes) =
                (Pattern::exact(corpus, words), vec![false; corpus.documents().len()]);
            pattern.documents(corpus, *in_title).iter().for_each(|it| passes[it.index()] = true);
            wanted.extend(is_wanted.then_some(Wanted { pattern, in_title: *in_title, uses: 1 }));
            passes
        }
        Rule::Not(rule) => {
            satisfying(corpus, rule, !is_wanted, wanted).iter().map(|it| !it).collect()
        }
        Rule::Chain(first, links) => {
            let mut passes = satisfying(corpus, first, is_wanted, wanted);
            for (join, rule) in links {
                for (left, right) in
                    passes.iter_mut().zip(satisfying(corpus, rule, is_wanted, wanted))
                {
                    *left = if *join == Join::And { *left && right } else { *left || right };
                }
            }
            passes
        }
    }
}
