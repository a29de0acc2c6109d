//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use quick_xml::events::Event;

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
    let encoding = match Encoding::utf8_valid_up_to(bytes) {
        // The detector is slow, and its answer for sound UTF-8 is known.
        sound if sound == bytes.len() => UTF_8,
        sound => declared(&bytes[..sound.min(1024)]).unwrap_or_else(|| detect(bytes)),
    };
    let (text, encoding, had_errors) = encoding.decode(bytes);
    if is_binary(&text) {
        return Err(ReadError::Binary);
    }
    let line_after = |before: &[u8]| memchr::memchr_iter(b'\n', before).count() + 1;
    if encoding != UTF_8 && has_utf8(bytes) {
        reading.lose(format!(
            "Its characters are damaged: it has UTF-8, but line {} does not keep to that, so all \
             of it was read as {}. Mend that line, or export it again as UTF-8.",
            line_after(&bytes[..Encoding::utf8_valid_up_to(bytes)]),
            encoding.name()
        ));
    } else if had_errors {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        reading.lose(format!(
            "Some characters are damaged: line {} is in another encoding, or was cut short. \
             Export it again as UTF-8.",
            line_after(before.as_bytes())
        ));
    }
    Ok(text)
}

/// Legacy text is valid UTF-8 for a few bytes at most, by chance.
fn has_utf8(bytes: &[u8]) -> bool {
    let beyond_ascii = |run: &str| run.bytes().filter(|byte| !byte.is_ascii()).count();
    bytes.utf8_chunks().take(100).any(|chunk| beyond_ascii(chunk.valid()) > 16)
}

/// The encoding that the start of XML or of a web page names.
fn declared(start: &[u8]) -> Option<&'static Encoding> {
    let start = str::from_utf8(start).ok().map(str::trim_start).filter(|it| it.starts_with('<'))?;
    let mut reader = quick_xml::Reader::from_str(start);
    reader.config_mut().check_end_names = false;
    loop {
        let label = match reader.read_event().ok()? {
            Event::Decl(it) => it.encoding().and_then(Result::ok).map(Cow::into_owned),
            Event::Start(it) | Event::Empty(it) if it.name().0.eq_ignore_ascii_case("meta") => {
                it.to_lowercase().split_once("charset=").map(|(_, label)| label.to_owned())
            }
            Event::Eof => return None,
            _ => None,
        };
        if let Some(label) = label {
            let label = label.split(['"', '\'', ' ', ';']).find(|part| !part.is_empty())?;
            // What could be read this far is not UTF-16, whatever it says.
            return Encoding::for_label(label.as_bytes()).map(Encoding::output_encoding);
        }
    }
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
