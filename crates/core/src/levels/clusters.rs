//! Themes of one size, found without regard to any broader ones: clusters first, and then names.

use super::{Ground, SHARD, Theme};
use crate::base::ranking::best;
use crate::naming::Pool;
use crate::neighbourhoods::{Groups, nearest_of};

const ROUNDS: usize = 5;
const PHRASES_PER_CLUSTER: usize = 12;
/// How much a name gains by telling its cluster from the others.
const CONTRAST: f32 = 1.5;
const LEAST_TEXTS: usize = 3;

/// Adds at most `count` themes, whose names are like none of those before them.
pub(crate) fn add_clusters(themes: &mut Vec<Theme>, ground: &Ground, count: usize) {
    let Ground { texts, vectors, names, neighbourhoods } = ground;
    let smoothed = neighbourhoods.means(&vectors.sample, usize::MAX).normalised();
    let Groups { members, centres } = Groups::find(&smoothed, count, ROUNDS);
    let telling = members.iter().flat_map(|places| names.telling(places, PHRASES_PER_CLUSTER));
    let pool =
        Pool::gather(names, telling.collect(), centres.iter().map(|it| &it[vectors.named()..]));
    let (means, usage) = ground.describe(&pool, &members);
    let verdicts = pool.judge(vectors, &means, &usage, &vectors.sample.mean());

    let is_likely = |&(_, at): &(f32, usize)| {
        names.is_likely(
            pool.names[at % pool.names.len()],
            verdicts.truth.flat()[at],
            usage.flat()[at],
        )
    };
    let worth = verdicts.worth(CONTRAST);
    let ranked = best(worth.flat().iter().copied().zip(0..).filter(is_likely), usize::MAX);
    let mut theme_of = vec![None; members.len()];
    for (cluster, name) in
        ranked.into_iter().map(|(_, at)| (at / pool.names.len(), pool.names[at % pool.names.len()]))
    {
        let is_taken =
            |theme: &Theme| names.are_alike(theme.name, name) || names.covers(name, theme.name);
        let is_barred = names.names[name as usize].may_be_person
            && 3.0 * names.usage(name, &members[cluster]) <= 2.0;
        if theme_of[cluster].is_none()
            && members[cluster].len() >= LEAST_TEXTS
            && !is_barred
            && !themes.iter().any(is_taken)
        {
            theme_of[cluster] = Some(themes.len());
            themes.push(Theme::new(ground, name, members[cluster].clone(), None, themes));
        }
    }
    for shard in texts.rest().chunks(8 * SHARD) {
        for (&text, cluster) in shard.iter().zip(nearest_of(&centres, &vectors.of(shard))) {
            cluster.and_then(|it| theme_of[it]).inspect(|&theme| themes[theme].texts.push(text));
        }
    }
    theme_of.into_iter().flatten().for_each(|theme| themes[theme].texts.sort_unstable());
}
