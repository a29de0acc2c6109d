//! The names that are considered for one group of texts, and how each fits each neighbourhood.

use super::{NameEvidence, NameKind, Names};
use crate::base::lists::Lists;
use crate::base::ranking::best;
use crate::parallel;
use crate::vectors::{Dense, Panel, Vectors, add_scaled, length};

/// Each neighbourhood that votes brings in its nearest few headings.
const VOTES: usize = 2;
/// Added to the log-odds of a heading and of a phrase. The weights are fitted to whole groups, and a
/// neighbourhood is less pure.
const LENIENCY: [f32; 2] = [0.75, 0.5];
const SHARD: usize = 64;

/// Some names, in ascending order.
pub(crate) struct Pool<'a> {
    all: &'a Names,
    pub names: Vec<u32>,
}

/// By neighbourhood and by position in a pool.
pub(crate) struct Verdicts {
    /// The chance that the name is true of it.
    pub truth: Dense,
    /// The name's cosine to it.
    pub closeness: Dense,
    /// That cosine as seen from the group's centre: how well the name tells it from the others.
    pub contrast: Dense,
}

impl Verdicts {
    /// Only these names'.
    pub fn columns(&self, columns: &[usize]) -> Self {
        let [truth, closeness, contrast] =
            [&self.truth, &self.closeness, &self.contrast].map(|it| it.columns(columns));
        Self { truth, closeness, contrast }
    }

    /// Each truth, raised by `weight` times the name's contrast.
    pub fn worth(&self, weight: f32) -> Dense {
        let mut worth = self.truth.clone();
        for (worth, contrast) in worth.flat_mut().iter_mut().zip(self.contrast.flat()) {
            *worth *= (1.0 + weight * contrast).max(1e-3);
        }
        worth
    }
}

impl Names {
    /// The names that a group's texts use, the most telling first.
    pub fn telling(&self, places: &[u32], most: usize) -> Vec<u32> {
        let mut counts = vec![0.0f32; self.names.len()];
        let used = places.iter().flat_map(|&place| self.used.get(place as usize));
        used.for_each(|&name| counts[name as usize] += 1.0);
        let score = |(name, &count): (usize, &f32)| {
            let own = &self.names[name];
            (count * count / own.users as f32 * own.coherence.sqrt(), name)
        };
        let recurring = counts.iter().enumerate().filter(|&(_, &count)| count >= 2.0);
        best(recurring.map(score), most).into_iter().map(|(_, name)| name as u32).collect()
    }
}

impl<'a> Pool<'a> {
    /// These names, and the headings nearest to `voters`.
    pub fn gather<'b>(
        all: &'a Names,
        mut names: Vec<u32>,
        voters: impl Iterator<Item = &'b [f32]>,
    ) -> Self {
        for products in all.heading_panel.products(voters).iter() {
            let near = products.iter().copied().zip(0..).filter(|it| it.0 > 0.0);
            names.extend(best(near, VOTES).into_iter().map(|(_, name)| name as u32));
        }
        Self::of(all, names)
    }

    /// These names, and every heading above them.
    pub fn of(all: &'a Names, mut names: Vec<u32>) -> Self {
        names.extend(names.clone().into_iter().flat_map(|name| all.broader(name)));
        names.sort_unstable();
        names.dedup();
        names.retain(|&name| !all.names[name as usize].is_stopped);
        Self { all, names }
    }

    /// For each of the texts at `places`, the positions of the names that it uses.
    pub fn used(&self, places: &[u32]) -> Lists<u32> {
        let mut positions = vec![None; self.all.names.len()];
        (0..).zip(&self.names).for_each(|(at, &name)| positions[name as usize] = Some(at));
        let mut used = Lists::default();
        for &place in places {
            used.push(
                self.all.used.get(place as usize).iter().filter_map(|&it| positions[it as usize]),
            );
        }
        used
    }

    /// Judges each name for each of `means`, given the share of its texts that use each.
    pub fn judge(
        &self,
        vectors: &Vectors,
        means: &Dense,
        usage: &Dense,
        centre: &[f32],
    ) -> Verdicts {
        let cosines = Cosines::new(self, vectors, means);
        let (count, width, links) = (means.len(), self.names.len(), self.links());
        let closeness = cosines.seen_from(&vectors.origin, 1.0);
        let typicality = cosines.typicality(&links);
        let traits = self.traits();
        let truth = Dense::filled(count, width, |at, truth| {
            let measures = closeness[at].iter().zip(&typicality[at]).zip(&usage[at]);
            for ((truth, traits), ((&closeness, &typicality), &usage)) in
                truth.iter_mut().zip(&traits).zip(measures)
            {
                let odds = NameEvidence { closeness, typicality, usage, ..*traits }.odds()
                    + LENIENCY[usize::from(traits.kind.is_phrase())];
                *truth = 1.0 / (1.0 + exp(-odds));
            }
            raise(truth, &links);
        });
        Verdicts { truth, closeness, contrast: cosines.seen_from(&centre[vectors.named()..], -1.0) }
    }

    /// The evidence for each name as that of one group, from which the weights are fitted.
    pub fn evidence(&self, vectors: &Vectors, mean: &[f32], usage: &[f32]) -> Vec<NameEvidence> {
        let mean = Dense::of(mean.len(), [mean]);
        let cosines = Cosines::new(self, vectors, &mean);
        let (closeness, typicality) =
            (cosines.seen_from(&vectors.origin, 1.0), cosines.typicality(&self.links()));
        let complete = |(at, traits): (usize, NameEvidence)| NameEvidence {
            closeness: closeness[0][at],
            typicality: typicality[0][at],
            usage: usage[at],
            ..traits
        };
        self.traits().into_iter().enumerate().map(complete).collect()
    }

    /// What is known of each name whatever the texts.
    fn traits(&self) -> Vec<NameEvidence> {
        let traits = |&name: &u32| {
            let (own, is_heading) = (&self.all.names[name as usize], self.all.is_heading(name));
            let kind = match (is_heading, self.all.has_meaning) {
                (true, true) => NameKind::HeadingByMeaning,
                (false, true) => NameKind::PhraseByMeaning,
                (true, false) => NameKind::HeadingByWords,
                (false, false) => NameKind::PhraseByWords,
            };
            let extra_words =
                if is_heading { 0.0 } else { own.stems.len().saturating_sub(2) as f32 };
            let is_proper = own.is_proper;
            NameEvidence {
                kind,
                closeness: 0.0,
                typicality: 0.0,
                usage: 0.0,
                is_proper,
                extra_words,
            }
        };
        self.names.iter().map(traits).collect()
    }

    /// The positions of each two headings of which the first is broader.
    fn links(&self) -> Vec<(usize, usize)> {
        let above = |(narrow, &name): (usize, &u32)| {
            let broader = self.all.broader(name).iter();
            broader.filter_map(move |broad| Some((self.names.binary_search(broad).ok()?, narrow)))
        };
        self.names.iter().enumerate().flat_map(above).collect()
    }
}

/// Gives each heading at least the value of any that is narrower.
fn raise(values: &mut [f32], links: &[(usize, usize)]) {
    links.iter().for_each(|&(broad, narrow)| values[broad] = values[broad].max(values[narrow]));
}

/// Products of names and means, from which their cosines follow for any point of view.
struct Cosines<'a> {
    panel: Panel,
    means: Vec<&'a [f32]>,
    products: Dense,
}

impl<'a> Cosines<'a> {
    fn new(pool: &Pool, vectors: &Vectors, means: &'a Dense) -> Self {
        let panel = Panel::new(pool.names.iter().map(|&name| &pool.all.vectors[name as usize]));
        let means: Vec<&[f32]> = means.iter().map(|mean| &mean[vectors.named()..]).collect();
        let shards: Vec<_> = means.chunks(SHARD).collect();
        let parts = parallel::map(shards.len(), |at| panel.products(shards[at].iter().copied()));
        let products = Dense::of(pool.names.len(), parts.iter().flat_map(Dense::iter));
        Self { panel, means, products }
    }

    /// With `sign` times `shift` added to each mean.
    fn seen_from(&self, shift: &[f32], sign: f32) -> Dense {
        let shifts = self.panel.products([shift].into_iter());
        Dense::filled(self.means.len(), self.products.width(), |at, cosines| {
            let mut mean = self.means[at].to_vec();
            add_scaled(&mut mean, sign, shift);
            let scale = 1.0 / length(&mean).max(1e-3);
            add_scaled(cosines, scale, &self.products[at]);
            add_scaled(cosines, sign * scale, &shifts[0]);
        })
    }

    fn typicality(&self, links: &[(usize, usize)]) -> Dense {
        Dense::filled(self.means.len(), self.products.width(), |at, cosines| {
            add_scaled(cosines, 1.0 / length(self.means[at]).max(1e-3), &self.products[at]);
            raise(cosines, links);
        })
    }
}

/// Nearly e to this power, by squaring: quick, and the same on every platform.
#[inline]
pub(crate) fn exp(power: f32) -> f32 {
    (0..8).fold((1.0 + power / 256.0).max(0.0), |value, _| value * value)
}
