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

/// The `count` items with the greatest scores, greatest first. Of equals, the least item wins.
pub(crate) fn best<T: Ord>(scored: impl Iterator<Item = (f32, T)>, count: usize) -> Vec<(f32, T)> {
    let order = |a: &(f32, T), b: &(f32, T)| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1));
    let mut scored: Vec<_> = scored.collect();
    if scored.len() > count {
        scored.select_nth_unstable_by(count, order);
        scored.truncate(count);
    }
    scored.order_by(order);
    scored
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

    use super::Order;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]
        #[test]
        fn agrees_with_the_standard_stable_sort(mut items in prop::collection::vec((0..8u8, any::<u8>()), 0..60)) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            items.order_by_key(|item| item.0);
            prop_assert_eq!(items, expected);
        }
    }
}
