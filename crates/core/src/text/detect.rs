//! Which language each document is in. whatlang decides, but it is slow, and often wrong about a
//! short text. So a sample first votes on which languages the collection has, and whatlang then
//! chooses only among those.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};
use whatlang::{Detector, Lang, Script};

use super::folded;
use super::glance::Glance;
use super::lexicon::Lexicon;
use super::passages::Passages;
use crate::{Language, parallel};

/// The documents of a script that vote, evenly spread.
const SAMPLE: usize = 240;
/// With less of whatlang's confidence, a document is in its script's commonest language.
const SURE: f64 = 0.3;

pub(super) fn detect(text: &Passages, lexicon: &Lexicon) -> Vec<Language> {
    let glances = Glance::at_each(text, lexicon);
    let in_script = |script| glances.iter().filter(move |it| it.script == Some(script));
    let plain = |it: &Glance| it.is_plainly_english().then_some(Language::ENGLISH);
    let mut languages: Vec<_> = glances.iter().map(plain).collect();
    for &script in Script::all() {
        let (english, open): (Vec<_>, Vec<_>) =
            in_script(script).partition(|it| it.is_plainly_english());
        let found = match script {
            _ if open.is_empty() => continue,
            // Many a short text in Japanese has no kana.
            Script::Mandarin if in_script(Script::Hiragana).count() > open.len() => vec![Lang::Jpn],
            _ if script.langs().len() == 1 => script.langs().to_vec(),
            _ => vote(text, script, &open, english.len()),
        };
        let detector = Detector::with_allowlist(found.clone());
        let choose = |at: usize| match found[..] {
            [] => Language::UNDETERMINED,
            [only] => language(only),
            [Lang::Eng, ..] if open[at].looks_english() => Language::ENGLISH,
            [usual, ..] => {
                let guess = detector.detect(&open[at].excerpt(text));
                language(guess.filter(|it| it.confidence() >= SURE).map_or(usual, |it| it.lang()))
            }
        };
        for (glance, language) in open.iter().zip(parallel::map(open.len(), choose)) {
            languages[glance.document.index()] = Some(language);
        }
    }
    let usual = Language::commonest(languages.iter().flatten().copied()).unwrap_or_default();
    languages.iter().map(|language| language.unwrap_or(usual)).collect()
}

/// The languages of some documents of one script, the commonest first. `english` others are plainly
/// English. There are none if the language is one that whatlang does not know.
fn vote(text: &Passages, script: Script, documents: &[&Glance], english: usize) -> Vec<Lang> {
    // A stray few need not be looked at as closely as a whole collection.
    let step = (documents.len() + english / 4).div_ceil(SAMPLE);
    let sample: Vec<&Glance> = documents.iter().copied().step_by(step).collect();
    let guesses =
        parallel::map(sample.len(), |at| whatlang::detect_lang(&sample[at].excerpt(text)));
    let pool = |&lang: &Lang| {
        let voters = sample.iter().zip(&guesses).filter(|(_, guess)| **guess == Some(lang));
        let voters: Vec<&Glance> = voters.map(|(&glance, _)| glance).collect();
        Pool { lang, words: voters.iter().map(|it| it.excerpt(text)).collect(), voters }
    };
    let mut pools: Vec<Pool> = script.langs().iter().map(pool).collect();
    pools.retain(|pool| !pool.voters.is_empty() || pool.lang == Lang::Eng && english > 0);
    let size =
        |pool: &Pool| pool.voters.len() * step + if pool.lang == Lang::Eng { english } else { 0 };
    pools.sort_by_key(|pool| Reverse(size(pool)));

    let mut found = Vec::<&Pool>::new();
    for pool in &pools {
        let rivals = found.iter().map(|it| it.lang).chain([Lang::Eng]);
        let own = pool.grammar(pool.lang);
        let rival = rivals.map(|rival| pool.grammar(rival)).max().unwrap_or(0);
        let has_grammar =
            own >= 10 && 2 * own > 3 * rival && (found.is_empty() || pool.confidence() > 0.5);
        // Some languages have few stop words, or no list of them.
        let is_strange =
            rival < 8 && is_foreign(&pool.voters) && 4 * pool.voters.len() > sample.len();
        if pool.lang == Lang::Eng || has_grammar || is_strange || pool.stands_apart_from(&found) {
            found.push(pool);
        }
    }
    let votes: usize = found.iter().map(|&pool| size(pool)).sum();
    let is_scattered = 3 * votes < documents.len() + english;
    match script {
        _ if is_scattered && is_foreign(&sample) => Vec::new(),
        // Jargon.
        Script::Latin if found.is_empty() => vec![Lang::Eng],
        _ => found.iter().map(|pool| pool.lang).collect(),
    }
}

/// The documents that whatlang takes for one language.
struct Pool<'a> {
    lang: Lang,
    voters: Vec<&'a Glance>,
    words: String,
}

impl Pool<'_> {
    /// The percentage of its words that are stop words of a language.
    fn grammar(&self, lang: Lang) -> usize {
        let listed: FxHashSet<_> = language(lang).stop_words().into_iter().map(folded).collect();
        // A single Latin letter is as likely to be an initial or a symbol.
        let is_listed = |word: &&str| word.len() > 1 && listed.contains(&folded(word));
        100 * self.words.split(' ').filter(is_listed).count() / self.words.split(' ').count()
    }

    /// How sure whatlang is of the same language, given them all together.
    fn confidence(&self) -> f64 {
        let guess = whatlang::detect(&self.words).filter(|it| it.lang() == self.lang);
        guess.map_or(0.0, |it| it.confidence())
    }

    /// Close languages share many stop words, but not all, and each keeps using words that the other never does.
    fn stands_apart_from(&self, others: &[&Pool]) -> bool {
        const FEWEST_WORDS: usize = 120;
        const OWN_PERCENT: usize = 10;
        // Plainly English documents are in no pool, so little would be known of their words.
        let Some(main) = others.first().filter(|main| main.lang != Lang::Eng) else { return false };
        let mut uses = FxHashMap::<_, usize>::default();
        self.words.split(' ').for_each(|word| *uses.entry(folded(word)).or_default() += 1);
        let (distinct, all) = (uses.len(), uses.values().sum::<usize>());
        for word in others.iter().flat_map(|other| other.words.split(' ')) {
            uses.remove(&folded(word));
        }
        let own: usize = uses.into_values().filter(|&count| count > 1).sum();
        distinct >= FEWEST_WORDS
            && 100 * own >= OWN_PERCENT * all
            && 4 * self.grammar(main.lang) <= 3 * main.grammar(main.lang)
            && self.confidence() > 0.8
    }
}

/// Whether there are enough words to tell, and few of them are English.
fn is_foreign(glances: &[&Glance]) -> bool {
    let sum = |count: fn(&&Glance) -> usize| glances.iter().map(count).sum::<usize>();
    glances.iter().all(|it| it.script != Some(Script::Latin))
        || sum(|it| it.latin) >= 30 && 3 * sum(|it| it.english) <= sum(|it| it.latin)
}

fn language(lang: Lang) -> Language {
    Language::named(lang.code()).unwrap_or(Language::UNDETERMINED)
}

#[test]
fn every_language_of_whatlang_has_a_tag() {
    for &lang in Lang::all() {
        assert_ne!(language(lang), Language::UNDETERMINED, "{lang}");
    }
}
