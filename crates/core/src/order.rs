//! Stable sorting with one copy of the algorithm.
//!
//! The standard library compiles a sort for every closure, which made up a tenth of the engine's
//! download. Plain integers are still sorted by `sort_unstable`.

use std::cmp::Ordering;

/// Stands in for `sort_by` and `sort_by_key`.
pub trait Order<T> {
    /// Sorts by a comparison, keeping equal items in their order.
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// Sorts by a key, keeping items with equal keys in their order.
    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        order_places(self, |items, a, b| compare(&items[a], &items[b]));
    }
}

/// Sorts by a comparison of two places, which may look up what is known of the items there.
pub(crate) fn order_places<T>(
    items: &mut [T],
    mut compare: impl FnMut(&[T], usize, usize) -> Ordering,
) {
    if items.len() > 1 {
        let swaps = swaps(items.len(), &mut |a, b| compare(items, a, b));
        swaps.into_iter().enumerate().for_each(|(place, from)| items.swap(place, from as usize));
    }
}

/// The `count` positions with the greatest scores, greatest first. Of equals, the least wins.
pub(crate) fn best(scored: impl Iterator<Item = (f32, usize)>, count: usize) -> Vec<(f32, usize)> {
    least(scored.map(|(score, position)| rank(score, position)).collect(), count)
}

#[inline(never)]
fn least(mut ranks: Vec<u64>, count: usize) -> Vec<(f32, usize)> {
    if ranks.len() > count {
        ranks.select_nth_unstable(count);
        ranks.truncate(count);
    }
    ranks.sort_unstable();
    ranks.into_iter().map(unrank).collect()
}

/// A score and a position as one integer, which is the less the greater the score is.
#[inline]
pub(crate) fn rank(score: f32, position: usize) -> u64 {
    u64::from(descending(score.to_bits())) << 32 | position as u64
}

#[inline]
pub(crate) fn unrank(rank: u64) -> (f32, usize) {
    (f32::from_bits(descending((rank >> 32) as u32)), rank as u32 as usize)
}

/// A float's bits, to fall as it rises. It is its own inverse.
#[inline]
fn descending(bits: u32) -> u32 {
    if bits >> 31 == 0 { bits ^ 0x7fff_ffff } else { bits }
}

/// For each place in turn, the one to swap it with.
#[inline(never)]
fn swaps(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<u32> {
    let mut sorted: Vec<u32> = (0..count as u32).collect();
    sorted.sort_by(|&a, &b| compare(a as usize, b as usize));
    let mut item_at: Vec<u32> = (0..count as u32).collect();
    let mut place_of = item_at.clone();
    for (place, wanted) in sorted.iter_mut().enumerate() {
        let (from, displaced) = (place_of[*wanted as usize], item_at[place]);
        (item_at[from as usize], place_of[displaced as usize]) = (displaced, from);
        *wanted = from;
    }
    sorted
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{Order, best};

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]
        #[test]
        fn the_best_are_those_that_a_sort_puts_first(scores in prop::collection::vec(-4i8..4, 0..30), count in 0..40usize) {
            let scored = scores.iter().map(|&score| f32::from(score) / 3.0).zip(0..);
            let mut sorted: Vec<(f32, usize)> = scored.clone().collect();
            sorted.sort_by(|a, b| b.0.total_cmp(&a.0));
            sorted.truncate(count);
            prop_assert_eq!(best(scored, count), sorted);
        }

        #[test]
        fn agrees_with_the_standard_stable_sort(mut items in prop::collection::vec((0..8u8, any::<u8>()), 0..60)) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            items.order_by_key(|item| item.0);
            prop_assert_eq!(items, expected);
        }
    }
}
