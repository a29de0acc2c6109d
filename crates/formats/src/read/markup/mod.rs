//! Markup in a value that is not a web page, such as a cell, a JSON string or an abstract.
//!
//! Every reader of records cleans its titles and texts with [`plain`], so that the same records
//! give the same documents from any format.

mod entities;
mod notices;
mod shorthand;
mod tags;

use std::borrow::Cow;

pub(super) use entities::{decode_entities, entity};
use notices::without_notices;

use super::json::rich_text;

/// The text without its markup. Text that has none comes back as it is.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    /// Exports often escape text that was already HTML, and some do so twice.
    const LAYERS: usize = 3;
    // Most cells are a word or two, for which one look is quicker than each rule's own search.
    let is_mark = |byte: u8| b"<&[{!_;`.\\".contains(&byte);
    if text.len() < 64 && !text.bytes().any(is_mark) {
        return text.into();
    }
    let mut text =
        rich_text(text).or_else(|| unescaped(text)).map_or(Cow::Borrowed(text), Cow::Owned);
    if let Some(stripped) = shorthand::strip(&text) {
        text = tidy(&stripped).into();
    }
    for _ in 0..LAYERS {
        match without_html(&text) {
            Some(inner) => text = inner.into(),
            None => break,
        }
    }
    text
}

/// [`plain`], and without what publishers and databases add to an abstract.
pub(super) fn plain_abstract(text: &str) -> Cow<'_, str> {
    let text = plain(text);
    match without_notices(&text) {
        own if own.len() < text.trim().len() => own.to_owned().into(),
        _ => text,
    }
}

/// [`plain`] for text that is known to be HTML, where even a lone tag is no word.
pub(super) fn strip_html(html: &str) -> String {
    tidy(&entities::decode_entities(&tags::strip(html)))
}

/// Databases and scripts write a line break as `\n`. None where that may be a path or a command.
fn unescaped(text: &str) -> Option<String> {
    let is_break = |at: usize| {
        let rest = &text[at..];
        ["\\n\\n", "\\r\\n"].iter().any(|pair| rest.starts_with(pair))
            || rest.starts_with("\\n") && text[..at].trim_end().ends_with(['.', '!', '?', ','])
    };
    (memchr::memchr_iter(b'\\', text.as_bytes()).any(is_break) && !text.contains('\n'))
        .then(|| text.replace("\\r\\n", "\n").replace("\\n", "\n").replace("\\\"", "\""))
}

/// None if it has neither tags nor entities.
fn without_html(text: &str) -> Option<String> {
    memchr::memchr2(b'<', b'&', text.as_bytes())?;
    if tags::is_markup(text) {
        return Some(strip_html(text));
    }
    match entities::decode_entities(text) {
        Cow::Owned(decoded) => Some(decoded.trim().to_owned()),
        Cow::Borrowed(_) => None,
    }
}

/// One space between words and at most one blank line between paragraphs.
fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    let mut gap = "";
    for mut line in text.lines().map(str::trim) {
        if line.is_empty() {
            gap = if tidied.is_empty() { "" } else { "\n\n" };
            continue;
        }
        tidied.push_str(gap);
        while let Some((words, rest)) = line.split_once("  ") {
            tidied.extend([words, " "]);
            line = rest.trim_start();
        }
        tidied.push_str(line);
        gap = "\n";
    }
    tidied
}
