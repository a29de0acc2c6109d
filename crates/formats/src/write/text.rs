//! Makes users' text safe to place in each kind of output.

/// `text` on one line, with a space for each character that could steer a terminal or reorder
/// the rest of the line.
pub(super) fn one_line(text: &str) -> String {
    let steers = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(steers, " ")
}
