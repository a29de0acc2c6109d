//! The text and the attached files of one message, with those of the messages that it forwards.

use std::borrow::Cow;

use mail_parser::{
    Encoding, Message, MessageParser, MessagePart, MimeHeaders, PartType,
    decoders::{base64::base64_decode, quoted_printable::quoted_printable_decode},
};
use topicary_core::Document;

use super::{html, mail_text};
use crate::read::{decode::decode, lines::unix_lines, prose::Prose, words::one_line};

/// How many times over a message may have been forwarded as an attachment.
const DEEPEST: usize = 8;

#[derive(Default)]
pub(super) struct Contents {
    pub paragraphs: Vec<String>,
    /// Each one's name and bytes.
    pub attachments: Vec<(String, Vec<u8>)>,
    /// Whether a part never ends, or cannot be decoded.
    pub is_damaged: bool,
}

impl Contents {
    pub fn add(&mut self, message: &Message, depth: usize) {
        let joined = |parts: &mut dyn Iterator<Item = &MessagePart>| {
            let texts = parts.map(|part| text_of(message, part)).filter(|text| !text.is_empty());
            texts.collect::<Vec<_>>().join("\n\n")
        };
        let mut body = joined(&mut message.text_bodies());
        // The plain alternative may be blank, or only point to the other.
        if body.len() < 200 {
            let rich = joined(&mut message.html_bodies());
            body = if rich.len() > 4 * body.len() { rich } else { body };
        }
        self.paragraphs.extend((!body.is_empty()).then_some(body));
        self.is_damaged |=
            message.parts.iter().any(|part| part.is_encoding_problem) || lacks_end(message);
        for part in message.attachments() {
            let name = part.attachment_name().unwrap_or_default();
            let saved =
                name.ends_with(".eml").then(|| MessageParser::default().parse(part.contents()));
            match part.message().or(saved.flatten().as_ref()) {
                Some(inner) if depth < DEEPEST => {
                    self.paragraphs.extend(inner.subject().map(one_line));
                    self.add(inner, depth + 1);
                }
                Some(_) => self.is_damaged = true,
                None => {
                    let name =
                        Some(name).filter(|it| !it.is_empty()).or_else(|| made_up_name(part));
                    let bytes = || bytes_of(message, part).into_owned();
                    self.attachments.extend(name.map(|name| (name.to_owned(), bytes())));
                }
            }
        }
    }
}

/// For a part with no name. None for a picture in the text, or a signature.
fn made_up_name(part: &MessagePart) -> Option<&'static str> {
    let is_attached = part.content_disposition().is_some_and(|it| it.is_attachment());
    is_attached.then(|| match part.content_type().and_then(|kind| kind.subtype()) {
        None | Some("plain") => "attachment.txt",
        Some("html") => "attachment.html",
        _ => "attachment",
    })
}

/// Whether it has parts, and not the line that follows the last.
fn lacks_end(message: &Message) -> bool {
    let boundary = message.content_type().and_then(|kind| kind.attribute("boundary"));
    boundary.is_some_and(|it| {
        memchr::memmem::rfind(&message.raw_message, format!("--{it}--").as_bytes()).is_none()
    })
}

fn text_of(message: &Message, part: &MessagePart) -> String {
    let bytes = bytes_of(message, part);
    let text = decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes));
    match part.body {
        PartType::Text(_) if !mail_text::is_html(&text) => {
            let deletes_spaces = part.content_type().and_then(|kind| kind.attribute("delsp"));
            match deletes_spaces.is_some_and(|it| it.eq_ignore_ascii_case("yes")) {
                true => mail_text::cleaned(&mail_text::unflowed(&unix_lines(&text))),
                false => mail_text::cleaned(&unix_lines(&text)),
            }
        }
        PartType::Text(_) | PartType::Html(_) => {
            // With a title already there, an opening heading stays in the text.
            let mut prose = Prose { document: Document::new("", "\0", ""), ..Prose::default() };
            html::add_all(&text, &mut prose);
            prose.document.text
        }
        _ => String::new(),
    }
}

/// The parser takes text of no declared encoding for UTF-8. Where it is not, this has its bytes.
fn bytes_of<'a>(message: &'a Message, part: &'a MessagePart) -> Cow<'a, [u8]> {
    let is_mangled =
        part.text_contents().is_some_and(|it| it.contains(char::REPLACEMENT_CHARACTER));
    let raw = message.raw_message.get(part.offset_body as usize..part.offset_end as usize);
    let original = raw.filter(|_| is_mangled).and_then(|raw| match part.encoding {
        Encoding::None => Some(raw.into()),
        Encoding::QuotedPrintable => quoted_printable_decode(raw).map(Cow::Owned),
        Encoding::Base64 => base64_decode(raw).map(Cow::Owned),
    });
    original.unwrap_or(part.contents().into())
}
