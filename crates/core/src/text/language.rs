//! What Topicary knows of each language's words.

use std::borrow::Cow;

use rust_stemmers::{Algorithm, Stemmer};
use whatlang::Script;

use super::english;
use crate::Language;

const WEAK_WORDS: &str = include_str!("../../tables/weak-words.tsv");

impl Language {
    pub(crate) fn puts_head_first(self) -> bool {
        self.puts_adjectives_last()
            || matches!(self.code(), "ar" | "fa" | "he" | "id" | "th" | "vi")
    }

    pub(crate) fn puts_adjectives_last(self) -> bool {
        matches!(self.code(), "ca" | "es" | "fr" | "it" | "pt" | "ro")
    }

    pub(crate) fn has_spaces(self) -> bool {
        !matches!(self.code(), "ja" | "th" | "zh")
    }

    pub(crate) fn is_latin(self) -> bool {
        self == Self::UNDETERMINED
            || Script::Latin.langs().iter().any(|lang| lang.code() == self.long_code())
    }

    pub(crate) fn capitalises_nouns(self) -> bool {
        self.code() == "de"
    }

    pub(crate) fn stem(self, word: &str) -> Cow<'_, str> {
        let algorithm = match self.code() {
            "en" => Algorithm::English,
            "ar" => Algorithm::Arabic,
            "da" => Algorithm::Danish,
            "de" => Algorithm::German,
            "el" => Algorithm::Greek,
            "es" => Algorithm::Spanish,
            "fi" => Algorithm::Finnish,
            "fr" => Algorithm::French,
            "hu" => Algorithm::Hungarian,
            "it" => Algorithm::Italian,
            "nl" => Algorithm::Dutch,
            "no" => Algorithm::Norwegian,
            "pt" => Algorithm::Portuguese,
            "ro" => Algorithm::Romanian,
            "ru" => Algorithm::Russian,
            "sv" => Algorithm::Swedish,
            "ta" => Algorithm::Tamil,
            "tr" => Algorithm::Turkish,
            // The "e" of "balíček" drops out before an ending.
            "cs" | "pl" if word.len() > 5 && word.ends_with("ek") => {
                return [&word[..word.len() - 2], "k"].concat().into();
            }
            _ => return self.without_ending(word).into(),
        };
        Stemmer::create(algorithm).stem(word)
    }

    pub(super) fn without_ending(self, word: &str) -> &str {
        let shortest = if self.code() == "ko" { 2 } else { 4 };
        let stems = self.endings().split_whitespace().filter_map(|it| word.strip_suffix(it));
        stems
            .filter(|stem| stem.chars().count() >= shortest)
            .min_by_key(|it| it.len())
            .unwrap_or(word)
    }

    /// Where Snowball has no stemmer: what a noun takes for its cases and its plural, once folded.
    fn endings(self) -> &'static str {
        match self.code() {
            "cs" => "a e ě i í o u y ů em ou ám ům ím ách ech ích ami emi",
            "fa" => "ها هاي هايي",
            "hr" => "a e i o u om em ama ima",
            "ko" => {
                "은 는 이 가 을 를 의 에 와 과 로 으로 에서 에게 에는 에서는 들 들은 들이 들을 들의"
            }
            "pl" => "a ą e ę i o u y em om ów ach ami owi",
            "sk" => "a e i í o u y om ou ov ám ách och ami",
            "sl" => "a e i o u om em ov ev ah ih am ami",
            "uk" => "а е и і ї о у ю я ом ем ою ею єю ів ам ям ах ях ами ями ові",
            _ => "",
        }
    }

    /// Whether those endings are of cases, and the nominative may have one too.
    pub(super) fn has_cases(self) -> bool {
        matches!(self.code(), "cs" | "hr" | "pl" | "sk" | "sl" | "uk")
    }

    /// The function words that may stand inside a noun phrase.
    pub(super) fn connectors(self) -> impl Iterator<Item = &'static str> {
        let words = match self.code() {
            "en" => "of for and",
            "ca" => "de d del dels la l",
            "da" => "af for",
            "de" => "von für der",
            "el" => "του τησ των",
            "es" => "de del la los las",
            "fr" => "de d du des la l à",
            "hi" => "का की के",
            "it" => "di d del della dell dei delle degli",
            "nl" => "van voor de der den",
            "no" => "av for",
            "pt" => "de do da dos das",
            "ro" => "de",
            "sv" => "av för",
            _ => "",
        };
        words.split_whitespace()
    }

    /// Articles and the like, after which any noun is often found and a verb seldom.
    pub(super) fn noun_markers(self) -> impl Iterator<Item = &'static str> {
        let words = match self.code() {
            "ar" => "في من على إلى عن مع بين خلال ضد حول هذا هذه ذلك تلك",
            "ca" => "el la l els les un una uns unes del dels al als de d en amb seu seva",
            "da" => "en et i på af med til fra om",
            "el" => "ο η το οι τα του τησ των τον την τη τουσ τισ ένα μια στο στη στην στον στα",
            "es" => {
                "el la los las un una unos unas del al de en con su sus mi este esta estos estas"
            }
            "fr" => {
                "le la les l un une des du de d au aux son sa ses mon ma mes ce cet cette ces leur"
            }
            "id" => "di ke dari pada dalam tentang dengan sebuah para suatu setiap beberapa",
            "it" => {
                "il lo la l i gli le un uno una di del della dell dei delle degli al alla nel nella"
            }
            "nl" => "de het een van in op met mijn zijn hun deze dit",
            "no" => "en et ei i på av med til fra om",
            "pt" => "o a os as um uma do da dos das de no na nos nas ao em com seu sua",
            "sv" => "en ett i på av med till från om",
            "zh" => "的",
            _ => "",
        };
        words.split_whitespace()
    }

    /// The marks of an infinitive, and auxiliaries.
    pub(super) fn verb_markers(self) -> impl Iterator<Item = &'static str> {
        let words = match self.code() {
            "da" => "kan skal vil",
            "id" => "akan dapat bisa telah sudah tidak harus",
            "no" => "å kan skal vil",
            "sv" => "kan ska måste",
            _ => "",
        };
        words.split_whitespace()
    }

    /// Pronouns and conjunctions that the packages' lists lack.
    pub(super) fn more_stop_words(self) -> impl Iterator<Item = &'static str> {
        let words = match self.code() {
            "ar" => "لأن بينما لقد معظم حوالي آخر أخرى العديد الكثير الرغم سبيل المثال مثلا",
            "hi" => {
                "हम हमें हमारा हमारी हमारे मुझे मेरी मेरे तुम तुम्हें आपको आपका क्या क्यों कैसे कब \
                कहाँ क्योंकि बारे लेकर चाहिए"
            }
            "ru" => "например поскольку среди ранее согласно помимо вследствие",
            _ => "",
        };
        words.split_whitespace()
    }

    /// Grammatical words, which end a phrase and are never searched for.
    pub(super) fn stop_words(self) -> Vec<&'static str> {
        match stop_words::lookup(self.code()) {
            _ if self == Self::ENGLISH => english::stop_words().collect(),
            Some(words) => words.to_vec(),
            None => self.weak_words().collect(),
        }
    }

    /// Common words that are no topic, unless they are part of a name.
    pub(super) fn weak_words(self) -> impl Iterator<Item = &'static str> {
        let own = |line: &'static str| line.strip_prefix(self.code())?.strip_prefix('\t');
        WEAK_WORDS.lines().find_map(own).unwrap_or_default().split_ascii_whitespace()
    }
}
