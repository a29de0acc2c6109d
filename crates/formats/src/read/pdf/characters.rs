//! From the characters that glyphs stand for to the ones that a person would type.

use unicode_normalization::UnicodeNormalization;

use super::{line::Page, tracking::NO_SPACE};

/// A glyph with no known character is held as its code, moved into this private plane.
const UNMAPPED: u32 = 0xF_0000;

pub(super) fn is_real(character: char) -> bool {
    character.is_whitespace() && character != '\x0C' && character != '\x0B'
        || !character.is_control() && character != char::REPLACEMENT_CHARACTER
}

pub(super) fn unmapped(code: u32) -> char {
    char::from_u32(UNMAPPED + code.min(0xFFFD)).unwrap_or(char::REPLACEMENT_CHARACTER)
}

fn code_of(character: char) -> Option<u32> {
    u32::from(character).checked_sub(UNMAPPED)
}

/// Mends every line, drops the empty ones, and returns the share of glyphs that stay unknown.
pub(super) fn repair(pages: &mut [Page]) -> f64 {
    let characters =
        || pages.iter().flat_map(|page| &page.lines).flat_map(|line| line.text.chars());
    let codes: Vec<u32> = characters().filter_map(code_of).collect();
    let named: usize = pages.iter().map(|page| page.ascii_bitmaps).sum();
    let is_ascii = named > codes.len() || reads_as_ascii(&codes);
    let lost = if is_ascii { 0 } else { codes.len() };
    let share = lost as f64 / characters().filter(|&it| it != ' ').count().max(1) as f64;
    for page in pages {
        for line in page
            .lines
            .iter_mut()
            .filter(|line| !line.text.is_ascii() || line.text.contains(NO_SPACE))
        {
            let mut mended = String::with_capacity(line.text.len());
            let mut start = 0;
            for (offset, _) in &mut line.gaps {
                mended += &mend(&line.text[start..*offset], is_ascii);
                (start, *offset) = (*offset, mended.len());
            }
            line.text = mended + &mend(&line.text[start..], is_ascii);
        }
        page.lines.retain(|line| !line.text.trim().is_empty());
    }
    share
}

/// Old TeX files name few characters or none, but their codes are ASCII's: mostly small letters,
/// a fair share of them vowels.
fn reads_as_ascii(codes: &[u32]) -> bool {
    let count = |letters: &[u8]| {
        codes.iter().filter(|&&it| letters.iter().any(|&l| it == u32::from(l))).count()
    };
    let (letters, vowels) = (count(b"abcdefghijklmnopqrstuvwxyz"), count(b"aeiou"));
    letters * 2 > codes.len() && vowels * 10 > letters * 3 && vowels * 10 < letters * 6
}

fn mend(text: &str, codes_are_ascii: bool) -> String {
    let mut mended = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match (character, code_of(character)) {
            (_, Some(code @ 11..=15)) if codes_are_ascii => {
                mended.push_str(["ff", "fi", "fl", "ffi", "ffl"][code as usize - 11]);
            }
            (_, Some(123 | 124)) if codes_are_ascii => mended.push('–'),
            (_, Some(92)) if codes_are_ascii => mended.push('"'),
            (_, Some(code @ 32..127)) if codes_are_ascii => mended.push(char::from(code as u8)),
            (_, Some(_)) | ('\u{E000}'..='\u{F8FF}' | '\0', _) => {}
            // Ligatures, Arabic letter shapes, Chinese radicals and mathematical letters.
            ('\u{FB00}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}', _)
                if is_right_to_left(character) =>
            {
                mended.extend([character].into_iter().nfkc().collect::<Vec<_>>().iter().rev());
            }
            ('\u{FB00}'..='\u{FB06}' | '\u{2F00}'..='\u{2FDF}' | '\u{1D400}'..='\u{1D7FF}', _) => {
                mended.extend([character].into_iter().nfkc());
            }
            _ => {
                match combining(character).zip(characters.peek().filter(|it| it.is_alphabetic())) {
                    Some((accent, &letter)) => {
                        mended.extend([if letter == 'ı' { 'i' } else { letter }, accent]);
                        characters.next();
                    }
                    None => mended.push(character),
                }
            }
        }
    }
    mended.nfc().collect()
}

/// TeX draws an accent as a glyph of its own, before its letter.
fn combining(accent: char) -> Option<char> {
    Some(match accent {
        '´' => '\u{301}',
        'ˆ' => '\u{302}',
        '˜' => '\u{303}',
        '¨' => '\u{308}',
        '˚' => '\u{30A}',
        'ˇ' => '\u{30C}',
        '¸' => '\u{327}',
        _ => return None,
    })
}

pub(super) fn is_right_to_left(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}')
        && !character.is_numeric()
}

/// Arabic and Hebrew are drawn from the left. Turns such a line round, but not its numbers or
/// its words in other scripts.
pub(super) fn to_logical_order(text: &mut String) {
    let letters = || text.chars().filter(|it| it.is_alphabetic());
    if text.is_ascii()
        || letters().filter(|&it| is_right_to_left(it)).count() * 2 <= letters().count()
    {
        return;
    }
    let mut characters: Vec<char> = text.chars().rev().collect();
    for run in characters.split_mut(|&it| is_right_to_left(it)) {
        let first = run.iter().position(|it| it.is_alphanumeric());
        if let Some((first, last)) = first.zip(run.iter().rposition(|it| it.is_alphanumeric())) {
            run[first..=last].reverse();
        }
    }
    *text = characters.into_iter().collect();
}
