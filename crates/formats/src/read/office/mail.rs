//! One message, or an mbox of them. The subject is the title, and the body is the text.

use std::borrow::Cow;

use encoding_rs::Encoding;
use mail_parser::{Address, MessageParser};
use topicary_core::Document;

use super::{
    archive::{Unpacker, Visit, path_in},
    mail_parts::Contents,
};
use crate::read::{
    Format, ReadError, Reading, dates, decode::decode, fields::add_field, limits,
    reading::numbered, words::one_line,
};

/// Reads the messages, and hands over each attachment that has a reader. Returns the mail's own
/// result, for [`Reading::with_parts`].
pub fn unpack_mail(path: &str, bytes: &[u8], visit: Visit) -> Reading {
    // Mail in an archive in mail could go on without end.
    let mut visit_unless_mail = |path: &str, bytes: Result<&[u8], ReadError>| match bytes {
        Ok(bytes) if Format::detect(path, bytes) == Ok(Format::Mail) => {
            let why = "Mail in an attached archive is not opened. Save the archive, and add it.";
            visit(path, Err(ReadError::Unsupported(why)));
        }
        bytes => visit(path, bytes),
    };
    let mut unpacker = Unpacker::new(&mut visit_unless_mail);
    let mut reading = Reading { format: Some(Format::Mail), ..Reading::new(path) };
    let outcome = limits::check_file_size(bytes.len() as u64)
        .and_then(|()| read(bytes, &mut unpacker, &mut reading));
    if unpacker.stops_short {
        reading.lose("An attached archive stops short.".into());
    }
    reading.finish(outcome)
}

fn read(bytes: &[u8], unpacker: &mut Unpacker, reading: &mut Reading) -> Result<(), ReadError> {
    // With no byte-order mark, each part names its own encoding.
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding.decode(bytes).0);
    let mut bytes = Cow::from(marked.as_deref().map_or(bytes, str::as_bytes).trim_ascii_start());
    if !bytes.contains(&b'\n') {
        bytes = bytes.iter().map(|&byte| if byte == b'\r' { b'\n' } else { byte }).collect();
    }
    let messages =
        if bytes.starts_with(b"From ") { split_mbox(&bytes) } else { vec![bytes.to_vec()] };
    let (mut empty, mut damaged, mut unread) = (Vec::new(), Vec::new(), 0);
    for (number, message) in (1..).zip(&messages) {
        let (document, contents) = parse(message).unwrap_or_default();
        let folder = if messages.len() > 1 {
            format!("{}/{number}", reading.path)
        } else {
            reading.path.clone()
        };
        for (name, bytes) in &contents.attachments {
            match path_in(&folder, name).filter(|path| has_reader(path, bytes)) {
                Some(path) => unpacker.take(&path, bytes, 1),
                None => unread += 1,
            }
        }
        damaged.extend(contents.is_damaged.then_some(number));
        if document.title.is_empty() && document.text.is_empty() {
            empty.push(number);
        } else {
            reading.documents.push(document);
        }
    }
    if reading.documents.is_empty() {
        return Err(ReadError::damaged(Format::Mail, "it has no subject or body"));
    }
    reading.lose_numbered("message", &empty, "no subject or body");
    if !damaged.is_empty() {
        reading.lose(format!("Part of {} is cut short or damaged.", numbered("message", &damaged)));
    }
    if unread > 0 {
        reading.notes.push(format!(
            "Attachments of other kinds ({unread}) are listed by name, but not read."
        ));
    }
    Ok(())
}

/// Invitations, cards and signatures are text too, but no prose.
fn has_reader(path: &str, bytes: &[u8]) -> bool {
    Format::detect(path, bytes).is_ok_and(|format| {
        format != Format::Text
            || path.to_lowercase().ends_with(".txt") && !bytes.trim_ascii().is_empty()
    })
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

/// A header has no place to name its encoding, and old programs wrote their own into it.
fn with_utf8_header(bytes: &[u8]) -> Cow<'_, [u8]> {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let length = lines.take_while(|line| !line.trim_ascii().is_empty()).map(<[u8]>::len).sum();
    if str::from_utf8(&bytes[..length]).is_ok() {
        return bytes.into();
    }
    // The body helps to tell the encoding.
    let count = bytes[..length].iter().filter(|&&byte| byte == b'\n').count();
    let whole = decode(bytes).unwrap_or_default();
    let header: String = whole.split_inclusive('\n').take(count.max(1)).collect();
    if header.is_empty() {
        bytes.into()
    } else {
        [header.as_bytes(), &bytes[length..]].concat().into()
    }
}

fn parse(bytes: &[u8]) -> Option<(Document, Contents)> {
    let bytes = with_utf8_header(bytes);
    let message = MessageParser::default().parse(&*bytes)?;
    let mut contents = Contents::default();
    contents.add(&message, 0);
    let title = one_line(message.subject().unwrap_or_default());
    let text = contents.paragraphs.join("\n\n");
    let mut document = Document::new(message.message_id().unwrap_or_default(), title, text);
    document.date = message.date().and_then(|date| dates::parse(&date.to_rfc3339(), None));
    for (name, people) in [("from", message.from()), ("to", message.to()), ("cc", message.cc())] {
        let people = people.into_iter().flat_map(Address::iter);
        add_field(&mut document, name, people.filter_map(|it| it.address().or(it.name())));
    }
    add_field(&mut document, "attachments", contents.attachments.iter().map(|it| &it.0));
    if document.title.is_empty() && document.text.is_empty() {
        document.title = document.field("attachments").join(", ");
    }
    Some((document, contents))
}
