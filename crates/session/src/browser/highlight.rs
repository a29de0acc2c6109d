//! Finding concepts in a document's text, and cutting the text into marked and plain spans.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use topicary_core::{DocId, Document, Language, Node};

/// One place where a document names a concept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    /// Whether `bytes` are the title's or the text's.
    pub in_title: bool,
    /// Where it stands.
    pub bytes: Range<usize>,
}

/// Knows where documents mention concepts.
pub trait Highlighter: Send {
    /// Every mention, in order within the title and within the text.
    fn mentions(&self, document: DocId, concepts: &[&Node]) -> Vec<Mention>;

    /// The bytes of the text that say most about the concepts, if that is known.
    fn best_passage(&self, _document: DocId, _concepts: &[&Node]) -> Option<Range<usize>> {
        None
    }

    /// The documents, best first.
    fn rank(&self, documents: Vec<DocId>, _concepts: &[&Node]) -> Vec<DocId> {
        documents
    }

    /// How many documents match the query, if there is one. The hierarchy has the best of them.
    fn matches(&self) -> Option<u32> {
        None
    }

    /// The query's results that are no match, and were found by their meaning alone.
    fn by_meaning(&self) -> &[DocId] {
        &[]
    }

    /// The language that a document was read in, if that is known.
    fn language(&self, _document: DocId) -> Option<Language> {
        None
    }

    /// How many documents of the whole collection mention a term, if that is known.
    fn frequency(&self, _term: &Node) -> Option<u32> {
        None
    }
}

/// With no index at hand, matches a concept's names as whole words.
pub(super) struct LabelHighlighter {
    pub documents: Arc<Vec<Document>>,
    /// Concepts' documents by key, best first, as they were ranked when there was an index.
    pub rankings: HashMap<String, Vec<DocId>>,
}

impl Highlighter for LabelHighlighter {
    fn rank(&self, mut documents: Vec<DocId>, concepts: &[&Node]) -> Vec<DocId> {
        if let Some(ranking) = concepts.first().and_then(|concept| self.rankings.get(&concept.key))
        {
            let places: HashMap<&DocId, usize> = ranking.iter().zip(0..).collect();
            documents.sort_by_cached_key(|document| places.get(document).copied());
        }
        documents
    }

    fn mentions(&self, document: DocId, concepts: &[&Node]) -> Vec<Mention> {
        let document = &self.documents[document.index()];
        let mut mentions = Vec::new();
        for (in_title, text) in [(true, &document.title), (false, &document.text)] {
            let text = fold_case(text);
            for concept in concepts {
                let names = [&concept.label].into_iter().chain(&concept.aliases);
                for name in names.chain(&concept.keywords).filter(|name| !name.is_empty()) {
                    let name = fold_case(name);
                    let found = text.match_indices(&name).map(|(at, _)| at..at + name.len());
                    let words = found.filter_map(|bytes| whole_word(&text, bytes));
                    mentions.extend(words.map(|bytes| Mention { in_title, bytes }));
                }
            }
        }
        mentions.sort_by_key(|mention| (mention.bytes.start, !mention.bytes.end));
        mentions
    }
}

/// Lower case wherever that keeps every byte offset.
pub(super) fn fold_case(text: &str) -> String {
    let fold = |letter: char| {
        letter.to_lowercase().next().filter(|lower| lower.len_utf8() == letter.len_utf8())
    };
    text.chars().map(|letter| fold(letter).unwrap_or(letter)).collect()
}

/// The match with any plural "s", unless it is part of a longer word.
fn whole_word(text: &str, bytes: Range<usize>) -> Option<Range<usize>> {
    // Scripts from Thai upwards are mostly written without spaces.
    let joins = |letter: char| letter.is_alphanumeric() && letter < '\u{e00}';
    let end = bytes.end + usize::from(text[bytes.end..].starts_with('s'));
    (!text[..bytes.start].ends_with(joins) && !text[end..].starts_with(joins))
        .then_some(bytes.start..end)
}

/// A run of text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    /// The text.
    pub text: String,
    /// Whether it names a highlighted concept.
    pub marked: bool,
}

/// The mentions in a title and in a text, each in order and with overlaps joined.
pub(super) struct Marks {
    pub title: Vec<Range<usize>>,
    pub text: Vec<Range<usize>>,
}

impl Marks {
    pub fn new(mentions: Vec<Mention>) -> Self {
        let mut marks = Self { title: Vec::new(), text: Vec::new() };
        for Mention { in_title, bytes } in mentions {
            let ranges = if in_title { &mut marks.title } else { &mut marks.text };
            match ranges.last_mut().filter(|last| bytes.start < last.end) {
                Some(last) => *last = last.start.min(bytes.start)..last.end.max(bytes.end),
                None => ranges.push(bytes),
            }
        }
        marks
    }
}

/// `text[bytes]`, cut at its marks.
pub(super) fn spans(text: &str, bytes: Range<usize>, marks: &[Range<usize>]) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut at = bytes.start;
    let mut cut = |end: usize, marked| {
        let end = end.min(bytes.end);
        if at < end {
            spans.push(Span { text: text[at..end].into(), marked });
            at = end;
        }
    };
    let first = marks.partition_point(|mark| mark.end <= bytes.start);
    for mark in marks[first..].iter().take_while(|mark| mark.start < bytes.end) {
        cut(mark.start, false);
        cut(mark.end, true);
    }
    cut(bytes.end, false);
    spans
}

/// The start of a word at most `reach` bytes before `at`.
pub(super) fn word_before(text: &str, at: usize, reach: usize) -> usize {
    let start = text.ceil_char_boundary(at.saturating_sub(reach));
    let space = text[start..at].find(' ').filter(|_| start > 0);
    space.map_or(start, |space| start + space + 1)
}

/// The end of a word at most `reach` bytes after `at`.
pub(super) fn word_after(text: &str, at: usize, reach: usize) -> usize {
    let end = text.floor_char_boundary(at + reach);
    let space = text[at..end].rfind(' ').filter(|&space| end < text.len() && space > reach / 2);
    space.map_or(end, |space| at + space)
}
