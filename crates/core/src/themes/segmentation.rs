//! Salton's decomposition of one text: neighbouring passages that are alike form a segment, and
//! segments that are alike form a theme, however far apart they stand.

use std::ops::Range;

use crate::vectors::Rows;

/// The cosine from which two stretches of text are about the same thing.
const ALIKE: f32 = 0.2;
/// A passage is compared with this many after it, so that an aside does not end a segment.
const REACH: usize = 3;
/// With fewer content words than this, a segment's subject cannot be told.
const FEWEST_WORDS: u32 = 20;
/// A segment or theme this long takes no more, or a whole book would chain into one.
const MOST_WORDS: u32 = 300;
/// A segment is compared with this many of the latest themes, which keeps the time linear.
const OPEN_THEMES: usize = 12;

/// Splits texts, given how rare each word is.
pub(super) struct Segmenter<'a> {
    rarity: &'a [f32],
    /// The vector that others are being compared with, by word. All zero between uses.
    held: Vec<f32>,
}

/// Some passages of one text, with what comparing them needs.
struct Stretch {
    passages: Vec<usize>,
    words: u32,
    squared_length: f32,
}

impl<'a> Segmenter<'a> {
    pub fn new(rarity: &'a [f32]) -> Self {
        Self { rarity, held: vec![0.0; rarity.len()] }
    }

    /// The themes of the text whose passages are the rows `text`, each as its rows.
    pub fn themes(&mut self, rows: &Rows, text: Range<usize>) -> Vec<Vec<usize>> {
        let mut themes: Vec<Stretch> = Vec::new();
        for segment in self.segments(rows, text) {
            let segment = self.hold(rows, segment.collect());
            let open = themes.iter_mut().rev().take(OPEN_THEMES).filter(|t| t.words < MOST_WORDS);
            let scored = open.map(|theme| {
                let product = self.product(rows, &theme.passages);
                (cosine(product, theme.squared_length, segment.squared_length), product, theme)
            });
            let nearest = scored.filter(|one| one.0 >= ALIKE).max_by(|a, b| a.0.total_cmp(&b.0));
            self.release(rows, &segment.passages);
            if let Some((_, product, theme)) = nearest {
                theme.squared_length += 2.0 * product + segment.squared_length;
                theme.words += segment.words;
                theme.passages.extend(segment.passages);
            } else {
                themes.push(segment);
            }
        }
        themes.into_iter().map(|theme| theme.passages).collect()
    }

    /// A segment ends where no link between passages crosses.
    fn segments(&mut self, rows: &Rows, text: Range<usize>) -> Vec<Range<usize>> {
        let words_in = |passage| rows.row(passage).iter().map(|&(_, count)| count).sum::<u32>();
        let squared_lengths: Vec<f32> = (text.clone())
            .map(|passage| self.weights(rows, &[passage]).map(|(_, w)| w * w).sum())
            .collect();
        let mut words_left: u32 = text.clone().map(words_in).sum();
        let (mut start, mut linked_to, mut words) = (text.start, text.start, 0);
        let mut segments = Vec::new();
        for passage in text.clone() {
            let own = self.hold(rows, vec![passage]);
            let is_alike = |&later: &usize| {
                let product = self.product(rows, &[later]);
                cosine(product, own.squared_length, squared_lengths[later - text.start]) >= ALIKE
            };
            let unlinked = linked_to.max(passage) + 1..text.end.min(passage + 1 + REACH);
            linked_to = unlinked.rev().find(is_alike).unwrap_or(linked_to);
            self.release(rows, &own.passages);

            words += own.words;
            words_left -= own.words;
            let has_ended = linked_to <= passage || words >= MOST_WORDS;
            if has_ended && words.min(words_left) >= FEWEST_WORDS || passage + 1 == text.end {
                segments.push(start..passage + 1);
                (start, words) = (passage + 1, 0);
            }
        }
        segments
    }

    fn weights<'r>(
        &self,
        rows: &'r Rows,
        passages: &'r [usize],
    ) -> impl Iterator<Item = (usize, f32)> + use<'a, 'r> {
        let rarity = self.rarity;
        let entries = passages.iter().flat_map(|&passage| rows.row(passage));
        entries.map(move |&(word, count)| (word as usize, count as f32 * rarity[word as usize]))
    }

    fn hold(&mut self, rows: &Rows, passages: Vec<usize>) -> Stretch {
        self.weights(rows, &passages).for_each(|(word, weight)| self.held[word] += weight);
        let words = passages.iter().flat_map(|&at| rows.row(at)).map(|&(_, count)| count).sum();
        Stretch { words, squared_length: self.product(rows, &passages), passages }
    }

    fn product(&self, rows: &Rows, passages: &[usize]) -> f32 {
        self.weights(rows, passages).map(|(word, weight)| weight * self.held[word]).sum()
    }

    fn release(&mut self, rows: &Rows, passages: &[usize]) {
        self.weights(rows, passages).for_each(|(word, _)| self.held[word] = 0.0);
    }
}

fn cosine(product: f32, squared_length: f32, other_squared_length: f32) -> f32 {
    if product > 0.0 { product / (squared_length * other_squared_length).sqrt() } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each passage is given by its subject and its number of words. Subjects share no word.
    fn themes(passages: &[(u32, u32)]) -> Vec<Vec<usize>> {
        let mut rows = Rows::new(100);
        for &(subject, words) in passages {
            rows.push((0..words).map(|word| 10 * subject + word % 10));
        }
        Segmenter::new(&[1.0; 100]).themes(&rows, 0..passages.len())
    }

    #[test]
    fn a_change_of_subject_ends_a_segment() {
        assert_eq!(themes(&[(0, 30), (0, 30), (1, 30), (1, 30)]), [[0, 1], [2, 3]]);
    }

    #[test]
    fn an_aside_stays_in_the_segment_around_it() {
        assert_eq!(themes(&[(0, 30), (1, 30), (0, 30)]), [[0, 1, 2]]);
    }

    #[test]
    fn a_subject_that_comes_back_later_is_one_theme() {
        let text = [(0, 30), (1, 30), (1, 30), (2, 30), (2, 30), (0, 30)];
        assert_eq!(themes(&text), [[0, 5], [1, 2], [3, 4]]);
    }

    #[test]
    fn a_title_joins_what_follows_and_a_closing_line_what_precedes() {
        assert_eq!(themes(&[(5, 3), (0, 30), (1, 30), (6, 4)]), [[0, 1], [2, 3]]);
    }

    #[test]
    fn a_long_text_on_one_subject_is_cut() {
        assert_eq!(themes(&[(0, 100); 6]), [[0, 1, 2], [3, 4, 5]]);
    }

    #[test]
    fn a_text_with_no_words_is_one_theme() {
        assert_eq!(themes(&[(0, 0), (0, 0)]), [[0, 1]]);
    }
}
