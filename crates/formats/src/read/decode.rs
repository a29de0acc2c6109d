use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::ReadError;

/// Text in any encoding. Valid UTF-8 is borrowed, not copied.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let text = encoding_of(bytes).decode(bytes).0;
    if is_binary(&text) { Err(ReadError::Binary) } else { Ok(text) }
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let valid = Encoding::utf8_valid_up_to(bytes);
    if valid == bytes.len() || is_mostly_utf8(bytes) {
        return UTF_8;
    }
    // The detector is slow, so it sees only the neighbourhood of the first byte that is not UTF-8.
    let start = bytes[..valid].iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..bytes.len().min(valid + (1 << 18))], false);
    detector.guess(None, Utf8Detection::Allow)
}

/// A file that was cut short, or has a stray byte, must not lose all its other accents over it.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let balance = |chunk: std::str::Utf8Chunk| {
        chunk.valid().chars().filter(|it| !it.is_ascii()).count() as isize
            - 2 * chunk.invalid().len().min(1) as isize
    };
    bytes.utf8_chunks().map(balance).sum::<isize>() >= 0
}

fn is_binary(text: &str) -> bool {
    let head = &text.as_bytes()[..text.len().min(4096)];
    let is_control = |byte: &&u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
    head.iter().filter(is_control).count() > (head.len() / 50).max(1)
}

/// The same text with `\n` at the end of each line.
pub(super) fn unix_lines(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}
