//! How much more a term is used in some documents than elsewhere.

use crate::text::Category;
use crate::{Corpus, TermId};

pub(super) struct Counted {
    pub term: TermId,
    /// Its units and its uses, repeated text apart.
    pub units: u32,
    pub uses: u32,
    pub last_unit: u32,
}

impl Counted {
    /// A text comes back to what it is about.
    pub fn burstiness(&self) -> f32 {
        (self.uses as f32 / self.units as f32).min(2.5)
    }
}

/// Sets a scope against the rest of the corpus or, if it is most of it, against general English.
pub(super) struct Contrast<'a> {
    pub corpus: &'a Corpus,
    pub scope: usize,
    pub words: usize,
}

impl Contrast<'_> {
    pub fn is_part(&self) -> bool {
        2 * self.scope <= self.corpus.documents().len()
    }

    /// The paper's measure: how many times more frequent a term is here than in the collection.
    pub fn ratio(&self, it: &Counted) -> f32 {
        if self.is_part() { self.against_corpus(it) } else { self.against_english(it) }
    }

    fn against_corpus(&self, it: &Counted) -> f32 {
        let everywhere = self.corpus.documents_with(it.term).len() as f32;
        ((it.units as f32).min(everywhere) / self.scope as f32)
            / (everywhere / self.corpus.documents().len() as f32)
    }

    fn against_english(&self, it: &Counted) -> f32 {
        1e9 * it.uses as f32
            / self.words as f32
            / libm::exp2f(self.corpus.term(it.term).general_frequency.into())
    }

    /// The ratio alone prefers rare accidents, so it is weighed with count and burstiness.
    pub fn weight(&self, it: &Counted) -> f32 {
        let term = self.corpus.term(it.term);
        let unusual = libm::log2f(self.against_english(it)).clamp(0.5, 5.0);
        let typical = if self.is_part() {
            libm::log2f(self.against_corpus(it) / 1.25).clamp(0.0, 3.0)
        } else {
            1.0
        };

        let form = match term.lemmas[..] {
            [word]
                if !term.is_name
                    && self.corpus.text.vocabulary.lemmas[word.index()].category
                        == Category::Abstract =>
            {
                0.8
            }
            [_] => 1.0,
            _ => 1.3,
        };
        (it.units as f32).sqrt() * unusual.sqrt() * typical * it.burstiness() * form
    }
}
