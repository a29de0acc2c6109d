use std::ops::Range;

use serde::{Deserialize, Serialize};
use topicary_core::{DocId, Document, Field, NodeKind};

use super::documents::heading;
use super::highlight::{Marks, spans, word_after};
use super::{Browser, Entry, Question, Selection, Span};

/// A longer text is read in parts of about this many bytes.
const PART_BYTES: usize = 30_000;
const PARAGRAPH_BYTES: usize = 6_000;

/// One document, to read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenDocument {
    /// Its id.
    pub id: String,
    /// What to highlight, and the list to step through.
    pub selection: Selection,
    /// The byte of its text to open it at. By default, its best passage.
    pub at: Option<u32>,
}

/// The answer to [`OpenDocument`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    /// Its id.
    pub id: String,
    /// Its title, or its first words.
    pub title: Vec<Span>,
    /// Its date.
    pub date: Option<String>,
    /// Where the original is, if that is on the web.
    pub url: Option<String>,
    /// The file that it came from.
    pub source: String,
    /// Its metadata.
    pub fields: Vec<Field>,
    /// Every concept that it stands under, general ones first.
    pub concepts: Vec<Entry>,
    /// The text, or one part of a long one.
    pub paragraphs: Vec<Paragraph>,
    /// The byte at which the part before this one starts.
    pub earlier: Option<u32>,
    /// The byte at which the part after this one starts.
    pub later: Option<u32>,
    /// The id of the document before it in the selection's list.
    pub previous: Option<String>,
    /// The id of the document after it.
    pub next: Option<String>,
}

/// A paragraph of an [`Opened`] document.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Paragraph {
    /// Where it stands in the document's text.
    pub bytes: Range<u32>,
    /// Its text.
    pub spans: Vec<Span>,
    /// Whether it holds the best passage, or the byte that was asked for.
    pub is_focus: bool,
    /// The page that it starts on, counted from 1, if the document has pages.
    pub page: Option<u32>,
}

impl Question for OpenDocument {
    type Answer = Option<Opened>;

    fn answer(self, browser: &Browser) -> Option<Opened> {
        let id = browser.find_document(&self.id)?;
        let document = &browser.documents[id.index()];
        let concepts = browser.highlighted(&self.selection);
        let marks = Marks::new(browser.highlighter.mentions(id, &concepts));
        let focus = self.at.map(|at| at as usize).or_else(|| browser.focus(id, &concepts, &marks));

        let all = paragraphs(&document.text);
        let focused =
            all.partition_point(|bytes| bytes.start <= focus.unwrap_or(0)).saturating_sub(1);
        let part = all.get(focused).map_or(0, |bytes| bytes.start / PART_BYTES);
        let first_of = |part: usize| all.partition_point(|bytes| bytes.start / PART_BYTES < part);
        let shown = first_of(part)..first_of(part + 1);
        let start_of = |at: usize| all.get(at).map(|bytes| bytes.start as u32);
        let paragraph = |at: usize| Paragraph {
            is_focus: focus.is_some() && at == focused,
            ..paragraph(document, all[at].clone(), &marks)
        };

        let ranked = browser.ranked(&self.selection);
        let position = ranked.iter().position(|&listed| listed == id);
        let neighbour = |step: isize| {
            let id = ranked.get(position?.checked_add_signed(step)?)?;
            Some(browser.documents[id.index()].id.clone())
        };
        Some(Opened {
            title: heading(document, &marks),
            date: document.date.clone(),
            url: web_address(document),
            source: document.source.clone(),
            fields: document.fields.clone(),
            concepts: concepts_of(browser, id, &self.selection),
            earlier: shown.start.checked_sub(1).and_then(start_of),
            later: start_of(shown.end),
            paragraphs: shown.map(paragraph).collect(),
            previous: neighbour(-1),
            next: neighbour(1),
            id: self.id,
        })
    }
}

pub(super) fn web_address(document: &Document) -> Option<String> {
    document.url.clone().filter(|url| is_on_the_web(url))
}

fn is_on_the_web(url: &str) -> bool {
    url.split_once("://").is_some_and(|(scheme, _)| {
        scheme.eq_ignore_ascii_case("http") || scheme.eq_ignore_ascii_case("https")
    })
}

/// The bytes of each paragraph, with very long ones cut between words.
fn paragraphs(text: &str) -> Vec<Range<usize>> {
    let mut paragraphs = Vec::new();
    let mut start = 0;
    for whole in text.split_inclusive("\n\n") {
        let trimmed = whole.trim_end();
        let mut at = trimmed.len() - trimmed.trim_start().len();
        while at < trimmed.len() {
            let end = word_after(trimmed, at, PARAGRAPH_BYTES);
            paragraphs.push(start + at..start + end);
            at = end;
        }
        start += whole.len();
    }
    paragraphs
}

fn paragraph(document: &Document, bytes: Range<usize>, marks: &Marks) -> Paragraph {
    let page = document.page_starts.partition_point(|&start| start as usize <= bytes.start) as u32;
    Paragraph {
        bytes: bytes.start as u32..bytes.end as u32,
        spans: spans(&document.text, bytes, &marks.text),
        is_focus: false,
        page: (page > 0).then_some(page),
    }
}

fn concepts_of(browser: &Browser, document: DocId, selection: &Selection) -> Vec<Entry> {
    let ids = browser.hierarchy.parents_first().into_iter();
    let holding = ids.filter(|&id| browser.node(id).documents.binary_search(&document).is_ok());
    let (themes, terms): (Vec<_>, Vec<_>) =
        holding.partition(|&id| browser.node(id).kind != NodeKind::Term);
    themes.into_iter().chain(terms).map(|id| browser.entry(id, &selection.filter)).collect()
}
