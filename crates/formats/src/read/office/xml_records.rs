//! Bibliographies in XML: PubMed's, EndNote's and Zotero's RDF, and whole articles in JATS.

use super::xml::{self, Event};
use crate::read::{
    Format, ReadError, Reading,
    bibliography::{Record, Slot},
    words::one_line,
};

pub(super) struct Dialect {
    /// Only files of this dialect have it near their start.
    mark: &'static str,
    /// Whether the last of these nested elements is a record.
    is_record: fn(&[&str]) -> bool,
    /// Where the text of the last of these elements, which start inside a record, belongs.
    slot: fn(&[&str]) -> Option<Slot>,
}

const AUTHORS: Slot = Slot::List("authors");

const DIALECTS: [Dialect; 4] = [
    Dialect {
        mark: "<PubmedArticle",
        is_record: |path| matches!(path, [.., "PubmedArticle" | "PubmedBookArticle"]),
        slot: |path| {
            Some(match path {
                [_, "PMID"] => Slot::Pmid,
                [.., "ArticleTitle"] => Slot::Title,
                [.., "Book", "BookTitle"] => Slot::Book,
                [.., "Abstract", "AbstractText"] => Slot::Abstract,
                [.., "PubDate"] => Slot::Date,
                [_, "ArticleIdList", "ArticleId"] | [.., "ELocationID"] => Slot::Doi,
                [.., "Author"] => AUTHORS,
                [.., "Keyword"] => Slot::Keywords,
                [.., "DescriptorName"] => Slot::Mesh,
                [.., "Journal", "Title"] => Slot::One("journal"),
                _ => return None,
            })
        },
    },
    Dialect {
        mark: "<ref-type",
        is_record: |path| matches!(path, [.., "records", "record"]),
        slot: |path| {
            Some(match path {
                ["titles", "title"] => Slot::Title,
                ["abstract"] => Slot::Abstract,
                ["dates", "year"] => Slot::Date,
                ["electronic-resource-num"] => Slot::Doi,
                [.., "url"] => Slot::Url,
                [.., "authors", "author"] => AUTHORS,
                [.., "keyword"] => Slot::Keywords,
                ["titles", "secondary-title"] => Slot::One("journal"),
                _ => return None,
            })
        },
    },
    Dialect {
        mark: "zotero.org/namespaces",
        is_record: |path| matches!(path, [_, kind] if !matches!(*kind, "Attachment" | "Journal" | "Collection" | "Memo")),
        slot: |path| {
            Some(match path {
                ["title"] => Slot::Title,
                ["abstract"] => Slot::Abstract,
                ["date"] => Slot::Date,
                [.., "identifier"] => Slot::Doi,
                ["authors", .., "Person"] => AUTHORS,
                ["subject"] => Slot::Keywords,
                ["isPartOf", _, "title"] => Slot::One("journal"),
                _ => return None,
            })
        },
    },
    Dialect {
        mark: "<article-meta",
        is_record: |path| matches!(path, [.., "article"]),
        slot: |path| {
            Some(match path {
                ["front", _, "title-group", "article-title"] => Slot::Title,
                ["front", _, "abstract", .., "p"] | ["body", .., "p" | "title"] => Slot::Abstract,
                ["front", _, "pub-date", "year"] => Slot::Date,
                ["front", _, "article-id"] => Slot::Doi,
                ["front", .., "contrib", "name"] => AUTHORS,
                ["front", .., "kwd"] => Slot::Keywords,
                ["front", .., "journal-title"] => Slot::One("journal"),
                _ => return None,
            })
        },
    },
];

pub(super) fn dialect_of(source: &str) -> Option<&'static Dialect> {
    let head = &source[..source.floor_char_boundary(Format::HEAD_BYTES)];
    DIALECTS.iter().find(|dialect| head.contains(dialect.mark))
}

pub(super) fn read(
    source: &str,
    dialect: &Dialect,
    reading: &mut Reading,
) -> Result<(), ReadError> {
    /// No value lies deeper.
    const DEEPEST: usize = 12;
    let mut path: Vec<String> = Vec::new();
    // The open record and the open value, each with the length that the path had at its start.
    let mut record: Option<(usize, Record)> = None;
    let mut value: Option<(usize, Slot, String)> = None;
    let outcome = xml::walk(source, |event| match event {
        Event::Open(element) => {
            path.push(element.name().to_owned());
            let names: Vec<&str> = path.iter().take(DEEPEST).map(String::as_str).collect();
            match (&record, &mut value) {
                (None, _) => {
                    record = (dialect.is_record)(&names).then(|| (path.len(), Record::default()))
                }
                (Some((start, _)), None) => {
                    let slot = names.get(*start..).and_then(dialect.slot);
                    value = slot.map(|slot| (path.len(), slot, String::new()));
                }
                (_, Some((_, _, text))) => text.push_str(match element.name() {
                    "ForeName" | "givenName" | "givenname" | "given-names" => ", ",
                    "Month" | "Day" | "p" | "title" | "td" | "th" | "break" => " ",
                    _ => "",
                }),
            }
        }
        Event::Text(more) => {
            let is_aside = path.iter().take(DEEPEST).any(|it| {
                matches!(
                    &**it,
                    "Initials"
                        | "AffiliationInfo"
                        | "Identifier"
                        | "xref"
                        | "tex-math"
                        | "disp-formula"
                )
            });
            if let Some((_, slot, text)) = value.as_mut().filter(|_| !is_aside) {
                let is_indent = *slot == AUTHORS && more.trim().is_empty();
                text.push_str(if is_indent { "" } else { more });
            }
        }
        Event::Close => {
            if let Some(((_, slot, text), (_, record))) =
                value.take_if(|it| it.0 == path.len()).zip(record.as_mut())
            {
                record.set(slot, &one_line(&text).replace(" []", "").replace(" ()", ""));
            } else if let Some((_, record)) = record.take_if(|it| it.0 == path.len()) {
                record.add_to(reading);
            }
            path.pop();
        }
    });
    match outcome {
        Err(error) if reading.documents.is_empty() => {
            return Err(ReadError::damaged(Format::Xml, error));
        }
        Err(error) => reading.lose(format!("Skipped the rest: {error}.")),
        Ok(()) if record.is_some() => {
            reading.lose("Skipped the last record, which is cut short.".into())
        }
        Ok(()) if !path.is_empty() => reading.lose_end(),
        Ok(()) => {}
    }
    Ok(())
}
