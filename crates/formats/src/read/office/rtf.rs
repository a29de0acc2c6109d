//! Rich Text Format: its text without the tables of fonts, the pictures and the deletions.

use encoding_rs::{Encoding, WINDOWS_1252};
use rustc_hash::FxHashMap;

use crate::read::{Format, ReadError, Reading, prose::Prose, words::includes};

const HIDDEN: &str = "fonttbl colortbl stylesheet info pict object header headerl headerr headerf \
    footer footerl footerr footerf fldinst listtext pntext deleted v nonesttables sp shprslt";

/// What a group passes on to those inside it.
#[derive(Clone, Copy)]
struct Group {
    is_hidden: bool,
    in_note: bool,
    /// How many characters follow a `\u` for readers that lack Unicode.
    substitutes: i32,
    encoding: &'static Encoding,
}

struct Parser {
    group: Group,
    default_encoding: &'static Encoding,
    font: i32,
    font_encodings: FxHashMap<i32, &'static Encoding>,
    /// Not yet decoded, since a character may take several.
    bytes: Vec<u8>,
    /// In UTF-16, as `\u` gives it.
    paragraph: Vec<u16>,
    notes: Vec<u16>,
    is_heading: bool,
    in_table: bool,
    to_skip: i32,
    prose: Prose,
}

pub(super) fn read(source: &[u8], reading: &mut Reading) -> Result<Prose, ReadError> {
    if !source.windows(5).take(16).any(|start| start == b"{\\rtf") {
        return Err(ReadError::damaged(Format::Rtf, "it does not start with {\\rtf"));
    }
    let mut parser = Parser {
        group: Group { is_hidden: false, in_note: false, substitutes: 1, encoding: WINDOWS_1252 },
        default_encoding: WINDOWS_1252,
        font: 0,
        font_encodings: FxHashMap::default(),
        bytes: Vec::new(),
        paragraph: Vec::new(),
        notes: Vec::new(),
        is_heading: false,
        in_table: false,
        to_skip: 0,
        prose: Prose::default(),
    };
    let mut outer = Vec::new();
    let mut rest = source;
    while let Some((&byte, after)) = rest.split_first() {
        rest = after;
        match byte {
            b'{' => outer.push(parser.group),
            b'}' => {
                parser.write("");
                parser.to_skip = 0;
                parser.group = outer.pop().unwrap_or(parser.group);
            }
            b'\\' => rest = parser.control(rest),
            b'\r' | b'\n' | 0 => {}
            _ if outer.is_empty() => {}
            _ => parser.byte(byte),
        }
    }
    if !outer.is_empty() {
        reading.lose_end();
    }
    parser.end_paragraph();
    String::from_utf16_lossy(&parser.notes).lines().for_each(|it| parser.prose.block(it, false));
    Ok(parser.prose)
}

impl Parser {
    /// Acts on what follows a backslash, and returns the rest.
    fn control<'a>(&mut self, source: &'a [u8]) -> &'a [u8] {
        let text = |bytes| str::from_utf8(bytes).unwrap_or_default();
        let (word, rest) =
            source.split_at(source.iter().take_while(|it| it.is_ascii_alphabetic()).count());
        match (word, rest) {
            ([], [b'\'', _, _, after @ ..]) => {
                self.byte(u8::from_str_radix(text(&rest[1..3]), 16).unwrap_or(b'?'));
                after
            }
            ([], [symbol, after @ ..]) => {
                match symbol {
                    b'*' if after.starts_with(b"\\footnote") || after.starts_with(b"\\shpinst") => {
                    }
                    b'*' => self.word("pict", 1),
                    b'\n' | b'\r' => self.word("par", 1),
                    b'~' => self.byte(b' '),
                    b'_' => self.byte(b'-'),
                    b'\\' | b'{' | b'}' => self.byte(*symbol),
                    _ => {}
                }
                after
            }
            _ => {
                let sign = usize::from(
                    rest.starts_with(b"-") && rest.get(1).is_some_and(u8::is_ascii_digit),
                );
                let digits = rest[sign..].iter().take_while(|it| it.is_ascii_digit()).count();
                let (number, rest) = rest.split_at(sign + digits);
                let number = text(number).parse().unwrap_or(1);
                let rest = rest.strip_prefix(b" ").unwrap_or(rest);
                if word == b"bin" {
                    return rest.get(number as usize..).unwrap_or_default();
                }
                self.word(text(word), number);
                rest
            }
        }
    }

    fn word(&mut self, word: &str, number: i32) {
        self.write(match word {
            "tab" | "emspace" | "enspace" | "bullet" => " ",
            "line" => "\n",
            "emdash" => "—",
            "endash" => "–",
            "lquote" => "‘",
            "rquote" => "’",
            "ldblquote" => "“",
            "rdblquote" => "”",
            _ => "",
        });
        match word {
            "par" | "cell" | "nestcell" | "row" | "sect" | "page" if self.group.is_hidden => {}
            "par" if self.group.in_note => self.write("\n"),
            "par" | "nestcell" | "sect" => self.end_paragraph(),
            "intbl" => self.in_table = true,
            "cell" => {
                self.in_table = true;
                self.end_paragraph();
                self.prose.grid.end_cell();
            }
            "row" => {
                self.prose.grid.end_row();
                self.in_table = false;
            }
            "page" => {
                self.end_paragraph();
                self.prose.break_page();
            }
            "footnote" | "shptxt" => {
                self.group.in_note = true;
                self.write("\n");
            }
            "pard" if !self.group.in_note && !self.group.is_hidden => {
                (self.is_heading, self.in_table) = (false, false);
            }
            "outlinelevel" if !self.group.is_hidden => self.is_heading = number < 9,
            "uc" => self.group.substitutes = number,
            "u" => {
                self.write_units([number as u16]);
                self.to_skip = self.group.substitutes;
            }
            "ansicpg" => {
                self.default_encoding =
                    codepage::to_encoding(number as u16).unwrap_or(WINDOWS_1252);
                self.group.encoding = self.default_encoding;
            }
            "f" => {
                self.font = number;
                self.group.encoding =
                    self.font_encodings.get(&number).unwrap_or(&self.default_encoding);
            }
            "fcharset" => self.font_encodings.extend(charset(number).map(|it| (self.font, it))),
            _ if includes(HIDDEN, word) => self.group.is_hidden = number != 0,
            _ => {}
        }
    }

    fn byte(&mut self, byte: u8) {
        if self.to_skip > 0 {
            self.to_skip -= 1;
        } else if !self.group.is_hidden {
            self.bytes.push(byte);
        }
    }

    /// Writes the waiting bytes, then the text.
    fn write(&mut self, text: &str) {
        let bytes = std::mem::take(&mut self.bytes);
        let waiting = self.group.encoding.decode_without_bom_handling(&bytes).0;
        self.write_units(waiting.encode_utf16().chain(text.encode_utf16()));
    }

    fn write_units(&mut self, units: impl IntoIterator<Item = u16>) {
        if !self.group.is_hidden {
            (if self.group.in_note { &mut self.notes } else { &mut self.paragraph }).extend(units);
        }
    }

    fn end_paragraph(&mut self) {
        self.write("");
        let text = String::from_utf16_lossy(&std::mem::take(&mut self.paragraph));
        self.prose.block(&text, self.is_heading);
        if self.in_table { self.prose.grid.write(&text) } else { self.prose.grid.end_table() }
    }
}

/// The encoding of a font's character set, where it is not the document's.
fn charset(number: i32) -> Option<&'static Encoding> {
    codepage::to_encoding(match number {
        128 => 932,
        129 => 949,
        134 => 936,
        136 => 950,
        161 => 1253,
        162 => 1254,
        163 => 1258,
        177 => 1255,
        178 => 1256,
        186 => 1257,
        204 => 1251,
        222 => 874,
        238 => 1250,
        _ => return None,
    })
}
