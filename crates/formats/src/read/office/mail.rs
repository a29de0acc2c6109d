//! One message, or an mbox of them. The subject is the title, and the body is the text.

use std::borrow::Cow;

use encoding_rs::Encoding;
use mail_parser::{Address, MessageParser, MimeHeaders, PartType};
use topicary_core::Document;

use super::html;
use crate::read::{
    Format, ReadError, Reading, dates, decode::unix_lines, fields::add_field, prose::Prose,
    words::one_line,
};

pub(super) fn read(bytes: &[u8], reading: &mut Reading) -> Result<(), ReadError> {
    // With no byte-order mark, each part names its own encoding.
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding.decode(bytes).0);
    let mut bytes = Cow::from(marked.as_deref().map_or(bytes, str::as_bytes).trim_ascii_start());
    if !bytes.contains(&b'\n') {
        bytes = bytes.iter().map(|&byte| if byte == b'\r' { b'\n' } else { byte }).collect();
    }
    let messages =
        if bytes.starts_with(b"From ") { split_mbox(&bytes) } else { vec![bytes.to_vec()] };
    let mut broken = Vec::new();
    for (number, message) in (1..).zip(messages) {
        match document(&message) {
            Some(document) => reading.documents.push(document),
            None => broken.push(number),
        }
    }
    if reading.documents.is_empty() {
        return Err(ReadError::damaged(Format::Mail, "it has no subject or body"));
    }
    reading.lose_numbered("message", &broken, "no subject or body");
    let attached = reading.documents.iter().map(|it| it.field("attachments").len()).sum::<usize>();
    if attached > 0 {
        reading.notes.push(format!("Attachments ({attached}) are listed by name, but not read."));
    }
    Ok(())
}

/// A body's own "From " line ought to be escaped, but often is not. A real one has a time in it
/// or only a sender, and a header after it.
fn split_mbox(bytes: &[u8]) -> Vec<Vec<u8>> {
    let is_header = |line: &&[u8]| {
        let name =
            line.iter().take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'-').count();
        name > 0 && line.get(name) == Some(&b':')
    };
    let is_envelope = |line: &[u8]| {
        let has_time = line.windows(3).any(|it| it[0].is_ascii_digit() && it[1] == b':');
        line.starts_with(b"From ") && (has_time || !line[5..].trim_ascii().contains(&b' '))
    };
    let mut messages: Vec<Vec<u8>> = Vec::new();
    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n').peekable();
    while let Some(line) = lines.next() {
        match messages.last_mut() {
            Some(message) if !(is_envelope(line) && lines.peek().is_some_and(is_header)) => {
                let marks = line.iter().take_while(|&&byte| byte == b'>').count();
                let is_escaped = marks > 0 && line[marks..].starts_with(b"From ");
                message.extend(&line[usize::from(is_escaped)..]);
            }
            _ => messages.push(Vec::new()),
        }
    }
    messages
}

fn document(bytes: &[u8]) -> Option<Document> {
    let message = MessageParser::default().parse(bytes)?;
    let mut bodies = Vec::new();
    for part in message.text_bodies() {
        match &part.body {
            PartType::Text(text) => bodies.push(unix_lines(text).trim().to_owned()),
            PartType::Html(source) => {
                // With a title already there, an opening heading stays in the text.
                let mut prose = Prose { document: Document::new("", "\0", ""), ..Prose::default() };
                html::add_all(source, &mut prose);
                bodies.push(prose.document.text);
            }
            _ => {}
        }
    }
    let title = one_line(message.subject().unwrap_or_default());
    let mut document =
        Document::new(message.message_id().unwrap_or_default(), title, bodies.join("\n\n"));
    document.date = message.date().and_then(|date| dates::parse(&date.to_rfc3339(), None));
    for (name, people) in [("from", message.from()), ("to", message.to()), ("cc", message.cc())] {
        let people = people.into_iter().flat_map(Address::iter);
        add_field(&mut document, name, people.filter_map(|it| it.address().or(it.name())));
    }
    let attachments = message.attachments().filter_map(MimeHeaders::attachment_name);
    add_field(&mut document, "attachments", attachments);
    (!document.title.is_empty() || !document.text.is_empty()).then_some(document)
}
