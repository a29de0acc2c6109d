use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

/// Numbers strings in the order that they are first seen. The tag keeps equal strings apart, such
/// as the same letters in two languages. A string has no NUL.
pub(crate) struct Interner {
    text: String,
    /// Each string's end in `text`, and its tag.
    entries: Vec<(u32, u8)>,
    /// A power of two of slots, probed in turn. A general hash table costs wasm a call and a second
    /// cache line for each word.
    slots: Vec<Slot>,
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

const EMPTY: Slot = Slot { low: 0, high: 0, id: u32::MAX };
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
        let (low, high) =
            if let Some((&first, &last)) = bytes.first_chunk::<8>().zip(bytes.last_chunk()) {
                (u64::from_le_bytes(first), u64::from_le_bytes(last) >> 8 >> (8 * (15 - length)))
            } else if let Some((&first, &last)) = bytes.first_chunk::<4>().zip(bytes.last_chunk()) {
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

    /// Where the search for it starts.
    #[inline]
    fn home(&self) -> usize {
        let hash = (self.low ^ u64::from(self.high) << 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize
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
            slots: vec![EMPTY; (strings + strings / 3 + 1).next_power_of_two()],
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
        self.search(Slot::of(tag, string), string).ok()
    }

    #[inline(never)]
    pub fn intern(&mut self, tag: u8, string: &str) -> u32 {
        let slot = Slot::of(tag, string);
        self.search(slot, string).unwrap_or_else(|place| self.add(place, slot, tag, string))
    }

    /// As [`Self::intern`] with tag 0, but quicker, since it can read past the word's end.
    #[inline]
    pub fn intern_within(&mut self, text: &str, word: Range<usize>) -> u32 {
        let window = text.as_bytes()[word.start..].first_chunk().filter(|_| word.len() <= SHORT);
        let known =
            window.and_then(|window| self.search(Slot::within(window, word.len()), "").ok());
        known.unwrap_or_else(|| self.intern(0, &text[word]))
    }

    /// The string's number, or else the empty place where it belongs.
    #[inline(always)]
    fn search(&self, wanted: Slot, string: &str) -> Result<u32, usize> {
        let mut place = wanted.home();
        loop {
            place &= self.slots.len() - 1;
            let slot = self.slots[place];
            if slot.id == EMPTY.id {
                return Err(place);
            } else if (slot.low == wanted.low) & (slot.high == wanted.high)
                && (string.len() <= SHORT || self.get(slot.id) == string)
            {
                return Ok(slot.id);
            }
            place += 1;
        }
    }

    fn add(&mut self, place: usize, slot: Slot, tag: u8, string: &str) -> u32 {
        let id = self.entries.len() as u32;
        self.text.push_str(string);
        self.entries.push((self.text.len() as u32, tag));
        self.slots[place] = Slot { id, ..slot };
        if 4 * self.len() >= 3 * self.slots.len() {
            self.grow();
        }
        id
    }

    fn grow(&mut self) {
        let count = 2 * self.slots.len();
        for slot in std::mem::replace(&mut self.slots, vec![EMPTY; count]) {
            if slot.id != EMPTY.id {
                let mut places =
                    (0..count).map(|step| slot.home().wrapping_add(step) & (count - 1));
                let place = places.find(|&place| self.slots[place].id == EMPTY.id);
                self.slots[place.unwrap_or_default()] = slot;
            }
        }
    }
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::base::testing::seeded(200))]
    #[test]
    fn strings_are_numbered_as_a_list_would(words in proptest::collection::vec((0..2u8, "a{0,12}[bé]{0,3}"), 0..60)) {
        let (mut interner, mut list) = (Interner::with_capacity(0), Vec::new());
        for word @ (tag, string) in &words {
            let known = list.iter().position(|other| *other == word).map(|at| at as u32);
            assert_eq!(interner.find(*tag, string), known);
            let id = match tag {
                0 => interner.intern_within(&format!("{string} and what follows it"), 0..string.len()),
                _ => interner.intern(*tag, string),
            };
            assert_eq!((id, interner.get(id)), (known.unwrap_or(list.len() as u32), &string[..]));
            list.extend(known.is_none().then_some(word));
        }
    }
}
