//! What the endings of Russian words tell, and how a phrase is put into the nominative.
//!
//! A wrong case is better than a word that does not exist. So a form is made only if the collection
//! has it, or the endings leave no doubt.

use super::endings::{Has, ends_with_one, has_one};

const VERBS: &str = "ться тся лся лась лось лись ать ять ить еть уть ает яет ует еет ают яют уют еют \
    ила или ило ала али ало яла яли овал ивал ывал";
const ADJECTIVES: &str = "ый ая ое ые ых ым ыми ого ому ую кий кие ких ким кими ской ной вой";
/// Those of a noun that is not the subject of its sentence.
const CASES: &str = "ов ев ей ам ям ами ями ах ях ом ем ой ью у ю ии ке те не ре ве де ле";
/// Longest first.
const NOUN_ENDINGS: &str = "ями ами ях ах ям ам ов ев ей ой ом ем ью а я у ю е ы и й";
const OBLIQUE_ADJECTIVES: &str = "ого его ому ему ыми ими ых их ым им ом ем ой ей ую юю";
const VOWELS: &str = "а е и о у ы э ю я";
/// After these, "и" is written for "ы".
const HUSHED: &str = "г к х ж ш щ ч";
const PLURALS_IN_A: &str = "адрес берег век глаз голос город дом лес остров поезд цвет";

/// Also the order of an adjective's endings.
#[derive(Clone, Copy, PartialEq)]
enum Gender {
    Masculine,
    Feminine,
    Neuter,
    Plural,
}

pub(super) fn is_verb(word: &str) -> bool {
    word.chars().count() > 5 && ends_with_one(word, VERBS)
}

pub(super) fn is_adjective(word: &str) -> bool {
    word.chars().count() > 5 && ends_with_one(word, ADJECTIVES)
}

/// How likely a noun's form is to be the nominative singular, from 1 up.
pub(super) fn plainness(word: &str, stem: &str, has: Has) -> u64 {
    let with = |endings| has_one(stem, endings, has);
    match word.strip_prefix(stem).unwrap_or(word) {
        // Without its ending, a feminine or neuter noun is a genitive plural.
        "" if with("о ой ы") && with("а") && !with("ов") => 8,
        "" | "о" | "ь" | "ие" | "ость" => 64,
        _ if ends_with_one(word, CASES) => 1,
        _ if word.ends_with(['ы', 'и']) => 4,
        _ => 16,
    }
}

/// The first words of a phrase in the nominative: its adjectives and their noun.
pub(super) fn nominative(words: &[&str], has: Has) -> Option<Vec<String>> {
    let leading = words[..words.len() - 1].iter().map_while(|word| oblique_adjective(word, has));
    let adjectives: Vec<_> = leading.collect();
    let word = words[adjectives.len()];
    let (base, ending) = split(word, NOUN_ENDINGS).unwrap_or((word, ""));
    let noun = Noun { base, ending, has };
    let gender = match adjectives.last() {
        Some((_, ending)) => noun.gender_after(ending)?,
        None if is_adjective(word) => return None,
        None => noun.gender_alone()?,
    };
    let adjectives = adjectives.into_iter().map(|it| adjective(it, gender, has));
    adjectives.chain([noun.nominative(gender)]).collect()
}

fn oblique_adjective<'a>(word: &'a str, has: Has) -> Option<(&'a str, &'static str)> {
    split(word, OBLIQUE_ADJECTIVES).filter(|(base, ending)| {
        !["ом", "ем", "ой", "ей", "им"].contains(ending)
            || ends_with_one(base, "ск нн льн чн йш")
            || has_one(base, "ого его ых их ый ая ые ую", has)
    })
}

fn adjective((base, ending): (&str, &str), gender: Gender, has: Has) -> Option<String> {
    let endings = match ending.starts_with(['е', 'и', 'ю']) {
        _ if ends_with_one(base, "г к х") => ["ий", "ая", "ое", "ие"],
        _ if ends_with_one(base, HUSHED) => ["ий", "ая", "ее", "ие"],
        true => ["ий", "яя", "ее", "ие"],
        false => ["ый", "ая", "ое", "ые"],
    };
    let word = [base, endings[gender as usize]].concat();
    // These often have a stressed "-ой" instead.
    let may_differ = base.chars().count() <= 5 || ends_with_one(base, "ов ев овн дск");
    (gender != Gender::Masculine || !may_differ || has(&word)).then_some(word)
}

struct Noun<'a> {
    base: &'a str,
    ending: &'a str,
    has: Has<'a>,
}

impl Noun<'_> {
    /// None unless it agrees with an adjective that has this ending.
    fn gender_after(&self, adjective: &str) -> Option<Gender> {
        let singular = if self.is_neuter() { Gender::Neuter } else { Gender::Masculine };
        match (adjective, self.ending) {
            ("ого" | "его", "а" | "я")
            | ("ому" | "ему", "у" | "ю")
            | ("ом" | "ем", "е" | "и")
            | ("ым" | "им", "ом" | "ем") => Some(singular),
            ("ой" | "ей", "ы" | "и" | "е" | "ой" | "ей" | "ью") | ("ую" | "юю", "у" | "ю" | "") => {
                Some(Gender::Feminine)
            }
            ("ых" | "их", "ов" | "ев" | "ей" | "й" | "" | "ах" | "ях")
            | ("ым" | "им", "ам" | "ям")
            | ("ыми" | "ими", "ами" | "ями") => Some(Gender::Plural),
            _ => None,
        }
    }

    /// None if it may be in the nominative already, or its other forms do not tell.
    fn gender_alone(&self) -> Option<Gender> {
        let is_masculine = self.has_other("ом ов ев")
            || ends_with_one(self.base, "тел изм")
            || self.base.ends_with('е') && self.has_other("й");
        let is_common = self.base.starts_with(char::is_lowercase);
        match self.ending {
            "ями" | "ами" | "ях" | "ям" => Some(Gender::Plural),
            "ов" | "ев" | "ам" | "ах" if self.has_other("ы и ом ов ами ах") => {
                Some(Gender::Plural)
            }
            "а" | "я" | "у" | "ю" | "е" | "и" | "ом" | "ем" | "й" if self.is_neuter() => {
                Some(Gender::Neuter)
            }
            "и" | "ю" | "ей" | "ью" if ends_with_one(self.base, "и ост") => {
                Some(Gender::Feminine)
            }
            "а" | "я" | "у" | "ю" | "е" if is_masculine => Some(Gender::Masculine),
            "и" | "е" | "у" | "ой" | ""
                if !is_masculine && ends_with_one(self.base, "атик етик омик изик аук") =>
            {
                Some(Gender::Feminine)
            }
            "" if is_common
                && !is_masculine
                && self.has_other("ой ами ах")
                && self.has_other("ы и") =>
            {
                Some(Gender::Plural)
            }
            "ом" | "ем" if self.has_other("а я у е ов ы") => Some(Gender::Masculine),
            "у" | "е" | "ой" | "ью"
                if self.has_other("ой ью")
                    || self.has_other("а") && self.has_other("ы") && !(self.has)(self.base) =>
            {
                Some(Gender::Feminine)
            }
            _ => None,
        }
    }

    fn is_neuter(&self) -> bool {
        let is_common = self.base.starts_with(char::is_lowercase);
        self.base.ends_with("ств")
            || is_common && ends_with_one(self.base, "ени овани яти ити ыти стви")
            || self.has_other(if self.base.ends_with('и') { "е ем" } else { "о" })
    }

    fn nominative(&self, gender: Gender) -> Option<String> {
        let Self { base, ending, has } = *self;
        let is_soft = ending.starts_with(['я', 'ю']) || matches!(ending, "ей" | "ев" | "й");
        let seen =
            |endings: &str| endings.split(' ').map(|it| [base, it].concat()).find(|it| has(it));
        let ending = match gender {
            Gender::Neuter if ends_with_one(base, "и ь ц щ") => "е",
            Gender::Neuter => "о",
            Gender::Masculine if ends_with_one(base, VOWELS) => "й",
            Gender::Masculine if base.ends_with("тел") => "ь",
            // Elsewhere a vowel may come in before the last letter, as in "рынок".
            Gender::Masculine if !is_soft && ending != "ем" && is_whole(base) => "",
            Gender::Masculine => return seen(" ь"),
            Gender::Feminine if base.ends_with('ь') => "",
            Gender::Feminine if base.ends_with('и') => "я",
            Gender::Feminine if ending == "ью" || base.ends_with("ост") => "ь",
            Gender::Feminine
                if matches!(ending, "ы" | "у" | "ой") || ends_with_one(base, "г к х") =>
            {
                "а"
            }
            Gender::Feminine => return seen("а ь я"),
            // And here one may drop out, as from "чисел".
            Gender::Plural if ending.is_empty() && ends_with_one(base, "ок ек ел ен ем") =>
            {
                let (stem, last) = (&base[..base.len() - 2 * 'е'.len_utf8()], base.chars().last()?);
                let shorter = ["а", "и", "ы"].iter().map(|it| format!("{stem}{last}{it}"));
                return seen("ы и").or_else(|| shorter.into_iter().find(|it| has(it)));
            }
            Gender::Plural if self.is_neuter() => ["а", "я"][usize::from(is_soft)],
            Gender::Plural if PLURALS_IN_A.split(' ').any(|it| it == base) => "а",
            Gender::Plural if is_soft || ends_with_one(base, HUSHED) => "и",
            Gender::Plural => "ы",
        };
        Some([base, ending].concat())
    }

    /// Whether the collection has it with one of these endings that is not its own.
    fn has_other(&self, endings: &str) -> bool {
        endings.split(' ').any(|it| it != self.ending && has_one(self.base, it, self.has))
    }
}

/// Whether a masculine noun may end like this.
fn is_whole(base: &str) -> bool {
    let mut letters = base.chars();
    letters.next_back();
    ends_with_one(letters.as_str(), VOWELS) && !base.ends_with("йц")
        || ends_with_one(base, "нт кт ст рт зм сс")
}

/// The first of the endings that leaves three letters or more.
fn split<'a>(word: &'a str, endings: &'static str) -> Option<(&'a str, &'static str)> {
    let splits = endings.split(' ').filter_map(|it| Some((word.strip_suffix(it)?, it)));
    splits.into_iter().find(|(base, _)| base.chars().nth(2).is_some())
}

#[test]
fn a_phrase_is_put_into_the_nominative_only_where_that_is_sure() {
    let has = |word: &str| ["числа", "заводом", "школ", "членами"].contains(&word);
    for (phrase, plain) in [
        ("крупнейшим городом", Some("крупнейший город")),
        ("Европейского Союза", Some("Европейский Союз")),
        ("солнечную систему", Some("солнечная система")),
        ("простых чисел", Some("простые числа")),
        ("высшего образования", Some("высшее образование")),
        ("крупных компаний", Some("крупные компании")),
        ("двигателях внутреннего сгорания", Some("двигатели")),
        ("членов парламента", Some("члены")),
        ("завода", Some("завод")),
        ("эволюции", Some("эволюция")),
        ("мирового океана", None),
        ("внутреннего рынка", None),
        ("объем памяти", None),
        ("остров", None),
        ("школа", None),
    ] {
        let found = nominative(&Vec::from_iter(phrase.split(' ')), &has).map(|it| it.join(" "));
        assert_eq!(found.as_deref(), plain, "{phrase}");
    }
}
