//! Records for a reference manager. A record's concepts follow its own keywords.

use std::io::{self, Write};

use topicary_core::Document;

use super::Export;
use super::memberships::Memberships;
use super::text::one_line;
use crate::read::{is_authors_name, words::letters};

/// A tag, and the fields that can fill it, best first: the readers' own names, then the columns of
/// Scopus, Web of Science, Zotero and PubMed, in lower case without spaces.
const TAGS: [(&str, &str); 8] = [
    ("T2", "journal sourcetitle publicationtitle journalbook so"),
    ("VL", "volume vl"),
    ("IS", "issue is"),
    ("DO", "doi di"),
    ("AN", "pmid pubmedid pm accessionnumber"),
    ("SN", "issn isbn sn"),
    ("PB", "publisher pu"),
    ("LA", "language la"),
];
const KEYWORDS: &str =
    "keywords authorkeywords indexkeywords keywordsplus de manualtags mesh meshterms";

/// A reference type, and words by which a record's own type suggests it. The first match counts.
const TYPES: [(&str, &str); 6] = [
    ("CHAP", "chap incollection inbook booksection"),
    ("CPAPER", "conf proceedings cpaper"),
    ("BOOK", "book"),
    ("THES", "thes"),
    ("RPRT", "rprt techreport"),
    ("JOUR", "jour article review"),
];

pub(super) fn write(export: &Export, out: &mut impl Write) -> io::Result<()> {
    let memberships = Memberships::new(export.hierarchy, export.documents.len());
    for id in export.records() {
        record(&export.documents[id.index()], &memberships.labels(id, None), out)?;
    }
    Ok(())
}

fn record(document: &Document, concepts: &[&str], out: &mut impl Write) -> io::Result<()> {
    // A value on one line cannot start a tag or end the record.
    let mut line = |tag: &str, value: &str| match one_line(value).trim() {
        "" => Ok(()),
        value => write!(out, "{tag}  - {value}\r\n"),
    };
    let fields = Fields::of(document);
    line("TY", fields.reference_type())?;
    line("ID", &document.id)?;
    line("TI", if document.title.is_empty() { &document.id } else { &document.title })?;
    fields.authors().iter().try_for_each(|author| line("AU", author))?;
    for (tag, names) in TAGS {
        fields.best(names).iter().try_for_each(|value| line(tag, value))?;
    }
    let (start, end) = fields.pages();
    line("SP", start)?;
    line("EP", end)?;
    if let Some(date) = &document.date {
        let (year, rest) = date.split_once('-').unwrap_or((date, ""));
        line("PY", year)?;
        line("DA", &if rest.is_empty() { String::new() } else { date.replace('-', "/") })?;
    }
    line("UR", document.url.as_deref().unwrap_or_default())?;
    line("AB", &document.text)?;
    let own = KEYWORDS.split(' ').flat_map(|name| fields.best(name)).map(String::as_str);
    let mut seen = rustc_hash::FxHashSet::default();
    for keyword in own.chain(concepts.iter().copied()) {
        if seen.insert(keyword.to_lowercase()) {
            line("KW", keyword)?;
        }
    }
    out.write_all(b"ER  - \r\n\r\n")
}

struct Fields<'a>(Vec<(String, &'a [String])>);

impl<'a> Fields<'a> {
    fn of(document: &'a Document) -> Self {
        Self(document.fields.iter().map(|field| (letters(&field.name), &*field.values)).collect())
    }

    fn best(&self, names: &str) -> &'a [String] {
        let named = |name| self.0.iter().find(|field| field.0 == name);
        names.split(' ').find_map(named).map_or(&[], |field| field.1)
    }

    /// A list with digits has the authors' ids in it.
    fn authors(&self) -> &'a [String] {
        let has_digit = |name: &String| name.contains(|it: char| it.is_ascii_digit());
        let lists = self.0.iter().filter(|field| is_authors_name(&field.0));
        let best = lists.min_by_key(|field| (field.1.iter().any(has_digit), field.0 == "au"));
        best.map_or(&[], |field| field.1)
    }

    fn first(&self, names: &str) -> &'a str {
        self.best(names).first().map_or("", String::as_str)
    }

    fn pages(&self) -> (&'a str, &'a str) {
        let pages = self.first("pages pagestart startpage bp");
        match pages.split_once(['-', '–']) {
            Some((start, end)) => (start, end.trim_start_matches('-')),
            None => (pages, self.first("lastpage pageend endpage ep")),
        }
    }

    fn reference_type(&self) -> &'static str {
        let own = self.first("type documenttype itemtype dt").to_lowercase();
        let suggested =
            TYPES.iter().find(|(_, words)| words.split(' ').any(|word| own.contains(word)));
        let has_journal = !self.best(TAGS[0].1).is_empty();
        suggested.map_or(if has_journal { "JOUR" } else { "GEN" }, |(name, _)| name)
    }
}
