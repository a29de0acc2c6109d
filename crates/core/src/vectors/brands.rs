//! The names that short texts are most often about.
//!
//! An encoder knows a product or a tool only by the pieces of its name, so it puts "Drupal menu"
//! nearer to "Magento menu" than to "Drupal cache". A coordinate for each name keeps them apart.

use crate::base::lists::Lists;
use crate::base::ranking::best;
use crate::text::Entry;
use crate::texts::Texts;
use crate::{Corpus, TermId};

/// How many names have a coordinate.
pub(super) const BRANDS: usize = 32;
/// Each is in at least one text of so many.
const ONE_IN: usize = 100;

/// By text: the coordinates of the names that it has. A long text names much that it is not about,
/// and outside English a name cannot be told from a word, so those have none.
pub(super) fn brands(corpus: &Corpus, texts: &Texts) -> Lists<u32> {
    let is_name = |term: &TermId| {
        let term = corpus.term(*term);
        let is_unlisted = term.length() == 1 && term.general_frequency <= Entry::UNLISTED.frequency;
        term.is_name || is_unlisted
    };
    let mut uses = vec![0; corpus.term_count()];
    for &text in texts.sample().iter().filter(|_| texts.are_short && texts.are_english) {
        texts.terms(corpus, text).filter(is_name).for_each(|term| uses[term.index()] += 1);
    }
    let least = (texts.sample().len() / ONE_IN).max(3);
    let common = uses.into_iter().zip(0..).filter(|it| it.0 >= least);
    let common = best(common.map(|(uses, term)| (uses as f32, term)), BRANDS);
    let coordinate = |term: TermId| common.iter().position(|it| it.1 == term.index());
    let mut brands = Lists::default();
    for text in 0..texts.len() as u32 {
        let terms = (!common.is_empty()).then(|| texts.terms(corpus, text)).into_iter().flatten();
        brands.push(terms.filter_map(coordinate).map(|it| it as u32));
    }
    brands
}
