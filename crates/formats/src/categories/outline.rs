//! Names, one on a line and indented for nesting. After a tab, a colon or a dash comes a definition.

use super::Tree;

const TAB_WIDTH: usize = 4;
/// What follows a colon or a dash is a definition if it has this many words, and else a part of
/// the name.
const DEFINITION_WORDS: usize = 4;

pub(super) fn read(text: &str) -> Tree {
    let mut tree = Tree::default();
    // The open categories, each with its indent.
    let mut open: Vec<(isize, usize)> = Vec::new();
    for line in text.split(['\n', '\r']).filter(|line| line.contains(char::is_alphanumeric)) {
        let (indent, rest) = indented(line);
        let (name, definition) = defined(rest);
        open.retain(|&(above, _)| above < indent);
        if let Some(at) = tree.along(open.last().map(|it| it.1), unquoted(name)) {
            if !definition.is_empty() {
                tree.categories[at].definition = unquoted(definition).into();
            }
            open.push((indent, at));
        }
    }
    tree
}

/// A line's depth, and what it says after any bullet or number. Headings stand above plain lines.
fn indented(line: &str) -> (isize, &str) {
    let rest = line.trim_start();
    let width = |letter| if letter == '\t' { TAB_WIDTH } else { 1 };
    let indent = line[..line.len() - rest.len()].chars().map(width).sum::<usize>() as isize;
    let Some((mark, after)) = rest.split_once([' ', '\t']) else { return (indent, rest) };
    let numbers = mark.trim_end_matches(['.', ')']);
    let is_number =
        |part: &str| (1..=3).contains(&part.len()) && part.bytes().all(|it| it.is_ascii_digit());
    match mark {
        "-" | "*" | "+" | "•" | "◦" | "▪" | "·" | "–" => (indent, after.trim_start()),
        _ if mark.bytes().all(|byte| byte == b'#') => {
            (mark.len() as isize - 100, after.trim_start())
        }
        _ if mark.contains(['.', ')']) && numbers.split('.').all(is_number) => {
            (indent + numbers.matches('.').count() as isize, after.trim_start())
        }
        _ => (indent, rest),
    }
}

fn defined(line: &str) -> (&str, &str) {
    let is_long = |(_, rest): &(&str, &str)| rest.split_whitespace().count() >= DEFINITION_WORDS;
    let in_prose = || {
        [": ", " – ", " — ", " - "].iter().find_map(|mark| line.split_once(mark).filter(is_long))
    };
    let (name, definition) = line.split_once('\t').or_else(in_prose).unwrap_or((line, ""));
    (name.trim().trim_end_matches(':'), definition.trim())
}

/// A spreadsheet quotes a cell that has a comma, even in a table of one column.
fn unquoted(text: &str) -> &str {
    text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text)
}
