//! Plain text, kept as it was typed. A form feed starts a page.

use super::{Split, lines::unix_lines, prose::Prose};

/// The most characters that short lines have on average.
pub(super) const LONGEST_MEAN: usize = 200;

pub(super) fn read(text: &str, split: Split) -> Prose {
    let text = unix_lines(text);
    let mut body = text.trim();
    let mut prose = Prose::default();
    if let Some((first, rest)) = body.split_once("\n\n")
        && is_heading(first)
        && matches!(split, Split::Whole | Split::Heading)
    {
        prose.document.title = first.trim().to_owned();
        body = rest.trim_start();
    }
    if body.contains('\x0C') {
        let breaks = body.match_indices('\x0C').map(|(at, _)| at as u32);
        prose.document.page_starts = [0].into_iter().chain(breaks).collect();
    }
    prose.document.text = body.replace('\x0C', "\n");
    if split == Split::Heading {
        let mut start = 0;
        for paragraph in prose.document.text.split("\n\n") {
            if is_heading(paragraph) {
                prose.headings.push(start..start + paragraph.len());
            }
            start += paragraph.len() + 2;
        }
    }
    prose
}

impl Split {
    /// How pasted text is best cut, until the user says otherwise.
    pub fn for_pasted(text: &str) -> Self {
        if are_short_lines(text) { Self::Line } else { Self::Whole }
    }
}

/// Whether it is a list, such as a column of answers, and neither paragraphs nor prose that was
/// wrapped to a width.
pub(super) fn are_short_lines(text: &str) -> bool {
    let all: Vec<&str> = text.trim().lines().map(str::trim).take(1000).collect();
    let lines: Vec<&str> = all.iter().copied().filter(|line| !line.is_empty()).collect();
    let length = |line: &str| line.chars().count();
    let widest = lines.iter().map(|line| length(line)).max().unwrap_or(0);
    let runs_on = |pair: &&[&str]| {
        let is_full = widest >= 40 && length(pair[0]) * 5 > widest * 4;
        is_full
            && !pair[0].ends_with(['.', '!', '?', '。'])
            && pair[1].starts_with(char::is_lowercase)
    };
    let has_sentences =
        lines.iter().any(|line| line.starts_with(char::is_uppercase) || line.contains(". "));
    let is_wrapped = has_sentences && all.windows(2).filter(runs_on).count() * 4 >= lines.len();
    lines.len() >= if all.len() > lines.len() { 4 } else { 2 }
        && lines.iter().map(|line| length(line)).sum::<usize>() <= LONGEST_MEAN * lines.len()
        && !is_wrapped
}

/// One short line that does not end as a sentence or clause does.
fn is_heading(paragraph: &str) -> bool {
    let line = paragraph.trim();
    line.len() <= 150
        && !line.contains('\n')
        && line.contains(char::is_alphabetic)
        && !line.ends_with(['.', ',', ';', ':', '。'])
}
