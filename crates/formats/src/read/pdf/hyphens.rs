//! Whether a hyphen at a line's end is part of the word. The document's other lines say most.

use rustc_hash::FxHashMap;

use super::line::Page;
use crate::read::words::includes;

/// English words that are hardly ever only the first or last syllables of a longer word.
const COMPOUND_STARTS: &str = "well self cross long short high low real large small double half \
    anti quasi ill full first second third two three open state evidence decision";
const COMPOUND_ENDS: &str = "based known related specific driven oriented dependent independent \
    induced term scale level free like aware defined controlled associated mediated making up";

pub(super) struct Vocabulary(FxHashMap<String, u32>);

impl Vocabulary {
    /// Counts the words, and the hyphenated pairs of them, that no line's end cuts.
    pub fn of(pages: &[Page]) -> Self {
        let mut counts = FxHashMap::<String, u32>::default();
        let mut continues = false;
        for line in pages.iter().flat_map(|page| &page.lines) {
            let text = line.text.to_lowercase();
            let words = text.split(|it: char| !it.is_alphabetic() && it != '-');
            for word in
                words.skip(continues.into()).filter(|it| !it.is_empty() && !it.ends_with('-'))
            {
                let parts: Vec<&str> = word.split('-').collect();
                let pairs = parts.windows(2).map(|pair| pair.join("-"));
                for key in parts.iter().map(|&part| part.to_owned()).chain(pairs) {
                    *counts.entry(key).or_default() += 1;
                }
            }
            continues = text.ends_with('-');
        }
        Self(counts)
    }

    /// `before` is the text up to the hyphen, and `after` is the next line.
    pub fn keeps_hyphen(&self, before: &str, after: &str) -> bool {
        let not_letter = |it: char| !it.is_alphabetic();
        let head = before.rsplit(not_letter).next().unwrap_or_default();
        let tail = after.split(not_letter).next().unwrap_or_default();
        let is_capitals = |word: &str| !word.contains(char::is_lowercase);
        if head.chars().count() < 2 || tail.is_empty() || is_capitals(head) != is_capitals(tail) {
            return true;
        }
        let is_chain = before[..before.len() - head.len()].ends_with('-')
            || after[tail.len()..].starts_with('-');
        let is_name = tail.starts_with(char::is_uppercase) && !is_capitals(tail);
        let (head, tail) = (head.to_lowercase(), tail.to_lowercase());
        let count = |word: &str| self.0.get(word).copied().unwrap_or(0);
        let (joined, hyphenated) =
            (count(&format!("{head}{tail}")), count(&format!("{head}-{tail}")));
        if joined + hyphenated > 0 {
            return hyphenated > joined;
        }
        let is_word = |word: &str| word.len() > 3 && count(word) > 0;
        let is_ending =
            includes("er est ly ing ment ments ness ish ally ity ed body bodies gen", &tail);
        is_name
            || !is_ending
                && (is_word(&head) && is_word(&tail)
                    || is_chain
                        && (includes("of the to and by in on", &head)
                            || includes("of the to and", &tail))
                    || includes(COMPOUND_STARTS, &head)
                    || includes(COMPOUND_ENDS, &tail) && head.len() > 3)
    }
}
