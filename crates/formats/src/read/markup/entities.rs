//! `&amp;`, `&#233;` and their like.

use std::borrow::Cow;

use encoding_rs::WINDOWS_1252;

const LONGEST_NAME: usize = 32;

/// Borrowed if the text has no entity.
pub fn decode_entities(text: &str) -> Cow<'_, str> {
    let (mut plain, mut copied) = (String::new(), 0);
    for at in memchr::memchr_iter(b'&', text.as_bytes()) {
        let rest = &text[at + 1..];
        let end = rest.bytes().take(LONGEST_NAME).position(|byte| byte == b';');
        if let Some((end, character)) = end.and_then(|end| Some((end, entity(&rest[..end])?))) {
            plain.extend([&text[copied..at], if character == "\u{A0}" { " " } else { &character }]);
            copied = at + end + 2;
        }
    }
    if copied == 0 { text.into() } else { (plain + &text[copied..]).into() }
}

/// What `&name;` stands for. The Markdown parser already holds HTML's table of names.
pub fn entity(name: &str) -> Option<String> {
    let common = [("amp", "&"), ("lt", "<"), ("gt", ">"), ("quot", "\""), ("nbsp", "\u{A0}")];
    if let Some((_, character)) = common.into_iter().find(|it| it.0 == name) {
        return Some(character.into());
    }
    // Browsers take these control characters for the marks that Windows has there.
    if let Some(Ok(byte @ 128..160)) = name.strip_prefix('#').map(str::parse::<u8>) {
        return Some(WINDOWS_1252.decode(&[byte]).0.into_owned());
    }
    let is_name = name.trim_start_matches('#').bytes().all(|byte| byte.is_ascii_alphanumeric());
    let source = is_name.then(|| format!("&{name};"))?;
    match pulldown_cmark::Parser::new(&source).nth(1)? {
        pulldown_cmark::Event::Text(text) if *text != *source => Some(text.into_string()),
        _ => None,
    }
}
