//! How much a term says of a document's subject.
//!
//! Documents that share "referee" share much else; documents that share "announcement" are hardly
//! more alike than any two. Frequency cannot tell these apart, in any language.

use crate::base::lists::Lists;
use crate::parallel;

/// At most this many of a term's units are compared, evenly spread.
const SAMPLE: usize = 48;
const SHARD_TERMS: usize = 512;

/// For each term: the mean similarity of two units that have it, without the term itself, over
/// the mean similarity of any two. `terms_in` lists each unit's distinct terms.
pub(super) fn lifts(terms_in: &Lists<u32>, units_with: &Lists<u32>) -> Vec<f32> {
    let count = terms_in.len() as f32;
    let shares: Vec<f32> = units_with.iter().map(|units| units.len() as f32 / count).collect();
    let weights: Vec<f32> = shares
        .iter()
        .map(|share| libm::powf(libm::logf(1.0 + 1.0 / share.max(1e-9)), 2.0))
        .collect();
    let scales: Vec<f32> = terms_in
        .iter()
        .map(|terms| {
            1.0 / terms.iter().map(|&term| weights[term as usize]).sum::<f32>().max(1e-9).sqrt()
        })
        .collect();
    // What each term adds to the similarity of a random pair of different units.
    let by_chance: Vec<f32> = (units_with.iter().zip(&weights))
        .map(|(units, weight)| {
            let (sum, squares) = units
                .iter()
                .map(|&unit| scales[unit as usize])
                .fold((0.0, 0.0), |(sum, squares), it| (sum + it, squares + it * it));
            weight * (sum * sum - squares) / (count * (count - 1.0)).max(1.0)
        })
        .collect();
    let baseline: f32 = by_chance.iter().sum();

    let lift_shard = |shard: usize| {
        let mut centre = vec![0.0f32; weights.len()];
        let terms = parallel::shard(shard, SHARD_TERMS, weights.len());
        let lift = |term: usize| {
            let units = units_with.get(term);
            let sample = units
                .iter()
                .step_by(units.len().div_ceil(SAMPLE).max(1))
                .map(|&unit| unit as usize);
            let mut similarity = 0.0;
            for unit in sample.clone() {
                let mut dot = 0.0;
                for &other in terms_in.get(unit) {
                    dot += centre[other as usize];
                    centre[other as usize] += weights[other as usize] * scales[unit];
                }
                centre[term] = 0.0;
                similarity += dot * scales[unit];
            }
            centre.fill(0.0);
            let size = sample.count() as f32;
            let pairs = (size * (size - 1.0) / 2.0).max(1.0);
            similarity / pairs / (baseline - by_chance[term]).max(1e-9)
        };
        terms.map(lift).collect::<Vec<f32>>()
    };
    parallel::map(weights.len().div_ceil(SHARD_TERMS), lift_shard).concat()
}
