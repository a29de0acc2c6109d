//! Themes of one size, found without regard to any broader ones: clusters first, and then names.

use super::{Ground, SHARD, Theme};
use crate::base::ranking::best;
use crate::naming::{NameEvidence, Pool};
use crate::neighbourhoods::{Groups, nearest_of};
use crate::vectors::{Dense, add_scaled};

const ROUNDS: usize = 5;
const PHRASES_PER_CLUSTER: usize = 12;
/// How much a name gains by telling its cluster from the others.
const CONTRAST: f32 = 1.5;
/// A cluster that no name is this likely to be true of is no theme.
const LEAST_TRUTH: f32 = 0.3;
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

    let pairs = verdicts.truth.flat().iter().zip(verdicts.contrast.flat()).zip(0..);
    let likely = pairs.filter(|((truth, _), _)| **truth >= LEAST_TRUTH);
    let ranked = best(
        likely.map(|((truth, contrast), at)| (truth * (1.0 + CONTRAST * contrast), at)),
        usize::MAX,
    );
    let mut theme_of = vec![None; members.len()];
    for (cluster, name) in
        ranked.into_iter().map(|(_, at)| (at / pool.names.len(), pool.names[at % pool.names.len()]))
    {
        let is_taken =
            |theme: &Theme| names.are_alike(theme.name, name) || names.covers(name, theme.name);
        let is_barred = names.names[name as usize].may_be_person
            && !is_mostly_used(ground, name, &members[cluster]);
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

fn is_mostly_used(ground: &Ground, name: u32, places: &[u32]) -> bool {
    let uses = |place: &&u32| ground.names.used.get(**place as usize).contains(&name);
    3 * places.iter().filter(uses).count() > 2 * places.len()
}

impl Ground {
    /// For each group of places: its mean, and the share of it that uses each of the pool's names.
    pub fn describe(&self, pool: &Pool, groups: &[Vec<u32>]) -> (Dense, Dense) {
        let share = |group: usize| 1.0 / groups[group].len() as f32;
        let means = Dense::filled(groups.len(), self.vectors.width(), |group, mean| {
            let points = groups[group].iter().map(|&place| &self.vectors.sample[place as usize]);
            points.for_each(|point| add_scaled(mean, share(group), point));
        });
        let usage = Dense::filled(groups.len(), pool.names.len(), |group, usage| {
            let used = pool.used(&groups[group]);
            used.iter().flatten().for_each(|&name| usage[name as usize] += share(group));
        });
        (means, usage)
    }

    /// The evidence for a label as the name of the texts at `places`, if it is a possible name.
    pub fn evidence(&self, label: &str, places: Vec<u32>) -> Option<NameEvidence> {
        let all = 0..self.names.names.len() as u32;
        let name = all
            .clone()
            .find(|&it| self.names.names[it as usize].label.eq_ignore_ascii_case(label))?;
        let pool = Pool::of(
            &self.names,
            all.filter(|&it| it == name || self.names.broader(it).contains(&name)).collect(),
        );
        let (means, usage) = self.describe(&pool, &[places]);
        Some(
            pool.evidence(&self.vectors, &means[0], &usage[0])
                [pool.names.binary_search(&name).ok()?],
        )
    }
}
