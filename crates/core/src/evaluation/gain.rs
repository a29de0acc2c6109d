//! How good the top of a ranked list is.

use crate::DocId;

/// Normalised discounted cumulative gain (Järvelin & Kekäläinen 2002) of the first `depth`
/// documents, where each relevant one gains 1.
pub fn ndcg(ranking: &[DocId], relevant: &[DocId], depth: usize) -> f64 {
    let gain = |place: usize| 1.0 / libm::log2(place as f64 + 2.0);
    let found = ranking.iter().take(depth).enumerate().filter(|(_, it)| relevant.contains(it));
    let ideal: f64 = (0..relevant.len().min(depth)).map(gain).sum();
    found.fold(0.0, |sum, (place, _)| sum + gain(place)) / ideal.max(1.0)
}

#[test]
fn a_later_place_gains_less() {
    let [a, b, c] = [0, 1, 2].map(DocId);
    assert_eq!(
        [ndcg(&[a, b], &[a], 10), ndcg(&[a, b, c], &[c], 10), ndcg(&[a, b], &[b], 1)],
        [1.0, 0.5, 0.0]
    );
}
