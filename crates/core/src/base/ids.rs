//! Positions in the tables of one corpus or hierarchy. They mean nothing after a rebuild.

macro_rules! position {
    ($(#[$doc:meta])* $visibility:vis $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(transparent)]
        $visibility struct $name(pub u32);

        impl $name {
            /// The id of the item at this position.
            #[inline]
            pub fn at(index: usize) -> Self {
                Self(index as u32)
            }

            /// The position in its table.
            #[inline]
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl From<$name> for u32 {
            #[inline]
            fn from(id: $name) -> u32 {
                id.0
            }
        }
    };
}

position!(
    /// A document, in the corpus's order, which depends on content alone.
    pub DocId
);
position!(
    /// A title, a paragraph or a window of sentences. A document's passages are consecutive.
    pub PassageId
);
position!(
    /// A content word with all its inflections.
    pub WordId
);
position!(
    /// A noun or noun phrase with all its variants.
    pub TermId
);
position!(
    /// A concept of a hierarchy.
    pub NodeId
);
position!(
    /// One exact spelling of a word.
    pub(crate) FormId
);
position!(
    /// A word under its normal form: `Viruses` and `virus` are one.
    pub(crate) LemmaId
);
