//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::{ReadError, Reading};

/// Text in any encoding. Valid UTF-8 is borrowed, not copied.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    decode_noting(bytes, &mut Reading::default())
}

/// [`decode`], with a note where characters were lost or garbled.
pub(super) fn decode_noting<'a>(
    bytes: &'a [u8],
    reading: &mut Reading,
) -> Result<Cow<'a, str>, ReadError> {
    let (text, had_errors) = match UTF_8.decode(bytes) {
        (text, _, false) => (text, false),
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(sample(bytes), false);
            let (text, _, had_errors) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
            (text, had_errors)
        }
    };
    if is_binary(&text) {
        return Err(ReadError::Binary);
    }
    let lost = had_errors.then(|| text.find(char::REPLACEMENT_CHARACTER)).flatten();
    if let Some(at) = lost.or_else(|| garbled_at(&text)) {
        let line = text[..at].matches('\n').count() + 1;
        let shown: String = text[at..].chars().take(if lost.is_some() { 1 } else { 2 }).collect();
        let note = format!("Some characters are damaged, such as “{shown}” on line {line}.");
        match text {
            Cow::Borrowed(_) => {
                reading.notes.push(format!("{note} They were garbled before it was saved."))
            }
            Cow::Owned(_) => reading.lose(format!(
                "{note} It mixes encodings, or was cut short. Export it again as UTF-8."
            )),
        }
    }
    Ok(text)
}

/// The detector is slow, so it sees only the first lines that are not ASCII: up to the first one
/// that is not UTF-8, or else from there on.
fn sample(bytes: &[u8]) -> &[u8] {
    let line_of = |at: usize| memchr::memrchr(b'\n', &bytes[..at]).unwrap_or(0);
    let first = Encoding::ascii_valid_up_to(bytes);
    let end = Some(line_of(Encoding::utf8_valid_up_to(bytes))).filter(|&end| end > first);
    &bytes[first.saturating_sub(16)..end.unwrap_or(bytes.len()).min(first + (1 << 18))]
}

/// Where UTF-8 was once taken for Windows-1252, which makes "Ã©" of "é" and "â€™" of "’".
fn garbled_at(text: &str) -> Option<usize> {
    // The last bytes of "Ã", "Ð" and "â".
    let found = memchr::memchr3_iter(0x83, 0x90, 0xA2, text.as_bytes());
    found.map(|at| at - 1).find(|&at| {
        let mut letters = text.get(at..).unwrap_or_default().chars();
        matches!(
            (letters.next(), letters.next()),
            (Some('Ã' | 'Ð'), Some('¡'..='º')) | (Some('â'), Some('€'))
        )
    })
}

fn is_binary(text: &str) -> bool {
    let head = &text.as_bytes()[..text.len().min(4096)];
    let is_control = |byte: &&u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
    head.iter().filter(is_control).count() > (head.len() / 50).max(1)
}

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
