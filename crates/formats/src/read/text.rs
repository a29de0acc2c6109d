//! Plain text, kept as it was typed. A form feed starts a page.

use super::{Reading, Split, decode::unix_lines, prose::Prose};

pub(super) fn read(text: &str, split: Split, reading: &mut Reading) {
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
    prose.add_to(reading, split);
}

/// One short line that does not end as a sentence or clause does.
fn is_heading(paragraph: &str) -> bool {
    let line = paragraph.trim();
    line.len() <= 150
        && !line.contains('\n')
        && line.contains(char::is_alphabetic)
        && !line.ends_with(['.', ',', ';', ':', '。'])
}
