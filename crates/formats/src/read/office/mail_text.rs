//! What mail programs put into the plain text of a message.

use std::borrow::Cow;

/// Without the places of pictures and the addresses behind links.
pub(super) fn cleaned(text: &str) -> String {
    let mut text = Cow::from(text);
    for (opening, closing) in [("[cid:", ']'), ("<http", '>'), ("<mailto:", '>'), ("<tel:", '>')] {
        if text.contains(opening) {
            text = without(&text, opening, closing).into();
        }
    }
    text.trim().to_owned()
}

/// Whether it is HTML under the wrong type, as against a message that mentions or quotes some.
pub(super) fn is_html(text: &str) -> bool {
    let text = text.trim();
    ["<html", "<!DOCTYPE"].iter().any(|start| text.starts_with(start))
        || text.starts_with('<') && text.ends_with('>') && text.contains("</")
        || text.lines().count() < text.matches("<br").count()
}

/// A link that is no word's is the writer's own, and stays.
fn without(text: &str, opening: &str, closing: char) -> String {
    let mut pieces = text.split(opening);
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_added = closing == ']' || kept.ends_with(|it: char| !it.is_whitespace());
        match piece.split_once(closing) {
            Some((inside, rest)) if is_added && !inside.contains(' ') => kept += rest,
            _ => kept.extend([opening, piece]),
        }
    }
    kept
}

/// RFC 3676 with `DelSp=yes`: a line may be broken inside a word, after a space that is no text.
pub(super) fn unflowed(text: &str) -> String {
    let mut joined = String::with_capacity(text.len());
    let mut open_quote = None;
    for line in text.lines() {
        let quote = line.len() - line.trim_start_matches('>').len();
        let line = match open_quote {
            Some(depth) if depth == quote => {
                line[quote..].strip_prefix(' ').unwrap_or(&line[quote..])
            }
            _ => {
                joined.push('\n');
                line
            }
        };
        let start = line.strip_suffix(' ').filter(|_| line != "-- ");
        open_quote = start.map(|_| quote);
        joined += start.unwrap_or(line);
    }
    joined
}
