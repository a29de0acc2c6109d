//! Where each term is.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::fragments::may_be_first_name;
use super::labels::{Labels, Votes};
use super::matcher::{Matcher, Variant};
use super::patterns::{Patterns, Statement};
use crate::base::lists::Lists;
use crate::base::sieve::Sieve;
use crate::text::{Gap, Role, Text};
use crate::{DocId, Progress, Stage, TermId, parallel};

const SHARD_DOCUMENTS: usize = 256;

pub(crate) struct Occurrences {
    /// Each passage's terms, once for each use, with those in repeated sentences or inside
    /// compounds last.
    pub in_passage: Lists<TermId>,
    /// How many of them are neither.
    pub fresh: Vec<u16>,
    /// Each term's documents, copies included.
    pub documents: Lists<DocId>,
    /// The tokens that first say that one term is a kind of another, by general and specific term.
    pub statements: FxHashMap<(TermId, TermId), Range<u32>>,
}

/// A term in a document, by the positions of its tokens in the collection.
pub(super) type Match = (Variant, Range<usize>);

#[derive(Default)]
struct Shard {
    in_passage: Lists<TermId>,
    fresh: Vec<u16>,
    phrases: Vec<Match>,
    statements: Vec<Statement>,
}

impl Occurrences {
    pub(super) fn find(
        text: &Text,
        matcher: &Matcher,
        terms: usize,
        progress: Progress,
    ) -> (Self, Labels) {
        let patterns = Patterns::new(text);
        let shards = text.originals.len().div_ceil(SHARD_DOCUMENTS);
        let find_in_shard = |shard: usize| {
            let (mut found, mut matches) = (Shard::default(), Vec::new());
            let mut sieve = Sieve::default();
            for document in
                text.words.documents().skip(shard * SHARD_DOCUMENTS).take(SHARD_DOCUMENTS)
            {
                find_matches(text, matcher, document, &mut sieve, &mut matches);
                patterns.find(text, &matches, &mut found.statements);
                found.add(text, matcher, document, &matches);
            }
            found
        };

        let (mut in_passage, mut fresh) = (Lists::<TermId>::default(), Vec::new());
        let (mut statements, mut votes) = (FxHashMap::default(), Votes::default());
        parallel::stream(shards, find_in_shard, |shard, found| {
            in_passage.append(&found.in_passage);
            fresh.extend(found.fresh);
            found.phrases.into_iter().for_each(|(variant, at)| votes.add(text, variant, at));
            for (terms, tokens) in found.statements {
                statements.entry(terms).or_insert(tokens);
            }
            progress(Stage::Terms, 0.5 + 0.5 * (shard + 1) as f32 / shards as f32);
        });

        let documents = Lists::grouped(terms, |documents| {
            let mut last = vec![u32::MAX; terms];
            for document in text.words.documents() {
                for term in in_passage.joined(text.words.passage_span(document)) {
                    let is_new =
                        std::mem::replace(&mut last[term.index()], document.0) != document.0;
                    documents.add_or_replace(term.index(), document, is_new);
                }
            }
        });
        (Self { in_passage, fresh, documents, statements }, votes.winners())
    }
}

#[inline(never)]
fn find_matches(
    text: &Text,
    matcher: &Matcher,
    document: DocId,
    sieve: &mut Sieve<(u32, u32)>,
    matches: &mut Vec<Match>,
) {
    matches.clear();
    for span in text.words.of(document).map(|passage| text.words.span(passage)) {
        matcher.find(text, &text.words.tokens[span.clone()], sieve, |variant, at| {
            matches.push((variant, span.start + at.start..span.start + at.end))
        });
    }
    drop_namesakes(matches, text);
}

impl Shard {
    #[inline(never)]
    fn add(&mut self, text: &Text, matcher: &Matcher, document: DocId, matches: &[Match]) {
        let is_echo = |(_, at): &&Match| text.words.tokens[at.start].is_echo();
        let (mut rest, mut inside) = (matches, Vec::new());
        for passage in text.words.of(document) {
            let end = text.words.span(passage).end;
            let own;
            (own, rest) = rest.split_at(rest.partition_point(|(_, at)| at.start < end));
            let fresh = own.iter().filter(|it| !is_echo(it));
            self.fresh.push(fresh.clone().count() as u16);
            let whole = fresh.chain(own.iter().filter(is_echo)).map(|(variant, _)| variant.term);
            matcher.find_in_compounds(text, text.words.tokens_in(passage), |term, _| {
                inside.push(term)
            });
            self.in_passage.push(whole.chain(inside.drain(..)));
        }
        self.phrases.extend(matches.iter().filter(|(_, at)| at.len() > 1).cloned());
    }
}

/// In a document that has "James Brown", "Brown" does not stand for "Gordon Brown". Nor is it a
/// second mention inside the full name.
fn drop_namesakes(matches: &mut Vec<Match>, text: &Text) {
    let tokens = &text.words.tokens;
    let mut of_namesakes = Vec::new();
    let mut in_full_names = Vec::new();
    for (position, (variant, at)) in matches.iter().enumerate().filter(|(_, (it, _))| it.is_surname)
    {
        let is_full_name = |(other, full): &Match| other.term == variant.term && full.end == at.end;
        if matches[position.saturating_sub(12)..position].iter().any(is_full_name) {
            in_full_names.push(at.start);
        } else if tokens[at.start].gap() == Gap::Space
            && text.form(tokens[at.start - 1]).role == Role::Name
        {
            let before = text.form(tokens[at.start - 1]).lemma;
            if may_be_first_name(before, text) && !of_namesakes.contains(&variant.term) {
                of_namesakes.push(variant.term);
            }
        }
    }
    if !of_namesakes.is_empty() || !in_full_names.is_empty() {
        matches.retain(|(variant, at)| {
            !variant.is_surname
                || !(of_namesakes.contains(&variant.term)
                    || in_full_names.binary_search(&at.start).is_ok())
        });
    }
}
