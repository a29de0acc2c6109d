use crate::lists::Lists;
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
            let (mut uses, mut met) = (vec![0; stems.lemmas.len()], Vec::new());
            for document in text.words.documents() {
                let tokens = &text.words.tokens[text.words.document_span(document)];
                for word in tokens.iter().filter_map(|token| of_form[token.form().index()]) {
                    met.extend((uses[word.index()] == 0).then_some(word.index()));
                    uses[word.index()] += 1;
                }
                met.drain(..)
                    .for_each(|word| lists.add(word, (document, std::mem::take(&mut uses[word]))));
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

impl Corpus {
    /// Builds the search index now, so that the first query is as quick as the rest.
    pub fn prepare_search(&self) {
        self.postings();
    }

    pub(super) fn postings(&self) -> &Postings {
        self.postings.get_or_init(|| Postings::new(&self.text))
    }
}
