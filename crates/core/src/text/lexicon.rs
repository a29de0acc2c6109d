//! What is known of English words in general, from `tables/english.tsv`.
//!
//! A line is a word, a tab, four letters and at most one relation, as in `analyses n9ao<2is`:
//! its commonest class; the tenths of its uses that are as a noun; that noun's category; the log₂
//! of its uses in a billion words, `a` being 0; then `<` for its singular (drop 2 letters, add
//! "is"), `=` for a synonym or `^` for a hypernym.

use std::borrow::Cow;
use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

pub(crate) struct Lexicon {
    text: Cow<'static, str>,
    line_starts: HashTable<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Noun,
    Adjective,
    Adverb,
    Verb,
    Gerund,
    Participle,
    IrregularVerb,
    /// Not in WordNet: most often a name or a technical noun.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Category {
    /// Not in WordNet.
    Unknown,
    Other,
    Abstract,
    /// A time or a quantity.
    Measure,
    Person,
    Name,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry<'a> {
    pub class: Class,
    pub noun_tenths: u8,
    pub category: Category,
    /// The log₂ of its uses in a billion words.
    pub frequency: u8,
    relation: &'a str,
}

impl Entry<'_> {
    pub const UNLISTED: Entry<'static> = Entry {
        class: Class::Unknown,
        noun_tenths: 9,
        category: Category::Unknown,
        frequency: 6,
        relation: "",
    };
}

/// Endings that give away the class of a word that the table lacks.
const ENDINGS: [(Class, u8, &[&str]); 5] = [
    (
        Class::Participle,
        0,
        &["ated", "ized", "ised", "fied", "cted", "ered", "oned", "nted", "ased"],
    ),
    (Class::Gerund, 5, &["ing"]),
    (Class::Adverb, 0, &["ally", "ely", "sly", "tly", "rly", "dly"]),
    (Class::Verb, 0, &["ize", "izes", "ify", "ifies"]),
    (
        Class::Adjective,
        1,
        &["ous", "ical", "nal", "tic", "nic", "mic", "ive", "able", "less", "wise", "ular"],
    ),
];

impl<'a> Entry<'a> {
    /// What can be told of an unlisted word from its ending. Most are nouns.
    pub fn guess(word: &str) -> Self {
        let fits = |(_, _, endings): &&(_, _, &[&str])| {
            word.len() > 6 && endings.iter().any(|it| word.ends_with(it))
        };
        ENDINGS.iter().find(fits).map_or(Entry::UNLISTED, |&(class, noun_tenths, _)| Self {
            class,
            noun_tenths,
            ..Entry::UNLISTED
        })
    }

    pub fn singular(&self, word: &str) -> Option<String> {
        let (dropped, ending) = self.relation.strip_prefix('<')?.split_at_checked(1)?;
        Some([word.get(..word.len().checked_sub(dropped.parse().ok()?)?)?, ending].concat())
    }

    pub fn is_plural(&self) -> bool {
        self.relation.starts_with('<')
    }

    pub fn synonym(&self) -> Option<&'a str> {
        self.relation.strip_prefix('=')
    }

    pub fn hypernym(&self) -> Option<&'a str> {
        self.relation.strip_prefix('^')
    }
}

impl Lexicon {
    /// `None` if the text is not such a table.
    pub fn new(text: Cow<'static, str>) -> Option<Self> {
        let mut line_starts = HashTable::with_capacity(text.len() / 16);
        let word_at =
            |start: u32| text.as_bytes()[start as usize..].split(|&byte| byte == b'\t').next();
        let hash = |&start: &u32| FxBuildHasher.hash_one(word_at(start).unwrap_or_default());
        let mut start = 0;
        for line in text.as_bytes().split_inclusive(|&byte| byte == b'\n') {
            let tab =
                line.iter().position(|&byte| byte == b'\t').filter(|tab| tab + 5 < line.len())?;
            line_starts.insert_unique(FxBuildHasher.hash_one(&line[..tab]), start, hash);
            start += line.len() as u32;
        }
        (!line_starts.is_empty()).then_some(Self { text, line_starts })
    }

    /// Every word, in the table's order.
    pub fn entries(&self) -> impl Iterator<Item = (&str, Entry<'_>)> {
        let words = self.text.lines().filter_map(|line| line.split('\t').next());
        words.filter_map(|word| Some((word, self.get(word)?)))
    }

    /// The entry of a word in lower case.
    pub fn get(&self, word: &str) -> Option<Entry<'_>> {
        let after_word =
            |start: u32| self.text[start as usize..].strip_prefix(word)?.strip_prefix('\t');
        let hash = FxBuildHasher.hash_one(word.as_bytes());
        let rest = after_word(*self.line_starts.find(hash, |&start| after_word(start).is_some())?)?;
        let &[class, tenths, category, frequency] = rest.as_bytes().first_chunk()?;
        let end = rest.bytes().position(|byte| byte.is_ascii_whitespace())?;
        Some(Entry {
            class: match class {
                b'n' => Class::Noun,
                b'j' => Class::Adjective,
                b'r' => Class::Adverb,
                b'v' => Class::Verb,
                b'g' => Class::Gerund,
                b'd' => Class::Participle,
                b'i' => Class::IrregularVerb,
                _ => Class::Unknown,
            },
            noun_tenths: tenths.checked_sub(b'0')?,
            category: match category {
                b'a' => Category::Abstract,
                b'm' => Category::Measure,
                b'p' => Category::Person,
                b'N' => Category::Name,
                _ if class == b'u' => Category::Unknown,
                _ => Category::Other,
            },
            frequency: frequency.checked_sub(b'a')?,
            relation: rest.get(4..end)?,
        })
    }
}
