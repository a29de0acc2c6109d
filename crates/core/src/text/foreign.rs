//! Outside English there is no lexicon. A word's ending and its neighbours in the collection must tell
//! whether it can name anything, and which of its forms is the plain one.

use rustc_hash::FxHashMap;

use super::endings::{Has, ends_with_one, has_one};
use super::interner::Interner;
use super::listed::Listed;
use super::script::{NON_JOINER, is_hiragana};
use super::spelling::Spelling;
use super::{arabic, russian};
use crate::Language;

/// Function words make up at least this percentage of prose in any language.
const GRAMMAR_PERCENT: u32 = 35;
/// With fewer words, the commonest say nothing of a language.
const LEAST_WORDS: u32 = 200;

/// Endings that a feminine noun never has.
const SLAVIC_MASCULINE: &str = "em ů ów ov ом ів";
const KOREAN_VERBS: &str =
    "다 요 까 하는 하고 하여 해서 하면 하기 하게 하지 되는 되어 되고 있는 없는 할 된 될";

/// Marks what the collection shows of the words of each language but English.
pub(super) fn learn(words: &Interner, facts: &mut [Spelling]) {
    let mut ids: Vec<u32> = (0..facts.len() as u32)
        .filter(|&id| words.tag(id) != Language::ENGLISH.0 && facts[id as usize].usage.count > 0)
        .collect();
    ids.sort_by_key(|&id| (words.tag(id), std::cmp::Reverse(facts[id as usize].usage.count), id));
    for ids in ids.chunk_by(|&a, &b| words.tag(a) == words.tag(b)) {
        let language = Language(words.tag(ids[0]));
        if language.stop_words().len() < 100 {
            weaken_commonest(ids, words, facts);
        }
        if language.noun_markers().next().is_some() {
            doubt_unmarked(ids, language, words, facts);
        }
    }
}

/// Where a list of stop words is short or missing, the commonest short words stand in for it.
fn weaken_commonest(ids: &[u32], words: &Interner, facts: &mut [Spelling]) {
    let total: u32 = ids.iter().map(|&id| facts[id as usize].usage.count).sum();
    let mut covered = 0;
    for &id in ids.iter().take(if total < LEAST_WORDS { 0 } else { 100 }) {
        let spelling = &mut facts[id as usize];
        covered += u64::from(spelling.usage.count);
        if 100 * covered > u64::from(GRAMMAR_PERCENT) * u64::from(total) {
            break;
        } else if spelling.listed == Listed::No && words.get(id).chars().count() <= 5 {
            spelling.listed = Listed::Weak;
        }
    }
}

/// A word that follows an article far less often than others do is a verb, an adverb or an adjective.
fn doubt_unmarked(ids: &[u32], language: Language, words: &Interner, facts: &mut [Spelling]) {
    let open: Vec<u32> = ids.iter().copied().filter(|&id| !facts[id as usize].is_stop()).collect();
    let uses = |id: &u32| facts[*id as usize].usage;
    let marked: f64 = open.iter().map(|id| f64::from(uses(id).as_noun)).sum();
    let usual = marked / open.iter().map(|id| f64::from(uses(id).inner)).sum::<f64>().max(1.0);
    // A rare form says little alone, so it goes by the forms with the same last letters.
    let ending = |id: u32| {
        let word = words.get(id);
        let start = word.char_indices().rev().nth(2).map_or(0, |(at, _)| at);
        &word[start..]
    };
    let mut endings = FxHashMap::<&str, (f64, f64)>::default();
    for id in open.iter().filter(|_| language.has_spaces()) {
        let (marked, forms) = endings.entry(ending(*id)).or_default();
        *marked += f64::from(uses(id).as_noun) / f64::from(uses(id).count);
        *forms += f64::from(uses(id).inner) / f64::from(uses(id).count);
    }
    // The weight of a prior, in uses: enough to expect one or two of them to be marked.
    let prior_uses = 1.0 / usual.max(0.01);
    let share =
        |marked: f64, all: f64, prior: f64| (marked + prior * prior_uses) / (all + prior_uses);
    for id in open {
        let (marked, forms) = endings.get(ending(id)).copied().unwrap_or_default();
        let (spelling, prior) = (&mut facts[id as usize], share(marked, forms, usual));
        let own = share(spelling.usage.as_noun.into(), spelling.usage.inner.into(), prior);
        spelling.is_doubtful =
            own < 0.35 * usual || 20 * spelling.usage.as_verb > spelling.usage.count;
    }
}

/// Whether a word's shape shows it to be a verb or an adverb.
pub(super) fn is_verb(language: Language, word: &str, spelled: &str) -> bool {
    match language.code() {
        "ar" => arabic::is_adverb(spelled),
        "fr" => {
            spelled.rsplit_once('-').is_some_and(|(_, pronoun)| {
                "je tu il elle on nous vous ils elles moi toi le la les lui ce"
                    .split(' ')
                    .any(|it| it == pronoun)
            }) && !spelled.eq_ignore_ascii_case("rendez-vous")
        }
        "fa" => spelled.split_once(NON_JOINER).is_some_and(|(prefix, ending)| {
            matches!(prefix, "می" | "نمی") || matches!(ending, "ایم" | "اید" | "اند")
        }),
        "ja" => word.ends_with(is_hiragana),
        "ko" => word.chars().nth(1).is_some() && ends_with_one(word, KOREAN_VERBS),
        "ru" => russian::is_verb(word),
        _ => false,
    }
}

/// Whether a word's shape shows it to be an adjective that stands before its noun.
pub(super) fn is_adjective(language: Language, word: &str) -> bool {
    language.code() == "ru" && russian::is_adjective(word)
}

/// How likely a form is to be the one that a dictionary lists, from 1 up. That is most often the
/// bare stem.
pub(super) fn plainness(language: Language, word: &str, stem: &str, has: Has) -> u64 {
    match language.code() {
        "ar" => arabic::plainness(word, stem),
        "ru" => russian::plainness(word, stem, has),
        // With no ending, a noun that is not masculine is a genitive plural.
        _ if language.has_cases() && language.without_ending(word) == word => {
            if has_one(stem, SLAVIC_MASCULINE, has) { 256 } else { 6 }
        }
        _ if language.has_cases() && word.ends_with(['a', 'e', 'o', 'а', 'я', 'о']) => 8,
        "ko" if word == stem => 256,
        _ if word == stem => 4,
        _ => 1,
    }
}
