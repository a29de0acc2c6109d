//! Keeps the words and runs of words that behave like nouns and noun phrases.
//!
//! A shape alone proves little, since many English words are both noun and verb. What stands around
//! a phrase over the whole collection tells "drug use" from "police use".

use super::candidate::Candidate;
use super::census::Census;
use super::tally::Tally;
use crate::Language;
use crate::base::ids::LemmaId;
use crate::text::{Category, Gap, Role, Text, Token};

pub(super) fn candidates(text: &Text) -> Vec<Candidate> {
    let least = least_count(text.words.tokens.len());
    let Census { words, phrases } = Census::take(text, least);
    let accepted =
        words.iter().chain(&phrases).filter(|tally| tally.count >= least).filter_map(|tally| {
            let tokens = &text.words.tokens[tally.example()];
            let lemma = |token: &Token| text.form(*token).lemma;
            let is_term = match tokens {
                [word] => is_word_term(text, lemma(word), tally),
                _ => is_phrase_term(text, tokens, tally, &words),
            };
            is_term.then(|| Candidate {
                lemmas: tokens.iter().map(lemma).collect(),
                count: tally.count,
                documents: tally.documents,
                is_name: match tokens {
                    [word] => text.vocabulary.role(lemma(word)) == Role::Name,
                    _ => is_name(text, tokens),
                },
                ..Candidate::default()
            })
        });
    accepted.collect()
}

/// How often a word or phrase must recur to be a term at all.
fn least_count(words: usize) -> u32 {
    match words {
        ..20_000 => 2,
        _ => 3 + (words / 4_000_000).min(20) as u32,
    }
}

fn is_word_term(text: &Text, lemma: LemmaId, tally: &Tally) -> bool {
    let facts = &text.vocabulary.lemmas[lemma.index()];
    let form = &text.vocabulary.forms[facts.form.index()];
    let is_known = !matches!(facts.category, Category::Name | Category::Unknown);
    let is_english = facts.language == Language::ENGLISH;
    let modifies = |percent| tally.percent(tally.before_noun) >= percent;
    let is_part = match form.role {
        _ if facts.is_acronym => false,
        // "Tony"; "League"; "Australian".
        Role::Name => {
            tally.percent(tally.open_right) >= 70
                || ((is_known || !is_english) && tally.percent(tally.open) >= 70)
                || (!form.only_noun && modifies(55))
        }
        // Adjectives that the lexicon lacks, or of a language that has no lexicon.
        _ if is_english => !is_known && (modifies(60) || tally.percent(tally.open_right) >= 80),
        // Vietnamese puts spaces between the syllables of a word.
        _ if facts.language.code() == "vi" => {
            tally.percent(tally.before_noun) + tally.percent(tally.after_noun) >= 70
        }
        _ if facts.language.code() == "ar" && text.spelling(facts.form).ends_with('ي') => {
            tally.percent(tally.after_noun) >= 50
        }
        _ if facts.language.puts_adjectives_last() => tally.percent(tally.after_noun) >= 60,
        _ => facts.language.has_spaces() && modifies(80),
    };
    facts.can_be_term && !is_part && !tally.is_unit()
}

fn is_name(text: &Text, tokens: &[Token]) -> bool {
    let is_capitalised = |token: &Token| {
        text.form(*token).role == Role::Connector
            || !text.spelling(token.form()).starts_with(char::is_lowercase)
    };
    tokens.iter().any(|token| text.form(*token).role == Role::Name)
        && tokens.iter().all(is_capitalised)
}

fn is_phrase_term(text: &Text, tokens: &[Token], tally: &Tally, words: &[Tally]) -> bool {
    let (first, last) = (text.form(tokens[0]), text.form(tokens[tokens.len() - 1]));
    let facts = |lemma: LemmaId| &text.vocabulary.lemmas[lemma.index()];
    let has = |role: Role| tokens.iter().any(|&token| text.form(token).role == role);
    // The phrase is at least this percentage of the uses of its rarer end.
    let binds = |percent: u32| {
        let rarer = words[first.lemma.index()].count.min(words[last.lemma.index()].count);
        tally.count >= 3 && 100 * u64::from(tally.count) >= u64::from(percent) * u64::from(rarer)
    };

    let is_open = tally.percent(tally.open_right) >= 80
        || tally.percent(tally.open_left) >= 80
        || (tally.count >= 5
            && first.role == Role::Noun
            && text.language_of(tokens[0].form()) == Language::ENGLISH
            && tally.percent(tally.after_noun) >= 85);
    let is_date = tokens.iter().map(|&token| text.form(token)).any(|form| {
        facts(form.lemma).category == Category::Measure
            && (has(Role::Code) || text.vocabulary.role(form.lemma) == Role::Name)
    });
    let repeats =
        tokens.windows(2).any(|pair| text.form(pair[0]).lemma == text.form(pair[1]).lemma);
    if is_open || is_date || tally.is_unit() || (repeats && !is_name(text, tokens)) {
        return false;
    } else if last.role == Role::Code {
        let named = text.form(tokens[tokens.len() - 2]).lemma;
        let is_pronoun = text.spelling(tokens[tokens.len() - 1].form()) == "I";
        return facts(named).can_be_term
            && !is_pronoun
            && tally.count >= 3
            && 8 * tally.count >= words[named.index()].count;
    } else if is_name(text, tokens) {
        return !has(Role::Connector) || binds(if joins_equals(text, tokens) { 50 } else { 5 });
    } else if text.language_of(tokens[0].form()) != Language::ENGLISH {
        let is_loose = has(Role::Doubtful) || has(Role::Participle) || has(Role::Code);
        return binds(if is_loose { 25 } else { 8 });
    }

    let is_introduced = tally.percent(tally.introduced) >= 40;
    let has_noun_head = match last.role {
        Role::Doubtful => is_introduced && tally.percent(tally.verbal) < 25 && binds(2),
        _ => last.only_noun || tally.percent(tally.verbal) < 70,
    };
    let has_modifier = match first.role {
        Role::Participle | Role::Doubtful => is_introduced,
        _ => facts(first.lemma).category != Category::Measure || binds(20),
    };
    let is_possessive = tokens[1..].iter().any(|token| token.gap() == Gap::Possessive);
    let is_one_idea = if has(Role::Connector) {
        facts(first.lemma).can_be_term && !joins_equals(text, tokens) && binds(12)
    } else {
        !(is_possessive || has(Role::Code)) || binds(if is_possessive { 15 } else { 3 })
    };
    has_noun_head && has_modifier && is_one_idea
}

/// Whether it has "and" or "for", which join two ideas far more often than they make one.
fn joins_equals(text: &Text, tokens: &[Token]) -> bool {
    tokens.iter().any(|&token| matches!(text.vocabulary.key(text.form(token).lemma), "and" | "for"))
}
