//! Why a short English text was written, in its writer's words without the small ones.
//!
//! "My transfer was declined" gives "transfer declined", and "How do I activate my card?" gives
//! "activate card". No noun phrase says as much.

use crate::text::{APOSTROPHES, Class, Cue, Lexicon, Role, Token};
use crate::{Corpus, PassageId};

/// Left out from between the words of a reason.
const ARTICLES: &str = "a an the my our your their";
const AUXILIARIES: &str = "is are was were be been being has have had do does did still just got";
/// Verbs that say nothing without their object.
const LIGHT_VERBS: &str = "need want know help tell make give take use find see think like try \
    let put keep show mean look ask start come wish seem check";
const LIGHT_PASTS: &str = "made took taken gave given came come seen put kept";
const MOST_NOUNS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// A noun that is a concept by itself.
    Noun,
    /// One that is not: "lack", "time".
    EmptyNoun,
    Verb,
    Participle,
    /// A past form that is a participle only after an auxiliary: "lost".
    Past,
    Gerund,
    Adjective,
    Not,
    Of,
    Other,
}

#[derive(Clone, Copy)]
struct Word<'a> {
    spelling: &'a str,
    kind: Kind,
    /// Whether it stands where a verb does, and could be one.
    may_be_verb: bool,
    after_article: bool,
    after_auxiliary: bool,
}

/// A passage's reasons.
pub(super) fn reasons(corpus: &Corpus, lexicon: &Lexicon, passage: PassageId) -> Vec<String> {
    let mut found = Vec::new();
    let tokens = corpus.text.words.tokens_in(passage);
    for clause in tokens.chunk_by(|_, next| next.follows_closely()).filter(|it| !it[0].is_echo()) {
        let words = words(corpus, lexicon, clause);
        for start in 0..words.len() {
            let follows_noun = start > 0 && is_noun(&words[start - 1]);
            let length = reason_length(&words[start..], follows_noun);
            let spellings = words[start..start + length].iter().map(|word| word.spelling);
            found.extend((length > 0).then(|| spellings.collect::<Vec<_>>().join(" ")));
        }
    }
    found
}

/// Whether a phrase only looks like nouns, as "transfer take" does in "How long does a transfer take?"
pub(super) fn ends_in_light_verb(phrase: &str) -> bool {
    phrase.rsplit_once(' ').is_some_and(|(_, last)| is_in(LIGHT_VERBS, last))
}

fn is_in(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|it| it == word)
}

fn words<'a>(corpus: &'a Corpus, lexicon: &Lexicon, clause: &[Token]) -> Vec<Word<'a>> {
    let (mut words, mut expects_verb) = (Vec::new(), true);
    let (mut after_article, mut after_auxiliary) = (false, false);
    for &token in clause {
        let (form, text) = (corpus.text.form(token), &corpus.text);
        let lemma = &text.vocabulary.lemmas[form.lemma.index()];
        let lower = text.spelling(token.form()).to_lowercase();
        let is_at_verb = std::mem::replace(&mut expects_verb, form.cue == Cue::BeforeVerb);
        if is_in(ARTICLES, &lower) {
            after_article = true;
            continue;
        } else if is_in(AUXILIARIES, &lower) {
            after_auxiliary = true;
            continue;
        }
        let entry = lexicon.get(&lower);
        let class = entry.map(|entry| entry.class);
        let kind = match (form.role, class) {
            _ if lower == "not"
                || lower.strip_suffix('t').is_some_and(|it| it.ends_with(APOSTROPHES)) =>
            {
                Kind::Not
            }
            _ if lower == "of" => Kind::Of,
            (Role::Stop | Role::Connector | Role::Opaque | Role::Code, _) => Kind::Other,
            _ if is_in(LIGHT_PASTS, &lower) => Kind::Other,
            (_, Some(Class::Gerund)) if !lemma.can_be_term => Kind::Gerund,
            (Role::Noun | Role::Name, _) if lemma.can_be_term => Kind::Noun,
            (Role::Noun | Role::Name, _) | (Role::Doubtful, Some(Class::Noun)) => Kind::EmptyNoun,
            (_, Some(Class::Verb)) => Kind::Verb,
            (Role::Participle, _) => Kind::Participle,
            (_, Some(Class::IrregularVerb)) => Kind::Past,
            (Role::Adjective, _) => Kind::Adjective,
            _ => Kind::Other,
        };
        let is_verb_too = class == Some(Class::Noun) && entry.is_some_and(|it| it.noun_tenths < 9);
        let is_plain = !lower.ends_with('s') || lower.ends_with("ss");
        let may_be_verb = is_at_verb
            && is_plain
            && (kind == Kind::Verb || is_verb_too)
            && !is_in(LIGHT_VERBS, &lower);
        // The lemma's own spelling has no capital from the start of a sentence.
        let spelling = match kind {
            Kind::Not => "not",
            Kind::Noun | Kind::EmptyNoun => text.spelling(lemma.form),
            _ => text.spelling(token.form()),
        };
        words.push(Word { spelling, kind, may_be_verb, after_article, after_auxiliary });
        (after_article, after_auxiliary) = (false, false);
    }
    words
}

fn is_noun(word: &Word) -> bool {
    matches!(word.kind, Kind::Noun | Kind::EmptyNoun)
}

/// How many nouns in a row the words start with, or 0 if they are too many for a name.
fn nouns(words: &[Word]) -> usize {
    let joins = |(at, word): &(usize, &Word)| {
        is_noun(word) && (*at == 0 || !(word.after_article || word.after_auxiliary))
    };
    Some(words.iter().enumerate().take_while(joins).count())
        .filter(|&it| it <= MOST_NOUNS)
        .unwrap_or(0)
}

/// The length of the reason that the words start with, or 0.
fn reason_length(words: &[Word], follows_noun: bool) -> usize {
    let has_concept = |nouns: &[Word]| nouns.iter().any(|word| word.kind == Kind::Noun);
    let with_object = |start: usize| match nouns(&words[start..]) {
        0 => 0,
        count => start + count,
    };
    let (first, subject) = (words[0], if follows_noun { 0 } else { nouns(words) });
    if first.may_be_verb {
        return Some(with_object(1)).filter(|&end| has_concept(&words[1..end.max(1)])).unwrap_or(0);
    }
    let has_subject = has_concept(&words[..subject]);
    match (first.kind, &words[subject.max(1)..]) {
        // "Lack of time".
        (Kind::Noun | Kind::EmptyNoun, [Word { kind: Kind::Of, .. }, ..]) if subject == 1 => {
            with_object(2)
        }
        // "Card not working".
        (_, [Word { kind: Kind::Not, .. }, state, ..]) if has_subject => {
            let is_state = matches!(state.kind, Kind::Gerund | Kind::Participle | Kind::Adjective);
            if is_state { subject + 2 } else { 0 }
        }
        // "Transfer declined", but not "the bank declined my transfer".
        (_, [state, rest @ ..]) if has_subject => {
            let is_state =
                state.kind == Kind::Participle || state.kind == Kind::Past && state.after_auxiliary;
            let has_object = rest.first().is_some_and(|next| is_noun(next) || next.after_article);
            if is_state && !has_object { subject + 1 } else { 0 }
        }
        // "Lost card", "insufficient time".
        (Kind::Participle | Kind::Past | Kind::Adjective, [next, ..]) => {
            let is_event = first.kind != Kind::Adjective && next.after_article;
            if next.after_auxiliary || next.after_article && !is_event { 0 } else { with_object(1) }
        }
        _ => 0,
    }
}
