//! Typical quotes for a selection and its themes, after those that the user has pinned.

use std::cell::LazyCell;

use serde::{Deserialize, Serialize};
use topicary_core::curation::{Edit, QuoteChoice};
use topicary_core::quotes::{Quote, Quoter};
use topicary_core::{DocId, Document, NodeKind};

use super::Engine;
use crate::browser::{Breakdown, Concept, Question, Selection, descendants};
use crate::{Browser, Failure};

/// How many quotes a concept gets, unless more are pinned.
const QUOTES: usize = 3;
/// How many themes are quoted at once.
const THEMES: usize = 30;
/// How much of a title names a source.
const TITLE_LETTERS: usize = 75;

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
        let is_divided = parts.are_themes && parts.parts.len() > 1;
        let is_quoted = |part: &Concept| part.kind != NodeKind::Remainder;
        let below = parts.parts.into_iter().filter(is_quoted);
        let below =
            below.take(if parts.are_themes || parts.concept.is_none() { THEMES } else { 0 });
        let quoted = |concept: Concept| {
            let own = selection.of(&concept);
            // The selected concept's own quotes would be its themes' again.
            let pinned_only = is_divided && own == *selection;
            Quoted { quotes: quotations(browser, &quoter, &own, edits, pinned_only), concept }
        };
        Ok(parts.concept.into_iter().chain(below).map(quoted).collect())
    }
}

fn quotations(
    browser: &Browser,
    quoter: &Quoter,
    selection: &Selection,
    edits: &[Edit],
    pinned_only: bool,
) -> Vec<Quotation> {
    let Some(id) = selection.concept.as_ref().and_then(|key| browser.find(key)) else {
        return Vec::new();
    };
    let (documents, all) = (browser.selected(selection), browser.documents());

    // A choice whose concept has gone follows its document into whichever concept has it now.
    // One that was made further down counts too, unless that concept is quoted beside this one.
    let below = LazyCell::new(|| descendants(browser, Some(id)));
    let applies = |named| named == id || !pinned_only && below.contains(&named);
    let mut chosen: Vec<(Quote, QuoteChoice)> = Vec::new();
    for edit in edits {
        if let Edit::Quote { concept, document, text, choice } = edit
            && browser.find(concept).is_none_or(applies)
            && let Some(quote) = locate(all, &documents, document, text)
        {
            chosen.retain(|(earlier, _)| *earlier != quote);
            chosen.extend((*choice != QuoteChoice::Auto).then_some((quote, *choice)));
        }
    }
    let text = |quote: &Quote| quote.text(&all[quote.document.index()]);
    let mut typical =
        typical(browser, quoter, selection, if pinned_only { 0 } else { QUOTES + chosen.len() });
    typical.retain(|quote| chosen.iter().all(|(other, _)| text(other) != text(quote)));
    let pinned = chosen.iter().filter(|(_, choice)| *choice == QuoteChoice::Pin);
    let mut quotes: Vec<_> = pinned.map(|(quote, _)| quotation(all, quote, true)).collect();
    let room = QUOTES.saturating_sub(quotes.len());
    quotes.extend(typical.iter().take(room).map(|quote| quotation(all, quote, false)));
    quotes
}

/// At least `count` quotes if there are so many, from the concept's largest themes in turn if it has
/// several. Asking for more does not change the first.
fn typical(browser: &Browser, quoter: &Quoter, selection: &Selection, count: usize) -> Vec<Quote> {
    let whole = Breakdown(selection.clone()).answer(browser);
    let documents = browser.selected(selection);
    let quotes = |concept: &Concept| {
        let Some(node) = browser.find(&concept.key).map(|id| browser.hierarchy().node(id)) else {
            return Vec::new();
        };
        let mut own = node.documents.clone();
        own.retain(|id| documents.binary_search(id).is_ok());
        quoter.quotes(&own, &node.terms, count)
    };
    let lists: Vec<_> = match whole.are_themes && whole.parts.len() > 1 {
        true => whole.parts.iter().take(QUOTES).map(quotes).collect(),
        false => whole.concept.iter().map(quotes).collect(),
    };
    let mut found: Vec<Quote> = Vec::new();
    for quote in (0..count).flat_map(|turn| lists.iter().filter_map(move |list| list.get(turn))) {
        if !found.contains(quote) {
            found.push(quote.clone());
        }
    }
    found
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
    let title = if quote.in_title { String::new() } else { shortened(title) };
    let page = page_starts.partition_point(|&start| start <= at);
    let place = match row {
        Some(row) if id.starts_with(source.as_str()) => format!("{source}, row {}", row.number),
        _ if page > 0 => format!("{id}, page {page}"),
        // A bare code says nothing until its file is named.
        _ if !(id.contains(' ') || id.starts_with(source.as_str())) => format!("{source}, id {id}"),
        _ => id.clone(),
    };
    let parts = [title, date.clone().unwrap_or_default(), place];
    let source = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
    Quotation { document: id.clone(), at, text: quote.text(document).into(), source, is_pinned }
}

fn shortened(title: &str) -> String {
    match title.char_indices().nth(TITLE_LETTERS) {
        Some((end, _)) => format!("{}…", &title[..title[..end].rfind(' ').unwrap_or(end)]),
        None => title.into(),
    }
}
