//! Filtering without a branch for each item.
//!
//! Whether the next word of a text is a noun is a coin toss to the processor, and a wrong guess
//! costs more than the work on a word does.

/// A buffer that is filled again by each use.
#[derive(Default)]
pub(crate) struct Sieve<T>(Vec<T>);

impl<T: Copy + Default> Sieve<T> {
    /// The items that come with `true`, in order.
    #[inline]
    pub fn sift(&mut self, items: impl ExactSizeIterator<Item = (T, bool)>) -> &mut [T] {
        if self.0.len() < items.len() {
            self.0.resize(items.len(), T::default());
        }
        let (places, mut kept) = (&mut self.0[..], 0);
        for (item, is_kept) in items {
            places[kept] = item;
            kept += usize::from(is_kept);
        }
        &mut places[..kept]
    }
}
