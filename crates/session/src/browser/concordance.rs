use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use topicary_core::{DocId, Document};

use super::highlight::{Mention, word_after, word_before};
use super::{Browser, Question, Selection};

/// Lines are found only this far beyond those asked for, so the list grows as it is scrolled.
const LOOKAHEAD: usize = 500;
const CONTEXT_BYTES: usize = 90;

/// Keyword in context: a stretch of the lines in which the selection's documents mention it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Concordance {
    /// Whose mentions.
    pub selection: Selection,
    /// The position of the first line wanted.
    pub start: u32,
    /// How many lines are wanted.
    pub length: u32,
}

/// The answer to [`Concordance`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lines {
    /// How many lines have been found so far.
    pub total: u32,
    /// The position of the first of `lines`.
    pub start: u32,
    /// The lines.
    pub lines: Vec<Line>,
}

/// One mention with the words around it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// Its document's id.
    pub document: String,
    /// The byte of that document's text at which it stands; 0 in a title.
    pub at: u32,
    /// The words before it.
    pub before: String,
    /// The mention.
    pub keyword: String,
    /// The words after it.
    pub after: String,
}

impl Question for Concordance {
    type Answer = Lines;

    fn answer(self, browser: &Browser) -> Lines {
        let ranked = browser.ranked(&self.selection);
        let concepts = browser.highlighted(&self.selection);
        let scanned = browser.concordance.get(&self.selection, Mutex::default);
        let Scanned { documents, mentions } =
            &mut *scanned.lock().unwrap_or_else(PoisonError::into_inner);
        let wanted = self.start as usize + self.length as usize + LOOKAHEAD;
        while let Some(&id) = ranked.get(*documents).filter(|_| mentions.len() < wanted) {
            mentions.extend(
                browser.highlighter.mentions(id, &concepts).into_iter().map(|found| (id, found)),
            );
            *documents += 1;
        }
        let shown = mentions.iter().skip(self.start as usize).take(self.length as usize);
        Lines {
            total: mentions.len() as u32,
            start: self.start,
            lines: shown
                .map(|(id, mention)| line(&browser.documents[id.index()], mention))
                .collect(),
        }
    }
}

/// The mentions in the first few documents of a selection.
#[derive(Default)]
pub(super) struct Scanned {
    documents: usize,
    mentions: Vec<(DocId, Mention)>,
}

pub(crate) fn line(document: &Document, Mention { in_title, bytes }: &Mention) -> Line {
    let text = if *in_title { &document.title } else { &document.text };
    let one_line = |bytes: Range<usize>| text[bytes].replace("\n\n", " ¶ ").replace('\n', " ");
    Line {
        document: document.id.clone(),
        at: if *in_title { 0 } else { bytes.start as u32 },
        before: one_line(word_before(text, bytes.start, CONTEXT_BYTES)..bytes.start),
        keyword: one_line(bytes.clone()),
        after: one_line(bytes.end..word_after(text, bytes.end, CONTEXT_BYTES)),
    }
}
