use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// Numbers strings in the order that they are first seen. The tag keeps equal strings apart, such
/// as the same letters in two languages. A string has no NUL.
#[derive(Default)]
pub(crate) struct Interner {
    text: String,
    /// Each string's end in `text`, and its tag.
    entries: Vec<(u32, u8)>,
    table: HashTable<Slot>,
}

/// Most words fit in their slot, so that finding one reads no other memory.
#[derive(Clone, Copy)]
struct Slot {
    /// The first eight bytes of a short string, or the hash of a long one.
    low: u64,
    /// Its next three bytes, then its tag.
    high: u32,
    id: u32,
}

const SHORT: usize = 11;
/// No three bytes of UTF-8 are these.
const LONG: u32 = 0xff_ffff;

impl Slot {
    #[inline]
    fn of(tag: u8, string: &str) -> Self {
        if string.len() > SHORT {
            return Self {
                low: FxBuildHasher.hash_one(string),
                high: LONG | u32::from(tag) << 24,
                id: 0,
            };
        }
        // Overlapping loads, as a copy of unknown length would be a loop or a call.
        let (bytes, length) = (string.as_bytes(), string.len());
        let (low, high) = if let Some((&first, &last)) = bytes.first_chunk().zip(bytes.last_chunk())
        {
            (u64::from_le_bytes(first), u64::from_le_bytes(last) >> 8 >> (8 * (15 - length)))
        } else if let Some((&first, &last)) = bytes.first_chunk().zip(bytes.last_chunk()) {
            let [first, last] = [first, last].map(|half| u64::from(u32::from_le_bytes(half)));
            (first | last << (8 * (length - 4)), 0)
        } else {
            (bytes.iter().rev().fold(0, |low, &byte| low << 8 | u64::from(byte)), 0)
        };
        Self { low, high: high as u32 | u32::from(tag) << 24, id: 0 }
    }

    /// Of the first `length` bytes of a window, with tag 0.
    #[inline]
    fn within(window: &[u8; 16], length: usize) -> Self {
        let (bytes, (low_mask, high_mask)) = (u128::from_le_bytes(*window), MASKS[length]);
        Self { low: bytes as u64 & low_mask, high: (bytes >> 64) as u32 & high_mask, id: 0 }
    }

    #[inline]
    fn hash(&self) -> u64 {
        let hash = (self.low ^ u64::from(self.high) << 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        hash ^ hash >> 32
    }
}

/// For each length, the bits of that many bytes.
static MASKS: [(u64, u32); SHORT + 1] = {
    let mut masks = [(0, 0); SHORT + 1];
    let mut length = 1;
    while length <= SHORT {
        let mask = u128::MAX >> (128 - 8 * length);
        masks[length] = (mask as u64, (mask >> 64) as u32);
        length += 1;
    }
    masks
};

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
        let start = id.checked_sub(1).map_or(0, |before| self.entries[before as usize].0);
        &self.text[start as usize..self.entries[id as usize].0 as usize]
    }

    pub fn tag(&self, id: u32) -> u8 {
        self.entries[id as usize].1
    }

    pub fn find(&self, tag: u8, string: &str) -> Option<u32> {
        self.find_slot(Slot::of(tag, string), string)
    }

    #[inline(never)]
    pub fn intern(&mut self, tag: u8, string: &str) -> u32 {
        let slot = Slot::of(tag, string);
        self.find_slot(slot, string).unwrap_or_else(|| self.add(slot, tag, string))
    }

    /// As [`Self::intern`] with tag 0, but quicker, since it can read past the word's end.
    #[inline]
    pub fn intern_within(&mut self, text: &str, word: Range<usize>) -> u32 {
        let window = text.as_bytes()[word.start..].first_chunk().filter(|_| word.len() <= SHORT);
        let known = window.and_then(|window| self.find_slot(Slot::within(window, word.len()), ""));
        known.unwrap_or_else(|| self.intern(0, &text[word]))
    }

    #[inline]
    fn find_slot(&self, wanted: Slot, string: &str) -> Option<u32> {
        let is_it = |slot: &Slot| {
            (slot.low, slot.high) == (wanted.low, wanted.high)
                && (string.len() <= SHORT || self.get(slot.id) == string)
        };
        self.table.find(wanted.hash(), is_it).map(|slot| slot.id)
    }

    fn add(&mut self, slot: Slot, tag: u8, string: &str) -> u32 {
        let id = self.entries.len() as u32;
        self.text.push_str(string);
        self.entries.push((self.text.len() as u32, tag));
        self.table.insert_unique(slot.hash(), Slot { id, ..slot }, Slot::hash);
        id
    }
}
