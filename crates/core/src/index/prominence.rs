//! Which of a concept's documents say most of it.

use super::bm25::saturated;
use crate::base::lists::Lists;
use crate::{Corpus, DocId, TermId, parallel};

const SHARD_DOCUMENTS: usize = 1024;

impl Corpus {
    /// For each set of documents (ascending) and terms: the documents, with those first whose title
    /// and best passage say most of the terms. Each document is read once, however many sets have it.
    pub fn rank_by_terms(&self, sets: &[(&[DocId], &[TermId])]) -> Vec<Vec<DocId>> {
        let (mut slots, mut slot_count) = (vec![0; self.term_count()], 1);
        for term in sets.iter().flat_map(|(_, terms)| *terms) {
            if slots[term.index()] == 0 {
                (slots[term.index()], slot_count) = (slot_count, slot_count + 1);
            }
        }
        let count = self.documents().len();
        let sets_of = Lists::<u32>::grouped(count, |lists| {
            for (set, (documents, _)) in (0..).zip(sets) {
                documents.iter().for_each(|document| lists.add(document.index(), set));
            }
        });
        let score_shard = |shard: usize| {
            let (mut uses, mut scores) = (vec![Uses::default(); slot_count as usize], Vec::new());
            let documents = parallel::shard(shard, SHARD_DOCUMENTS, count);
            for document in documents.filter(|&it| !sets_of.get(it).is_empty()).map(DocId::at) {
                self.count_uses(document, &slots, &mut uses);
                let of_term =
                    |term: &TermId| uses[slots[term.index()] as usize].prominence(document);
                let of_set =
                    |&set: &u32| (set, sets[set as usize].1.iter().map(of_term).sum(), document);
                scores.extend(sets_of.get(document.index()).iter().map(of_set));
            }
            scores
        };
        let mut scored: Vec<Vec<(f32, DocId)>> =
            sets.iter().map(|set| Vec::with_capacity(set.0.len())).collect();
        parallel::stream(count.div_ceil(SHARD_DOCUMENTS), score_shard, |_, scores| {
            scores.into_iter().for_each(|(set, score, id)| scored[set as usize].push((score, id)));
        });
        parallel::update(&mut scored, 1, |_, set| set[0].sort_by(|a, b| b.0.total_cmp(&a.0)));
        scored.into_iter().map(|set| set.into_iter().map(|(_, id)| id).collect()).collect()
    }

    /// Slot 0 takes the terms that no set wants.
    fn count_uses(&self, document: DocId, slots: &[u32], uses: &mut [Uses]) {
        for passage in self.passages(document) {
            let in_title = self.passage(passage).in_title;
            for term in self.terms_in(passage) {
                let uses = &mut uses[slots[term.index()] as usize];
                if uses.document != Some(document) {
                    *uses = Uses { document: Some(document), ..Uses::default() };
                }
                uses.run = if uses.passage == passage.0 { uses.run + 1 } else { 1 };
                (uses.passage, uses.total) = (passage.0, uses.total + 1);
                let most = if in_title { &mut uses.in_title } else { &mut uses.in_best_passage };
                *most = uses.run.max(*most);
            }
        }
    }
}

/// One term's uses in the latest document that has it.
#[derive(Clone, Copy, Default)]
struct Uses {
    document: Option<DocId>,
    /// The latest passage that has it, and how often.
    passage: u32,
    run: u32,
    in_title: u32,
    in_best_passage: u32,
    total: u32,
}

impl Uses {
    fn prominence(&self, document: DocId) -> f32 {
        if self.document != Some(document) {
            return 0.0;
        }
        let total = self.total as f32;
        saturated(self.in_title, 1.0) + saturated(self.in_best_passage, 1.0) + total / (total + 4.0)
    }
}
