use std::ops::Range;

/// Many short lists in one allocation.
#[derive(Clone, Debug)]
pub(crate) struct Lists<T> {
    items: Vec<T>,
    bounds: Vec<u32>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self { items: Vec::new(), bounds: vec![0] }
    }
}

impl<T: Copy + Default> Lists<T> {
    /// Items, cut into lists of these lengths.
    pub fn cut(items: Vec<T>, lengths: &[usize]) -> Self {
        let mut bounds = vec![0];
        lengths.iter().for_each(|&length| bounds.push(bounds[bounds.len() - 1] + length as u32));
        Self { items, bounds }
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub fn get(&self, list: usize) -> &[T] {
        self.joined(list..list + 1)
    }

    /// The items of a run of lists.
    #[inline]
    pub fn joined(&self, lists: Range<usize>) -> &[T] {
        &self.items[self.bounds[lists.start] as usize..self.bounds[lists.end] as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[T]> + Clone {
        (0..self.len()).map(|list| self.get(list))
    }

    pub fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.bounds.push(self.items.len() as u32);
    }

    pub fn append(&mut self, other: &Self) {
        let before = self.items.len() as u32;
        self.bounds.extend(other.bounds[1..].iter().map(|bound| before + bound));
        self.items.extend_from_slice(&other.items);
    }

    /// `count` lists, filled in order by the `(list, item)` pairs that `pairs` gives to its
    /// argument. It is called twice, so that nothing is held in between.
    pub fn grouped(count: usize, pairs: impl Fn(&mut Filler<T>)) -> Self {
        let mut filler = Filler { next: vec![0; count + 1], items: None };
        pairs(&mut filler);
        let mut total = 0;
        for next in &mut filler.next {
            total += std::mem::replace(next, total);
        }
        let bounds = filler.next.clone();
        filler.items = Some(vec![T::default(); total as usize]);
        pairs(&mut filler);
        Self { items: filler.items.unwrap_or_default(), bounds }
    }
}

impl Lists<u32> {
    /// For each item under `items`, the lists that have it.
    pub fn transposed(&self, items: usize) -> Self {
        Self::grouped(items, |lists| {
            for (list, own) in (0..).zip(self.iter()) {
                own.iter().for_each(|&item| lists.add(item as usize, list));
            }
        })
    }
}

/// Receives the pairs of [`Lists::grouped`].
pub(crate) struct Filler<T> {
    next: Vec<u32>,
    items: Option<Vec<T>>,
}

impl<T> Filler<T> {
    #[inline]
    pub fn add(&mut self, list: usize, item: T) {
        self.add_or_replace(list, item, true);
    }

    /// Adds the item if it is new, and else puts it in the place of the list's last.
    #[inline]
    pub fn add_or_replace(&mut self, list: usize, item: T, is_new: bool) {
        self.next[list] += u32::from(is_new);
        if let Some(items) = &mut self.items {
            items[self.next[list] as usize - 1] = item;
        }
    }
}
