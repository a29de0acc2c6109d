//! The paper's method 1: a theme generalises another when its words generalise the other's.

use super::Themes;
use crate::base::lists::Lists;
use crate::graph::subsumption::{self, Overlap, Rule, Subsumption};
use crate::{Corpus, TermId};

/// A theme has this many words for each of the finest themes that would fill it.
const WORDS_PER_FINEST: usize = 12;
/// A word is a theme's only if this percentage of the parts that use it are in the theme. Football
/// would otherwise have "sport" among its words, and so generalise all of Sport's.
const OWN_PERCENT: u32 = 40;
/// S1: the parent's words generalise more than this percentage of the child's...
const S1: usize = 50;
/// ...and S2: the child's words generalise less than this percentage of the parent's.
const S2: usize = 40;

impl Themes {
    /// Each theme's most frequent terms, weighed by how much more it uses them than others do.
    pub(super) fn frequent_terms(&self, corpus: &Corpus) -> Vec<Vec<TermId>> {
        let count = |parts: &mut dyn Iterator<Item = usize>| {
            let mut counts = vec![(0u32, usize::MAX); corpus.term_count()];
            for part in parts {
                for term in self.parts.terms(corpus, part..part + 1) {
                    let (count, last) = &mut counts[term.index()];
                    *count += u32::from(std::mem::replace(last, part) != part);
                }
            }
            counts
        };
        let overall = count(&mut (0..self.parts.len()));
        let finest = self.scales.scales.last().map_or(1, ExactSizeIterator::len);
        let best = |theme: usize| {
            let members = &self.scales.themes[theme].texts;
            let here = count(&mut members.iter().map(|&part| part as usize));
            let share = members.len() as f32 / self.parts.len() as f32;
            let score = |term: usize| {
                let (uses, expected) = (here[term].0 as f32, overall[term].0 as f32 * share);
                (uses * libm::logf(uses / expected), TermId::at(term))
            };
            let is_own = |&term: &usize| {
                here[term].0 >= 2 && 100 * here[term].0 >= OWN_PERCENT * overall[term].0
            };
            let own = (0..here.len()).filter(is_own);
            let mut scored: Vec<_> = own.map(score).filter(|term| term.0 > 0.0).collect();
            scored.sort_by(|a, b| b.0.total_cmp(&a.0));
            let wanted = WORDS_PER_FINEST * (share * finest as f32).ceil() as usize;
            scored.into_iter().take(wanted).map(|(_, term)| term).collect()
        };
        (0..self.scales.len()).map(best).collect()
    }
}

/// Each pair of themes that meets the rule, with how many of the child's `words` the parent's
/// generalise. A word generalises itself, and those that it subsumes in `units_with`.
pub(super) fn links(
    words: &[Vec<TermId>],
    units_with: &Lists<u32>,
    units: u32,
    strictness: u8,
) -> Vec<Subsumption> {
    let mut pool = words.concat();
    pool.sort();
    pool.dedup();
    let position = |term: &TermId| pool.partition_point(|other| other < term);
    let sets: Vec<&[u32]> = pool.iter().map(|term| units_with.get(term.index())).collect();
    let mut narrower: Vec<Vec<usize>> = (0..pool.len()).map(|word| vec![word]).collect();
    for link in subsumption::links(&sets, units, Rule { percent: strictness, significant: true }) {
        narrower[link.parent].push(link.child);
    }
    let words: Vec<Vec<usize>> =
        words.iter().map(|own| own.iter().map(position).collect()).collect();
    let reach = |own: &Vec<usize>| {
        let mut reached = vec![false; pool.len()];
        own.iter().flat_map(|&word| &narrower[word]).for_each(|&word| reached[word] = true);
        reached
    };
    let reaches: Vec<Vec<bool>> = words.iter().map(reach).collect();
    let generalised =
        |by: usize, theme: usize| words[theme].iter().filter(|&&word| reaches[by][word]).count();

    let mut links = Vec::new();
    for parent in 0..words.len() {
        let reached = reaches[parent].iter().filter(|&&is| is).count();
        for child in 0..words.len() {
            let (x, y) = (generalised(parent, child), generalised(child, parent));
            let [shared, of, reached, universe] =
                [x, words[child].len(), reached, pool.len()].map(|n| n as u32);
            if 100 * x > S1 * words[child].len()
                && 100 * y < S2 * words[parent].len()
                && (Overlap { shared, child: of, parent: reached, universe }).is_significant(1)
            {
                links.push(Subsumption { parent, child, shared });
            }
        }
    }
    links
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_theme_is_under_the_one_whose_words_subsume_most_of_its_own() {
        // Term 0 is in units 0 to 39, and terms 1 to 4 each in ten of those. Others stand alone.
        let mut units_with = Lists::default();
        units_with.push(0..40);
        (1..40).for_each(|term| units_with.push(10 * (term - 1)..10 * term));
        let theme = |terms: &[u32]| terms.iter().copied().map(TermId).collect::<Vec<_>>();
        let words = [
            theme(&[0, 5, 6]),
            theme(&[1, 2, 3, 4, 7]),
            theme(&[1, 2, 8, 9]),
            theme(&(10..40).collect::<Vec<_>>()),
        ];
        // x is 4/5 for theme 1, but only 2/4 for theme 2.
        assert_eq!(
            links(&words, &units_with, 400, 80),
            [Subsumption { parent: 0, child: 1, shared: 4 }]
        );
    }
}
