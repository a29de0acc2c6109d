//! One publication, under the same field names whichever format it came in.

use topicary_core::Document;

use crate::read::{
    Reading, dates,
    fields::add_field,
    links,
    markup::{plain, plain_abstract},
    words::one_line,
};

/// Where a value belongs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Id,
    Title,
    /// The title of the book that it is, or is a chapter of.
    Book,
    Abstract,
    /// A whole date, or only the year.
    Date,
    /// The month, and perhaps the day, of a year that is given elsewhere.
    Month,
    Url,
    Doi,
    Pmid,
    /// A field that keeps its first value.
    One(&'static str),
    /// A field with a value on each line.
    List(&'static str),
    /// Values with semicolons between them.
    Keywords,
    /// A MeSH heading, without its qualifiers.
    Mesh,
}

#[derive(Default)]
pub struct Record {
    document: Document,
    month: String,
    book: String,
}

impl Record {
    pub fn set(&mut self, slot: Slot, value: &str) {
        let document = &mut self.document;
        let value = value.trim();
        match slot {
            Slot::Id if document.id.is_empty() => document.id = value.to_owned(),
            Slot::Title if document.title.is_empty() => document.title = one_line(&plain(value)),
            Slot::Abstract => {
                let (text, value) = (&mut document.text, plain_abstract(value));
                // Some exports give the abstract twice, under two tags.
                if *text != value && !value.is_empty() {
                    text.extend([if text.is_empty() { "" } else { "\n\n" }, &value]);
                }
            }
            // "Mar 15" or "03/15", whose year has a tag of its own.
            Slot::Date if dates::lacks_year(value) => {
                self.month = value.to_owned();
            }
            Slot::Date => {
                let date =
                    dates::parse(value, None).or_else(|| dates::parse(value.get(..4)?, None));
                let refines =
                    |known: &String| date.as_ref().is_some_and(|it| it.starts_with(known));
                if document.date.as_ref().is_none_or(refines) {
                    document.date = date;
                }
            }
            Slot::Book => self.book = value.to_owned(),
            Slot::Month => self.month = value.to_owned(),
            Slot::Url if document.url.is_none() => document.url = links::web_url(value),
            Slot::Doi => self.set(Slot::One("doi"), links::find_doi(value).unwrap_or_default()),
            Slot::Pmid => self.set(Slot::One("pmid"), value),
            Slot::One(name) if document.field(name).is_empty() => {
                add_field(document, name, [plain(value)])
            }
            Slot::List(name) => add_field(document, name, plain(value).lines()),
            Slot::Keywords => add_field(document, "keywords", plain(value).split([';', '\n'])),
            Slot::Mesh => {
                add_field(document, "mesh", value.trim_start_matches('*').split('/').next());
            }
            Slot::Id | Slot::Title | Slot::Url | Slot::One(_) => {}
        }
    }

    /// Adds its document. Returns false, and adds none, if it has neither title nor abstract.
    pub fn add_to(mut self, reading: &mut Reading) -> bool {
        if let Some(year) = self.document.date.clone().filter(|_| !self.month.is_empty()) {
            self.set(Slot::Date, &format!("{year} {}", self.month));
        }
        let book = std::mem::take(&mut self.book);
        self.set(
            if self.document.title.is_empty() { Slot::Title } else { Slot::One("journal") },
            &book,
        );
        let mut document = self.document;
        let first = |name| document.field(name).first().cloned();
        let (doi, pmid) = (first("doi"), first("pmid"));
        document.url = (doi.as_deref().and_then(links::doi_url))
            .or_else(|| links::pubmed_url(pmid.as_ref()?))
            .or(document.url);
        if document.id.is_empty() {
            document.id = pmid.or(doi).unwrap_or_default();
        }
        let has_text = !(document.title.is_empty() && document.text.is_empty());
        reading.is_bibliography = true;
        reading.documents.extend(has_text.then_some(document));
        has_text
    }
}
