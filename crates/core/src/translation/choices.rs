//! What one name might be in English: a word, a heading, its own words one by one, or two words
//! for a compound.
//!
//! A choice's score is its cosine to the name, amended by the weights here and in the dictionary.

use super::dictionary::{Dictionary, Kind};
use crate::base::ranking::best;
use crate::meaning::WIDTH;
use crate::vectors::dot;

pub(super) type Vector = [f32; WIDTH];

/// A name that is far from all words has a high cosine even to those that are merely related.
const DISTINCTNESS_WEIGHT: f32 = 0.245;
/// What a choice loses by being an adjective, by having fewer words than the name, by being two
/// words for one, and by having its words in an unlikely order.
const ADJECTIVE: f32 = 0.04;
const SHORTER: f32 = 0.06;
const COMPOUND: f32 = 0.07;
const REORDERED: f32 = 0.06;
/// What a phrase gains by starting with an adjective.
const QUALIFIED: f32 = 0.02;
/// How much the whole name counts when one of its words is looked up.
const WHOLE_WEIGHT: f32 = 0.2;
/// Words with a greater cosine would say the same thing twice.
const SYNONYMS: f32 = 0.62;
/// A name with a word this near is no compound.
const SAME: f32 = 0.93;
/// How many of the nearest words are choices, and how many may be in a compound.
const WORDS: usize = 8;
const SHORTLIST: usize = 400;

/// A name as the model reads it.
pub(super) struct Reading {
    /// In lower case, which the model knows best, and then as it is written, if that differs.
    pub whole: Vec<Vector>,
    /// Those of its words that are no stop words, in the order that English is likely to have.
    pub words: Vec<Vector>,
}

pub(super) struct Choices {
    /// The direction and distance of each spelling from the middle of all words.
    spellings: Vec<(Vector, f32)>,
    /// Positions in the dictionary, each with what its score has beside its cosine.
    pub words: Vec<(usize, f32)>,
    pub phrases: Vec<(String, f32)>,
}

impl Choices {
    pub fn new(name: &Reading, dictionary: &Dictionary) -> Self {
        let centred = |vector: &Vector| dictionary.centred(*vector);
        let spellings: Vec<_> = name.whole.iter().map(centred).collect();
        let parts = name.words.iter().filter(|_| (2..=3).contains(&name.words.len()));
        let all: Vec<_> = spellings.iter().copied().chain(parts.map(centred)).collect();
        let cosines = dictionary.panel.products(all.iter().map(|(vector, _)| &vector[..]));
        let cosine =
            |word: usize| (0..spellings.len()).map(|at| cosines[at][word]).fold(0.0, f32::max);
        let each_word = || dictionary.words.iter().zip(0..);

        let bonus = |at: usize| {
            let word = &dictionary.words[at];
            let is_shorter = name.words.len() > 1 && !word.spelling.contains(' ');
            word.merit
                - if word.kind == Kind::Adjective { ADJECTIVE } else { 0.0 }
                - if is_shorter { SHORTER } else { 0.0 }
        };
        let nearest = best(each_word().map(|(_, at)| (cosine(at) + bonus(at), at)), SHORTLIST);
        let words = nearest.iter().take(WORDS).map(|&(_, at)| (at, bonus(at))).collect();

        let look_up = |part: &[f32]| {
            let plain = each_word().filter(|(word, _)| word.kind != Kind::Heading);
            let scored =
                plain.map(|(it, at)| (part[at] + it.merit + WHOLE_WEIGHT * cosine(at), at));
            best(scored, 5 - name.words.len()).into_iter().map(|(_, at)| at).collect()
        };
        let runs = match name.words.len() {
            1 if cosine(nearest[0].1) < SAME => compounds(&nearest, dictionary),
            _ => word_for_word(cosines.iter().skip(spellings.len()).map(look_up)),
        };
        let phrases = runs.into_iter().filter_map(|(run, cost)| phrase(&run, cost, dictionary));
        Self { words, phrases: phrases.collect(), spellings }
    }

    /// The name's direction from the middle of all words.
    pub fn direction(&self) -> &Vector {
        &self.spellings[0].0
    }

    /// How near a choice with this direction is to the name.
    pub fn nearness(&self, choice: &[f32]) -> f32 {
        let nearness =
            |(own, distance): &(Vector, f32)| dot(own, choice) - DISTINCTNESS_WEIGHT * distance;
        self.spellings.iter().map(nearness).fold(f32::MIN, f32::max)
    }
}

/// Some words of the dictionary in a row, and what that choice loses.
type Run = (Vec<usize>, f32);

/// Every way to take one counterpart of each word, forwards and backwards.
fn word_for_word(counterparts: impl Iterator<Item = Vec<usize>>) -> Vec<Run> {
    let runs = counterparts.fold(vec![Vec::new()], |runs, next| {
        runs.iter().flat_map(|run| next.iter().map(move |&it| [&run[..], &[it]].concat())).collect()
    });
    let both = |run: Vec<usize>| [(run.iter().rev().copied().collect(), REORDERED), (run, 0.0)];
    runs.into_iter().flat_map(both).collect()
}

/// For each of the two nearest words, the two others that best supply what it lacks.
fn compounds(nearest: &[(f32, usize)], dictionary: &Dictionary) -> Vec<Run> {
    let plain = nearest.iter().filter(|it| dictionary.words[it.1].kind != Kind::Heading);
    let mut runs = Vec::new();
    for &(score, first) in plain.clone().take(2) {
        let together = |&(other, second): &(f32, usize)| {
            let alike = dot(&dictionary.vectors[first], &dictionary.vectors[second]);
            let merits = dictionary.words[first].merit + dictionary.words[second].merit;
            (alike <= SYNONYMS).then(|| ((score + other - merits) / (1.0 + alike).sqrt(), second))
        };
        for (_, second) in best(plain.clone().filter_map(together), 2) {
            runs.extend([(vec![first, second], COMPOUND), (vec![second, first], COMPOUND)]);
        }
    }
    runs
}

/// None unless the words could be a noun phrase.
fn phrase(run: &[usize], cost: f32, dictionary: &Dictionary) -> Option<(String, f32)> {
    let words = || run.iter().map(|&at| &dictionary.words[at]);
    let repeats =
        |two: &[usize]| dot(&dictionary.vectors[two[0]], &dictionary.vectors[two[1]]) > SYNONYMS;
    (words().next_back()?.kind != Kind::Adjective && !run.windows(2).any(repeats)).then(|| {
        let spellings: Vec<&str> = words().map(|word| word.spelling.as_str()).collect();
        let gain = if dictionary.words[run[0]].kind == Kind::Adjective { QUALIFIED } else { 0.0 };
        (spellings.join(" "), words().map(|word| word.merit).fold(f32::MAX, f32::min) + gain - cost)
    })
}
