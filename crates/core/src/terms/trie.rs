use rustc_hash::FxHashMap;

use crate::ids::LemmaId;

/// Numbers runs of lemmas. A single lemma keeps its own number, and longer runs come after them.
pub(super) struct Trie {
    edges: FxHashMap<u64, u32>,
    lemmas: usize,
}

impl Trie {
    pub fn new(lemmas: usize, expected_runs: usize) -> Self {
        Self {
            edges: FxHashMap::with_capacity_and_hasher(expected_runs, Default::default()),
            lemmas,
        }
    }

    pub fn len(&self) -> usize {
        self.lemmas + self.edges.len()
    }

    #[inline]
    pub fn step(&self, run: usize, lemma: LemmaId) -> Option<usize> {
        self.edges.get(&edge(run, lemma)).map(|&longer| longer as usize)
    }

    #[inline]
    pub fn grow(&mut self, run: usize, lemma: LemmaId) -> usize {
        let next = self.len() as u32;
        *self.edges.entry(edge(run, lemma)).or_insert(next) as usize
    }
}

#[inline]
fn edge(run: usize, lemma: LemmaId) -> u64 {
    (run as u64) << 32 | u64::from(lemma.0)
}
