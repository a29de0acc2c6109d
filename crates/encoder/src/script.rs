//! A vocabulary of many languages is split by script, so that nobody fetches all of it.

/// A part of a vocabulary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Script {
    /// Also digits, punctuation and symbols. Every text needs it.
    Latin,
    Greek,
    Cyrillic,
    Hebrew,
    Arabic,
    Devanagari,
    /// The other scripts of South Asia, from Bengali to Sinhala.
    Indic,
    Thai,
    Hangul,
    /// Chinese characters, and Japanese kana.
    Han,
    /// Armenian, Georgian, Ethiopic, Lao, Burmese, Khmer and the rest.
    Other,
}

impl Script {
    /// Every script, starting with the one that every text needs.
    pub const ALL: [Self; 11] = [
        Self::Latin,
        Self::Greek,
        Self::Cyrillic,
        Self::Hebrew,
        Self::Arabic,
        Self::Devanagari,
        Self::Indic,
        Self::Thai,
        Self::Hangul,
        Self::Han,
        Self::Other,
    ];

    /// What its part of a vocabulary is called in a folder.
    pub fn file_name(self) -> String {
        format!("{self:?}.safetensors").to_lowercase()
    }

    /// By Unicode block.
    pub(crate) fn of(character: char) -> Self {
        match u32::from(character) {
            0x370..=0x3ff | 0x1f00..=0x1fff => Self::Greek,
            0x400..=0x52f => Self::Cyrillic,
            0x590..=0x5ff => Self::Hebrew,
            0x600..=0x6ff | 0x750..=0x77f => Self::Arabic,
            0x900..=0x97f => Self::Devanagari,
            0x980..=0xdff => Self::Indic,
            0xe00..=0xe7f => Self::Thai,
            0x1100..=0x11ff | 0xac00..=0xd7ff => Self::Hangul,
            0x3040..=0x30ff | 0x3400..=0x9fff => Self::Han,
            0x530..=0x1cff => Self::Other,
            _ => Self::Latin,
        }
    }

    /// A piece can only match a text that has all its characters, so any of their scripts would do.
    pub(crate) fn of_piece(piece: &str) -> Self {
        piece.chars().map(Self::of).max().unwrap_or(Self::Latin)
    }
}
