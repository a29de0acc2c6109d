//! A linear support vector machine for each class against the rest, with a squared hinge, by dual
//! coordinate descent (Hsieh and others, 2008).

use super::space::Row;
use super::weights::{Shape, Weights};
use crate::random::Random;

const COST: f32 = 0.5;
const EPOCHS: usize = 5;

pub(super) fn train(shape: Shape, examples: &[(&Row, usize)]) -> Weights {
    let mut weights = Weights::zero(shape);
    // Starting from "no" spares most examples an update of every class.
    weights.bias.fill(-1.0);
    let mut duals = vec![vec![0.0; shape.classes]; examples.len()];
    let (mut order, mut random) = (Vec::from_iter(0..examples.len()), Random::new(1));
    for _ in 0..EPOCHS {
        random.shuffle(&mut order);
        order.iter().for_each(|&at| step(&mut weights, examples[at], &mut duals[at]));
    }
    weights
}

#[inline(never)]
fn step(weights: &mut Weights, (row, own): (&Row, usize), duals: &mut [f32]) {
    let slack = 0.5 / COST;
    let curvature = row.iter().map(|it| it.1 * it.1).sum::<f32>() + 1.0 + slack;
    let mut changes = weights.scores(row);
    for (class, (change, dual)) in changes.iter_mut().zip(duals).enumerate() {
        let sign = if class == own { 1.0 } else { -1.0 };
        let next = (*dual - (sign * *change - 1.0 + slack * *dual) / curvature).max(0.0);
        *change = sign * (next - std::mem::replace(dual, next));
    }
    weights.spread_row(row, &changes);
    weights.bias.iter_mut().zip(changes).for_each(|(bias, change)| *bias += change);
}
