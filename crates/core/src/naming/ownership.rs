//! A name belongs to the group whose extent it has: "football" is no name for all of sport.

use libm::logf;

use super::Namer;
use super::nest::Nest;
use super::score::Proposal;

/// What it costs to fit another group's extent better, and to be one part's word, per log ratio.
const EXTENT_COST: f32 = 2.5;
const LOUDNESS_COST: f32 = 5.0;
/// One part may use a name this many times more than the rest does at no cost.
const LOUDNESS: f32 = 1.5;
/// The fittest headings are so general that uneven use says less against them.
const VERY_GENERAL: f32 = 6.5;
const VERY_GENERAL_LOUDNESS: f32 = 4.5;

/// Lowers the odds of each group's proposals where they fit another group better.
pub(super) fn discount(proposals: &mut [Vec<Proposal>], nest: &Nest, namer: &Namer) {
    let mut claims: Vec<Vec<(usize, Proposal)>> = vec![Vec::new(); namer.candidates.len()];
    for (group, own) in proposals.iter().enumerate() {
        own.iter().for_each(|&one| claims[one.candidate].push((group, one)));
    }
    for (group, own) in proposals.iter_mut().enumerate() {
        let size = nest.size(group);
        for one in own {
            let is_very_general = namer.fitness(one.candidate) >= Some(VERY_GENERAL);
            let allowed = if is_very_general { VERY_GENERAL_LOUDNESS } else { LOUDNESS };
            let (mut nearest, mut loudness) = (0.0f32, allowed);
            for &(other, theirs) in &claims[one.candidate] {
                nearest = nearest.max(theirs.extent);
                let part = nest.size(other);
                let is_main_part =
                    (0.25 * size..0.75 * size).contains(&part) && nest.holds(group, other);
                if is_main_part && theirs.odds > 0.0 {
                    let in_rest = (one.uses - theirs.uses + 1.0) / (size - part) + 0.01;
                    loudness = loudness.max(theirs.uses / part / in_rest);
                }
            }
            one.odds -= EXTENT_COST * logf((nearest + 0.01) / (one.extent + 0.01));
            one.odds -= LOUDNESS_COST * logf(loudness / allowed);
        }
    }
}
