//! How a candidate is spelled, and how alike two of them read.

use super::Namer;
use super::score::Proposal;
use crate::base::ids::LemmaId;

/// A heading this fit is spelled as catalogues spell it: "Toys", though the text says "toy".
const CATALOGUE_FITNESS: f32 = 4.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    Different,
    /// One is a part of the other: "hair" and "hair dryer".
    Nested,
    /// "Film" and "movies", "computer" and "computing".
    Synonym,
    Same,
}

impl Namer<'_> {
    pub(super) fn likeness(&self, a: usize, b: usize) -> Likeness {
        let headings =
            self.candidates[a].heading.zip(self.candidates[b].heading).zip(self.headings);
        if self.is_same(a, b) {
            Likeness::Same
        } else if self.is_within(a, b) || self.is_within(b, a) {
            Likeness::Nested
        } else if share_a_root(self.spelling(a), self.spelling(b))
            || headings.is_some_and(|((a, b), table)| table.synonyms(a).any(|other| other == b))
        {
            Likeness::Synonym
        } else {
            Likeness::Different
        }
    }

    pub(super) fn is_same(&self, a: usize, b: usize) -> bool {
        self.candidates[a].reading == self.candidates[b].reading
    }

    /// Whether `whole` has all the words of `part`, and more.
    pub(super) fn is_within(&self, part: usize, whole: usize) -> bool {
        let (part, whole) = (self.lemmas(part), self.lemmas(whole));
        (1..whole.len()).contains(&part.len()) && part.iter().all(|word| whole.contains(word))
    }

    pub(super) fn lemmas(&self, candidate: usize) -> &[LemmaId] {
        self.candidates[candidate].term.map_or(&[], |term| &self.corpus.term(term).lemmas)
    }

    /// One name, or two joined by "&".
    pub(super) fn label(&self, parts: &[Proposal]) -> String {
        let spell = |part: &Proposal| {
            let own = self.spelling(part.candidate);
            let is_catalogued =
                part.is_covering && self.fitness(part.candidate) >= Some(CATALOGUE_FITNESS);
            self.as_heading(part.candidate)
                .filter(|_| is_catalogued && !has_case(own))
                .unwrap_or(own)
        };
        let label = parts.iter().map(spell).collect::<Vec<_>>().join(" & ");
        let mut letters = label.chars();
        match letters.next() {
            Some(first) if !has_case(&label) => first.to_uppercase().chain(letters).collect(),
            _ => label,
        }
    }

    fn spelling(&self, candidate: usize) -> &str {
        let own = self.candidates[candidate].term.map(|term| self.corpus.term(term).label.as_str());
        own.or_else(|| self.as_heading(candidate)).unwrap_or_default()
    }

    fn as_heading(&self, candidate: usize) -> Option<&str> {
        Some(self.headings?.spelling(self.candidates[candidate].heading?))
    }
}

/// Whether the first word has capitals of its own, which must stay as they are: "iPod", "mRNA".
fn has_case(label: &str) -> bool {
    label.chars().take_while(|&letter| letter != ' ').skip(1).any(char::is_uppercase)
}

/// Whether two names differ only in their last few letters: "Israel" and "Israeli".
fn share_a_root(a: &str, b: &str) -> bool {
    let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count();
    let lengths = [a, b].map(|name| name.chars().count());
    shared >= 4
        && shared + 2 >= lengths[0].min(lengths[1])
        && shared + 6 >= lengths[0].max(lengths[1])
}
