//! Formats that start each line with a tag: RIS, EndNote, PubMed and Web of Science.

use std::borrow::Cow;

use super::record::{Record, Slot};
use crate::read::{Reading, decode::unix_lines, reading::numbered};

pub struct Dialect {
    /// A line's tag and value. None for a line that continues a value, or for junk.
    split: fn(&str) -> Option<(&str, &str)>,
    /// The tag that starts a record.
    first: &'static str,
    /// The tag that ends one.
    last: Option<&'static str>,
    slot: fn(&str) -> Option<Slot>,
    /// Whether the next line of a keyword is another keyword.
    keyword_a_line: bool,
}

pub const RIS: Dialect = Dialect {
    split: |line| {
        let line = line.trim_start_matches([' ', '\u{FEFF}']);
        let (tag, rest) = line.split_at_checked(2).filter(|(tag, _)| is_tag(tag))?;
        // Two spaces are the rule. With one, "UK - the report" would be a tag too.
        let is_loose = || rest.starts_with(" -") && (tag == "ER" || (RIS.slot)(tag).is_some());
        (rest.starts_with("  -") || is_loose()).then(|| (tag, &rest.trim_start()[1..]))
    },
    first: "TY",
    last: Some("ER"),
    slot: |tag| {
        Some(match tag {
            "ID" => Slot::Id,
            "TI" | "T1" | "CT" => Slot::Title,
            "AB" | "N2" => Slot::Abstract,
            "PY" | "Y1" | "DA" => Slot::Date,
            "UR" => Slot::Url,
            "DO" | "DI" | "M3" | "L3" => Slot::Doi,
            "PM" => Slot::Pmid,
            "AU" | "A1" => Slot::List("authors"),
            "KW" => Slot::Keywords,
            "T2" | "JF" | "JO" | "JA" | "J2" => Slot::One("journal"),
            "TY" => Slot::One("type"),
            "VL" => Slot::One("volume"),
            "IS" => Slot::One("issue"),
            "SP" => Slot::One("pages"),
            "EP" => Slot::One("last page"),
            "PB" => Slot::One("publisher"),
            "LA" => Slot::One("language"),
            "AN" => Slot::One("accession number"),
            "DB" => Slot::One("database"),
            _ => return None,
        })
    },
    keyword_a_line: true,
};

pub const ENDNOTE: Dialect = Dialect {
    split: |line| line.strip_prefix('%')?.split_at_checked(1).filter(|it| it.1.starts_with(' ')),
    first: "0",
    last: None,
    slot: |tag| {
        Some(match tag {
            "F" => Slot::Id,
            "T" => Slot::Title,
            "X" => Slot::Abstract,
            "D" => Slot::Date,
            "U" => Slot::Url,
            "R" => Slot::Doi,
            "A" => Slot::List("authors"),
            "K" => Slot::Keywords,
            "J" | "B" => Slot::One("journal"),
            "0" => Slot::One("type"),
            "V" => Slot::One("volume"),
            "N" => Slot::One("issue"),
            "P" => Slot::One("pages"),
            _ => return None,
        })
    },
    keyword_a_line: true,
};

pub const PUBMED: Dialect = Dialect {
    split: |line| {
        let (tag, rest) = line.trim_start_matches('\u{FEFF}').split_at_checked(4)?;
        Some((tag.trim_end(), rest.strip_prefix('-')?)).filter(|(tag, _)| is_tag(tag))
    },
    first: "PMID",
    last: None,
    slot: |tag| {
        Some(match tag {
            "PMID" => Slot::Pmid,
            "TI" | "BTI" => Slot::Title,
            "AB" => Slot::Abstract,
            "DP" => Slot::Date,
            "LID" | "AID" => Slot::Doi,
            "FAU" | "CN" => Slot::List("authors"),
            "AU" => Slot::List(SHORT_AUTHORS),
            "OT" => Slot::Keywords,
            "MH" => Slot::Mesh,
            "JT" => Slot::One("journal"),
            "PT" => Slot::List("type"),
            "VI" => Slot::One("volume"),
            "IP" => Slot::One("issue"),
            "PG" => Slot::One("pages"),
            "LA" => Slot::One("language"),
            _ => return None,
        })
    },
    keyword_a_line: false,
};

pub const WEB_OF_SCIENCE: Dialect = Dialect {
    split: |line| {
        let (tag, rest) = line.trim_start_matches('\u{FEFF}').split_at_checked(2)?;
        (is_tag(tag) && (rest.is_empty() || rest.starts_with(' '))).then_some((tag, rest))
    },
    first: "PT",
    last: Some("ER"),
    slot: |tag| {
        Some(match tag {
            "UT" => Slot::Id,
            "TI" => Slot::Title,
            "AB" => Slot::Abstract,
            "PY" => Slot::Date,
            "PD" => Slot::Month,
            "DI" => Slot::Doi,
            "PM" => Slot::Pmid,
            "AF" => Slot::List("authors"),
            "AU" => Slot::List(SHORT_AUTHORS),
            "DE" | "ID" => Slot::Keywords,
            "SO" => Slot::One("journal"),
            "DT" => Slot::One("type"),
            "VL" => Slot::One("volume"),
            "IS" => Slot::One("issue"),
            "BP" => Slot::One("pages"),
            "EP" => Slot::One("last page"),
            "LA" => Slot::One("language"),
            _ => return None,
        })
    },
    keyword_a_line: false,
};

/// Names with initials, used only where a record lacks the full ones.
const SHORT_AUTHORS: &str = "short authors";

fn is_tag(tag: &str) -> bool {
    tag.starts_with(|c: char| c.is_ascii_uppercase())
        && tag.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit())
}

/// Undoes what a web page or a word processor does to the spaces and dash after a tag.
fn with_plain_tag(line: &str) -> Cow<'_, str> {
    let has_mark = |mark: &str| line.find(mark).is_some_and(|at| at <= 4);
    if has_mark("\u{A0}") || has_mark("  –") {
        line.replace('\u{A0}', " ").replacen("  –", "  -", 1).into()
    } else {
        line.into()
    }
}

/// A record's values, and the line that it starts on.
struct Entry {
    line: usize,
    values: Vec<(Option<Slot>, String)>,
    is_opened: bool,
    is_closed: bool,
}

pub fn read(text: &str, dialect: &Dialect, reading: &mut Reading) {
    let (mut empty, mut unfinished) = (Vec::new(), Vec::new());
    for entry in entries(&unix_lines(text), dialect) {
        let has_full_names = entry.values.iter().any(|it| it.0 == Some(Slot::List("authors")));
        let mut record = Record::default();
        for (slot, value) in &entry.values {
            match *slot {
                Some(Slot::List(SHORT_AUTHORS)) if has_full_names => {}
                Some(Slot::List(SHORT_AUTHORS)) => record.set(Slot::List("authors"), value),
                Some(slot) => record.set(slot, value),
                None => {}
            }
        }
        if !record.add_to(reading) {
            empty.extend(entry.is_opened.then_some(entry.line));
        } else if dialect.last.is_some() && !entry.is_closed {
            unfinished.push(entry.line);
        }
    }
    reading.lose_numbered("the record at line", &empty, "no title or abstract");
    if !unfinished.is_empty() {
        let records = numbered("the record at line", &unfinished);
        reading.lose(format!("Kept {records}, which may be cut short: the end tag is missing."));
    }
}

/// A line of a list or a quotation, which was broken on purpose and not to fit a width.
fn is_item(line: &str) -> bool {
    let after_number = line.trim_start_matches(|it: char| it.is_ascii_digit());
    line.starts_with(['-', '*', '•', '>'])
        || after_number.len() < line.len() && after_number.starts_with(". ")
}

fn entries(text: &str, dialect: &Dialect) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let (mut follows_blank, mut follows_item) = (false, false);
    for (number, line) in (1..).zip(text.lines()) {
        let line = &*with_plain_tag(line);
        let open = entries.last_mut().filter(|entry| !entry.is_closed);
        match ((dialect.split)(line), open) {
            (Some((tag, _)), Some(entry)) if Some(tag) == dialect.last => entry.is_closed = true,
            (Some((tag, value)), Some(entry)) if tag != dialect.first => {
                entry.values.push(((dialect.slot)(tag), value.trim().to_owned()));
            }
            (Some((tag, value)), _) => entries.push(Entry {
                line: number,
                values: vec![((dialect.slot)(tag), value.trim().to_owned())],
                is_opened: tag == dialect.first,
                is_closed: Some(tag) == dialect.last,
            }),
            (None, Some(entry)) if !line.trim().is_empty() => {
                if let Some((Some(slot), value)) = entry.values.last_mut() {
                    let gap = match slot {
                        Slot::Abstract if follows_blank => Some("\n\n"),
                        _ if follows_blank => None,
                        Slot::Abstract if follows_item || is_item(line) => Some("\n"),
                        Slot::List(_) if dialect.last.is_some() => Some("\n"),
                        Slot::Keywords if dialect.keyword_a_line => Some("\n"),
                        _ => Some(" "),
                    };
                    value.extend(gap.into_iter().flat_map(|gap| [gap, line.trim()]));
                }
            }
            (None, _) => {}
        }
        (follows_blank, follows_item) = (line.trim().is_empty(), is_item(line));
    }
    entries
}
