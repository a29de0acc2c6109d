//! In a collection of several languages, texts should be near by subject and not by language.
//!
//! The model reads them all alike, but each language's texts have their own country, people and
//! style. So their mean is moved to that of the commonest language.

use super::{Dense, add_scaled, dot, normalise};
use crate::texts::Texts;
use crate::{Corpus, Language};

/// Means are moved together from as far apart as the first, and not at all from the second. Texts
/// that differ so much are about other things.
const DISTANCES: [f32; 2] = [0.35, 0.5];

/// Takes what sets each language apart from the unit vectors of the sample's first texts.
pub(super) fn level(vectors: &mut Dense, corpus: &Corpus, texts: &Texts) {
    let language = |&text: &u32| texts.document(corpus, text).map(|it| corpus.language(it));
    let languages: Vec<_> = texts.first(vectors.len()).iter().map(language).collect();
    let places =
        |language| (0..).zip(&languages).filter(move |it| *it.1 == language).map(|it| it.0);
    let mean = |vectors: &Dense, language| {
        Dense::of(vectors.width(), places(language).map(|place| &vectors[place])).mean()
    };
    let main = Language::commonest(languages.iter().flatten().copied());
    for language in Language::all().map(Some).filter(|it| *it != main && languages.contains(it)) {
        let mut offset = mean(vectors, language);
        add_scaled(&mut offset, -1.0, &mean(vectors, main));
        // The means of a few texts are apart by chance.
        let chance: f32 = [language, main].map(|it| 1.0 / places(it).count() as f32).iter().sum();
        let (square, [near, far]) = (dot(&offset, &offset), DISTANCES);
        let real = (square - chance).max(0.0);
        let share =
            ((far - real.sqrt()) / (far - near)).clamp(0.0, 1.0) * real / square.max(chance);
        for place in places(language) {
            add_scaled(&mut vectors[place], -share, &offset);
            normalise(&mut vectors[place]);
        }
    }
}
