use super::FormId;

/// What stands between a word and the one before it, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Gap {
    Space,
    Hyphen,
    Possessive,
    Clause,
    Bracket,
    Sentence,
    Paragraph,
}

/// One word of the text in four bytes. Its offsets are found again by scanning its passage.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token(u32);

const GAP_MASK: u32 = 0b111;
const ECHO: u32 = 1 << 3;
const BOILERPLATE: u32 = 1 << 4;
const FORM_SHIFT: u32 = 5;

impl Token {
    #[inline]
    pub fn new(form: FormId, gap: Gap) -> Self {
        Self(form.0 << FORM_SHIFT | gap as u32)
    }

    #[inline]
    pub fn form(self) -> FormId {
        FormId(self.0 >> FORM_SHIFT)
    }

    #[inline]
    pub fn gap(self) -> Gap {
        match self.0 & GAP_MASK {
            0 => Gap::Space,
            1 => Gap::Hyphen,
            2 => Gap::Possessive,
            3 => Gap::Clause,
            4 => Gap::Bracket,
            5 => Gap::Sentence,
            _ => Gap::Paragraph,
        }
    }

    /// Whether a phrase can run on from the word before.
    #[inline]
    pub fn follows_closely(self) -> bool {
        self.0 & GAP_MASK <= Gap::Possessive as u32
    }

    #[inline]
    pub fn starts_sentence(self) -> bool {
        self.0 & GAP_MASK >= Gap::Sentence as u32
    }

    /// Its sentence has been counted elsewhere, so it is listed but is no new evidence.
    #[inline]
    pub fn is_echo(self) -> bool {
        self.0 & ECHO != 0
    }

    /// Its sentence is all over the collection, so it says nothing of this document.
    #[inline]
    pub fn is_boilerplate(self) -> bool {
        self.0 & BOILERPLATE != 0
    }

    #[inline]
    pub fn set_form(&mut self, form: FormId) {
        self.0 = form.0 << FORM_SHIFT | self.0 & ((1 << FORM_SHIFT) - 1);
    }

    pub fn mark_echo(&mut self) {
        self.0 |= ECHO;
    }

    pub fn mark_boilerplate(&mut self) {
        self.0 |= ECHO | BOILERPLATE;
    }
}
