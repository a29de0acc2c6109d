use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// Numbers strings in the order that they are first seen. The tag keeps equal strings apart, such
/// as the same letters in two languages.
#[derive(Default)]
pub(crate) struct Interner {
    text: String,
    entries: Vec<Entry>,
    table: HashTable<u32>,
}

#[derive(Clone, Copy)]
struct Entry {
    start: u32,
    end: u32,
    tag: u8,
}

impl Interner {
    pub fn with_capacity(strings: usize) -> Self {
        Self {
            text: String::with_capacity(8 * strings),
            entries: Vec::with_capacity(strings),
            table: HashTable::with_capacity(strings),
        }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    #[inline]
    pub fn get(&self, id: u32) -> &str {
        resolve(&self.text, &self.entries, id).1
    }

    pub fn tag(&self, id: u32) -> u8 {
        self.entries[id as usize].tag
    }

    pub fn find(&self, tag: u8, string: &str) -> Option<u32> {
        let is_it = |&id: &u32| resolve(&self.text, &self.entries, id) == (tag, string);
        self.table.find(FxBuildHasher.hash_one((tag, string)), is_it).copied()
    }

    pub fn intern(&mut self, tag: u8, string: &str) -> u32 {
        self.find(tag, string).unwrap_or_else(|| {
            let (id, start) = (self.entries.len() as u32, self.text.len() as u32);
            self.text.push_str(string);
            self.entries.push(Entry { start, end: self.text.len() as u32, tag });
            let hash = |&id: &u32| FxBuildHasher.hash_one(resolve(&self.text, &self.entries, id));
            self.table.insert_unique(hash(&id), id, hash);
            id
        })
    }
}

#[inline]
fn resolve<'a>(text: &'a str, entries: &[Entry], id: u32) -> (u8, &'a str) {
    let Entry { start, end, tag } = entries[id as usize];
    (tag, &text[start as usize..end as usize])
}

/// Remembers the ids of short words in front of an [`Interner`], as two integers a word. Nearly
/// every word of a text is a hit, which costs no string comparison.
pub(crate) struct ShortWords(Vec<(u64, u64, u32)>);

const CACHE_BITS: u32 = 15;

impl ShortWords {
    pub fn new() -> Self {
        Self(vec![(0, 0, 0); 1 << CACHE_BITS])
    }

    #[inline]
    pub fn intern(
        &mut self,
        words: &mut Interner,
        text: &str,
        word: std::ops::Range<usize>,
    ) -> u32 {
        let Some(window) =
            text.as_bytes()[word.start..].first_chunk::<16>().filter(|_| word.len() <= 16)
        else {
            return words.intern(0, &text[word]);
        };
        let bytes = u128::from_le_bytes(*window);
        let (low_mask, high_mask) = MASKS[word.len()];
        let (low, high) = (bytes as u64 & low_mask, (bytes >> 64) as u64 & high_mask);
        let hash = (low ^ high.rotate_left(29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = &mut self.0[(hash >> (64 - CACHE_BITS)) as usize];
        if (slot.0, slot.1) != (low, high) {
            *slot = (low, high, words.intern(0, &text[word]));
        }
        slot.2
    }
}

/// For each length, the bits of that many bytes.
static MASKS: [(u64, u64); 17] = {
    let mut masks = [(0, 0); 17];
    let mut length = 1;
    while length <= 16 {
        let mask = u128::MAX >> (128 - 8 * length);
        masks[length] = (mask as u64, (mask >> 64) as u64);
        length += 1;
    }
    masks
};
