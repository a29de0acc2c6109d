//! Stray HTML in text that is not a web page, such as `<i>` in an abstract.

use std::borrow::Cow;

use super::words::includes;

/// Tags that end a paragraph.
const BLOCKS: &str = "p div br li tr td h1 h2 h3 h4 h5 h6 sec title";
/// Tags that vanish. Anything else in angle brackets, as in "a<b and c>d", is text.
const INLINE: &str = "a b i u em strong sub sup inf span font img ul ol table tbody th hr code pre \
    italic bold sc scp small center details summary blockquote";

/// The text without its tags and comments, and with its entities decoded.
pub(super) fn strip_tags(text: &str) -> Cow<'_, str> {
    if !text.contains(['<', '&']) {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    let mut pieces = text.split('<');
    plain.extend(pieces.next());
    for piece in pieces {
        match piece.split_once('>').and_then(|(tag, rest)| Some((replacement(tag)?, rest))) {
            Some((gap, rest)) => {
                if !gap.is_empty() {
                    plain.truncate(plain.trim_end().len());
                }
                plain.extend([gap, if gap.is_empty() { rest } else { rest.trim_start() }]);
            }
            None => plain.extend(["<", piece]),
        }
    }
    decode_entities(plain.trim()).into()
}

fn replacement(tag: &str) -> Option<&'static str> {
    let (name, attributes) = tag.split_once(char::is_whitespace).unwrap_or((tag, ""));
    let name = name.trim_matches('/').to_ascii_lowercase();
    let (is_prefixed, name) = match name.split_once(':') {
        Some(("jats" | "mml" | "o", name)) => (true, name),
        _ => (false, name.as_str()),
    };
    if tag.starts_with("!--") {
        Some("")
    } else if !attributes.contains('=') && attributes.contains(char::is_alphanumeric) {
        None
    } else if includes(BLOCKS, name) {
        Some("\n\n")
    } else {
        (is_prefixed || includes(INLINE, name)).then_some("")
    }
}

pub(super) fn decode_entities(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest))) {
            Some((character, rest)) => plain.extend([character.as_str(), rest]),
            None => plain.extend(["&", piece]),
        }
    }
    plain
}

/// What `&name;` stands for. The Markdown parser already holds HTML's table of names.
pub(super) fn entity(name: &str) -> Option<String> {
    let is_name = name.trim_start_matches('#').bytes().all(|byte| byte.is_ascii_alphanumeric());
    let source = is_name.then(|| format!("&{name};"))?;
    match pulldown_cmark::Parser::new(&source).nth(1)? {
        pulldown_cmark::Event::Text(text) if *text != *source => Some(text.into_string()),
        _ => None,
    }
}
