//! What WordNet says of names and of the nouns around them, from `tables/names.tsv`.
//!
//! A line is a folded word or phrase, a tab and three letters, as in `britain l--united kingdom`:
//! what it names; `g` for a given name, or `m` for a word that may be one; and what it is as a
//! common noun. The kinds are `p` for a person, `l` a place, `o` an organisation, `t` a time, `d` a
//! nationality or creed, and `x` anything else. A country's line ends with the name that all its
//! names share.

use rustc_hash::FxHashMap;

use crate::Entity;

pub(crate) struct Gazetteer(FxHashMap<Box<str>, Listing>);

#[derive(Clone, Debug, Default)]
pub(crate) struct Listing {
    /// What it is the name of.
    pub names: Option<Entity>,
    pub is_time: bool,
    /// As "Kenyan" and "Buddhist" are.
    pub is_people: bool,
    pub is_given_name: bool,
    /// As "Rose" and "Chad" may.
    pub may_be_given_name: bool,
    /// What it is in lower case: a "bank" is an organisation.
    pub as_noun: Option<Entity>,
    pub shared_name: Option<Box<str>>,
}

impl Gazetteer {
    /// `None` if the text is not such a table.
    pub fn new(text: &str) -> Option<Self> {
        let entity = |letter| match letter {
            b'p' => Some(Entity::Person),
            b'l' => Some(Entity::Place),
            b'o' => Some(Entity::Organisation),
            b'x' => Some(Entity::Other),
            _ => None,
        };
        let line = |line: &str| {
            let (word, rest) = line.split_once('\t')?;
            let &[names, given, noun] = rest.as_bytes().first_chunk()?;
            let listing = Listing {
                names: entity(names),
                is_time: names == b't',
                is_people: names == b'd',
                is_given_name: given == b'g',
                may_be_given_name: given == b'm',
                as_noun: entity(noun),
                shared_name: Some(rest.get(3..)?).filter(|name| !name.is_empty()).map(Into::into),
            };
            Some((word.into(), listing))
        };
        let listings: FxHashMap<_, _> = text.lines().map(line).collect::<Option<_>>()?;
        (!listings.is_empty()).then_some(Self(listings))
    }

    pub fn get(&self, folded: &str) -> Option<&Listing> {
        self.0.get(folded)
    }
}
