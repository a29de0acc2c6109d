//! From names, examples and unsorted documents to one model.

use super::margins;
use super::space::Row;
use super::weights::{Shape, Weights, chances, median, top};

/// A name counts for as much as this many examples, and so does a remembered likeness.
const NAME_WORTH: f32 = 10.0;
const LIKENESS_WORTH: f32 = 20.0;
/// How often the prototypes move towards the documents that they draw, and how far.
const ROUNDS: usize = 6;
const PULL: f32 = 2.0 / 3.0;
/// How much more an example counts there than the surest guess.
const EXAMPLE_WORTH: f32 = 3.0;
const SHARPNESS: f32 = 30.0;
/// How much a large class is favoured: 1 would be Bayes's rule, which lets it swallow the small.
const PRIOR: f32 = 0.4;
/// With this many classes, most have a near neighbour.
const CROWDED: usize = 40;
/// A document fits a class if its meaning has this share of the likeness that the class's best
/// documents have above [`VAGUE`]. A general name, such as "Business", is near to nothing.
const REACH: f32 = 0.5;
const VAGUE: f32 = 0.45;

pub(super) struct Lesson {
    pub shape: Shape,
    /// Rows, each with its class.
    pub names: Vec<(Row, usize)>,
    pub examples: Vec<(Row, usize)>,
    pub remembered: Vec<(Row, usize)>,
    pub unknown: Vec<Row>,
}

pub(super) struct Model {
    pub weights: Weights,
    /// The prototypes before they moved, less the least score that a fitting document has.
    given: Weights,
    /// Whether most classes have examples.
    pub is_taught: bool,
}

impl Model {
    /// Whether a row is near enough to any class to be sorted at all.
    pub fn fits(&self, row: &Row) -> bool {
        let meanings = self.given.shape.meanings;
        if meanings == 0 {
            return !row.is_empty();
        }
        self.given.scores(&row[..meanings]).iter().any(|&score| score > 0.0)
    }
}

impl Lesson {
    /// Learns from the examples at the positions that `is_used` accepts. The others count as unknown.
    pub fn learn(&self, is_used: &dyn Fn(usize) -> bool) -> Model {
        let (mut examples, mut unknown) = (Vec::new(), Vec::from_iter(&self.unknown));
        for (at, (row, class)) in self.examples.iter().enumerate() {
            if is_used(at) { examples.push((row, *class)) } else { unknown.push(row) }
        }
        let all: Vec<&Row> =
            examples.iter().map(|it| it.0).chain(unknown.iter().copied()).collect();
        let mut counts = vec![0.0; self.shape.classes];
        examples.iter().for_each(|&(_, class)| counts[class] += 1.0);
        let usual = median(counts.clone());
        self.remembered.iter().for_each(|&(_, class)| counts[class] += LIKENESS_WORTH);

        let remembered = self.remembered.iter().map(|(row, class)| (row, *class, LIKENESS_WORTH));
        let sure: Vec<_> =
            examples.iter().map(|&(row, at)| (row, at, 1.0)).chain(remembered).collect();
        let has_name = |class| self.names.iter().any(|name| name.1 == class);
        let given =
            self.named(&all).towards(&Weights::centres(self.shape, sure.clone()), |class| {
                if has_name(class) { counts[class] / (counts[class] + NAME_WORTH) } else { 1.0 }
            });

        let mut weights = given.clone();
        for _ in 0..if unknown.len() > examples.len() { ROUNDS } else { 0 } {
            weights = self.moved(&given, &weights, &sure, &unknown);
        }
        let is_taught = usual >= 2.0;
        if is_taught {
            let worth = (usual / NAME_WORTH).min(1.5);
            let machine = margins::train(self.shape, &examples);
            weights = weights.towards(&machine, |_| worth / (1.0 + worth));
        }
        Model { weights, given: self.with_reach(given, &all), is_taught }
    }

    /// Each name, with the documents that are nearest to it: "Sport" comes to mean "match" too.
    fn named(&self, all: &[&Row]) -> Weights {
        let names = Weights::centres(self.shape, self.names.iter().map(|it| (&it.0, it.1, 1.0)));
        if all.len() < 4 * self.shape.classes {
            return names;
        }
        let mut near = Weights::zero(self.shape);
        for (row, mut scores) in all.iter().zip(names.scores_of(all)) {
            scores.iter_mut().for_each(|score| *score *= score.max(0.0));
            near.spread_row(row, &scores);
        }
        let mut names = names.towards(&near.normalised(), |_| 0.5).normalised();
        // Some names are a little like everything.
        let mean =
            Weights::sums(Shape { classes: 1, ..self.shape }, all.iter().map(|&it| (it, 0, 1.0)));
        let mean =
            (0..self.shape.columns).map(|at| (at as u32, -mean.column(at)[0] / all.len() as f32));
        names.bias = names.scores(&mean.collect::<Row>());
        names
    }

    /// One round of self-training.
    fn moved(
        &self,
        given: &Weights,
        latest: &Weights,
        sure: &[(&Row, usize, f32)],
        unknown: &[&Row],
    ) -> Weights {
        let mut drawn: Vec<_> =
            sure.iter().map(|&(row, at, by)| (row, at, by * EXAMPLE_WORTH)).collect();
        let mut sizes = vec![3.0; self.shape.classes];
        sure.iter().for_each(|&(_, class, _)| sizes[class] += 1.0);
        let all: Vec<Vec<f32>> =
            latest.scores_of(unknown).iter().map(|it| chances(it, SHARPNESS)).collect();
        all.iter()
            .for_each(|own| sizes.iter_mut().zip(own).for_each(|(size, chance)| *size += chance));
        for (&row, chances) in unknown.iter().zip(&all) {
            let shares = shares(chances, &sizes).into_iter().filter(|share| share.1 > 0.01);
            drawn.extend(shares.map(|(class, share)| (row, class, share)));
        }
        // A class that draws next to nothing has nowhere to go.
        let mut support = vec![0.0; self.shape.classes];
        drawn.iter().for_each(|&(_, class, weight)| support[class] += weight);
        let pull = |class: usize| PULL * (support[class] / 3.0f32).min(1.0);
        let mut weights = given.clone().towards(&Weights::centres(self.shape, drawn), pull);
        for (bias, size) in weights.bias.iter_mut().zip(sizes) {
            *bias += PRIOR * libm::logf(size) / SHARPNESS;
        }
        weights
    }

    fn with_reach(&self, mut given: Weights, all: &[&Row]) -> Weights {
        given.bias.fill(0.0);
        let mut peaks = vec![0.0f32; self.shape.classes];
        for row in all {
            let scores = given.scores(&row[..self.shape.meanings]);
            peaks.iter_mut().zip(scores).for_each(|(peak, score)| *peak = peak.max(score));
        }
        given.bias = peaks.iter().map(|peak| -REACH * (peak - VAGUE)).collect();
        given
    }
}

/// How much a document draws each class: next to nothing, unless it is sure. Among crowded classes
/// the small get a larger share, or one that starts behind its neighbour would never catch up.
fn shares(chances: &[f32], sizes: &[f32]) -> Vec<(usize, f32)> {
    let cube = |chance: f32| chance * chance * chance;
    if chances.len() < CROWDED {
        let class = top(chances);
        return vec![(class, chances[class] * cube(chances[class]))];
    }
    let evened: Vec<f32> = chances.iter().zip(sizes).map(|(chance, size)| chance / size).collect();
    let total: f32 = evened.iter().sum();
    let sureness = cube(evened[top(&evened)] / total);
    evened.iter().map(|share| share / total * sureness).enumerate().collect()
}
