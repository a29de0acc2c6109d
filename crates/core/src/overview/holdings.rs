//! From a theme's texts to the documents that it lists.

use crate::base::lists::Lists;
use crate::{Corpus, DocId, PassageId};

/// Passages are stray if they are under one in so many.
const STRAY: usize = 5;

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
    /// is left out if it has only a stray one here and the theme has far more of another.
    pub fn documents(&self, texts: &[u32]) -> Vec<DocId> {
        let runs = texts.chunk_by(|&a, &b| self.owner(a) == self.owner(b));
        let longest = runs.clone().map(<[u32]>::len).max().unwrap_or(0);
        let is_real = |run: &&[u32]| {
            STRAY * run.len() >= longest.min(self.text_counts[self.owner(run[0])] as usize)
        };
        runs.filter(is_real).flat_map(|run| self.copies.get(self.owner(run[0]))).copied().collect()
    }

    /// The documents that are wholly one of these texts, in no order.
    pub fn secondary(&self, guests: &[u32]) -> Vec<DocId> {
        let owners = guests.iter().map(|&text| self.owner(text));
        owners
            .filter(|&it| self.text_counts[it] == 1)
            .flat_map(|it| self.copies.get(it))
            .copied()
            .collect()
    }

    fn owner(&self, text: u32) -> usize {
        self.owners[text as usize].index()
    }
}
