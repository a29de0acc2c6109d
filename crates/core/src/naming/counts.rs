//! How many texts of each cell have each term.

use crate::base::ranking::best;
use crate::{Corpus, PassageId, TermId};

pub(super) struct Counts {
    pub cells: Vec<Cell>,
    /// By term: how many texts have it.
    pub totals: Vec<u32>,
    pub texts: f32,
}

pub(super) struct Cell {
    pub size: f32,
    pub terms: Vec<Count>,
}

pub(super) struct Count {
    pub term: TermId,
    pub texts: u32,
    pub titles: u32,
    last_text: u32,
}

impl Counts {
    pub fn new(corpus: &Corpus, cells: &[Vec<&[PassageId]>]) -> Self {
        let mut totals = vec![0; corpus.term_count()];
        let mut places = vec![u32::MAX; corpus.term_count()];
        let count = |texts: &Vec<&[PassageId]>| {
            let mut terms: Vec<Count> = Vec::new();
            for (text, passages) in (0..).zip(texts) {
                for &passage in *passages {
                    let in_title = corpus.passage(passage).in_title;
                    for &term in corpus.fresh_terms_in(passage) {
                        let place = &mut places[term.index()];
                        if *place == u32::MAX {
                            *place = terms.len() as u32;
                            terms.push(Count { term, texts: 0, titles: 0, last_text: u32::MAX });
                        }
                        let count = &mut terms[*place as usize];
                        let is_first = std::mem::replace(&mut count.last_text, text) != text;
                        count.texts += u32::from(is_first);
                        count.titles += u32::from(is_first && in_title);
                    }
                }
            }
            for count in &terms {
                places[count.term.index()] = u32::MAX;
                totals[count.term.index()] += count.texts;
            }
            Cell { size: texts.len() as f32, terms }
        };
        let cells: Vec<Cell> = cells.iter().map(count).collect();
        Self { texts: cells.iter().map(|cell| cell.size).sum(), cells, totals }
    }

    /// The terms that recur in a cell and are most above their usual rate, with weights.
    pub fn typical(&self, cell: &Cell, most: usize) -> Vec<(f32, TermId)> {
        let weigh = |count: &Count| {
            let usual = self.totals[count.term.index()] as f32 / self.texts;
            let excess = (count.texts as f32 / cell.size).sqrt() - usual.sqrt();
            (excess > 0.0)
                .then(|| (excess * libm::logf(1.0 + 1.0 / usual).sqrt(), count.term.index()))
        };
        let typical =
            best(cell.terms.iter().filter(|count| count.texts >= 2).filter_map(weigh), most);
        typical.into_iter().map(|(weight, term)| (weight, TermId::at(term))).collect()
    }
}
