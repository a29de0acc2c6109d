//! Picking the best of many scores.

/// The `count` positions with the greatest scores, greatest first. Of equals, the least wins.
pub(crate) fn best(scored: impl Iterator<Item = (f32, usize)>, count: usize) -> Vec<(f32, usize)> {
    let mut ranks: Vec<u64> = scored.map(|(score, position)| rank(score, position)).collect();
    if ranks.len() > count {
        ranks.select_nth_unstable(count);
        ranks.truncate(count);
    }
    ranks.sort_unstable();
    ranks.into_iter().map(unrank).collect()
}

/// A score and a position as one integer, which is the less the greater the score is.
#[inline]
fn rank(score: f32, position: usize) -> u64 {
    u64::from(descending(score.to_bits())) << 32 | position as u64
}

#[inline]
fn unrank(rank: u64) -> (f32, usize) {
    (f32::from_bits(descending((rank >> 32) as u32)), rank as u32 as usize)
}

/// A float's bits, to fall as it rises. It is its own inverse.
#[inline]
fn descending(bits: u32) -> u32 {
    if bits >> 31 == 0 { bits ^ 0x7fff_ffff } else { bits }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::best;

    proptest! {
        #![proptest_config(crate::base::testing::seeded(200))]
        #[test]
        fn the_best_are_those_that_a_sort_puts_first(scores in prop::collection::vec(-4i8..4, 0..30), count in 0..40usize) {
            let scored = scores.iter().map(|&score| f32::from(score) / 3.0).zip(0..);
            let mut sorted: Vec<(f32, usize)> = scored.clone().collect();
            sorted.sort_by(|a, b| b.0.total_cmp(&a.0));
            sorted.truncate(count);
            prop_assert_eq!(best(scored, count), sorted);
        }
    }
}
