//! A document's themes and its typed links, worked out when the reader first asks.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use topicary_core::themes::{Relative, Themes};
use topicary_core::{Corpus, DocId, WordId};

use super::Engine;
use crate::Failure;

const NO_SUCH_DOCUMENT: &str = "That document is not in this collection.";
const OPENING_CHARACTERS: usize = 140;

/// The themes of a document, and of the passages in one stretch of its text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Annotate {
    /// The document's id.
    pub id: String,
    /// The bytes of its text that are shown.
    pub bytes: Range<u32>,
}

/// The answer to [`Annotate`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Annotations {
    /// The request that this answers.
    pub asked: Annotate,
    /// Its finest themes, in the order that they first appear.
    pub themes: Vec<Theme>,
    /// How many parts it falls into.
    pub parts: u32,
    /// In the order of the text. Each lasts until the next starts.
    pub runs: Vec<Run>,
}

/// A theme of an annotated document.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Theme {
    /// Its key in the hierarchy of themes.
    pub key: String,
    /// Its name, after those of the broader themes that it is part of.
    pub labels: Vec<String>,
}

/// Consecutive passages of one part.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// The byte of the text at which it starts.
    pub start: u32,
    /// Which of the document's parts it belongs to.
    pub part: u32,
    /// The position of its theme in [`Annotations::themes`], if it has one.
    pub theme: Option<u32>,
}

impl Engine {
    /// Finds a document's themes.
    pub fn annotate(&self, asked: Annotate) -> Result<Annotations, Failure> {
        let (found, document) = self.themes_and_document(&asked.id)?;
        let corpus = self.corpus()?;
        let (mut themes, mut runs) = (Vec::<Theme>::new(), Vec::new());
        let parts = found.annotate(corpus, document);
        for (annotation, part) in parts.iter().zip(0..) {
            let theme = annotation.themes.last().map(|finest| {
                themes.iter().position(|known| known.key == finest.key).unwrap_or_else(|| {
                    let labels = annotation.themes.iter().map(|node| node.label.clone()).collect();
                    themes.push(Theme { key: finest.key.clone(), labels });
                    themes.len() - 1
                }) as u32
            });
            let passages = annotation.passages.iter().map(|&passage| corpus.passage(passage));
            let shown = passages.filter(|passage| {
                let Range { start, end } = passage.bytes;
                !passage.in_title && start < asked.bytes.end && end > asked.bytes.start
            });
            runs.extend(shown.map(|passage| Run { start: passage.bytes.start, part, theme }));
        }
        runs.sort_by_key(|run| run.start);
        runs.dedup_by_key(|run| run.part);
        Ok(Annotations { asked, themes, parts: parts.len() as u32, runs })
    }
}

/// What is more general and more specific than a document, or than one of its parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindRelatives {
    /// The document's id.
    pub id: String,
    /// A [`Run::part`]. With none, whole documents are linked.
    pub part: Option<u32>,
}

/// The answer to [`FindRelatives`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Relatives {
    /// Strongest first.
    pub more_general: Vec<Linked>,
    /// Strongest first.
    pub more_specific: Vec<Linked>,
}

/// A linked document or part.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Linked {
    /// The document's id.
    pub id: String,
    /// Its title, or its first words.
    pub title: String,
    /// The byte of its text at which a part starts, and the part's first words.
    pub part: Option<(u32, String)>,
    /// Why it is linked, and how strongly.
    pub reason: String,
}

impl Engine {
    /// Finds what is more general and more specific than a document.
    pub fn find_relatives(&self, asked: FindRelatives) -> Result<Relatives, Failure> {
        let (themes, document) = self.themes_and_document(&asked.id)?;
        let (corpus, browser) = (self.corpus()?, self.browser()?);
        let related = match asked.part {
            Some(part) => themes.related_parts(corpus, document, part as usize),
            None => themes.related_documents(corpus, document),
        };
        let list = |relatives: &[Relative], is_general: bool| {
            let linked = |relative: &Relative| Linked {
                id: corpus.documents()[relative.document.index()].id.clone(),
                title: browser.title(relative.document),
                part: relative.passage.map(|passage| {
                    (corpus.passage(passage).bytes.start, opening(corpus.passage_text(passage)))
                }),
                reason: reason(corpus, relative, is_general),
            };
            relatives.iter().map(linked).collect()
        };
        Ok(Relatives {
            more_general: list(&related.more_general, true),
            more_specific: list(&related.more_specific, false),
        })
    }
}

fn opening(text: &str) -> String {
    text.chars().take(OPENING_CHARACTERS).collect()
}

fn reason(corpus: &Corpus, relative: &Relative, is_general: bool) -> String {
    let spell = |words: &[WordId]| {
        words.iter().map(|&word| corpus.word(word)).collect::<Vec<_>>().join(", ")
    };
    let (share, common) = ((relative.strength * 100.0).round() as u32, spell(&relative.common));
    let (overlap, adder) = match is_general {
        true => (format!("{share}% of its subject is here: {common}."), "This one"),
        false => (format!("It has {share}% of this subject: {common}."), "It"),
    };
    match spell(&relative.added).as_str() {
        "" => overlap,
        added => format!("{overlap} {adder} adds {added}."),
    }
}

impl Engine {
    /// The themes of the documents that are shown, whichever method shows them.
    fn themes_and_document(&self, id: &str) -> Result<(Arc<Themes>, DocId), Failure> {
        let browser = self.browser()?;
        let document = browser.find_document(id).ok_or(NO_SUCH_DOCUMENT)?;
        let shown = &self.latest()?.settings;
        Ok((self.builder()?.themes(browser.scope(), shown, &self.tables)?, document))
    }
}
