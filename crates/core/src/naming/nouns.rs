//! Outside English: which of the collection's words are nouns, and which of those spell headings.
//!
//! The multilingual model can judge the heading "Economy" against German texts. It is then shown as
//! the writers' own "Wirtschaft", however seldom they use that. A heading that they have no word for
//! is not shown.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::headings::{HEADINGS, heading_texts};
use crate::base::ids::LemmaId;
use crate::base::ranking::best;
use crate::meaning::{Meanings, Model, WIDTH};
use crate::text::{Role, folded};
use crate::texts::Texts;
use crate::vectors::{Dense, Panel, Vectors, add_scaled, dot, greatest, normalise};
use crate::{BuildError, Corpus, Language, Progress, TermId};

/// So many of the commonest words are encoded.
const MOST_WORDS: usize = 3_000;
/// A word that is used less often is no term, but may well be a noun.
const RARE: u32 = 3;
/// With lower log-odds of being a noun, a word is a verb, an adjective or an adverb.
const LEAST_ODDS: f32 = -1.5;
/// A noun's cosine to a heading, from which it may spell it.
const NEAR: f32 = 0.78;
/// The model reads a word that is English too as English, though German "Art" is no art. So such a
/// noun must be this near, and it loses this much against others, being perhaps from a quoted title.
const NEAR_IF_BORROWED: f32 = 0.9;
const BORROWED: f32 = 0.15;
/// What it adds that the noun's texts are about the heading, and that it is common. Between two
/// nouns, that counts twice.
const ABOUTNESS_WEIGHT: f32 = 0.2;
const USES_WEIGHT: f32 = 0.02;
/// What the sum must reach.
const BAR: f32 = 0.96;

/// A logistic model of being a noun, fitted on English words. The last weight is its constant.
static NOUN_WEIGHTS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    include_str!("../../tables/noun-weights.txt").lines().filter_map(|it| it.parse().ok()).collect()
});

/// Some texts and their vectors.
type Source<'a> = (&'a Corpus, &'a Texts, &'a Vectors);

/// The words that names are made of, in the language of some texts.
#[derive(Default)]
pub(super) struct Wording {
    /// Each heading as it is shown, if it can be. There are none from foreign words alone.
    pub headings: Vec<Option<String>>,
    is_english: bool,
    /// The heading that each of some foreign nouns spells.
    by_noun: FxHashMap<String, u32>,
    /// The terms that the model takes for no nouns.
    pub unfit: Vec<TermId>,
}

impl Wording {
    pub fn find(
        source: Source,
        meanings: Option<&Meanings>,
        progress: Progress,
    ) -> Result<Self, BuildError> {
        let (corpus, texts, _) = source;
        let documents = texts.sample().iter().filter_map(|&text| texts.document(corpus, text));
        let languages = documents.map(|it| corpus.language(it));
        let is_english = Language::commonest(languages.clone()) == Some(Language::ENGLISH);
        let mut wording = Self { is_english, ..Self::default() };
        if let Some(meanings) = meanings.filter(|it| it.model() == Model::Multilingual)
            && let Some(language) =
                Language::commonest(languages.filter(|&it| it != Language::ENGLISH))
        {
            let nouns = Nouns::find(corpus, meanings, progress)?;
            wording.headings = nouns.spell_headings(language, source, meanings, progress)?;
            let spelled = wording.headings.iter().zip(0..);
            wording.by_noun = spelled.filter_map(|(noun, at)| Some((noun.clone()?, at))).collect();
            wording.unfit = nouns.others;
        }
        if is_english {
            wording.headings = HEADINGS.labels.iter().map(|&label| Some(label.into())).collect();
        }
        Ok(wording)
    }

    /// The heading that a phrase spells.
    pub fn heading(&self, phrase: &str) -> Option<u32> {
        self.by_noun.get(phrase).copied().or(HEADINGS.find(phrase).filter(|_| self.is_english))
    }
}

/// The commonest words that are not English.
#[derive(Default)]
struct Nouns {
    nouns: Vec<Word>,
    others: Vec<TermId>,
}

struct Word {
    lemma: LemmaId,
    label: String,
    is_english_too: bool,
    vector: [f32; WIDTH],
}

impl Nouns {
    fn find(corpus: &Corpus, meanings: &Meanings, progress: Progress) -> Result<Self, BuildError> {
        let (text, lemmas) = (&corpus.text, &corpus.text.vocabulary.lemmas);
        let mut terms = vec![None; lemmas.len()];
        for term in (0..corpus.term_count()).map(TermId::at) {
            if let [lemma] = corpus.term(term).lemmas[..] {
                terms[lemma.index()] = Some(term);
            }
        }
        let open = lemmas.iter().zip(0..).filter(|&(it, at)| {
            it.language != Language::ENGLISH
                && (terms[at].is_some() || it.can_be_term && it.uses < RARE)
        });
        let common = best(open.map(|(lemma, at)| (lemma.uses as f32, at)), MOST_WORDS);
        let label = |&(_, at): &(f32, usize)| match terms[at] {
            Some(term) => corpus.term(term).label.clone(),
            None => text.plain(text.spelling(lemmas[at].form).into(), lemmas[at].language),
        };
        let labels: Vec<String> = common.iter().map(label).collect();
        let vectors =
            meanings.of(&Vec::from_iter(labels.iter().map(|it| it.to_lowercase())), progress)?;

        let mut found = Self::default();
        for (((_, at), label), vector) in common.into_iter().zip(labels).zip(vectors) {
            let lemma = LemmaId::at(at);
            let is_marked = lemmas[at].language.capitalises_nouns()
                || text.vocabulary.role(lemma) == Role::Name;
            if is_marked || dot(&vector, &NOUN_WEIGHTS) + NOUN_WEIGHTS[WIDTH] >= LEAST_ODDS {
                let is_english_too =
                    !text.vocabulary.is_foreign(&folded(&label)) && label.is_ascii();
                found.nouns.push(Word { lemma, label, is_english_too, vector });
            } else {
                found.others.extend(terms[at]);
            }
        }
        Ok(found)
    }

    /// For each heading, the noun of this language that spells it. No noun spells two.
    fn spell_headings(
        &self,
        language: Language,
        (corpus, texts, vectors): Source,
        meanings: &Meanings,
        progress: Progress,
    ) -> Result<Vec<Option<String>>, BuildError> {
        let lemmas = &corpus.text.vocabulary.lemmas;
        let headings = meanings.of(&heading_texts(), progress)?;
        let middle = Dense::of(WIDTH, headings.iter().map(|it| &it[..])).mean();
        let centred = |vectors: Vec<&[f32; WIDTH]>| {
            Dense::filled(vectors.len(), WIDTH, |at, centred| {
                centred.copy_from_slice(vectors[at]);
                add_scaled(centred, -1.0, &middle);
                normalise(centred);
            })
        };
        let is_native = |word: &&Word| {
            let is_title =
                word.is_english_too && corpus.text.vocabulary.role(word.lemma) == Role::Name;
            lemmas[word.lemma.index()].language == language
                && !is_title
                && (language.is_latin() || !word.label.is_ascii())
        };
        let nouns: Vec<&Word> = self.nouns.iter().filter(is_native).collect();
        let cosines = Panel::new(centred(headings.iter().collect()).iter())
            .products(centred(nouns.iter().map(|it| &it.vector).collect()).iter());
        let pairs = nouns.into_iter().zip(cosines.iter()).filter_map(|(noun, cosines)| {
            let heading = greatest(cosines);
            (cosines[heading] >= if noun.is_english_too { NEAR_IF_BORROWED } else { NEAR })
                .then_some((noun, heading, cosines[heading]))
        });
        let pairs: Vec<_> = pairs.collect();
        let subjects = subjects(pairs.iter().map(|it| it.0.lemma), corpus, texts, vectors);

        let mut spelled = vec![(0.0, None); headings.len()];
        for ((noun, heading, cosine), subject) in pairs.into_iter().zip(subjects.iter()) {
            let commonness = USES_WEIGHT * libm::logf(lemmas[noun.lemma.index()].uses as f32);
            let score = cosine + ABOUTNESS_WEIGHT * dot(subject, &headings[heading]) + commonness;
            let rank = score + commonness - if noun.is_english_too { BORROWED } else { 0.0 };
            if score >= BAR && rank > spelled[heading].0 {
                spelled[heading] = (rank, Some(noun.label.clone()));
            }
        }
        Ok(spelled.into_iter().map(|(_, label)| label).collect())
    }
}

/// For each lemma, the direction in meaning of the sample's texts that use it.
fn subjects(
    lemmas: impl ExactSizeIterator<Item = LemmaId>,
    corpus: &Corpus,
    texts: &Texts,
    vectors: &Vectors,
) -> Dense {
    let mut sums = Dense::zeros(lemmas.len(), WIDTH);
    let mut positions = vec![None; corpus.text.vocabulary.lemmas.len()];
    lemmas.enumerate().for_each(|(at, lemma)| positions[lemma.index()] = Some(at));
    for (&text, vector) in texts.sample().iter().zip(vectors.sample.iter()) {
        let tokens = texts.get(text).iter().flat_map(|&it| corpus.text.words.tokens_in(it));
        for at in tokens.filter_map(|&token| positions[corpus.text.form(token).lemma.index()]) {
            add_scaled(&mut sums[at], 1.0, &vector[vectors.named()..]);
        }
    }
    sums.normalised()
}
