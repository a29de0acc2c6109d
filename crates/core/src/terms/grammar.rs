//! The shapes that a noun phrase may have.

use crate::Language;
use crate::text::{Gap, Role, Text, Token};

pub(super) const LONGEST_PHRASE: usize = 5;

/// Whether [`phrase_lengths`] may find anything at two words with these roles.
#[inline]
pub(super) fn may_open(first: Role, second: Role) -> bool {
    let needs_noun = matches!(second, Role::Code | Role::Connector);
    first.is_in_phrases() & second.may_follow() & (first.is_noun() | !needs_noun)
}

/// A bit for each length, from two words, at which `tokens` start with a noun phrase.
#[inline]
pub(super) fn phrase_lengths(text: &Text, tokens: &[Token]) -> u32 {
    use Role::*;
    let mut before = text.form(tokens[0]).role;
    let can_start = match before {
        Noun | Name | Adjective | Participle | Doubtful => true,
        Code => is_letter_name(text.spelling(tokens[0].form())),
        _ => false,
    };
    if !can_start {
        return 0;
    }
    let (mut lengths, mut connectors) = (0, 0);
    for (at, &token) in tokens.iter().enumerate().take(LONGEST_PHRASE).skip(1) {
        let form = text.form(token);
        let role = form.role;
        let fits = token.follows_closely()
            && match role {
                Noun | Name | Doubtful | Adjective => true,
                Code => before.is_noun(),
                Participle => {
                    token.gap() == Gap::Hyphen || matches!(before, Adjective | Participle)
                }
                Connector if before == Connector => {
                    connectors == 1 && text.language_of(token.form()) != Language::ENGLISH
                }
                Connector => connectors == 0 && before.is_noun(),
                _ => false,
            };
        if !fits {
            break;
        }
        connectors += u32::from(role == Connector);
        if matches!(role, Noun | Name | Doubtful | Code) {
            lengths |= 1 << (at + 1);
        }
        // "The doctor uses imaging" is a sentence.
        let may_be_verb = matches!(role, Noun | Doubtful) && !form.only_noun;
        if may_be_verb && form.is_plural {
            break;
        }
        before = role;
    }
    lengths
}

/// "T cell" and "β blocker" start with a letter; "A study" and "I think" only seem to.
fn is_letter_name(word: &str) -> bool {
    match word.as_bytes() {
        [letter] => letter.is_ascii_uppercase() && !b"AI".contains(letter),
        _ => word.starts_with(char::is_alphabetic),
    }
}
