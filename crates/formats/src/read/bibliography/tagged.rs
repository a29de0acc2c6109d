//! Formats that start each line with a tag: RIS, EndNote, PubMed and Web of Science.

use super::{
    entries::{Value, entries, last_is_unfinished},
    record::{Record, Slot},
};
use crate::read::{Format, ReadError, Reading, lines::unix_lines, reading::numbered};

pub struct Dialect {
    format: Format,
    /// A line's tag and value. None for a line that continues a value, or for junk.
    pub(super) split: fn(&str) -> Option<(&str, &str)>,
    /// The tag that a record has once, and usually first.
    pub(super) kind: &'static str,
    /// The tag that ends one.
    pub(super) last: Option<&'static str>,
    pub(super) slot: fn(&str) -> Option<Slot>,
    /// Whether the next line of a keyword is another keyword.
    pub(super) keyword_a_line: bool,
}

pub const RIS: Dialect = Dialect {
    format: Format::Ris,
    split: |line| {
        let line = line.trim_start_matches([' ', '\u{FEFF}']);
        let (tag, rest) = line.split_at_checked(2).filter(|(tag, _)| is_tag(tag))?;
        // Two spaces are the rule. With one, "UK - the report" would be a tag too.
        let is_loose = || rest.starts_with(" -") && (tag == "ER" || (RIS.slot)(tag).is_some());
        (rest.starts_with("  -") || is_loose()).then(|| (tag, &rest.trim_start()[1..]))
    },
    kind: "TY",
    last: Some("ER"),
    slot: |tag| {
        Some(match tag {
            "ID" => Slot::Id,
            "TI" | "T1" | "CT" => Slot::Title,
            "BT" => Slot::Book,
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
    format: Format::Endnote,
    split: |line| {
        let line = line.trim_start_matches('\u{FEFF}').strip_prefix('%')?;
        line.split_at_checked(1).filter(|it| it.1.is_empty() || it.1.starts_with(' '))
    },
    kind: "0",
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
    format: Format::Pubmed,
    split: |line| {
        let (tag, rest) = line.trim_start_matches('\u{FEFF}').split_at_checked(4)?;
        Some((tag.trim_end(), rest.strip_prefix('-')?)).filter(|(tag, _)| is_tag(tag))
    },
    kind: "PMID",
    last: None,
    slot: |tag| {
        Some(match tag {
            "PMID" => Slot::Pmid,
            "TI" => Slot::Title,
            "BTI" => Slot::Book,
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
    format: Format::WebOfScience,
    split: |line| {
        let (tag, rest) = line.trim_start_matches('\u{FEFF}').split_at_checked(2)?;
        (is_tag(tag) && (rest.is_empty() || rest.starts_with(' '))).then_some((tag, rest))
    },
    kind: "PT",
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

pub fn read(text: &str, dialect: &Dialect, reading: &mut Reading) -> Result<(), ReadError> {
    let entries = entries(&unix_lines(text), dialect);
    if entries.is_empty() {
        return Err(ReadError::damaged(dialect.format, "no line starts with one of its tags"));
    }
    let (mut empty, mut unfinished) = (Vec::new(), Vec::new());
    for entry in &entries {
        let has_full_names = entry.has(Slot::List("authors"));
        let mut record = Record::default();
        for Value { slot, text, .. } in &entry.values {
            match *slot {
                Some(Slot::List(SHORT_AUTHORS)) if has_full_names => {}
                Some(Slot::List(SHORT_AUTHORS)) => record.set(Slot::List("authors"), text),
                Some(slot) => record.set(slot, text),
                None => {}
            }
        }
        let line = entry.values[0].line;
        if !record.add_to(reading) {
            let is_record = has_full_names || entry.values.iter().any(|it| it.is(dialect.kind));
            empty.extend(is_record.then_some(line));
        } else if dialect.last.is_some() && !entry.is_closed {
            unfinished.push(line);
        }
    }
    reading.lose_numbered("the record at line", &empty, "no title or abstract");
    if !unfinished.is_empty() {
        let records = numbered("the record at line", &unfinished);
        reading.lose(format!("Kept {records}, which may be cut short: the end tag is missing."));
    } else if dialect.last.is_none()
        && !text.ends_with(['\n', '\r'])
        && last_is_unfinished(&entries)
    {
        reading.lose_end();
    }
    Ok(())
}
