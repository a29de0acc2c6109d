//! How likely a name is to be true of some texts: a logistic model of the evidence.
//!
//! `tables/name-weights.tsv` has a line of weights for each kind of name. `./dev fit` writes it.

use std::sync::LazyLock;

use serde::Serialize;

const FEATURES: usize = 7;

/// Each kind has weights of its own. Without the encoder, cosines are between texts' words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum NameKind {
    /// A general heading, judged with the encoder.
    HeadingByMeaning,
    /// A phrase of the writers', judged with the encoder.
    PhraseByMeaning,
    /// A general heading, judged without it.
    HeadingByWords,
    /// A phrase of the writers', judged without it.
    PhraseByWords,
}

impl NameKind {
    pub(super) fn is_phrase(self) -> bool {
        matches!(self, Self::PhraseByMeaning | Self::PhraseByWords)
    }
}

/// What speaks for a name as that of some texts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NameEvidence {
    /// Which weights apply.
    pub kind: NameKind,
    /// Its cosine to their mean.
    pub closeness: f32,
    /// The same as seen from the collection's mean, or that of a narrower heading if it is greater.
    pub typicality: f32,
    /// The share of them that use it, or a narrower heading.
    pub usage: f32,
    /// Whether it is a proper name.
    pub is_proper: bool,
    /// How many words it has after its second.
    pub extra_words: f32,
}

static WEIGHTS: LazyLock<Vec<Vec<f32>>> = LazyLock::new(|| {
    let weights = |line: &str| line.split('\t').filter_map(|it| it.parse().ok()).collect();
    include_str!("../../tables/name-weights.tsv").lines().skip(1).map(weights).collect()
});

impl NameEvidence {
    /// The numbers that are weighed.
    pub fn features(&self) -> [f32; FEATURES] {
        let unmentioned = if self.is_proper { 1.0 - self.usage } else { 0.0 };
        let Self { closeness, typicality, usage, extra_words, .. } = *self;
        [1.0, closeness, typicality, usage.sqrt(), usage, unmentioned, extra_words]
    }

    /// The log-odds that the name is true.
    #[inline]
    pub(super) fn odds(&self) -> f32 {
        let weights = &WEIGHTS[self.kind as usize];
        self.features().iter().zip(weights).map(|(feature, weight)| feature * weight).sum()
    }
}
