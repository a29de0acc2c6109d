//! Sentences that say that one term is a kind of another (Hearst 1998): "diseases such as polio",
//! "polio and other diseases".

use std::ops::Range;

use super::occurrences::Match;
use crate::TermId;
use crate::base::ids::LemmaId;
use crate::text::{Cue, Role, Text, Token};

/// A general and a specific term, and the tokens that relate them.
pub(super) type Statement = ((TermId, TermId), Range<u32>);

const BEFORE_EXAMPLES: [&[&str]; 3] = [&["such", "as"], &["including"], &["especially"]];
const BEFORE_KIND: [&[&str]; 2] = [&["and", "other"], &["or", "other"]];
const LONGEST_LIST: usize = 12;

pub(super) struct Patterns {
    /// Each pattern's words, and whether the general term stands before them.
    patterns: Vec<(Vec<LemmaId>, bool)>,
}

impl Patterns {
    pub fn new(text: &Text) -> Self {
        let all = BEFORE_EXAMPLES
            .map(|words| (words, true))
            .into_iter()
            .chain(BEFORE_KIND.map(|words| (words, false)));
        let in_text = |(words, general_first): (&[&str], bool)| {
            Some((
                words.iter().map(|word| text.vocabulary.find(word)).collect::<Option<_>>()?,
                general_first,
            ))
        };
        Self { patterns: all.filter_map(in_text).collect() }
    }

    /// Adds the statements among one document's matches.
    pub fn find(&self, text: &Text, matches: &[Match], statements: &mut Vec<Statement>) {
        let tokens = &text.words.tokens;
        for (position, (left, left_at)) in matches.iter().enumerate() {
            let Some(&next) = tokens.get(left_at.end).filter(|next| !next.starts_sentence()) else {
                continue;
            };
            let (next, rest) = (text.form(next).lemma, &tokens[left_at.end..]);
            let is_next = |words: &[LemmaId]| {
                words[0] == next
                    && rest
                        .iter()
                        .map(|&it| text.form(it).lemma)
                        .take(words.len())
                        .eq(words.iter().copied())
            };
            let Some((words, general_first)) =
                self.patterns.iter().find(|(words, _)| is_next(words))
            else {
                continue;
            };
            let start = left_at.end + words.len();
            let is_listed = |token: &&Token| {
                if *general_first {
                    Self::is_in_list(text, **token)
                } else {
                    token.follows_closely() && text.form(**token).role.is_content()
                }
            };
            let end =
                start + tokens[start..].iter().take(LONGEST_LIST).take_while(is_listed).count();
            let later = matches[position..].iter().take_while(|(_, at)| at.start < end);
            // A word that only modifies the next, as in "such as polio vaccine", is not meant.
            let is_head = |at: &Range<usize>| {
                at.end == end
                    || !tokens[at.end].follows_closely()
                    || !text.form(tokens[at.end]).role.is_noun()
            };
            for (right, right_at) in
                later.filter(|(_, at)| at.start >= start && at.end <= end && is_head(at))
            {
                let terms =
                    if *general_first { (left.term, right.term) } else { (right.term, left.term) };
                statements.push((terms, left_at.start as u32..right_at.end as u32));
            }
        }
    }

    fn is_in_list(text: &Text, token: Token) -> bool {
        let form = text.form(token);
        let is_and = matches!(text.vocabulary.key(form.lemma), "and" | "or");
        !token.starts_sentence()
            && (is_and
                || form.cue == Cue::Determiner
                || matches!(form.role, Role::Noun | Role::Name | Role::Adjective | Role::Code))
    }
}
