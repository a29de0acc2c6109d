use std::hint::select_unpredictable;

/// Entries are made this many at a time, so that a new word takes the same path as a known one.
const ROOM: usize = 64;

/// A sparse table of how often each word stands in each row.
#[derive(Clone, Debug)]
pub struct Rows {
    ends: Vec<usize>,
    entries: Vec<(u32, u32)>,
    /// Where each word was last put in `entries`, so that a row is counted without sorting.
    last_entry: Vec<usize>,
}

impl Rows {
    /// A table with no rows, for words numbered under `words`.
    pub fn new(words: usize) -> Self {
        Self { ends: Vec::new(), entries: Vec::new(), last_entry: vec![usize::MAX; words] }
    }

    /// Adds a row, given every occurrence of its words.
    pub fn push(&mut self, words: impl IntoIterator<Item = impl Into<u32>>) {
        let start = self.entries.len();
        let mut end = start;
        words.into_iter().map(Into::into).for_each(|word: u32| {
            if end == self.entries.len() {
                self.entries.resize(end + ROOM, (0, 0));
            }
            let last = &mut self.last_entry[word as usize];
            let is_new = last.wrapping_sub(start) >= end - start;
            *last = select_unpredictable(is_new, end, *last);
            self.entries[*last] = (word, self.entries[*last].1 + 1);
            end += usize::from(is_new);
        });
        self.entries.truncate(end);
        self.ends.push(end);
    }

    /// A row's words with their counts, in order of first occurrence.
    pub fn row(&self, row: usize) -> &[(u32, u32)] {
        let start = if row == 0 { 0 } else { self.ends[row - 1] };
        &self.entries[start..self.ends[row]]
    }

    /// Every row's words with their counts, one row after another.
    pub fn into_entries(self) -> Vec<(u32, u32)> {
        self.entries
    }

    /// How many rows there are.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// How many words there can be.
    pub fn word_count(&self) -> usize {
        self.last_entry.len()
    }
}
