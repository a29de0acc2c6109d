//! Which item of a menu a text belongs under: the one whose name and whose other texts it is like.

use super::Ground;
use crate::parallel;
use crate::vectors::{Dense, Panel, add_scaled, dot, greatest};

/// The weight of a name's cosine: with the encoder's vectors, and with those from words.
const NAME_WEIGHT: [f32; 2] = [1.1, 0.5];
/// What it adds that the text uses the name.
const USED: f32 = 0.27;
/// A text with a lower cosine than this to its item's other texts fits nothing.
const STRAY: f32 = 0.08;
/// A text is about a second item too if its cosine to that one's texts is this share of the first's,
/// and the name fits it less by no more than this...
const SECOND_SHARE: f32 = 0.66;
const SECOND_MARGIN: f32 = 0.05;
/// ...or if it has this cosine to them beyond what the first item explains.
const SECOND_COSINE: f32 = 0.35;
const SHARD: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Sorting {
    /// The weight of an item's other texts, beside its name.
    pub fellows: f32,
    /// The weight of where its neighbours stand.
    pub votes: f32,
    /// How far a name counts as a reader sees it, and not as seen from the collection's mean.
    pub plainness: f32,
    /// What stands in for the name, for staying under no item.
    pub unnamed: f32,
}

pub(super) struct Sorter {
    pub names: Vec<u32>,
    /// What is taken from a text's vector before it is sorted.
    pub centre: Vec<f32>,
    sorting: Sorting,
    /// The direction of each item's texts, and last of those under no item.
    directions: Dense,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Placing {
    pub main: Option<usize>,
    /// How well that item's name fits it.
    pub fit: f32,
    /// Another item that it is about nearly as much.
    pub second: Option<usize>,
}

impl Sorter {
    pub fn new(names: Vec<u32>, centre: Vec<f32>, sorting: Sorting, sums: Dense) -> Self {
        Self { names, centre, sorting, directions: sums.normalised() }
    }

    /// Takes the sums of the texts as they were last sorted, and drops an item.
    pub fn turn_to(&mut self, sums: Dense, dropped: Option<usize>) {
        dropped.inspect(|&item| _ = self.names.remove(item));
        let kept = sums.iter().enumerate().filter(|(item, _)| Some(*item) != dropped);
        self.directions = Dense::of(sums.width(), kept.map(|(_, sum)| sum)).normalised();
    }

    /// Places texts, given their directions from the centre, the names that each uses, and the share
    /// of its neighbours under each item, if it has any.
    pub fn sort<'a>(
        &self,
        ground: &Ground,
        points: &Dense,
        used: impl Fn(usize) -> &'a [u32] + Sync,
        votes: Option<&Dense>,
    ) -> Vec<Placing> {
        let Ground { vectors, names, .. } = ground;
        let (count, named) = (self.names.len(), vectors.named());
        let own = |item: usize| &names.vectors[self.names[item] as usize];
        let widened =
            Dense::filled(count, points.width(), |item, it| it[named..].copy_from_slice(own(item)));
        let offset = |item| self.sorting.plainness * dot(own(item), &vectors.origin);
        let offsets: Vec<f32> = (0..count).map(offset).collect();
        let panel = Panel::new(self.directions.iter().chain(widened.iter()));
        let weight = NAME_WEIGHT[usize::from(!vectors.has_meaning())];

        let mut placings = vec![Placing::default(); points.len()];
        parallel::update(&mut placings, SHARD, |first, placings| {
            let products = panel.products((first..first + placings.len()).map(|at| &points[at]));
            for ((at, placing), products) in (first..).zip(placings).zip(products.iter()) {
                let (fellows, closeness) = products.split_at(count + 1);
                let fit = |(item, name): (usize, &u32)| match used(at).contains(name) {
                    true => weight * closeness[item] + offsets[item] + USED,
                    // A theme that is named after a person holds only texts that mention them.
                    false if names.names[*name as usize].may_be_person => f32::MIN,
                    false => weight * closeness[item] + offsets[item],
                };
                let fits = self.names.iter().enumerate().map(fit).chain([self.sorting.unnamed]);
                *placing =
                    self.place(&fits.collect::<Vec<_>>(), fellows, votes.map_or(&[], |it| &it[at]));
            }
        });
        placings
    }

    /// Given how each name fits a text, and its cosine to each item's texts.
    fn place(&self, fits: &[f32], fellows: &[f32], votes: &[f32]) -> Placing {
        let score = |(fit, cosine): (&f32, &f32)| fit + self.sorting.fellows * cosine;
        let mut scores: Vec<f32> = fits.iter().zip(fellows).map(score).collect();
        add_scaled(&mut scores, self.sorting.votes, votes);
        let is_item = |item: usize| item < self.names.len() && fits[item] > f32::MIN;
        let main = greatest(&scores);
        if !is_item(main) || fellows[main] < STRAY {
            return Placing::default();
        }
        scores[main] = f32::NEG_INFINITY;
        let is_about = |&second: &usize| {
            let is_close_call = fellows[second] >= SECOND_SHARE * fellows[main]
                && fits[second] >= fits[main] - SECOND_MARGIN;
            let is_unexplained = || {
                let overlap = dot(&self.directions[main], &self.directions[second]).max(0.0);
                fellows[second] - overlap * fellows[main] >= SECOND_COSINE
            };
            is_item(second)
                && (is_close_call || fellows[second] >= SECOND_COSINE && is_unexplained())
        };
        Placing {
            main: Some(main),
            fit: fits[main],
            second: Some(greatest(&scores)).filter(is_about),
        }
    }
}
