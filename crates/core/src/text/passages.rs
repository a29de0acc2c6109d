//! Documents to passages of numbered words.

use std::ops::Range;

use super::WordBreaks;
use super::interner::Interner;
use super::{FormId, Gap, Token, scan};
use crate::{DocId, Document, PassageId, Progress, Stage, parallel};

/// A longer paragraph is cut at its next sentence.
const PASSAGE_WORDS: usize = 80;
/// A longer passage is cut at once, as the text has no sentences.
const MOST_PASSAGE_WORDS: usize = 240;
const SHARD_BYTES: usize = 3 << 20;

/// A title, a paragraph, or a few sentences of a long paragraph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    /// The document that it is part of.
    pub document: DocId,
    /// Whether `bytes` are of the title and not the text.
    pub in_title: bool,
    /// Its place in the source, without the space around it.
    pub bytes: Range<u32>,
}

impl Passage {
    /// Its words, from the document that it is part of.
    pub fn text<'a>(&self, document: &'a Document) -> &'a str {
        let source = if self.in_title { &document.title } else { &document.text };
        &source[self.bytes.start as usize..self.bytes.end as usize]
    }
}

/// Every word of a collection, in order.
pub(crate) struct Passages {
    /// Each distinct spelling.
    pub forms: Interner,
    pub tokens: Vec<Token>,
    pub passages: Vec<Passage>,
    token_bounds: Vec<u32>,
    document_bounds: Vec<u32>,
}

impl Passages {
    pub fn read(documents: &[Document], breaks: Option<&WordBreaks>, progress: Progress) -> Self {
        let (shards, threads) = (shards(documents), parallel::threads());
        let mut whole = Self::with_room_for(documents);
        for (turn, wave) in shards.chunks(threads).enumerate() {
            let read_apart = |other: usize| {
                let mut part = Self::with_room_for(&documents[wave[other + 1].clone()]);
                part.read_shard(documents, wave[other + 1].clone(), breaks);
                part
            };
            let ((), parts) = parallel::join(
                || whole.read_shard(documents, wave[0].clone(), breaks),
                || parallel::map(wave.len() - 1, read_apart),
            );
            parts.into_iter().for_each(|part| whole.append(part));
            let turns = shards.len().div_ceil(threads);
            if turn == 0 {
                // Growing by doubling would hold up to three times the tokens' memory.
                whole.tokens.reserve_exact(whole.tokens.len() / 20 * 21 * (turns - 1));
            }
            progress(Stage::Words, (turn + 1) as f32 / turns as f32);
        }
        whole.tokens.shrink_to_fit();
        whole
    }

    fn with_room_for(documents: &[Document]) -> Self {
        let bytes: usize = documents.iter().map(size).sum();
        Self {
            forms: Interner::with_capacity((bytes / 64).min(48_000)),
            tokens: Vec::with_capacity(bytes / 5),
            passages: Vec::new(),
            token_bounds: vec![0],
            document_bounds: vec![0],
        }
    }

    fn read_shard(&mut self, all: &[Document], shard: Range<usize>, breaks: Option<&WordBreaks>) {
        for position in shard {
            let (id, document) = (DocId::at(position), &all[position]);
            self.read_source(id, &document.title, true, breaks);
            self.read_source(id, &document.text, false, breaks);
            self.document_bounds.push(self.passages.len() as u32);
        }
    }

    fn read_source(
        &mut self,
        document: DocId,
        source: &str,
        in_title: bool,
        breaks: Option<&WordBreaks>,
    ) {
        let (mut start, mut words, mut last_end) = (source.len() - source.trim_start().len(), 0, 0);
        let mut close = |tokens: usize, start: usize, end: usize| {
            let bytes = start as u32..source[..end].trim_end().len() as u32;
            self.passages.push(Passage { document, in_title, bytes });
            self.token_bounds.push(tokens as u32);
        };
        scan(source, breaks, |word, gap| {
            let is_full =
                words >= PASSAGE_WORDS && (gap == Gap::Sentence || words >= MOST_PASSAGE_WORDS);
            if words > 0 && (gap == Gap::Paragraph || is_full) {
                // An opening quotation mark goes with the passage that it opens.
                let between = &source[last_end..word.start];
                let opening =
                    between.rsplit_once(char::is_whitespace).map_or("", |(_, marks)| marks);
                let next = word.start - opening.len();
                close(self.tokens.len(), start, next);
                (start, words) = (next, 0);
            }
            (words, last_end) = (words + 1, word.end);
            let form = FormId(self.forms.intern_within(source, word));
            self.tokens.push(Token::new(form, gap));
        });
        if words > 0 {
            close(self.tokens.len(), start, source.len());
        }
    }

    fn append(&mut self, mut part: Self) {
        let renumbered: Vec<FormId> = (0..part.forms.len() as u32)
            .map(|form| FormId(self.forms.intern(0, part.forms.get(form))))
            .collect();
        part.tokens.iter_mut().for_each(|token| token.set_form(renumbered[token.form().index()]));
        let (tokens, passages) = (self.tokens.len() as u32, self.passages.len() as u32);
        self.token_bounds.extend(part.token_bounds[1..].iter().map(|bound| tokens + bound));
        self.document_bounds.extend(part.document_bounds[1..].iter().map(|bound| passages + bound));
        self.tokens.append(&mut part.tokens);
        self.passages.append(&mut part.passages);
    }

    pub fn documents(&self) -> impl ExactSizeIterator<Item = DocId> + Clone + use<> {
        (0..self.document_bounds.len() - 1).map(DocId::at)
    }

    pub fn of(&self, document: DocId) -> impl ExactSizeIterator<Item = PassageId> + Clone + use<> {
        self.passage_span(document).map(PassageId::at)
    }

    /// The positions in `passages` of a document's.
    #[inline]
    pub fn passage_span(&self, document: DocId) -> Range<usize> {
        let bounds = &self.document_bounds[document.index()..];
        bounds[0] as usize..bounds[1] as usize
    }

    /// The positions in `tokens` of a passage's words.
    #[inline]
    pub fn span(&self, passage: PassageId) -> Range<usize> {
        self.token_bounds[passage.index()] as usize..self.token_bounds[passage.index() + 1] as usize
    }

    /// The positions in `tokens` of a document's words, title first.
    pub fn document_span(&self, document: DocId) -> Range<usize> {
        let bound = |at: usize| self.token_bounds[self.document_bounds[at] as usize] as usize;
        bound(document.index())..bound(document.index() + 1)
    }

    /// The positions in `tokens` of the words of a document's text.
    pub fn body_span(&self, document: DocId) -> Range<usize> {
        let end = self.document_span(document).end;
        let first = self.of(document).find(|passage| !self.passages[passage.index()].in_title);
        first.map_or(end, |passage| self.span(passage).start)..end
    }

    #[inline]
    pub fn tokens_in(&self, passage: PassageId) -> &[Token] {
        &self.tokens[self.span(passage)]
    }
}

/// Runs of documents of about equal size.
fn shards(documents: &[Document]) -> Vec<Range<usize>> {
    let total: usize = documents.iter().map(size).sum();
    let share =
        total.div_ceil(total.div_ceil(SHARD_BYTES).max(1).next_multiple_of(parallel::threads()));
    let (mut shards, mut start, mut bytes) = (Vec::new(), 0, 0);
    for (position, document) in documents.iter().enumerate() {
        bytes += size(document);
        if bytes >= share.max(1) || position + 1 == documents.len() {
            shards.push(start..position + 1);
            (start, bytes) = (position + 1, 0);
        }
    }
    shards
}

fn size(document: &Document) -> usize {
    document.title.len() + document.text.len()
}
