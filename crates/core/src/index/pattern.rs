//! Typed words, as something to find in tokens.
//!
//! A compound may be whole or in parts on either side, so `"box office"` finds `box-office`, and
//! `e-mail` finds `email` and `e mail`.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::corpus::{SpellingId, Spellings};
use crate::text::{Gap, Token, parts, scan};
use crate::{Corpus, DocId, WordId};

/// Words in a row. It is a way from place 0 to the last, where each step takes one word or part.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Pattern {
    /// The steps from each place but the last.
    places: Vec<Vec<Step>>,
}

#[derive(Clone, Debug, PartialEq)]
struct Step {
    takes: Takes,
    /// The most that may stand before the word.
    gap: Gap,
    to: usize,
}

#[derive(Clone, Debug, PartialEq)]
enum Takes {
    Stem(WordId),
    /// In ascending order.
    Spellings(Vec<SpellingId>),
}

impl Pattern {
    /// These very words, apart from letter case and plurals. A `*` stands for any ending.
    pub fn exact(corpus: &Corpus, typed: &str) -> Self {
        let spellings = &corpus.postings().spellings;
        let mut pattern = Self { places: Vec::new() };
        scan(typed, corpus.text.word_breaks.as_ref(), |bytes, gap| {
            let is_cut = typed[bytes.end..].starts_with('*');
            let follows_star = typed[..bytes.start].trim_end_matches([' ', '-']).ends_with('*');
            let gap = if gap <= Gap::Possessive || follows_star {
                Gap::Possessive
            } else {
                gap.max(Gap::Bracket)
            };
            pattern.push(&typed[bytes], gap, |word, is_last| match is_cut && is_last {
                true => Takes::Spellings(spellings.starting_with(word)),
                false => Takes::Spellings(spellings.same_as(&corpus.text, word)),
            });
        });
        pattern
    }

    /// One word in any of its forms; none for a stop word or one that no document has.
    pub fn loose(corpus: &Corpus, typed: &str) -> Option<Self> {
        let (spellings, mut pattern) = (&corpus.postings().spellings, Self { places: Vec::new() });
        pattern.push(typed, Gap::Paragraph, |word, _| {
            match spellings.word_like(&corpus.text, word) {
                Some(word) => Takes::Stem(word),
                None if word == typed => Takes::Spellings(Vec::new()),
                None => Takes::Spellings(spellings.same_as(&corpus.text, word)),
            }
        });
        let is_known = pattern.steps().any(|step| matches!(step.takes, Takes::Stem(_)));
        is_known.then_some(pattern)
    }

    /// `takes` is told whether what it is given ends the word.
    fn push(&mut self, word: &str, gap: Gap, takes: impl Fn(&str, bool) -> Takes) {
        let (parts, from) = (parts(word), self.places.len());
        let end = from + parts.len().max(1);
        self.places.resize(end, Vec::new());
        self.places[from].push(Step { takes: takes(word, true), gap, to: end });
        for (place, part) in (from..).zip(parts) {
            let gap = if place == from { gap } else { Gap::Hyphen };
            self.places[place].push(Step {
                takes: takes(part, place + 1 == end),
                gap,
                to: place + 1,
            });
        }
    }

    fn steps(&self) -> impl Iterator<Item = &Step> {
        self.places.iter().flatten()
    }

    /// The words that it can take, with repeats.
    pub fn words(&self, spellings: &Spellings) -> impl Iterator<Item = WordId> {
        self.steps().flat_map(|step| step.takes.words(spellings)).flatten()
    }

    /// The documents that have it, in ascending order.
    pub fn documents(&self, corpus: &Corpus, in_title: bool) -> Vec<DocId> {
        let mut documents = self.candidates(corpus);
        if in_title
            || !matches!(self.steps().collect::<Vec<_>>()[..], [Step { takes: Takes::Stem(_), .. }])
        {
            let (spellings, words) = (&corpus.postings().spellings, &corpus.text.words);
            documents.retain(|&document| {
                let all = words.document_span(document);
                let end = if in_title { words.body_span(document).start } else { all.end };
                self.find(spellings, &words.tokens[all.start..end]).next().is_some()
            });
        }
        documents
    }

    /// The documents that have a word for the place that the fewest can pass.
    fn candidates(&self, corpus: &Corpus) -> Vec<DocId> {
        let postings = corpus.postings();
        let words_over = |place: usize| {
            let steps = self.places[..=place].iter().flatten();
            let words = steps
                .filter(|step| step.to > place)
                .flat_map(|step| step.takes.words(&postings.spellings));
            let mut words: Vec<WordId> = words.collect::<Option<_>>()?;
            words.sort_unstable();
            words.dedup();
            Some(words)
        };
        let listed =
            |words: &Vec<WordId>| words.iter().map(|&it| postings.of(it).len()).sum::<usize>();
        // Stop words are not listed.
        let Some(words) = (0..self.places.len()).filter_map(words_over).min_by_key(listed) else {
            return corpus.document_ids();
        };
        let mut documents: Vec<DocId> =
            words.iter().flat_map(|&it| postings.of(it)).map(|it| it.0).collect();
        documents.sort();
        documents.dedup();
        documents
    }

    /// Each run of tokens that has it, in the order of their starts.
    pub fn find(
        &self,
        spellings: &Spellings,
        tokens: &[Token],
    ) -> impl Iterator<Item = Range<usize>> {
        let opening = self.places.first().map_or(&[][..], Vec::as_slice);
        let opens = move |spelling| opening.iter().any(|step| step.takes.has(spellings, spelling));
        (0..tokens.len()).filter_map(move |start| {
            let (token, parts) = (tokens[start], spellings.parts(tokens[start]));
            let may_start = opens(token.form().0) || parts.clone().any(opens);
            let mut starts = (0..parts.len().max(1)).filter(|_| may_start);
            Some(start..starts.find_map(|part| self.end_from(spellings, tokens, start, part))?)
        })
    }

    /// The token after a match that starts at this part of this token.
    fn end_from(
        &self,
        spellings: &Spellings,
        tokens: &[Token],
        start: usize,
        part: usize,
    ) -> Option<usize> {
        // Each is a place, and the token and the part of it that come next.
        let (mut pending, mut tried) = (vec![(0, start, part)], FxHashSet::default());
        while let Some((place, at, part)) = pending.pop() {
            let Some(steps) = self.places.get(place) else {
                return Some(at + usize::from(part > 0));
            };
            let Some(&token) = tokens.get(at) else { continue };
            let parts = spellings.parts(token);
            let whole = (part == 0).then_some((token.form().0, (at + 1, 0)));
            let after_part = if part + 1 < parts.len() { (at, part + 1) } else { (at + 1, 0) };
            for (spelling, (at, next)) in
                whole.into_iter().chain(parts.clone().nth(part).zip(Some(after_part)))
            {
                for step in
                    steps.iter().filter(|step| place == 0 || part > 0 || token.gap() <= step.gap)
                {
                    if step.takes.has(spellings, spelling) && tried.insert((step.to, at, next)) {
                        pending.push((step.to, at, next));
                    }
                }
            }
        }
        None
    }
}

impl Takes {
    #[inline]
    fn has(&self, spellings: &Spellings, spelling: SpellingId) -> bool {
        match self {
            Self::Stem(word) => spellings.word(spelling) == Some(*word),
            Self::Spellings(all) => all.binary_search(&spelling).is_ok(),
        }
    }

    /// None stands for a stop word.
    fn words(&self, spellings: &Spellings) -> Vec<Option<WordId>> {
        match self {
            Self::Stem(word) => vec![Some(*word)],
            Self::Spellings(all) => all.iter().map(|&it| spellings.word(it)).collect(),
        }
    }
}
