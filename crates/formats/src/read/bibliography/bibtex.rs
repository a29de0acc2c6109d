//! BibTeX and BibLaTeX. A broken entry ends where the next one starts, so it fails alone.

use rustc_hash::FxHashMap;

use super::{
    latex::to_plain,
    record::{Record, Slot},
};
use crate::read::{Format, ReadError, Reading, lines::unix_lines};

/// Abbreviations are for names such as a journal's. Longer ones could multiply without end.
const LONGEST_ABBREVIATION: usize = 1000;

const LONGEST_KEY: usize = 300;

pub fn read(text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    let mut abbreviations = FxHashMap::default();
    let (mut broken, mut empty) = (Vec::new(), Vec::new());
    let text = unix_lines(text);
    let chunks = chunks(&text);
    if chunks.is_empty() {
        return Err(ReadError::damaged(
            Format::Bibtex,
            "no line starts an entry such as @article{",
        ));
    }
    for (line, chunk) in chunks {
        let mut parser = Parser { rest: chunk, abbreviations: &mut abbreviations };
        while let Some(kind) = parser.opening() {
            match parser.entry(&kind) {
                Some(Some(record)) => empty.extend((!record.add_to(reading)).then_some(line)),
                Some(None) => {}
                None => {
                    broken.push(line);
                    break;
                }
            }
        }
    }
    reading.lose_numbered("the record at line", &broken, "a brace, quotation mark or = is missing");
    reading.lose_numbered("the record at line", &empty, "no title or abstract");
    Ok(())
}

/// The text from each line that opens an entry to the next such line, with that line's number.
fn chunks(text: &str) -> Vec<(usize, &str)> {
    let mut starts = Vec::new();
    let mut offset = 0;
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        starts.extend(split_opening(line).map(|_| (number, offset)));
        offset += line.len();
    }
    let ends = starts.iter().skip(1).map(|start| start.1).chain([text.len()]);
    starts.iter().zip(ends).map(|(&(line, start), end)| (line, &text[start..end])).collect()
}

/// The kind in `@kind{`, and what follows the brace.
fn split_opening(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}' || c == ',');
    let (kind, rest) = text.strip_prefix('@')?.split_once(['{', '('])?;
    kind.bytes()
        .all(|byte| byte.is_ascii_alphabetic() || byte == b' ')
        .then_some((kind.trim(), rest))
}

struct Parser<'a> {
    rest: &'a str,
    abbreviations: &'a mut FxHashMap<String, String>,
}

impl<'a> Parser<'a> {
    fn opening(&mut self) -> Option<String> {
        let (kind, rest) = split_opening(self.rest)?;
        self.rest = rest;
        Some(kind.to_lowercase())
    }

    /// None if it is broken, and no record if it describes no publication.
    fn entry(&mut self, kind: &str) -> Option<Option<Record>> {
        if matches!(kind, "comment" | "preamble") {
            self.rest = "";
            return Some(None);
        }
        let mut record = Record::default();
        record.set(Slot::One("type"), kind);
        let head = &self.rest[..self.rest.floor_char_boundary(LONGEST_KEY)];
        if let Some(end) = head.find([',', '=']).filter(|&end| self.rest[end..].starts_with(',')) {
            record.set(Slot::Id, &self.rest[..end]);
            self.rest = &self.rest[end..];
        }
        loop {
            while self.eat(',') {}
            if self.eat('}') || self.eat(')') {
                return Some((kind != "string").then_some(record));
            }
            let name = self.until(&['=', ',', '{', '}', '"']).trim().to_lowercase();
            let value = self.eat('=').then(|| self.value())??;
            if kind != "string" {
                set(&mut record, &name, &value);
            } else if value.len() <= LONGEST_ABBREVIATION {
                self.abbreviations.insert(name, value);
            }
        }
    }

    fn value(&mut self) -> Option<String> {
        let mut value = String::new();
        loop {
            if self.eat('{') {
                value.push_str(self.closed_by('}')?);
            } else if self.eat('"') {
                value.push_str(self.closed_by('"')?);
            } else {
                let word = self.until(&[',', '#', '}', ')', '\n']).trim();
                value.push_str(self.abbreviations.get(&word.to_lowercase()).map_or(word, |it| it));
            }
            if !self.eat('#') {
                return Some(value);
            }
        }
    }

    fn closed_by(&mut self, closer: char) -> Option<&'a str> {
        let mut depth = 0_usize;
        let mut characters = self.rest.char_indices();
        loop {
            match characters.next()? {
                (at, character) if character == closer && depth == 0 => {
                    let inside = &self.rest[..at];
                    self.rest = &self.rest[at + 1..];
                    return Some(inside);
                }
                (_, '\\') => _ = characters.next(),
                (_, '{') => depth += 1,
                (_, '}') => depth = depth.checked_sub(1)?,
                _ => {}
            }
        }
    }

    fn until(&mut self, ends: &[char]) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(ends).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    /// Passes over white space and comments, then over the mark if it is there.
    fn eat(&mut self, mark: char) -> bool {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with('%') {
            self.until(&['\n']);
            self.rest = self.rest.trim_start();
        }
        self.rest.strip_prefix(mark).inspect(|rest| self.rest = rest).is_some()
    }
}

fn set(record: &mut Record, name: &str, value: &str) {
    let slot = match name {
        "doi" => return record.set(Slot::Doi, &value.replace(['\\', '{', '}'], "")),
        "url" => return record.set(Slot::Url, &value.replace('\\', "")),
        "author" => return record.set(Slot::List("authors"), &names(value)),
        "keywords" | "keyword" | "author_keywords" | "keywords-plus" => {
            let separator = if value.contains(';') { ';' } else { ',' };
            return record.set(Slot::Keywords, &to_plain(value).replace(separator, ";"));
        }
        "title" => Slot::Title,
        "abstract" => Slot::Abstract,
        "year" | "date" => Slot::Date,
        "month" => Slot::Month,
        "pmid" => Slot::Pmid,
        "journal" | "journaltitle" | "booktitle" => Slot::One("journal"),
        "volume" => Slot::One("volume"),
        "number" => Slot::One("issue"),
        "pages" => Slot::One("pages"),
        "publisher" => Slot::One("publisher"),
        "language" | "langid" => Slot::One("language"),
        _ => return,
    };
    record.set(slot, &to_plain(value));
}

/// One name a line. An "and" inside braces is part of a name.
fn names(value: &str) -> String {
    let mut names = vec![String::new()];
    let mut depth = 0;
    for word in value.split_whitespace() {
        if depth == 0 && word.eq_ignore_ascii_case("and") {
            names.push(String::new());
        } else if let Some(name) = names.last_mut() {
            name.extend([word, " "]);
            depth += word.matches('{').count() as isize - word.matches('}').count() as isize;
        }
    }
    names.iter().map(|name| to_plain(name)).collect::<Vec<_>>().join("\n")
}
