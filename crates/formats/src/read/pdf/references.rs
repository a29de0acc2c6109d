//! A paper's reference list, whose names and journals would otherwise become its topics.

use super::line::{Line, Page};
use crate::read::{Reading, words::includes};

const HEADINGS: &str = "references reference bibliography referencesandnotes notesandreferences \
    literaturecited workscited referencescited referencelist literatur literaturverzeichnis \
    quellenverzeichnis références bibliographie referencias bibliografía bibliografia referências \
    литература списоклитературы 参考文献 المراجع";
/// The list has ended when this many lines in a row cite nothing.
const LONGEST_ENTRY: usize = 12;

/// For each line of all the pages, whether it belongs to a reference list.
fn mark(pages: &[Page], body_size: f64) -> Vec<bool> {
    let lines: Vec<&Line> = pages.iter().flat_map(|page| &page.lines).collect();
    let mut marks = vec![false; lines.len()];
    for at in 0..lines.len() {
        if !marks[at] && is_heading(&lines[at].text) {
            let length = list_length(&lines[at + 1..], lines[at].size, body_size);
            marks[at..at + length + usize::from(length > 0)].fill(true);
        }
    }
    marks
}

pub(super) fn remove(pages: &mut [Page], body_size: f64, reading: &mut Reading) {
    let marks = mark(pages, body_size);
    // A file that is nothing but a bibliography is about its entries.
    if marks.contains(&true) && marks.contains(&false) {
        let mut marks = marks.iter();
        pages.iter_mut().for_each(|page| page.lines.retain(|_| marks.next() != Some(&true)));
        reading.notes.push("Left out the reference list.".into());
    }
}

pub(super) fn is_heading(text: &str) -> bool {
    // A number may come before it, as in "VI. References", but after it would be a contents page's.
    let is_numeral = |word: &str| word.chars().all(|it| it.is_ascii_digit() || ".IVX".contains(it));
    text.len() < 60 && !text.ends_with(char::is_numeric) && {
        let name = text.split_once(' ').filter(|it| is_numeral(it.0)).map_or(text, |it| it.1);
        let letters: String = name.chars().filter(|it| it.is_alphabetic()).collect();
        !name.starts_with(char::is_lowercase) && includes(HEADINGS, &letters.to_lowercase())
    }
}

fn list_length(lines: &[&Line], heading_size: f64, body_size: f64) -> usize {
    let (mut length, mut citing) = (0, 0);
    for (at, line) in lines.iter().enumerate() {
        let is_large = line.size > 1.1 * body_size && line.size > 0.97 * heading_size;
        let is_appendix = line.text.get(..8).is_some_and(|it| it.eq_ignore_ascii_case("appendix"));
        if is_large && !cites(&line.text) || is_appendix || at - length > LONGEST_ENTRY {
            break;
        }
        if cites(&line.text) {
            (length, citing) = (at + 1, citing + 1);
        } else if at == length && at > 0 && !lines[at - 1].ends_sentence() {
            length += 1;
        }
    }
    if citing * 6 > length { length } else { 0 }
}

/// Whether it starts as a numbered entry does, or has a year or an address in it.
fn cites(text: &str) -> bool {
    let is_year = |digits: &str| digits.len() == 4 && matches!(&digits[..2], "18" | "19" | "20");
    text.starts_with('[')
        || text.contains("http")
        || text.split(|it: char| !it.is_ascii_digit()).any(is_year)
}
