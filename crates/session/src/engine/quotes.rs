//! Typical quotes for a selection and its themes, after those that the user has pinned.

use serde::{Deserialize, Serialize};
use topicary_core::curation::{Edit, QuoteChoice};
use topicary_core::quotes::{Quote, Quoter};
use topicary_core::{DocId, Document, NodeKind};

use super::Engine;
use crate::browser::{Breakdown, Concept, Question, Selection};
use crate::{Browser, Failure};

/// How many quotes a concept gets, unless more are pinned.
const QUOTES: usize = 3;
/// How many themes are quoted at once.
const THEMES: usize = 30;
/// How much of a title names a source.
const TITLE_LETTERS: usize = 90;

/// Quotes for the selected concept, and for each of its themes or of the collection's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quotes(pub Selection);

/// A concept with its quotes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Quoted {
    /// The concept.
    pub concept: Concept,
    /// The pinned ones first.
    pub quotes: Vec<Quotation>,
}

/// A document's own words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Quotation {
    /// The document's id.
    pub document: String,
    /// The byte of its text at which they start; 0 in a title.
    pub at: u32,
    /// The words, exactly as they stand there.
    pub text: String,
    /// Where a reader can find them: the document's title, date, and file and row or page.
    pub source: String,
    /// Whether the user chose them.
    pub is_pinned: bool,
}

impl Quotation {
    /// The words on one line.
    pub fn line(&self) -> String {
        self.text.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

impl Engine {
    /// Chooses the quotes.
    pub fn quotes(&self, Quotes(selection): &Quotes) -> Result<Vec<Quoted>, Failure> {
        let browser = self.browser()?;
        let edits = &self.latest()?.edits;
        let quoter = Quoter::new(self.corpus()?, browser.scope());
        let parts = Breakdown(selection.clone()).answer(browser);
        let is_quoted = |part: &Concept| part.kind != NodeKind::Remainder;
        let below = parts.parts.into_iter().filter(is_quoted);
        let below =
            below.take(if parts.are_themes || parts.concept.is_none() { THEMES } else { 0 });
        let quoted = |concept: Concept| {
            let own =
                Selection { concept: Some(concept.key.clone()), filter: selection.filter.clone() };
            Quoted { quotes: quotations(browser, &quoter, &own, edits), concept }
        };
        Ok(parts.concept.into_iter().chain(below).map(quoted).collect())
    }
}

fn quotations(
    browser: &Browser,
    quoter: &Quoter,
    selection: &Selection,
    edits: &[Edit],
) -> Vec<Quotation> {
    let Some(id) = selection.concept.as_ref().and_then(|key| browser.find(key)) else {
        return Vec::new();
    };
    let (documents, all) = (browser.selected(selection), browser.documents());

    // A choice whose concept has gone follows its document into whichever concept has it now.
    let mut chosen: Vec<(Quote, QuoteChoice)> = Vec::new();
    for edit in edits {
        if let Edit::Quote { concept, document, text, choice } = edit
            && browser.find(concept).is_none_or(|named| named == id)
            && let Some(quote) = locate(all, &documents, document, text)
        {
            chosen.retain(|(earlier, _)| *earlier != quote);
            chosen.extend((*choice != QuoteChoice::Auto).then_some((quote, *choice)));
        }
    }
    let text = |quote: &Quote| quote.text(&all[quote.document.index()]);
    let mut typical =
        quoter.quotes(&documents, &browser.hierarchy().node(id).terms, QUOTES + chosen.len());
    typical.retain(|quote| chosen.iter().all(|(other, _)| text(other) != text(quote)));
    let pinned = chosen.iter().filter(|(_, choice)| *choice == QuoteChoice::Pin);
    let mut quotes: Vec<_> = pinned.map(|(quote, _)| quotation(all, quote, true)).collect();
    let room = QUOTES.saturating_sub(quotes.len());
    quotes.extend(typical.iter().take(room).map(|quote| quotation(all, quote, false)));
    quotes
}

/// Where a document of `among` has these words: the one with this id, or else any, since an id
/// may be a row's number and change with the file.
fn locate(documents: &[Document], among: &[DocId], id: &str, words: &str) -> Option<Quote> {
    let inside = |&document: &DocId| {
        let Document { title, text, .. } = &documents[document.index()];
        let (start, in_title) =
            text.find(words).map(|at| (at, false)).or(title.find(words).map(|at| (at, true)))?;
        Some(Quote { document, in_title, bytes: start..start + words.len() })
    };
    let named = |document: &Document| document.id == id;
    match documents.iter().position(named).map(DocId::at).and_then(|it| inside(&it)) {
        _ if words.trim().is_empty() => None,
        Some(quote) => among.binary_search(&quote.document).is_ok().then_some(quote),
        None => among.iter().find_map(inside),
    }
}

fn quotation(documents: &[Document], quote: &Quote, is_pinned: bool) -> Quotation {
    let document = &documents[quote.document.index()];
    let at = if quote.in_title { 0 } else { quote.bytes.start as u32 };
    let Document { id, title, date, source, row, page_starts, .. } = document;
    let mut title: String =
        title.chars().take(if quote.in_title { 0 } else { TITLE_LETTERS }).collect();
    title.extend((!title.is_empty() && title.len() < document.title.len()).then_some('…'));
    let page = page_starts.partition_point(|&start| start <= at);
    let place = match row {
        Some(row) if id.starts_with(source.as_str()) => format!("{source}, row {}", row.number),
        _ if page > 0 => format!("{id}, page {page}"),
        _ => id.clone(),
    };
    let parts = [title, date.clone().unwrap_or_default(), place];
    let source = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
    Quotation { document: id.clone(), at, text: quote.text(document).into(), source, is_pinned }
}
