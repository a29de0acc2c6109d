//! Each token of a text takes a weighted mean of what the others offer.

use std::f32::consts::LOG2_E;

use crate::floats::{Floats, LANES, keep_turns_apart};
use crate::rows::ROW;

/// How many numbers a head has.
const HEAD: usize = 32;
/// A token's query, key and value stand side by side.
pub const OFFER: usize = 3 * ROW;

/// Fills a row of `mixed` for each token in `offers`. `weights` has room for one text's tokens.
///
/// The lanes hold sixteen queries, so that no sum runs across lanes.
#[inline(always)]
pub fn attend(offers: &[Floats], weights: &mut [Floats], mixed: &mut [Floats]) {
    let (offers, mixed) = (offers.as_chunks::<OFFER>().0, mixed.as_chunks_mut::<ROW>().0);
    let weights = &mut weights[..offers.len()];
    for head in (0..ROW).step_by(HEAD / LANES) {
        for (askers, mixed) in offers.chunks(LANES).zip(mixed.chunks_mut(LANES)) {
            let shares = weigh(&queries(askers, head), offers, head, weights);
            for (lane, mixed) in mixed.iter_mut().enumerate() {
                let (mut low, mut high) = (Floats::ZERO, Floats::ZERO);
                for (offer, weights) in offers.iter().zip(&*weights) {
                    keep_turns_apart();
                    let weight = Floats::splat(weights.0[lane]);
                    low = low + weight * offer[2 * ROW + head];
                    high = high + weight * offer[2 * ROW + head + 1];
                }
                let share = Floats::splat(shares.0[lane]);
                (mixed[head], mixed[head + 1]) = (low * share, high * share);
            }
        }
    }
}

/// The askers' queries, one to a lane, scaled for a softmax in base two.
#[inline(always)]
fn queries(askers: &[[Floats; OFFER]], head: usize) -> [Floats; HEAD] {
    let scale = Floats::splat(LOG2_E / (HEAD as f32).sqrt());
    let mut queries = [Floats::ZERO; HEAD];
    for (lane, asker) in askers.iter().enumerate() {
        keep_turns_apart();
        let (low, high) = (asker[head] * scale, asker[head + 1] * scale);
        for at in 0..LANES {
            (queries[at].0[lane], queries[LANES + at].0[lane]) = (low.0[at], high.0[at]);
        }
    }
    queries
}

/// Weighs every token for each query, and gives what would make each query's weights add up to 1.
#[inline(always)]
fn weigh(
    queries: &[Floats; HEAD],
    offers: &[[Floats; OFFER]],
    head: usize,
    weights: &mut [Floats],
) -> Floats {
    let mut highest = Floats::splat(f32::MIN);
    for (offer, weight) in offers.iter().zip(weights.iter_mut()) {
        keep_turns_apart();
        let (mut low, mut high) = (Floats::ZERO, Floats::ZERO);
        for at in 0..LANES {
            keep_turns_apart();
            low = low + queries[at] * Floats::splat(offer[ROW + head].0[at]);
            high = high + queries[LANES + at] * Floats::splat(offer[ROW + head + 1].0[at]);
        }
        *weight = low + high;
        highest = highest.max(*weight);
    }
    let mut total = Floats::ZERO;
    for weight in weights {
        keep_turns_apart();
        *weight = (*weight - highest).exp2();
        total = total + *weight;
    }
    Floats::splat(1.0) / total
}
