//! Text to words, each with its place in the source and what stood before it.
//!
//! `Dr. Salk's anti-polio work (IL-6)` gives `Dr`, `Salk`, `anti-polio`, `work` and `IL-6`.

use std::ops::Range;

use wide::u8x16;

use super::Gap;
use super::WordBreaks;
use super::script::{JOINER, NON_JOINER, is_unspaced, is_word_character};

/// A line under this many bytes ended on purpose, as a heading or a list item does.
const SHORT_LINE: usize = 40;
const ABBREVIATIONS: [&str; 10] = ["Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Mt", "vs", "al", "Fig"];
/// Keyboards without an apostrophe key get an accent in its place.
pub(crate) const APOSTROPHES: [char; 4] = ['\'', '’', '´', '`'];
/// Prefixes of four letters or more that make one word with what follows their hyphen.
const PREFIXES: [&str; 8] = ["anti", "post", "semi", "multi", "inter", "intra", "micro", "meta"];

/// Calls `word` with the bytes of each word and the gap before it.
#[inline]
pub(crate) fn scan(
    text: &str,
    breaks: Option<&WordBreaks>,
    mut word: impl FnMut(Range<usize>, Gap),
) {
    let mut scanner = Scanner { text, breaks, line_start: 0, ends_in_run: Vec::new() };
    let (mut start, _) = scanner.gap(0..0);
    let mut gap = Gap::Paragraph;
    while start < text.len() {
        let step = plain_step(text.as_bytes(), start).unwrap_or_else(|| scanner.step(start));
        word(start..step.end, gap);
        (start, gap) = (step.next, step.gap);
    }
}

/// Where a word ends, where the next starts, and what is between them.
#[derive(Debug, PartialEq)]
struct Step {
    end: usize,
    next: usize,
    gap: Gap,
}

/// The step over a short ASCII word that has only a space, or a comma and a space, before the next.
/// Most words are such, and it takes them sixteen bytes at a time.
#[inline]
fn plain_step(bytes: &[u8], start: usize) -> Option<Step> {
    let window = u8x16::from_array(*bytes[start..].first_chunk()?);
    let within = |bytes: u8x16, first: u8, last: u8| {
        let offset = bytes - u8x16::splat(first);
        offset.min(u8x16::splat(last - first)).simd_eq(offset)
    };
    let letters = within(window | u8x16::splat(0x20), b'a', b'z') | within(window, b'0', b'9');
    let places_of = |byte: u8| window.simd_eq(u8x16::splat(byte)).to_bitmask();
    let letters = letters.to_bitmask();
    let length = letters.trailing_ones();
    let comma = places_of(b',') >> length & 1;
    let is_plain = (places_of(b' ') & letters >> 1) >> (length + comma) & letters & 1 == 1;
    is_plain.then(|| Step {
        end: start + length as usize,
        next: start + (length + comma) as usize + 1,
        gap: if comma == 1 { Gap::Clause } else { Gap::Space },
    })
}

struct Scanner<'a> {
    text: &'a str,
    breaks: Option<&'a WordBreaks>,
    line_start: usize,
    /// In a run of a script without spaces: the ends of the words to come, the last first.
    ends_in_run: Vec<usize>,
}

impl Scanner<'_> {
    /// The step over any word.
    #[inline(never)]
    fn step(&mut self, start: usize) -> Step {
        if self.ends_in_run.is_empty() && is_unspaced(self.character(start)) {
            self.break_run(start);
        }
        let end = self.ends_in_run.pop().unwrap_or_else(|| self.word_end(start));
        let (next, gap) = self.gap(start..end);
        Step { end, next, gap }
    }

    fn break_run(&mut self, start: usize) {
        let rest = &self.text[start..];
        let run = &rest[..rest.find(|c| !is_unspaced(c)).unwrap_or(rest.len())];
        let inner = self.breaks.map(|breaks| breaks(run)).unwrap_or_default();
        let inner = inner.into_iter().rev().filter(|end| (1..run.len()).contains(end));
        self.ends_in_run.extend([run.len()].into_iter().chain(inner).map(|end| start + end));
    }

    /// The character at a byte offset, or NUL at the end.
    #[inline]
    fn character(&self, at: usize) -> char {
        match self.text.as_bytes().get(at) {
            Some(&byte) if byte.is_ascii() => byte.into(),
            _ => self.text.get(at..).and_then(|rest| rest.chars().next()).unwrap_or('\0'),
        }
    }

    #[inline]
    fn letters_end(&self, mut at: usize) -> usize {
        let bytes = self.text.as_bytes();
        loop {
            while bytes.get(at).is_some_and(|&byte| ASCII_LETTERS[usize::from(byte)]) {
                at += 1;
            }
            if bytes.get(at).is_none_or(u8::is_ascii) {
                return at;
            }
            let next = self.character(at);
            if !is_word_character(next) || is_unspaced(next) {
                return at;
            }
            at += next.len_utf8();
        }
    }

    #[inline]
    fn word_end(&self, start: usize) -> usize {
        let end = self.letters_end(start);
        if self.text.as_bytes().get(end) == Some(&b' ') { end } else { self.joined_end(start, end) }
    }

    /// Carries a word on over the marks that may stand inside one.
    fn joined_end(&self, start: usize, mut end: usize) -> usize {
        let mut part_start = start;
        loop {
            let (left, rest) = (&self.text[part_start..end], &self.text[end..]);
            let mark = self.character(end);
            if rest.starts_with("://") {
                return end + rest.find(char::is_whitespace).unwrap_or(rest.len());
            } else if left.len() == 1 && (rest.starts_with("++") || mark == '#') {
                return end + if mark == '#' { 1 } else { 2 };
            } else if rest.is_empty() || mark.is_whitespace() {
                return end;
            }
            part_start = end + mark.len_utf8();
            let right = &self.text[part_start..self.letters_end(part_start)];
            let next_end = part_start + right.len();
            // "Over-the-counter" has no part that is a word of its own.
            let is_chain = mark == '-' && right.len() <= 3 && self.character(next_end) == '-';
            if right.is_empty() || !(is_chain || joins(left, mark, right)) {
                return end;
            }
            end = next_end;
        }
    }

    /// Passes what follows a word. Returns the start of the next word and the gap before it.
    fn gap(&mut self, word: Range<usize>) -> (usize, Gap) {
        let (mut at, mut gap) = (word.end, Gap::Space);
        let mut line_ends = 0;
        while at < self.text.len() {
            let mark = self.character(at);
            if is_word_character(mark) {
                break;
            }
            let touches_word = at == word.end && !word.is_empty();
            at += mark.len_utf8();
            gap = gap.max(match mark {
                '\r' if self.character(at) == '\n' => Gap::Space,
                '\n' | '\r' => {
                    line_ends += 1;
                    let line = &self.text[std::mem::replace(&mut self.line_start, at)..at];
                    match (line_ends, line.trim_end().len()) {
                        (2.., _) => Gap::Paragraph,
                        (_, ..SHORT_LINE) => Gap::Sentence,
                        _ => Gap::Space,
                    }
                }
                '\u{c}' | '\u{2029}' => Gap::Paragraph,
                '\t' => Gap::Clause,
                _ if mark.is_whitespace() => Gap::Space,
                '-' | '‐' | '‑' if touches_word && is_word_character(self.character(at)) => {
                    Gap::Hyphen
                }
                '´' | '`' if !is_word_character(self.character(at)) => Gap::Clause,
                _ if touches_word && APOSTROPHES.contains(&mark) => {
                    match &self.text[at..self.letters_end(at)] {
                        "" if !self.text[word.clone()].ends_with('s') => Gap::Clause,
                        clitic if clitic.len() <= 2 => {
                            at += clitic.len();
                            Gap::Possessive
                        }
                        _ => Gap::Space,
                    }
                }
                '.' if touches_word && is_abbreviation(&self.text[word.clone()]) => Gap::Space,
                '.' | '!' | '?' | ':' | '[' | ']' | '|' | '©' | '•' | '…' | '<' => {
                    Gap::Sentence
                }
                '。' | '！' | '？' | '：' | '؟' | '۔' | '।' | '॥' | '։' | '።' => {
                    Gap::Sentence
                }
                '(' | '（' => Gap::Bracket,
                _ => Gap::Clause,
            });
        }
        (at, gap)
    }
}

/// Whether `left`, `mark` and `right` are one word.
fn joins(left: &str, mark: char, right: &str) -> bool {
    let digit_first = right.starts_with(|c: char| c.is_ascii_digit());
    let capital_first = right.starts_with(char::is_uppercase);
    match mark {
        '-' | '‐' | '‑' => {
            left.chars().nth(3).is_none()
                || right.chars().nth(1).is_none()
                || digit_first
                || PREFIXES.iter().any(|prefix| prefix.eq_ignore_ascii_case(left))
        }
        // "works.The" lacks a space; "U.S", "3.5" and "example.org" do not.
        '.' => !(capital_first && left.len() > 2 && left.ends_with(char::is_lowercase)),
        ',' | ':' | '/' => digit_first && left.ends_with(|c: char| c.is_ascii_digit()),
        _ if APOSTROPHES.contains(&mark) => {
            right.eq_ignore_ascii_case("t") || (left == "O" && capital_first)
        }
        '&' => capital_first && left.ends_with(char::is_uppercase),
        '@' | '_' | NON_JOINER | JOINER => true,
        _ => false,
    }
}

fn is_abbreviation(word: &str) -> bool {
    match word.as_bytes() {
        [initial] => initial.is_ascii_uppercase(),
        [.., b'.', last] => last.is_ascii_alphabetic(),
        _ => ABBREVIATIONS.contains(&word),
    }
}

static ASCII_LETTERS: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < 128 {
        table[byte] = (byte as u8).is_ascii_alphanumeric();
        byte += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn words(text: &str) -> Vec<(&str, Gap)> {
        let mut found = Vec::new();
        scan(text, None, |bytes, gap| found.push((&text[bytes], gap)));
        found
    }

    #[test]
    fn technical_words_stay_whole() {
        let text =
            "IL-6, TNF-α, COVID-19, C++, R&D, U.S. e-mail, 3.5, don't, a@b.org, http://a.b/c";
        let found: Vec<_> = words(text).into_iter().map(|(word, _)| word).collect();
        let expected = "IL-6 TNF-α COVID-19 C++ R&D U.S e-mail 3.5 don't a@b.org http://a.b/c";
        assert_eq!(found.join(" "), expected);
    }

    #[test]
    fn a_plain_word_is_taken_the_quick_way() {
        let step = plain_step(b"Salk, who made a vaccine", 0);
        assert_eq!(step, Some(Step { end: 4, next: 6, gap: Gap::Clause }));
    }

    #[test]
    fn each_word_knows_what_stood_before_it() {
        use Gap::*;
        let found = words("Dr. Salk's boundary-layer work (IPV), then.Next\r\n\r\nl'État");
        let expected = [
            ("Dr", Paragraph),
            ("Salk", Space),
            ("boundary", Possessive),
            ("layer", Hyphen),
            ("work", Space),
            ("IPV", Bracket),
            ("then", Clause),
            ("Next", Sentence),
            ("l", Paragraph),
            ("État", Space),
        ];
        assert_eq!(found, expected);
    }

    proptest! {
        #![proptest_config(crate::base::testing::seeded(500))]
        #[test]
        fn the_quick_way_over_a_word_agrees_with_the_general_one(text in "[azAZ09]([azAZ09]{1,6}|, | |[,./:@\\[`{é]){8,16}") {
            let mut scanner = Scanner { text: &text, breaks: None, line_start: 0, ends_in_run: Vec::new() };
            let mut start = 0;
            while start < text.len() {
                let step = scanner.step(start);
                prop_assert!(plain_step(text.as_bytes(), start).is_none_or(|plain| plain == step));
                start = step.next;
            }
        }

        #[test]
        fn words_are_in_order_and_never_empty(text in "([a-cA1 .'’:/+#@\\n\\r-]|://|中|é|\\PC){0,40}") {
            let mut end = 0;
            scan(&text, None, |bytes, _| {
                assert!(end <= bytes.start && !text[bytes.clone()].is_empty());
                end = bytes.end;
            });
        }
    }
}
