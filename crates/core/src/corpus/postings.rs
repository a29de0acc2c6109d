use super::Spellings;
use crate::base::lists::{Filler, Lists};
use crate::text::{Text, Token};
use crate::{Corpus, DocId, Preset, WordId};

/// Each word's documents, with its uses in each. Figures and the parts of compounds count too.
pub(crate) struct Postings {
    lists: Lists<(DocId, u32)>,
    pub spellings: Spellings,
}

impl Postings {
    fn new(text: &Text, preset: Preset) -> Self {
        let spellings = Spellings::new(text, preset);
        let words = spellings.word_count(text);
        let lists = Lists::grouped(words, |lists| {
            let mut counter = Counter { uses: vec![0; words], used: Vec::new() };
            for document in text.words.documents() {
                let tokens = &text.words.tokens[text.words.document_span(document)];
                counter.list(document, tokens, &spellings, lists);
            }
        });
        Self { lists, spellings }
    }

    pub fn of(&self, word: WordId) -> &[(DocId, u32)] {
        self.lists.get(word.index())
    }
}

struct Counter {
    /// By word. All zero between documents.
    uses: Vec<u32>,
    used: Vec<WordId>,
}

impl Counter {
    #[inline(never)]
    fn list(
        &mut self,
        document: DocId,
        tokens: &[Token],
        spellings: &Spellings,
        lists: &mut Filler<(DocId, u32)>,
    ) {
        tokens.iter().flat_map(|&token| spellings.words(token)).for_each(|word| {
            self.uses[word.index()] += 1;
            if self.uses[word.index()] == 1 {
                self.used.push(word);
            }
        });
        for word in self.used.drain(..) {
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
        self.postings.get_or_init(|| Postings::new(&self.text, self.preset))
    }
}
