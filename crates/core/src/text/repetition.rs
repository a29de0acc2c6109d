//! Finds by repetition what should count once or not at all: copies of documents, quotations and
//! signatures, and sentences that are all over the collection.
//!
//! Short messages are different. Forty people who each write "Parking" are forty answers, and the
//! sentence with which two hundred tickets open is their subject.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::english;
use super::passages::Passages;
use crate::base::hash::mix;
use crate::base::lists::Lists;
use crate::{DocId, Document, parallel};

const SHARD_DOCUMENTS: usize = 256;

/// A sentence is boilerplate if this many documents have it, and one in `BOILERPLATE_ONE_IN`.
const BOILERPLATE_DOCUMENTS: u32 = 5;
const BOILERPLATE_ONE_IN: usize = 50;
/// A copy shares this percentage of its own words and of its original's.
const COPY_PERCENT: usize = 80;
/// A document of at most this many words is an answer, which anyone may give again...
const ANSWER_WORDS: usize = 25;
/// ...and one of at most this many is a message, whose subject comes first, or after a greeting.
const MESSAGE_WORDS: usize = 200;
/// A sentence that this percentage of all documents have is a form's, wherever it stands.
const FORM_PERCENT: usize = 80;

struct Sentence {
    /// The first document that has it, and where.
    owner: DocId,
    start: u32,
    last_document: DocId,
    /// How many documents have it, copies apart.
    documents: u32,
}

/// Marks echoes and boilerplate, and returns each document's original, which is itself unless it
/// is a copy. `identity` gives each form the number under which it is compared: none for a figure,
/// so that a running head is the same on every page.
pub(super) fn mark(
    text: &mut Passages,
    identity: &[Option<u32>],
    documents: &[Document],
) -> Vec<DocId> {
    let mut ids = FxHashMap::<u64, u32>::default();
    ids.reserve(text.tokens.len() / 16);
    let mut sentences: Vec<Sentence> = Vec::new();
    let mut uses: Vec<(u32, Range<u32>)> = Vec::new();
    let mut bounds = vec![0];
    let mut first_with_text = FxHashMap::<u64, DocId>::default();
    let mut originals: Vec<DocId> = Vec::new();

    let hash_shard = |shard: usize| {
        let documents = text.documents().skip(shard * SHARD_DOCUMENTS).take(SHARD_DOCUMENTS);
        let mut hashed = Lists::default();
        documents.for_each(|document| hash_sentences(text, document, identity, &mut hashed));
        hashed
    };
    let mut add_document = |document: DocId, hashed: &[(u64, usize)]| {
        let (whole, body) = (text.document_span(document), text.body_span(document));
        let first_use = uses.len();
        let (mut start, mut whole_hash) = (whole.start, 0);
        for &(hash, length) in hashed {
            whole_hash = mix(whole_hash, hash);
            if start >= body.start {
                let id = *ids.entry(hash).or_insert_with(|| {
                    let start = start as u32;
                    sentences.push(Sentence {
                        owner: document,
                        start,
                        last_document: DocId(u32::MAX),
                        documents: 0,
                    });
                    sentences.len() as u32 - 1
                });
                uses.push((id, start as u32..(start + length) as u32));
            }
            start += length;
        }
        let own = &uses[first_use..];
        let source = match *first_with_text.entry(whole_hash).or_insert(document) {
            _ if whole.len() <= ANSWER_WORDS => document,
            twin if twin != document => twin,
            _ => near_twin(text, document, own, &sentences).unwrap_or(document),
        };
        originals.push(originals.get(source.index()).copied().unwrap_or(document));
        for (id, _) in own.iter().filter(|_| source == document) {
            let sentence = &mut sentences[*id as usize];
            sentence.documents += u32::from(sentence.last_document != document);
            sentence.last_document = document;
        }
        bounds.push(uses.len());
    };
    parallel::stream(
        text.documents().len().div_ceil(SHARD_DOCUMENTS),
        hash_shard,
        |shard, hashed| {
            (shard * SHARD_DOCUMENTS..)
                .zip(hashed.iter())
                .for_each(|(at, own)| add_document(DocId::at(at), own));
        },
    );

    let distinct = text.documents().filter(|id| originals[id.index()] == *id).count();
    let widespread = BOILERPLATE_DOCUMENTS.max((distinct / BOILERPLATE_ONE_IN) as u32);
    for (document, bounds) in text.documents().zip(bounds.windows(2)) {
        let own = &uses[bounds[0]..bounds[1]];
        // A ticket made wholly of stock sentences is still about the rarest of them.
        let spread = |(id, _): &(u32, _)| sentences[*id as usize].documents;
        let rarest = own.iter().map(spread).min().unwrap_or(0);
        let stock_from = if rarest > 1 { 2 * rarest } else { 0 };
        let subject = subject(text, document, &documents[document.index()], own)
            .filter(|&it| own.len() == 1 || 100 * (spread(it) as usize) < FORM_PERCENT * distinct);
        for sentence_use @ (id, span) in own {
            let tokens = text.tokens[span.start as usize..span.end as usize].iter_mut();
            if spread(sentence_use) < stock_from || subject == Some(sentence_use) {
                continue;
            } else if spread(sentence_use) >= widespread {
                tokens.for_each(|token| token.mark_boilerplate());
            } else if sentences[*id as usize].start != span.start {
                tokens.for_each(|token| token.mark_echo());
            }
        }
    }
    originals
}

/// The sentence with which a message comes to its point. A quotation is another's, and a running
/// head comes again.
fn subject<'a>(
    text: &Passages,
    id: DocId,
    document: &Document,
    own: &'a [(u32, Range<u32>)],
) -> Option<&'a (u32, Range<u32>)> {
    let is_message = text.document_span(id).len() <= MESSAGE_WORDS && !is_quoting(&document.text);
    let is_greeting = |(_, span): &&(u32, Range<u32>)| {
        english::is_greeting(text.forms.get(text.tokens[span.start as usize].form().0))
            && span.len() <= 5
    };
    let first = own.iter().take(2).find(|it| !is_greeting(it)).filter(|_| is_message)?;
    let is_label = first.1.len() <= 2 && own.len() > 1;
    (!is_label && own.iter().filter(|other| other.0 == first.0).count() == 1).then_some(first)
}

fn is_quoting(text: &str) -> bool {
    text.trim_start().lines().take(2).any(|line| line.starts_with('>'))
}

/// Adds a list of the document's sentences, each as a hash and a length.
#[inline(never)]
fn hash_sentences(
    text: &Passages,
    document: DocId,
    identity: &[Option<u32>],
    hashed: &mut Lists<(u64, usize)>,
) {
    let tokens = &text.tokens[text.document_span(document)];
    hashed.push(tokens.chunk_by(|_, next| !next.starts_sentence()).map(|sentence| {
        let words = sentence.iter().filter_map(|token| identity[token.form().index()]);
        (words.fold(0, |hash, word| mix(hash, word.into())), sentence.len())
    }));
}

/// The earlier document that nearly all of this one repeats, and that has little else.
fn near_twin(
    text: &Passages,
    document: DocId,
    own: &[(u32, Range<u32>)],
    sentences: &[Sentence],
) -> Option<DocId> {
    let mut borrowed: Vec<(DocId, usize)> = own
        .iter()
        .map(|(id, span)| (sentences[*id as usize].owner, span.len()))
        .filter(|(owner, _)| *owner != document)
        .collect();
    borrowed.sort();
    let longer = |twin| text.document_span(twin).len().max(text.document_span(document).len());
    borrowed.chunk_by(|a, b| a.0 == b.0).find_map(|from_one| {
        let (twin, words) = (from_one[0].0, from_one.iter().map(|(_, words)| words).sum::<usize>());
        (100 * words as u64 >= (COPY_PERCENT * longer(twin)) as u64).then_some(twin)
    })
}
