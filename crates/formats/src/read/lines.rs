//! The ends of lines.

use std::borrow::Cow;

/// [`unix_lines`], and plain spaces for those that copying from a web page leaves.
pub(super) fn plain_lines(text: &str) -> Cow<'_, str> {
    let text = unix_lines(text);
    if text.contains('\u{A0}') { text.replace('\u{A0}', " ").into() } else { text }
}

/// The same text with `\n` at the end of each line.
pub(super) fn unix_lines(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}
