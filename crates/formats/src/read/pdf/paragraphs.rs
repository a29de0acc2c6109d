//! Joins lines into paragraphs, also across columns and pages.

use super::{
    hyphens::Vocabulary,
    line::{Line, Page},
};
use crate::read::prose::Prose;

pub(super) fn join(pages: &[Page], body_size: f64) -> Prose {
    let vocabulary = Vocabulary::of(pages);
    let mut prose = Prose::default();
    let mut previous: Option<&Line> = None;
    let mut paragraph_start = 0;
    for page in pages {
        let pitch = usual_pitch(&page.lines);
        if page.lines.is_empty() {
            prose.start_page();
        }
        for (at, line) in page.lines.iter().enumerate() {
            let text = &mut prose.document.text;
            let is_new = previous.is_none_or(|above| {
                let in_block = at > 0 && above.block == line.block;
                starts_paragraph(above, line, in_block.then_some(pitch))
            });
            if !is_new {
                continue_line(text, &line.text, &vocabulary);
            } else if previous.is_some() {
                text.push_str("\n\n");
                paragraph_start = text.len();
            }
            if at == 0 {
                prose.start_page();
            }
            prose.document.text.push_str(&line.text);
            let paragraph = paragraph_start..prose.document.text.len();
            prose.headings.pop_if(|heading| heading.start == paragraph.start);
            if paragraph.len() < 200 && is_heading(line, body_size) {
                prose.headings.push(paragraph);
            }
            previous = Some(line);
        }
    }
    prose
}

/// The median distance from one baseline to the next, in ems.
fn usual_pitch(lines: &[Line]) -> f64 {
    let pairs = lines.windows(2).filter(|pair| pair[0].block == pair[1].block);
    let mut pitches: Vec<f64> = pairs.map(|pair| (pair[1].y - pair[0].y) / pair[1].size).collect();
    pitches.sort_by(f64::total_cmp);
    pitches.get(pitches.len().saturating_sub(1) / 2).map_or(1.2, |pitch| pitch.min(2.2))
}

/// `pitch` is given where the two lines are in one block.
fn starts_paragraph(above: &Line, line: &Line, pitch: Option<f64>) -> bool {
    let em = above.size.max(line.size);
    let goes_on = !above.ends_sentence() && line.text.starts_with(char::is_lowercase);
    let is_resized = (above.size - line.size).abs() > 0.12 * em;
    let breaks_off =
        above.text.len() > 40 && above.text.ends_with(|it: char| it.is_lowercase() || it == ',');
    let Some(pitch) = pitch else { return !(goes_on || breaks_off) || is_resized };
    let is_spaced = line.y - above.y > 1.25 * pitch * em;
    let is_indented = line.left - above.left > 0.7 * em;
    let above_is_short = line.right - above.right > 3.0 * em;
    line.text.starts_with(['•', '●', '▪'])
        || !goes_on && (is_spaced || is_resized)
        || above.ends_sentence() && (is_indented || above_is_short)
}

fn continue_line(text: &mut String, next: &str, vocabulary: &Vocabulary) {
    let is_unspaced = |it: char| matches!(it, '\u{3000}'..='\u{9FFF}' | '\u{FF00}'..='\u{FFEF}' | '\u{E00}'..='\u{E7F}');
    match text.strip_suffix(['-', '‐', '\u{AD}']) {
        Some(before) if before.ends_with(char::is_alphanumeric) => {
            if next.starts_with("and ") || next.starts_with("or ") {
                text.push(' ');
            } else if text.ends_with('\u{AD}') || !vocabulary.keeps_hyphen(before, next) {
                text.pop();
            }
        }
        _ if text.ends_with(is_unspaced) && next.starts_with(is_unspaced) => {}
        _ => text.push(' '),
    }
}

/// Large type, or a numbered line such as "2.1 Related work".
fn is_heading(line: &Line, body_size: f64) -> bool {
    let is_numbered = line.text.split_once(' ').is_some_and(|(number, name)| {
        number.len() <= 6
            && number.chars().all(|it| it.is_ascii_digit() || it == '.')
            && name.starts_with(char::is_uppercase)
            && name.ends_with(char::is_alphabetic)
    });
    line.text.chars().filter(|it| it.is_alphabetic()).count() > 3
        && !line.text.ends_with(['.', ','])
        && (line.size > 1.15 * body_size
            || is_numbered && line.size > 0.97 * body_size && line.text.len() < 60)
}
