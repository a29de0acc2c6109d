//! Texts to vectors, so that those on one subject are close.
//!
//! A vector has a part from the text's words and, if there is an encoder, one from its names and one
//! from its meaning.

mod brands;
mod context;
mod dense;
mod encoded;
mod gram;
mod latent;
mod matrix;
mod mixed;
mod panel;
mod ridge;
mod rows;
#[cfg(test)]
mod tests;

pub(crate) use dense::{Dense, add_scaled, dot, greatest, length, normalise, resize};
pub(crate) use encoded::{LONG_BYTES, STRETCH_WORDS, reading_cost};
pub(crate) use panel::Panel;
pub(crate) use rows::Rows;

use crate::base::lists::Lists;
use crate::meaning::{Meanings, WIDTH};
use crate::texts::Texts;
use crate::{BuildError, Corpus, Progress};
use brands::{BRANDS, brands};
use encoded::Encoded;
use latent::DIMENSIONS;
use matrix::Matrix;
use ridge::{Features, Ridge};

/// The words' part is fitted on this many texts.
const LATENT_SAMPLE: usize = 20_000;
/// How long the words' part is beside the meaning's, for short texts and for long ones, of which
/// the encoder has read little.
const SHORT_WORDS_WEIGHT: f32 = 0.4;
const LONG_WORDS_WEIGHT: f32 = 0.6;
const BRANDS_WEIGHT: f32 = 0.5;

/// Some texts' vectors. Each is about 1 long, and that of a text which says nothing is zero.
pub(crate) struct Vectors {
    /// By place in the sample.
    pub sample: Dense,
    /// By text: the words' part.
    pub latent: Dense,
    meaning: Option<Meaning>,
    /// Added to the [named part](Self::named) of a vector, it undoes the centring on the mean.
    pub origin: Vec<f32>,
}

struct Meaning {
    matrix: Matrix,
    /// None if the encoder read every text to its end.
    ridge: Option<Ridge>,
    /// By text: its coordinates in the part for names.
    brands: Lists<u32>,
    /// The lengths of the words' part and the meaning's.
    shares: [f32; 2],
}

impl Vectors {
    pub fn new(
        corpus: &Corpus,
        texts: &Texts,
        meanings: Option<&Meanings>,
        progress: Progress,
    ) -> Result<Self, BuildError> {
        // First, since a browser starts again after it has been asked for vectors.
        let encoded = meanings.map(|it| Encoded::read(corpus, texts, it, progress)).transpose()?;
        let mut rows = Rows::new(corpus.word_count());
        for text in texts.passages.iter() {
            rows.push(text.iter().flat_map(|&passage| corpus.words_in(passage)));
        }
        let matrix = Matrix::new(rows, texts.first(LATENT_SAMPLE));
        let mut latent = latent::reduce(&matrix, texts.first(LATENT_SAMPLE), &texts.hashes);
        let documents = (0..texts.len() as u32).map(|text| texts.document(corpus, text));
        context::add(&mut latent, &documents.collect::<Vec<_>>());
        let mut vectors =
            Self { sample: Dense::default(), latent, meaning: None, origin: vec![0.0; DIMENSIONS] };
        let read = encoded.map(|encoded| vectors.learn(corpus, matrix, encoded, texts));
        vectors.sample = vectors.made(texts.sample(), |place| {
            let whole = read.as_ref().filter(|read| read.is_whole.get(place) == Some(&true));
            whole.map(|read| &read.vectors[place])
        });
        Ok(vectors)
    }

    /// Gives back the encoder's vectors, less their mean.
    fn learn(
        &mut self,
        corpus: &Corpus,
        matrix: Matrix,
        mut encoded: Encoded,
        texts: &Texts,
    ) -> Encoded {
        let (mean, count) = (encoded.vectors.mean(), encoded.vectors.len());
        (0..count).for_each(|place| add_scaled(&mut encoded.vectors[place], -1.0, &mean));
        let features = |&text: &u32| (matrix.rows.get(text as usize), &self.latent[text as usize]);
        let ridge = (count < texts.len() || encoded.is_whole.contains(&false)).then(|| {
            let read: Vec<Features> = texts.first(count).iter().map(features).collect();
            Ridge::fit(&read, matrix.columns, &encoded.vectors)
        });
        let weight = if texts.are_short { SHORT_WORDS_WEIGHT } else { LONG_WORDS_WEIGHT };
        let shares = [weight, 1.0].map(|share| share / (1.0 + weight * weight).sqrt());
        let spread = (1.0 - dot(&mean, &mean)).max(0.01).sqrt();
        self.origin = mean.iter().map(|coordinate| coordinate * shares[1] / spread).collect();
        self.meaning = Some(Meaning { matrix, ridge, brands: brands(corpus, texts), shares });
        encoded
    }

    pub fn has_meaning(&self) -> bool {
        self.meaning.is_some()
    }

    pub fn width(&self) -> usize {
        DIMENSIONS + if self.has_meaning() { BRANDS + WIDTH } else { 0 }
    }

    /// Where the part of a vector that names are compared with starts: it runs to the end.
    pub fn named(&self) -> usize {
        self.width() - self.origin.len()
    }

    /// The vectors of texts outside the sample. They are worked out when wanted, and not kept.
    pub fn of(&self, texts: &[u32]) -> Dense {
        self.made(texts, |_| None)
    }

    /// `encoded` gives, by position, the vector of a text that the encoder read to its end.
    fn made<'a>(
        &self,
        texts: &[u32],
        encoded: impl Fn(usize) -> Option<&'a [f32]> + Sync,
    ) -> Dense {
        let latent = |at: usize| &self.latent[texts[at] as usize];
        let Some(Meaning { matrix, ridge, brands, shares }) = &self.meaning else {
            return Dense::of(DIMENSIONS, (0..texts.len()).map(latent));
        };
        let mut vectors = Dense::zeros(texts.len(), self.width());
        let features = |at: usize| {
            encoded(at).is_none().then(|| (matrix.rows.get(texts[at] as usize), latent(at)))
        };
        if let Some(ridge) = ridge {
            ridge.predict(&Vec::from_iter((0..texts.len()).map(features)), &mut vectors);
        }
        vectors.update(|at, vector| {
            let (words, rest) = vector.split_at_mut(DIMENSIONS);
            let (names, sense) = rest.split_at_mut(BRANDS);
            words.copy_from_slice(latent(at));
            brands.get(texts[at] as usize).iter().for_each(|&brand| names[brand as usize] = 1.0);
            encoded(at).inspect(|encoded| sense.copy_from_slice(encoded));
            resize(words, shares[0]);
            resize(names, BRANDS_WEIGHT * shares[1]);
            resize(sense, shares[1]);
        });
        vectors
    }
}

/// At most `most` positions under `count`, evenly spaced and ascending.
pub(crate) fn spread(count: usize, most: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
    let taken = count.min(most);
    (0..taken).map(move |step| (step as u64 * count as u64 / taken as u64) as usize)
}
