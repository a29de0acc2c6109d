//! Which language each document is in. whatlang decides, but it is slow, and unsure of a short text.
//! So it first finds which languages the collection has, and then chooses only among those.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;
use whatlang::{Detector, Lang, Script};

use super::lexicon::Lexicon;
use super::passages::Passages;
use super::{FormId, Token, folded};
use crate::{DocId, Language, parallel};

/// The words that are read from the middle of a document.
const WORDS: usize = 40;
/// The documents of a script from which its languages are found, evenly spread.
const SAMPLE: usize = 240;
/// With less of whatlang's confidence, a document is in its script's commonest language.
const SURE: f64 = 0.15;
const SHARD_DOCUMENTS: usize = 256;

pub(super) fn detect(text: &Passages, lexicon: &Lexicon) -> Vec<Language> {
    let mut reader = Reader { text, lexicon, forms: vec![None; text.forms.len()] };
    let looks: Vec<Look> = text.documents().map(|document| reader.look(document)).collect();
    let in_script = |script: Script| {
        let documents = text.documents().zip(&looks);
        documents.filter(move |(_, look)| look.script == Some(script))
    };
    let mut languages = vec![None; looks.len()];
    for &script in Script::all() {
        let (english, others): (Vec<_>, Vec<_>) =
            in_script(script).partition(|(_, look)| look.is_plainly_english());
        english.iter().for_each(|(id, _)| languages[id.index()] = Some(Language::ENGLISH));
        if others.is_empty() {
            continue;
        }
        let found = match script {
            // Many a short text in Japanese has no kana.
            Script::Mandarin if in_script(Script::Hiragana).count() > others.len() => {
                vec![(Lang::Jpn, others.len())]
            }
            _ if script.langs().len() == 1 => vec![(script.langs()[0], others.len())],
            _ => languages_among(text, script, &others, english.len()),
        };
        let ids: Vec<DocId> = others.iter().map(|(id, _)| *id).collect();
        for (id, language) in ids.iter().zip(choose(text, &ids, &found)) {
            languages[id.index()] = Some(language);
        }
    }
    let count = |language: &Language| languages.iter().filter(|&&it| it == Some(*language)).count();
    let usual = match languages.contains(&None) {
        true => Language::all().min_by_key(|language| Reverse(count(language))).unwrap_or_default(),
        false => Language::ENGLISH,
    };
    languages.iter().map(|language| language.unwrap_or(usual)).collect()
}

/// What a glance at a document shows.
struct Look {
    /// None if it has no letters.
    script: Option<Script>,
    /// Its words in Latin letters, and those of them that are in the English lexicon.
    latin: usize,
    english: usize,
}

impl Look {
    fn is_plainly_english(&self) -> bool {
        self.script == Some(Script::Latin)
            && self.latin >= 4
            && 20 * self.english >= 17 * self.latin
    }
}

struct Reader<'a> {
    text: &'a Passages,
    lexicon: &'a Lexicon,
    /// For each form that has been met: its script if it is a word, and whether it is English.
    forms: Vec<Option<(Option<Script>, bool)>>,
}

impl Reader<'_> {
    #[inline(never)]
    fn look(&mut self, document: DocId) -> Look {
        let mut look = Look { script: None, latin: 0, english: 0 };
        let (mut weights, mut heaviest) = ([0; 32], 0);
        for token in middle(self.text, document) {
            let (Some(script), is_english) = self.form(token.form()) else { continue };
            look.latin += usize::from(script == Script::Latin);
            look.english += usize::from(is_english);
            // Latin words turn up in any text, and Japanese has as much Han as kana.
            weights[script as usize] += match script {
                Script::Latin => 1,
                Script::Hiragana => 8,
                _ => 2,
            };
            if weights[script as usize] > heaviest {
                (look.script, heaviest) = (Some(script), weights[script as usize]);
            }
        }
        look
    }

    fn form(&mut self, form: FormId) -> (Option<Script>, bool) {
        *self.forms[form.index()].get_or_insert_with(|| {
            let word = self.text.forms.get(form.0);
            let script = match word.is_ascii() {
                true => word.bytes().all(|it| it.is_ascii_alphabetic()).then_some(Script::Latin),
                false => whatlang::detect_script(word),
            };
            match script {
                Some(Script::Latin) => (script, self.lexicon.get(&folded(word)).is_some()),
                Some(Script::Katakana) => (Some(Script::Hiragana), false),
                // A lone Greek letter is a symbol.
                Some(Script::Greek) if word.chars().nth(1).is_none() => (None, false),
                None if !word.is_ascii() && word.starts_with(char::is_alphabetic) => {
                    (Some(Script::Latin), false)
                }
                _ => (script, false),
            }
        })
    }
}

fn middle(text: &Passages, document: DocId) -> &[Token] {
    let tokens = &text.tokens[text.document_span(document)];
    let rest = &tokens[tokens.len().saturating_sub(WORDS) / 2..];
    &rest[..rest.len().min(WORDS)]
}

fn excerpt(text: &Passages, document: DocId) -> String {
    middle(text, document).iter().flat_map(|token| [text.forms.get(token.form().0), " "]).collect()
}

/// The excerpts that whatlang takes for one language.
#[derive(Default)]
struct Pool {
    text: String,
    documents: usize,
    sure: usize,
    latin: usize,
    english: usize,
}

impl Pool {
    /// The percentage of its words that are stop words of a language.
    fn grammar(&self, lang: Lang) -> usize {
        let listed: FxHashSet<_> = language(lang).stop_words().into_iter().map(folded).collect();
        // A single Latin letter is as likely to be an initial or a symbol.
        let is_listed = |word: &&str| word.len() > 1 && listed.contains(&folded(word));
        100 * self.text.split(' ').filter(is_listed).count() / self.text.split(' ').count()
    }

    /// Whether it is prose in `lang`, rather than jargon or one of the languages found before.
    fn is_in(&self, lang: Lang, before: &[(Lang, usize)]) -> bool {
        let is_confirmed = whatlang::detect(&self.text)
            .is_some_and(|info| info.lang() == lang && info.confidence() > 0.5);
        if !is_confirmed {
            return false;
        }
        let rival = before.iter().map(|&(other, _)| self.grammar(other)).max().unwrap_or(0);
        let own = self.grammar(lang);
        let has_grammar = own >= 10 && 2 * own > 3 * rival;
        // Some languages have a short list of stop words, or none.
        let is_strange =
            rival < 8 && 3 * self.english <= self.latin && 2 * self.sure > self.documents;
        has_grammar || is_strange
    }
}

/// The languages of documents of one script, each with about how many are in it. `english` others
/// are plainly English. There are none if the language is one that whatlang does not know.
fn languages_among(
    text: &Passages,
    script: Script,
    documents: &[(DocId, &Look)],
    english: usize,
) -> Vec<(Lang, usize)> {
    // A stray few need not be looked at as closely as a whole collection.
    let step = (documents.len() + english / 4).div_ceil(SAMPLE);
    let sample: Vec<_> = documents.iter().step_by(step).collect();
    let guesses = parallel::map(sample.len(), |at| {
        let excerpt = excerpt(text, sample[at].0);
        (whatlang::detect(&excerpt), excerpt)
    });
    let mut pools: Vec<_> = script.langs().iter().map(|&lang| (lang, Pool::default())).collect();
    let mut all = Pool::default();
    for ((_, look), (guess, excerpt)) in sample.iter().zip(guesses) {
        let own =
            pools.iter_mut().find(|(lang, _)| guess.as_ref().is_some_and(|it| it.lang() == *lang));
        for pool in own.map(|(_, pool)| pool).into_iter().chain([&mut all]) {
            pool.text += &excerpt;
            pool.documents += 1;
            pool.sure += usize::from(guess.as_ref().is_some_and(|it| it.is_reliable()));
            (pool.latin, pool.english) = (pool.latin + look.latin, pool.english + look.english);
        }
    }
    pools.sort_by_key(|(_, pool)| Reverse(pool.documents));

    let mut found = if script == Script::Latin { vec![(Lang::Eng, english)] } else { Vec::new() };
    for (lang, pool) in pools.iter().filter(|(_, pool)| pool.documents > 0) {
        if *lang == Lang::Eng {
            found[0].1 += pool.documents * step;
        } else if pool.is_in(*lang, &found) {
            found.push((*lang, pool.documents * step));
        }
    }
    let is_strange = match script {
        Script::Latin => {
            found.len() == 1
                && documents.len() > english
                && all.latin >= 100
                && 3 * all.english < all.latin
                && all.grammar(Lang::Eng) < 5
        }
        _ => found.is_empty(),
    };
    if !is_strange {
        return found;
    }
    // whatlang is unsure of all that there is, so the stop words have the last word.
    let shares = script.langs().iter().map(|&lang| (all.grammar(lang), lang));
    let best = shares.max_by_key(|(share, _)| *share).filter(|(share, _)| *share >= 25);
    best.map(|(_, lang)| (lang, documents.len())).into_iter().collect()
}

fn choose(text: &Passages, documents: &[DocId], found: &[(Lang, usize)]) -> Vec<Language> {
    let usual = found.iter().min_by_key(|(_, count)| Reverse(*count)).map(|(lang, _)| *lang);
    let present: Vec<Lang> = found.iter().filter(|it| it.1 > 0).map(|(lang, _)| *lang).collect();
    let Some(usual) = usual.filter(|_| present.len() > 1) else {
        return vec![usual.map_or(Language::UNDETERMINED, language); documents.len()];
    };
    let detector = Detector::with_allowlist(present);
    let one = |&document: &DocId| {
        let guess = detector.detect(&excerpt(text, document));
        language(guess.filter(|it| it.confidence() >= SURE).map_or(usual, |it| it.lang()))
    };
    let shards: Vec<_> = documents.chunks(SHARD_DOCUMENTS).collect();
    parallel::map(shards.len(), |at| shards[at].iter().map(one).collect::<Vec<_>>()).concat()
}

fn language(lang: Lang) -> Language {
    Language::all().find(|it| it.long_code() == lang.code()).unwrap_or(Language::UNDETERMINED)
}

#[test]
fn every_language_of_whatlang_has_a_tag() {
    for &lang in Lang::all() {
        assert_ne!(language(lang), Language::UNDETERMINED, "{lang}");
    }
}
