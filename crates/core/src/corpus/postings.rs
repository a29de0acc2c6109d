use crate::base::lists::{Filler, Lists};
use crate::base::sieve::Sieve;
use crate::text::{Text, Token};
use crate::{Corpus, DocId, WordId};

/// Each word's documents, with its uses in each.
pub(crate) struct Postings {
    lists: Lists<(DocId, u32)>,
    /// Each form's word: figures too, unlike a passage's content words.
    of_form: Vec<Option<WordId>>,
}

impl Postings {
    fn new(text: &Text) -> Self {
        let stems = text.stems();
        let of_form: Vec<_> =
            text.vocabulary.forms.iter().map(|form| stems.of(form.lemma)).collect();
        let lists = Lists::grouped(stems.lemmas.len(), |lists| {
            let mut counter =
                Counter { uses: vec![0; stems.lemmas.len()], sieves: Default::default() };
            for document in text.words.documents() {
                let tokens = &text.words.tokens[text.words.document_span(document)];
                counter.list(document, tokens, &of_form, lists);
            }
        });
        Self { lists, of_form }
    }

    pub fn of(&self, word: WordId) -> &[(DocId, u32)] {
        self.lists.get(word.index())
    }

    #[inline]
    pub fn word(&self, token: Token) -> Option<WordId> {
        self.of_form[token.form().index()]
    }
}

struct Counter {
    /// By word. All zero between documents.
    uses: Vec<u32>,
    sieves: [Sieve<WordId>; 2],
}

impl Counter {
    #[inline(never)]
    fn list(
        &mut self,
        document: DocId,
        tokens: &[Token],
        of_form: &[Option<WordId>],
        lists: &mut Filler<(DocId, u32)>,
    ) {
        let [all, distinct] = &mut self.sieves;
        let words = tokens.iter().map(|token| of_form[token.form().index()]);
        let words = all.sift(words.map(|word| (word.unwrap_or_default(), word.is_some())));
        let count = |&word: &WordId| {
            self.uses[word.index()] += 1;
            (word, self.uses[word.index()] == 1)
        };
        for word in distinct.sift(words.iter().map(count)) {
            lists.add(word.index(), (document, std::mem::take(&mut self.uses[word.index()])));
        }
    }
}

impl Corpus {
    /// Builds the search index now, so that the first query is as quick as the rest.
    pub fn prepare_search(&self) {
        self.postings();
    }

    pub(crate) fn postings(&self) -> &Postings {
        self.postings.get_or_init(|| Postings::new(&self.text))
    }
}
