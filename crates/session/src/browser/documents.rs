use std::sync::Arc;

use serde::{Deserialize, Serialize};
use topicary_core::{DocId, Document, Node};

use super::highlight::{Marks, spans, word_after, word_before};
use super::{Browser, Question, Selection, Span};

const EXCERPT_BYTES: usize = 320;
/// How much of an excerpt may come before its first mention.
const LEAD_BYTES: usize = 70;
const TITLE_BYTES: usize = 90;

/// A stretch of the selection's documents, best first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DocumentPage {
    /// Whose documents.
    pub selection: Selection,
    /// The position of the first one wanted.
    pub start: u32,
    /// How many are wanted.
    pub length: u32,
}

/// The answer to [`DocumentPage`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Page {
    /// How many documents the selection has.
    pub total: u32,
    /// The position of the first of `documents`.
    pub start: u32,
    /// The documents.
    pub documents: Vec<Listed>,
}

/// A document as a list shows it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    /// Its id.
    pub id: String,
    /// Its title. With no title the excerpt stands alone, and with no text either this is its id.
    pub title: Vec<Span>,
    /// From its best passage.
    pub excerpt: Vec<Span>,
    /// Its date.
    pub date: Option<String>,
    /// Whether it has none of the query's words, and was found by its meaning.
    pub is_by_meaning: bool,
}

impl Question for DocumentPage {
    type Answer = Page;

    fn answer(self, browser: &Browser) -> Page {
        let ranked = browser.ranked(&self.selection);
        let concepts = browser.highlighted(&self.selection);
        let wanted = ranked.iter().skip(self.start as usize).take(self.length as usize);
        Page {
            total: ranked.len() as u32,
            start: self.start,
            documents: wanted.map(|&id| browser.listed(id, &concepts)).collect(),
        }
    }
}

impl Browser {
    pub(crate) fn ranked(&self, selection: &Selection) -> Arc<Vec<DocId>> {
        self.ranking.get(selection, || {
            self.highlighter.rank(self.selected(selection), &self.highlighted(selection))
        })
    }

    /// A document's [`heading`] as plain text.
    pub(crate) fn title(&self, id: DocId) -> String {
        let spans = heading(&self.documents[id.index()], &Marks::new(Vec::new()));
        spans.into_iter().map(|span| span.text).collect()
    }

    /// Where a document says most about the concepts, if it mentions them.
    pub(super) fn focus(&self, id: DocId, concepts: &[&Node], marks: &Marks) -> Option<usize> {
        let passage = self.highlighter.best_passage(id, concepts).map_or(0, |bytes| bytes.start);
        let mark = marks.text.iter().find(|mark| mark.start >= passage);
        mark.or(marks.text.first()).map(|mark| mark.start)
    }

    pub(crate) fn listed(&self, id: DocId, concepts: &[&Node]) -> Listed {
        let document = &self.documents[id.index()];
        let marks = Marks::new(self.highlighter.mentions(id, concepts));
        let text = &document.text;
        let focus = self.focus(id, concepts, &marks).unwrap_or(0);
        let lead = word_before(text, focus, LEAD_BYTES);
        let sentence = [". ", "\n\n"].iter().filter_map(|end| text[lead..focus].rfind(end)).max();
        let start = sentence.map_or(lead, |end| lead + end + 2);

        let mut excerpt = spans(text, start..word_after(text, start, EXCERPT_BYTES), &marks.text);
        if start > 0 && sentence.is_none() {
            excerpt.insert(0, Span { text: "… ".into(), marked: false });
        }
        let is_bare_text = document.title.is_empty() && !text.trim().is_empty();
        let title = if is_bare_text { Vec::new() } else { heading(document, &marks) };
        Listed {
            id: document.id.clone(),
            title,
            excerpt,
            date: document.date.clone(),
            is_by_meaning: self.highlighter.by_meaning().contains(&id),
        }
    }
}

/// A document's title, else its first words, else its id.
pub(super) fn heading(document: &Document, marks: &Marks) -> Vec<Span> {
    let Document { id, title, text, .. } = document;
    if !title.is_empty() {
        spans(title, 0..word_after(title, 0, EXCERPT_BYTES), &marks.title)
    } else if text.trim().is_empty() {
        spans(id, 0..id.len(), &[])
    } else {
        let end = word_after(text, 0, TITLE_BYTES);
        let ellipsis = (end < text.len()).then(|| Span { text: " …".into(), marked: false });
        spans(text, 0..end, &[]).into_iter().chain(ellipsis).collect()
    }
}
