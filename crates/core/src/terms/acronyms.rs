//! Acronyms that the text defines, as in "human immunodeficiency virus (HIV)".

use std::collections::BTreeMap;

use super::candidate::{Candidate, find_or_add};
use crate::base::ids::LemmaId;
use crate::text::{Gap, Text, Token, folded};

/// Makes a candidate of each acronym's expansion, unless the text gives it two meanings.
pub(super) fn define(candidates: &mut Vec<Candidate>, text: &Text) {
    let mut definitions = BTreeMap::<LemmaId, BTreeMap<Vec<LemmaId>, (u32, bool)>>::new();
    let tokens = &text.words.tokens;
    for at in (0..tokens.len()).filter(|&at| tokens[at].gap() == Gap::Bracket) {
        let acronym = text.form(tokens[at]).lemma;
        let is_alone = tokens.get(at + 1).is_none_or(|next| !next.follows_closely());
        if is_alone
            && text.vocabulary.lemmas[acronym.index()].is_acronym
            && let Some(words) =
                expansion(text, &tokens[..at], &folded(text.vocabulary.key(acronym)))
        {
            let lemmas = words.iter().map(|&token| text.form(token).lemma).collect();
            let is_name = words
                .last()
                .is_some_and(|last| text.spelling(last.form()).starts_with(char::is_uppercase));
            let (count, _) =
                definitions.entry(acronym).or_default().entry(lemmas).or_insert((0, is_name));
            *count += 1;
        }
    }
    let agreed = definitions.into_iter().filter_map(|(acronym, meanings)| {
        let total: u32 = meanings.values().map(|(count, _)| count).sum();
        let (lemmas, (_, is_name)) =
            meanings.into_iter().find(|(_, (count, _))| 4 * count >= 3 * total)?;
        Some(((acronym, is_name), lemmas))
    });
    let (acronyms, expansions): (Vec<_>, Vec<_>) = agreed.unzip();
    for ((acronym, is_name), position) in
        acronyms.into_iter().zip(find_or_add(candidates, expansions))
    {
        candidates[position].acronym = Some(acronym);
        candidates[position].is_name = is_name;
    }
}

/// The shortest end of `before` that has the acronym's letters in order, the first at its start
/// (Schwartz & Hearst 2003). Initials alone are tried first.
fn expansion<'a>(text: &Text, before: &'a [Token], acronym: &str) -> Option<&'a [Token]> {
    let letters = acronym.chars().count();
    let reach =
        before.iter().rev().take(letters + 2).take_while(|token| token.follows_closely()).count()
            + 1;
    let ends = || (1..=reach.min(before.len())).map(|length| &before[before.len() - length..]);
    let content = |words: &'a [Token]| {
        words
            .iter()
            .filter(|&&token| !text.form(token).role.is_stop())
            .map(|token| folded(text.spelling(token.form())))
    };
    let is_phrase = |words: &&[Token]| {
        [words[0], words[words.len() - 1]].iter().all(|&end| text.form(end).role.is_content())
    };
    let by_initials = |words: &&'a [Token]| {
        content(words).filter_map(|word| word.chars().next()).eq(acronym.chars())
    };
    let by_letters = |words: &&'a [Token]| {
        let spelled: String = content(words).collect();
        let mut rest = spelled.chars();
        spelled.len() > 2 * acronym.len()
            && spelled.chars().next() == acronym.chars().next()
            && content(words).all(|word| acronym.contains(word.chars().next().unwrap_or_default()))
            && acronym.chars().all(|letter| rest.any(|it| it == letter))
    };
    ends().filter(is_phrase).find(by_initials).or_else(|| ends().filter(is_phrase).find(by_letters))
}
