//! A collection as words and terms, which every later stage reads.

mod postings;
mod spellings;

use std::sync::{Arc, OnceLock};

pub(crate) use postings::Postings;
pub(crate) use spellings::{SpellingId, Spellings};

use crate::terms::{Term, Terms};
use crate::text::{Text, scan};
use crate::{
    BuildError, DocId, Document, Language, Passage, PassageId, Preset, Progress, Settings, Tables,
    TermId, WordId,
};

/// Sorts documents by content, so that the order of files and rows changes nothing.
pub fn in_corpus_order(documents: &mut [Document]) {
    // A document's first bytes, as one number in the same order, settle most comparisons.
    let opening = |document: &Document| {
        let raised = |byte: u8| byte + 1;
        let mut bytes =
            document.title.bytes().map(raised).chain([0]).chain(document.text.bytes().map(raised));
        u128::from_be_bytes(std::array::from_fn(|_| bytes.next().unwrap_or(0)))
    };
    documents.sort_by_cached_key(opening);
    for alike in documents.chunk_by_mut(|a, b| opening(a) == opening(b)) {
        alike.sort_by(|a, b| (&a.title, &a.text).cmp(&(&b.title, &b.text)).then_with(|| a.cmp(b)));
    }
}

/// A collection that has been read into words and terms, ready for any method or query.
pub struct Corpus {
    documents: Arc<Vec<Document>>,
    pub(crate) preset: Preset,
    pub(crate) text: Text,
    pub(crate) terms: Terms,
    /// Made on first use, by a search.
    pub(crate) postings: OnceLock<Postings>,
}

impl Corpus {
    /// Analyses documents, which must be [`in_corpus_order`].
    pub fn analyse(
        documents: Arc<Vec<Document>>,
        settings: &Settings,
        tables: &Tables,
        progress: Progress,
    ) -> Result<Self, BuildError> {
        settings.check()?;
        let lexicon = tables.lexicon()?;
        let text = Text::read(&documents, settings, lexicon, tables.word_breaks(), progress)?;
        let terms = Terms::find(&text, lexicon, settings, progress);
        Ok(Self { documents, preset: settings.preset, text, terms, postings: OnceLock::new() })
    }

    /// The documents. A [`DocId`] is a position here.
    pub fn documents(&self) -> &[Document] {
        &self.documents
    }

    /// Every document's id: the scope of the whole collection.
    pub fn document_ids(&self) -> Vec<DocId> {
        self.text.words.documents().collect()
    }

    /// The language that a document was read in.
    pub fn language(&self, document: DocId) -> Language {
        self.text.languages[document.index()]
    }

    /// How many words a document has.
    pub fn length(&self, document: DocId) -> usize {
        self.text.words.document_span(document).len()
    }

    /// The document that this one is a copy or near copy of, or else itself.
    pub fn original(&self, document: DocId) -> DocId {
        self.text.originals[document.index()]
    }

    /// The first of each set of copies in `scope` (ascending).
    pub fn distinct(&self, scope: &[DocId]) -> Vec<DocId> {
        let mut seen = vec![false; self.documents.len()];
        let is_first = |document: &DocId| {
            !std::mem::replace(&mut seen[self.original(*document).index()], true)
        };
        scope.iter().copied().filter(is_first).collect()
    }

    /// A document's passages, the title first.
    pub fn passages(
        &self,
        document: DocId,
    ) -> impl ExactSizeIterator<Item = PassageId> + Clone + use<> {
        self.text.words.of(document)
    }

    /// Where a passage is.
    pub fn passage(&self, passage: PassageId) -> Passage {
        self.text.words.passages[passage.index()].clone()
    }

    /// A passage as its document spells it.
    pub fn passage_text(&self, passage: PassageId) -> &str {
        let passage = self.passage(passage);
        passage.text(&self.documents[passage.document.index()])
    }

    /// A passage's content words under their stems, without stop words, figures or boilerplate.
    pub fn words_in(&self, passage: PassageId) -> impl Iterator<Item = WordId> + Clone {
        let stems = &self.text.stems().of_form;
        let tokens =
            self.text.words.tokens_in(passage).iter().filter(|token| !token.is_boilerplate());
        tokens.filter_map(|token| stems[token.form().index()])
    }

    /// The words of any other text that some passage has too, as [`Self::words_in`] gives them.
    pub(crate) fn words_like(&self, text: &str) -> Vec<WordId> {
        let mut words = Vec::new();
        scan(text, self.text.word_breaks.as_ref(), |bytes, _| {
            words.extend(self.postings().spellings.word_like(&self.text, &text[bytes]))
        });
        // Search also numbers the words that are only ever part of a compound.
        words.retain(|word| word.index() < self.word_count());
        words
    }

    /// How many distinct stems there are.
    pub fn word_count(&self) -> usize {
        self.text.stems().lemmas.len()
    }

    /// A stem's commonest spelling.
    pub fn word(&self, word: WordId) -> &str {
        let lemma = self.text.stems().lemmas[word.index()];
        self.text.spelling(self.text.vocabulary.lemmas[lemma.index()].form)
    }

    /// How many terms there are.
    pub fn term_count(&self) -> usize {
        self.terms.terms.len()
    }

    /// The term with this id.
    pub fn term(&self, term: TermId) -> &Term {
        &self.terms.terms[term.index()]
    }

    /// The term that a user's phrase is a spelling of.
    pub(crate) fn term_spelled(&self, typed: &str) -> Option<TermId> {
        let words = self.text.split(typed).into_iter();
        let lemmas: Vec<_> =
            words.map(|word| self.text.vocabulary.find(word)).collect::<Option<_>>()?;
        let is_it = |term: &Term| {
            term.lemmas == lemmas
                || term.aliases.iter().any(|it| it.eq_ignore_ascii_case(typed.trim()))
        };
        self.terms.terms.iter().position(is_it).map(TermId::at)
    }

    /// The stems of a term's words, stop words apart.
    pub fn term_words(&self, term: TermId) -> impl Iterator<Item = WordId> {
        self.term(term).lemmas.iter().filter_map(|&lemma| self.text.stems().of(lemma))
    }

    /// A passage's terms, once for each use.
    #[inline]
    pub fn terms_in(&self, passage: PassageId) -> &[TermId] {
        self.terms.occurrences.in_passage.get(passage.index())
    }

    /// As [`Self::terms_in`], without those in quotations, signatures and other sentences that
    /// were counted elsewhere, or those inside compounds. Use it to decide what is a concept.
    #[inline]
    pub fn fresh_terms_in(&self, passage: PassageId) -> &[TermId] {
        &self.terms_in(passage)[..self.terms.occurrences.fresh[passage.index()].into()]
    }

    /// The documents that have a term, copies included, in ascending order.
    pub fn documents_with(&self, term: TermId) -> &[DocId] {
        self.terms.occurrences.documents.get(term.index())
    }
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::base::testing::seeded(200))]
    #[test]
    fn documents_are_in_order_of_title_and_then_text(
        parts in proptest::collection::vec(("a{0,17}[\\x00é]?", "[a\\x00\\u{10ffff}]{0,3}"), 0..20),
    ) {
        let mut documents: Vec<_> = parts.iter().map(|(title, text)| Document::new("", title, text)).collect();
        in_corpus_order(&mut documents);
        assert!(documents.is_sorted_by_key(|document| (&document.title, &document.text)));
    }
}
