//! Where a document speaks of some terms or words.

use std::ops::Range;

use super::Results;
use super::density::Density;
use crate::base::sieve::Sieve;
use crate::text::scan;
use crate::{Corpus, DocId, PassageId, TermId};

/// One use of a term, to highlight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    /// The passage that it is in.
    pub passage: PassageId,
    /// Whether `bytes` are of the document's title and not its text.
    pub in_title: bool,
    /// Its place in the source.
    pub bytes: Range<u32>,
}

impl Corpus {
    /// A document's uses of any of the terms, in order and with none inside another.
    pub fn mentions(&self, document: DocId, terms: &[TermId]) -> Vec<Mention> {
        self.passages(document).flat_map(|passage| self.mentions_in(passage, terms)).collect()
    }

    fn mentions_in(&self, passage: PassageId, terms: &[TermId]) -> Vec<Mention> {
        let listed = self.terms_in(passage);
        let mut found = Vec::new();
        if listed.iter().any(|term| terms.contains(term)) {
            let (matcher, tokens) = (&self.terms.matcher, self.text.words.tokens_in(passage));
            let mut add = |term, at| {
                found.extend((terms.contains(&term) && listed.contains(&term)).then_some(at));
            };
            matcher.find(&self.text, tokens, &mut Sieve::default(), |it, at| add(it.term, at));
            matcher.find_in_compounds(&self.text, tokens, add);
        }
        self.locate(passage, found)
    }

    /// A document's uses of what a search asked for.
    pub fn mentions_of_query(&self, document: DocId, results: &Results) -> Vec<Mention> {
        let spellings = &self.postings().spellings;
        let in_passage = |passage| {
            let (tokens, is_title) =
                (self.text.words.tokens_in(passage), self.passage(passage).in_title);
            let patterns = results.wanted.iter().filter(|it| is_title || !it.in_title);
            self.locate(
                passage,
                patterns.flat_map(|it| it.pattern.find(spellings, tokens)).collect(),
            )
        };
        self.passages(document).flat_map(in_passage).collect()
    }

    /// The passage that says most of the terms: of the text if it has them, else the title.
    pub fn best_passage(&self, document: DocId, terms: &[TermId]) -> Option<PassageId> {
        let mut density = Density::new(self, terms);
        self.best_passage_by(document, |passage| density.of(passage))
    }

    /// The first passage with the best score. A title is shown anyway, so it is
    /// chosen only if no passage of the text scores.
    pub(super) fn best_passage_by(
        &self,
        document: DocId,
        mut score: impl FnMut(PassageId) -> f32,
    ) -> Option<PassageId> {
        let rank = |&(passage, score): &(PassageId, f32)| {
            (score > 0.0, !self.passage(passage).in_title, score)
        };
        let scored = self.passages(document).map(|passage| (passage, score(passage)));
        scored
            .reduce(|best, next| if rank(&next) > rank(&best) { next } else { best })
            .map(|(passage, _)| passage)
    }

    /// Runs of a passage's tokens as places in the source.
    pub(crate) fn locate(&self, id: PassageId, mut runs: Vec<Range<usize>>) -> Vec<Mention> {
        if runs.is_empty() {
            return Vec::new();
        }
        runs.sort_by_key(|run| run.start);
        runs.dedup_by(|next, last| {
            let overlaps = next.start < last.end;
            if overlaps {
                last.end = last.end.max(next.end);
            }
            overlaps
        });
        let (passage, mut words) = (self.passage(id), Vec::new());
        scan(self.passage_text(id), self.text.word_breaks.as_ref(), |bytes, _| words.push(bytes));
        let mention = |run: Range<usize>| {
            let (start, end) =
                (words.get(run.start)?.start as u32, words.get(run.end - 1)?.end as u32);
            Some(Mention {
                passage: id,
                in_title: passage.in_title,
                bytes: passage.bytes.start + start..passage.bytes.start + end,
            })
        };
        runs.into_iter().filter_map(mention).collect()
    }
}
