//! Makes users' text safe to place in each kind of output.

use std::borrow::Cow;

/// `text` on one line, with a space for each character that could steer a terminal or reorder
/// the rest of the line.
pub fn one_line(text: &str) -> String {
    let steers = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(steers, " ")
}

/// For an XML or HTML element or attribute, on one line.
pub(crate) fn xml(text: &str) -> String {
    markup_escaped(&xml_characters(text))
}

/// On one line, and without the characters that XML cannot hold.
pub(crate) fn xml_characters(text: &str) -> String {
    one_line(text).replace(['\u{fffe}', '\u{ffff}'], " ")
}

pub(super) fn markup_escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A string in double quotes with backslash escapes, as Turtle and DOT write one.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", one_line(text).replace('\\', "\\\\").replace('"', "\\\""))
}

/// Whether a spreadsheet that opens a text file could take this cell for a formula.
pub(crate) fn looks_like_formula(cell: &str) -> bool {
    let is_number = || cell[1..].bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b','));
    match cell.trim_start().as_bytes().first() {
        Some(b'=' | b'@') => true,
        Some(b'+' | b'-') => !(cell.starts_with(['+', '-']) && is_number()),
        _ => false,
    }
}

/// Puts an apostrophe before such a cell, which makes spreadsheets keep it as text.
pub(crate) fn inert(cell: &str) -> Cow<'_, str> {
    if looks_like_formula(cell) { format!("'{cell}").into() } else { cell.into() }
}

/// What serde calls a variant, such as `theme`, so that all formats spell it alike.
pub(super) fn variant_name(variant: impl serde::Serialize) -> String {
    serde_json::to_string(&variant).unwrap_or_default().trim_matches('"').into()
}
