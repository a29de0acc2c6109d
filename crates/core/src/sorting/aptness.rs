//! Is a document about a class at all? The best of a few names may still be a bad one, and how
//! near a good one comes depends on the texts. So the general headings set the standard.

use std::ops::Range;

use super::space::Vector;
use crate::base::ranking::best;
use crate::meaning::{Meanings, WIDTH};
use crate::naming::{HEADINGS, heading_texts};
use crate::neighbourhoods::Neighbourhoods;
use crate::vectors::{Dense, Panel, add_scaled, greatest};
use crate::{BuildError, Progress, parallel};

/// A document is put only in a class that is this apt for it.
const STRICT: f32 = 0.65;
/// A list that is that apt for nearly all the documents is meant for all, so the bar falls towards
/// this as their share grows over that range.
const LENIENT: f32 = 0.3;
const MEANT_FOR_ALL: Range<f32> = 0.5..0.9;
/// A description with this cosine to a heading stands for the narrower ones too. "Business" itself
/// is far from a story on a takeover.
const SYNONYMOUS: f32 = 0.7;
/// The standard is the heading of this rank, since the very best may owe that to one word.
const RANK: usize = 3;
/// Neighbours are looked for among this many documents at a time.
const BATCH: usize = 2_500;
const SHARD: usize = 128;

/// How apt each class is for one document: 0 is as apt as the average heading, and 1 as the best.
pub(super) struct Aptness {
    of_class: Vec<f32>,
    bar: f32,
}

impl Aptness {
    /// Whether the document may be put in some class.
    pub fn is_enough(&self) -> bool {
        (0..self.of_class.len()).any(|class| self.allows(class))
    }

    pub fn allows(&self, class: usize) -> bool {
        self.of_class[class] >= self.bar
    }

    /// Whether no heading would do better.
    pub fn is_plain(&self, class: usize) -> bool {
        self.of_class[class] >= 1.0
    }

    /// How far a guess of this class can be trusted, from 0 to 1.
    pub fn trust(&self, class: usize) -> f32 {
        self.of_class[class].clamp(0.0, 1.0)
    }
}

pub(super) struct Standard {
    /// The headings, and then the descriptions.
    panel: Panel,
    /// By class: the positions in the panel that stand for it.
    classes: Vec<Vec<usize>>,
}

impl Standard {
    /// Each description is a unit vector with its class.
    pub fn new(
        meanings: &Meanings,
        descriptions: &[(&[f32], usize)],
        classes: usize,
        progress: Progress,
    ) -> Result<Self, BuildError> {
        let headings = meanings.of(&heading_texts(), progress)?;
        let vectors = || descriptions.iter().map(|it| it.0);
        let panel = Panel::new(headings.iter().map(|it| &it[..]).chain(vectors()));
        let mut classes = vec![Vec::new(); classes];
        for (at, cosines) in panel.products(vectors()).iter().enumerate() {
            let (own, nearest) =
                (&mut classes[descriptions[at].1], greatest(&cosines[..headings.len()]));
            own.push(headings.len() + at);
            if cosines[nearest] > SYNONYMOUS {
                let is_under = |it: &usize| HEADINGS.broader[*it].contains(&(nearest as u32));
                own.extend((0..headings.len()).filter(is_under).chain([nearest]));
            }
        }
        Ok(Self { panel, classes })
    }

    /// For documents in a random order. Each is judged alone and with those like it, and the better
    /// counts: an opening may not say what its document is about.
    pub fn aptness(&self, documents: &[Vector]) -> Vec<Aptness> {
        let size = documents.len().div_ceil(documents.len().div_ceil(BATCH).max(1));
        let batch = |batch: &[Vector]| {
            let alone = Dense::of(WIDTH, batch.iter().map(|it| &it[..]));
            let (mean, mut centred) = (alone.mean(), alone.clone());
            (0..alone.len()).for_each(|at| add_scaled(&mut centred[at], -1.0, &mean));
            let near = Neighbourhoods::find(&centred.normalised());
            let together = near.means(&near.means(&alone, usize::MAX), usize::MAX);
            let better = |(one, other): (Vec<f32>, Vec<f32>)| -> Vec<f32> {
                one.into_iter().zip(other).map(|(one, other)| one.max(other)).collect()
            };
            self.measure(&alone).into_iter().zip(self.measure(&together)).map(better)
        };
        let all: Vec<Vec<f32>> = documents.chunks(size.max(1)).flat_map(batch).collect();
        let suited = all.iter().filter(|own| own.iter().any(|&aptness| aptness >= STRICT));
        let share = suited.count() as f32 / all.len() as f32;
        let Range { start, end } = MEANT_FOR_ALL;
        let bar = STRICT + (LENIENT - STRICT) * ((share - start) / (end - start)).clamp(0.0, 1.0);
        all.into_iter().map(|of_class| Aptness { of_class, bar }).collect()
    }

    fn measure(&self, points: &Dense) -> Vec<Vec<f32>> {
        let aptness = |cosines: &[f32]| {
            let headings = &cosines[..HEADINGS.labels.len()];
            let usual = headings.iter().sum::<f32>() / headings.len() as f32;
            let standard = best(headings.iter().copied().zip(0..), RANK)[RANK - 1].0;
            let nearest = |own: &[usize]| own.iter().map(|&at| cosines[at]).fold(-1.0, f32::max);
            let share = |own: &Vec<usize>| (nearest(own) - usual) / (standard - usual).max(1e-3);
            self.classes.iter().map(share).collect()
        };
        let shards = parallel::map(points.len().div_ceil(SHARD), |shard| {
            let products = self.panel.products(points.iter().skip(shard * SHARD).take(SHARD));
            products.iter().map(aptness).collect::<Vec<_>>()
        });
        shards.into_iter().flatten().collect()
    }
}
