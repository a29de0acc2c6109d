//! What each spelling can be in a name, or say of the name beside it.

use rustc_hash::FxHashMap;

use super::cues::{self, Cue};
use crate::tables::{Gazetteer, Listing};
use crate::text::{Category, Class, Lexicon, Role, Text, Token, folded};
use crate::{Entity, Language, parallel};

/// Of WordNet's names, those under this general frequency are too rare to be what a text means.
const ORDINARY: u8 = 9;

/// One exact spelling.
pub(super) struct Word<'a> {
    pub folded: String,
    pub listing: Option<&'a Listing>,
    /// It has a capital letter, and is no stop word, figure or date.
    pub may_be_name: bool,
    /// It has a capital as any noun of its language does, so it is a name only after a given name.
    pub may_be_surname: bool,
    /// Whether the lexicon would know it, were it an ordinary word.
    pub is_english: bool,
    pub is_capitals: bool,
    /// It has a capital or a hyphen inside, as "IgG" and "T-cell" do.
    pub is_coined: bool,
    /// It says something of a subject, and is in lower case.
    pub is_plain_content: bool,
    pub is_plain_noun: bool,
    /// It is also an ordinary word, as "Apple" and "Minister" are.
    pub is_common: bool,
    /// Its capital means something even at the start of a sentence.
    pub may_open: bool,
    /// "British" and "Britons" are capitalised, but name nothing.
    pub is_adjective: bool,
    pub is_plural: bool,
    /// What it is as a common noun, in the singular.
    pub as_noun: Option<Entity>,
    /// How often the collection has it in lower case.
    pub lower_uses: u32,
    pub before_name: Option<Cue>,
    pub after_name: Option<Cue>,
}

impl Word<'_> {
    pub fn is_given_name(&self) -> bool {
        self.listing.is_some_and(|it| it.is_given_name) && !self.is_honorific()
    }

    pub fn may_be_given_name(&self) -> bool {
        self.listing.is_some_and(|it| it.may_be_given_name)
    }

    pub fn is_honorific(&self) -> bool {
        self.before_name == Some(Cue::Honorific)
    }

    pub fn is_initial(&self) -> bool {
        self.folded.chars().nth(1).is_none()
    }
}

/// A [`Word`] for each form of a text.
pub(super) struct Words<'a>(Vec<Word<'a>>);

impl<'a> std::ops::Index<Token> for Words<'a> {
    type Output = Word<'a>;

    fn index(&self, token: Token) -> &Word<'a> {
        &self.0[token.form().index()]
    }
}

impl<'a> Words<'a> {
    pub fn new(text: &Text, lexicon: &Lexicon, gazetteer: &'a Gazetteer) -> Self {
        let count = text.vocabulary.forms.len();
        let mut words = parallel::map(count, |form| read(text, form, lexicon, gazetteer));
        let mut uses = vec![0; count];
        text.words.tokens.iter().for_each(|token| uses[token.form().index()] += 1);
        let mut lower = FxHashMap::<&str, u32>::default();
        for (form, word) in words.iter().enumerate() {
            if !text.words.forms.get(form as u32).contains(char::is_uppercase) {
                *lower.entry(&word.folded).or_default() += uses[form];
            }
        }
        let lower_uses = |word: &Word| lower.get(&*word.folded).copied().unwrap_or(0);
        let lower_uses: Vec<u32> = words.iter().map(lower_uses).collect();
        for ((word, lower_uses), uses) in words.iter_mut().zip(lower_uses).zip(uses) {
            word.lower_uses = lower_uses;
            // A collection has ordinary words of its own, and those of other languages.
            word.is_common |= lower_uses > uses;
            word.may_open |= !word.is_common;
        }
        Self(words)
    }

    /// The form in which names are compared.
    pub fn key(&self, tokens: &[Token], key: &mut String) {
        key.clear();
        for &token in tokens {
            key.extend((!key.is_empty()).then_some(' '));
            key.push_str(&self[token].folded);
        }
    }
}

fn read<'a>(text: &Text, form: usize, lexicon: &Lexicon, gazetteer: &'a Gazetteer) -> Word<'a> {
    let (spelling, facts) = (text.words.forms.get(form as u32), text.vocabulary.forms[form]);
    let language = text.vocabulary.lemmas[facts.lemma.index()].language;
    let folded = folded(spelling);
    let listing = gazetteer.get(&folded);
    let entry = lexicon.get(&folded).filter(|_| language == Language::ENGLISH);
    let singular = entry.and_then(|entry| entry.singular(&folded));
    let of_singular = gazetteer.get(singular.as_ref().unwrap_or(&folded));
    let is_mostly_noun = entry.is_some_and(|it| it.noun_tenths >= 4);
    let as_noun = of_singular.and_then(|it| it.as_noun).filter(|_| is_mostly_noun);

    let has_capital = spelling.chars().take(2).any(char::is_uppercase);
    let is_capitals = has_capital && spelling.len() > 1 && !spelling.contains(char::is_lowercase);
    let is_known_name = listing.is_some_and(|it| it.is_given_name || it.names.is_some());
    let is_listed_common = entry.is_some_and(|it| match it.category {
        Category::Name | Category::Unknown => false,
        _ => it.frequency > ORDINARY || !is_known_name,
    });
    // Where every noun has a capital, only what WordNet knows can be told from one.
    let is_listed_name =
        listing.is_some_and(|it| it.is_given_name || it.names == Some(Entity::Place));
    let is_noun_alike = language.capitalises_nouns() && !is_listed_name && !is_capitals;
    let is_name = facts.role == Role::Name;
    let is_letter = facts.role == Role::Code && !matches!(spelling, "A" | "I");
    let is_word = facts.role.is_content() && (is_name || !(is_capitals && is_listed_common));
    let is_adjective = entry.is_some_and(|it| {
        it.class == Class::Adjective && (it.noun_tenths == 0 || !is_listed_common)
    });
    Word {
        may_be_name: has_capital
            && (is_word || is_letter || cues::is_honorific(&folded))
            && !is_noun_alike
            && !listing.is_some_and(|it| it.is_time),
        may_be_surname: has_capital && is_word && is_noun_alike,
        is_english: language == Language::ENGLISH,
        is_capitals,
        is_coined: spelling.chars().skip(1).any(|letter| letter.is_uppercase() || letter == '-'),
        is_plain_content: !has_capital && facts.role.is_content(),
        is_plain_noun: !has_capital && facts.role.is_noun(),
        is_common: is_listed_common && !(is_capitals && is_name),
        may_open: is_name || cues::is_honorific(&folded),
        is_adjective: of_singular.is_some_and(|it| it.is_people)
            || (is_adjective && !is_known_name),
        is_plural: singular.is_some(),
        as_noun,
        lower_uses: 0,
        before_name: cues::before(&folded, as_noun.filter(|_| singular.is_none())),
        after_name: cues::after(&folded, as_noun, entry.map(|entry| entry.class)),
        listing,
        folded,
    }
}
