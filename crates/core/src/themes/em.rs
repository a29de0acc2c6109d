//! The aspect model P(t|d) = Σ P(t|C) P(C|d), fitted by expectation maximisation.
//!
//! P(C|t) is proportional to P(t|C) times the size of C. One more aspect, fixed at the words'
//! overall frequencies, explains what every document says and so attaches it to no concept.

use crate::parallel;
use crate::vectors::{Rows, add_scaled, dot, spread};

/// Rounds that re-estimate both P(t|C) and P(C|d), on a sample of at most so many documents.
const ROUNDS: usize = 4;
const SAMPLE: usize = 10_000;
/// Rounds that then estimate P(C|d) for every document.
const FINAL_ROUNDS: usize = 4;
/// The share of all words that the common aspect explains.
const COMMON_SHARE: f32 = 0.5;
/// The share of P(C|d) and P(t|C) that starts spread over everything: EM never leaves a zero.
const DOUBT: f32 = 0.3;
/// A word in fewer documents only ties them to where they started.
const FEWEST_DOCUMENTS: u32 = 3;
const SHARD: usize = 1024;

/// Concepts are handled this many at a time, as one vector.
const BLOCK: usize = 64;
type Block = [f32; BLOCK];

/// Hands `read` the P(C|d) of each row of `documents`, starting from the shares in `start`.
pub(super) fn attach<T: Send>(
    documents: &Rows,
    start: &[Vec<(usize, f32)>],
    concepts: usize,
    read: impl Fn(&[f32]) -> T + Send + Sync,
) -> Vec<T> {
    let sample: Vec<usize> = spread(documents.len(), SAMPLE).collect();
    let mut model = Model::new(documents, &sample, start, concepts);
    let mut mixtures: Vec<_> = sample.iter().map(|&row| model.mixture(&start[row])).collect();
    for _ in 0..ROUNDS {
        let mut expected = vec![[0.0; BLOCK]; model.words.len()];
        for (&row, mixture) in sample.iter().zip(&mut mixtures) {
            model.improve(documents.row(row), mixture, Some(&mut expected));
        }
        let factors = expected.as_flattened();
        model.words.as_flattened_mut().iter_mut().zip(factors).for_each(|(p, f)| *p *= f);
        model.normalise();
    }

    let estimate = |row: usize| {
        let mut mixture = model.mixture(&start[row]);
        (0..FINAL_ROUNDS).for_each(|_| model.improve(documents.row(row), &mut mixture, None));
        read(&mixture.as_flattened()[..concepts])
    };
    let shards = parallel::map(documents.len().div_ceil(SHARD), |shard| {
        parallel::shard(shard, SHARD, documents.len()).map(estimate).collect::<Vec<_>>()
    });
    shards.into_iter().flatten().collect()
}

struct Model {
    concepts: usize,
    /// Blocks for each word.
    width: usize,
    /// Each word's first block in `words`, and its weighted probability in the common aspect.
    columns: Vec<Option<(usize, f32)>>,
    /// P(t|C).
    words: Vec<Block>,
}

impl Model {
    fn new(rows: &Rows, sample: &[usize], start: &[Vec<(usize, f32)>], concepts: usize) -> Self {
        let mut totals = vec![(0, 0); rows.word_count()];
        for &(word, count) in sample.iter().flat_map(|&row| rows.row(row)) {
            let (documents, occurrences) = &mut totals[word as usize];
            *documents += 1;
            *occurrences += count;
        }
        let all_words: u32 = totals.iter().map(|total| total.1).sum();
        let width = concepts.div_ceil(BLOCK);
        let mut model = Self { concepts, width, columns: Vec::new(), words: Vec::new() };
        for (documents, occurrences) in totals {
            let common =
                occurrences as f32 / all_words as f32 * COMMON_SHARE / (1.0 - COMMON_SHARE);
            let used = documents >= FEWEST_DOCUMENTS;
            model.columns.push(used.then_some((model.words.len(), common)));
            let doubt = [occurrences as f32 * DOUBT / concepts as f32; BLOCK];
            model.words.extend(std::iter::repeat_n(doubt, if used { width } else { 0 }));
        }
        for &row in sample {
            for &(word, count) in rows.row(row) {
                let Some((first, _)) = model.columns[word as usize] else { continue };
                for &(concept, share) in &start[row] {
                    model.words[first..].as_flattened_mut()[concept] += count as f32 * share;
                }
            }
        }
        model.normalise();
        model
    }

    fn mixture(&self, start: &[(usize, f32)]) -> Vec<Block> {
        let mut mixture = vec![[0.0; BLOCK]; self.width];
        let shares = mixture.as_flattened_mut();
        shares[..self.concepts].fill(DOUBT / self.concepts as f32);
        start.iter().for_each(|&(concept, share)| shares[concept] += share * (1.0 - DOUBT));
        mixture
    }

    /// One round for one document. `expected` gathers the factors by which P(t|C) grows.
    fn improve(
        &self,
        row: &[(u32, u32)],
        mixture: &mut [Block],
        mut expected: Option<&mut [Block]>,
    ) {
        let mut factors = vec![[0.0; BLOCK]; self.width];
        for &(word, count) in row {
            let Some((first, common)) = self.columns[word as usize] else { continue };
            let given_concept = &self.words[first..first + self.width];
            let likelihood: f32 = given_concept.iter().zip(&*mixture).map(|(a, b)| dot(a, b)).sum();
            let weight = count as f32 / (likelihood + common);
            for block in 0..self.width {
                add_scaled(&mut factors[block], weight, &given_concept[block]);
                if let Some(expected) = &mut expected {
                    add_scaled(&mut expected[first + block], weight, &mixture[block]);
                }
            }
        }
        let total: f32 = factors.iter().zip(&*mixture).map(|(a, b)| dot(a, b)).sum();
        if total > 0.0 {
            let shares = mixture.as_flattened_mut().iter_mut();
            shares.zip(factors.as_flattened()).for_each(|(share, factor)| *share *= factor / total);
        }
    }

    /// Makes each concept's P(t|C) sum to 1.
    fn normalise(&mut self) {
        let mut totals = vec![[f32::MIN_POSITIVE; BLOCK]; self.width];
        for word in self.words.chunks(self.width) {
            totals.iter_mut().zip(word).for_each(|(total, block)| add_scaled(total, 1.0, block));
        }
        for word in self.words.chunks_mut(self.width) {
            let probabilities = word.as_flattened_mut().iter_mut();
            probabilities.zip(totals.as_flattened()).for_each(|(p, total)| *p /= total);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Twenty documents on each of two subjects, then `last`, which starts in the first concept.
    fn shares_of(last: impl IntoIterator<Item = u32>) -> Vec<f32> {
        let mut documents = Rows::new(20);
        let mut start = Vec::new();
        for subject in (0..40u32).map(|row| row % 2) {
            documents.push(10 * subject..10 * subject + 10);
            start.push(vec![(subject as usize, 1.0)]);
        }
        documents.push(last);
        start.push(vec![(0, 1.0)]);
        attach(&documents, &start, 2, <[f32]>::to_vec).pop().unwrap()
    }

    #[test]
    fn a_document_that_starts_in_the_wrong_concept_moves() {
        assert!(shares_of(10..20)[1] > 0.95);
    }

    #[test]
    fn a_document_on_two_subjects_is_shared() {
        let shares = shares_of(5..15);
        assert!(shares.iter().all(|share| (share - 0.5).abs() < 0.1), "{shares:?}");
    }

    #[test]
    fn a_document_with_no_known_word_stays() {
        assert!(shares_of([])[0] > 0.8);
    }
}
