//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::{ReadError, Reading};

/// Text in any encoding. Valid UTF-8 is borrowed, not copied.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    decode_noting(bytes, &mut Reading::default())
}

/// [`decode`], with a note where characters were lost.
pub(super) fn decode_noting<'a>(
    bytes: &'a [u8],
    reading: &mut Reading,
) -> Result<Cow<'a, str>, ReadError> {
    let sound = &bytes[..Encoding::utf8_valid_up_to(bytes)];
    // The detector is slow, and its answer for sound UTF-8 is known.
    let guess = if sound.len() == bytes.len() { UTF_8 } else { detect(bytes) };
    let (text, encoding, had_errors) = guess.decode(bytes);
    if is_binary(&text) {
        return Err(ReadError::Binary);
    }
    // Legacy text is valid UTF-8 for a few bytes at most, by chance.
    let is_mixed = encoding != UTF_8 && sound.iter().filter(|byte| !byte.is_ascii()).count() > 16;
    if had_errors || is_mixed {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().filter(|_| !is_mixed);
        let line = memchr::memchr_iter(b'\n', before.map_or(sound, str::as_bytes)).count() + 1;
        reading.lose(format!(
            "Some characters are damaged: line {line} is in another encoding, or was cut short. \
             Export it again as UTF-8."
        ));
    }
    Ok(text)
}

/// By the first words that are not ASCII.
fn detect(bytes: &[u8]) -> &'static Encoding {
    const WORDS: usize = 300;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let words = bytes.split_inclusive(u8::is_ascii_whitespace).filter(|word| !word.is_ascii());
    words.take(WORDS).for_each(|word| _ = detector.feed(word, false));
    detector.guess(None, Utf8Detection::Allow)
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
