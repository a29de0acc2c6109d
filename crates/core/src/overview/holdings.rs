//! From a theme's texts to the documents that it lists.

use crate::base::lists::Lists;
use crate::{Corpus, DocId, PassageId};

pub(super) struct Holdings {
    /// Each text's document, ascending.
    owners: Vec<DocId>,
    /// By document: how many texts it has, and it with its copies in the scope.
    text_counts: Vec<u32>,
    copies: Lists<DocId>,
}

impl Holdings {
    pub fn new(corpus: &Corpus, texts: &Lists<PassageId>, scope: &[DocId]) -> Self {
        let count = corpus.documents().len();
        let owner = |text: &[PassageId]| {
            text.first().map_or_else(DocId::default, |&first| {
                corpus.original(corpus.passage(first).document)
            })
        };
        let owners: Vec<DocId> = texts.iter().map(owner).collect();
        let mut text_counts = vec![0; count];
        (owners.iter().zip(texts.iter()))
            .for_each(|(owner, text)| text_counts[owner.index()] += u32::from(!text.is_empty()));
        let copies = Lists::grouped(count, |copies| {
            scope
                .iter()
                .for_each(|&document| copies.add(corpus.original(document).index(), document));
        });
        Self { owners, text_counts, copies }
    }

    /// The documents of these texts (ascending), in no order. Where texts are passages, a document
    /// is left out if it and the theme have only a stray one in common.
    pub fn documents(&self, texts: &[u32]) -> Vec<DocId> {
        let owner = |text: &u32| self.owners[*text as usize].index();
        let runs = texts.chunk_by(|a, b| owner(a) == owner(b));
        let is_real = |run: &&[u32]| {
            5 * run.len() >= texts.len().min(self.text_counts[owner(&run[0])] as usize)
        };
        runs.filter(is_real).flat_map(|run| self.copies.get(owner(&run[0]))).copied().collect()
    }
}
