use crate::Document;

/// What a stored place knows its document by: 48 bits for what it says, and 16 for its id, which
/// tell equal answers apart. Users' files hold these, so the function must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key(pub u64);

const ID_BITS: u32 = 16;

impl Key {
    /// Spaces and punctuation do not count, since they differ from one export to the next. Nor
    /// does the name of the file, or the number that makes a repeated id unique.
    pub fn of(document: &Document) -> Self {
        let id = document.id.strip_prefix(&document.source).unwrap_or(&document.id);
        let id = id.split('~').next().unwrap_or(id);
        Self(hash([&document.title, &document.text]) << ID_BITS | hash([id]) >> (64 - ID_BITS))
    }

    /// The part that copies of a document share.
    pub fn content(self) -> u64 {
        self.0 >> ID_BITS
    }
}

fn hash<const N: usize>(parts: [&str; N]) -> u64 {
    let add = |state: u64, byte: u8| {
        let next = (state ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        std::hint::select_unpredictable(byte.is_ascii_alphanumeric() | (byte > 127), next, state)
    };
    mix(parts.iter().fold(0xcbf2_9ce4_8422_2325, |state, part| part.bytes().fold(state, add)))
}

fn mix(state: u64) -> u64 {
    let state = (state ^ state >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (state ^ state >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) ^ state >> 32
}

#[test]
fn the_key_that_users_files_hold_is_fixed() {
    let key = |id: &str, source: &str, text: &str| {
        Key::of(&Document { source: source.into(), ..Document::new(id, "Polio", text) })
    };
    let first = key("a.csv#7", "a.csv", "A vaccine was found.");
    assert_eq!(first, Key(4_610_357_962_073_196_783));
    assert_eq!(first, key("b.csv#7", "b.csv", "A vaccine\r\nwas found"));
    let copy = key("a.csv#8", "a.csv", "A vaccine was found.");
    assert!(copy != first && copy.content() == first.content());
}
