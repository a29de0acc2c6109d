//! Texts that had no part in making a menu go down the menus one by one.

use super::group::centred;
use super::sorter::{Placing, Sorter};
use super::{Ground, SHARD, Theme};
use crate::base::lists::Lists;
use crate::vectors::Dense;
use crate::{Corpus, parallel};

/// A text in a theme, and whether its main theme is another.
type Member = (usize, u32, bool);

/// Adds the texts outside the sample, and those of its places that have a second theme to that.
pub(super) fn sort(
    corpus: &Corpus,
    ground: &Ground,
    themes: &mut [Theme],
    top: &Sorter,
    guests: &[(u32, usize)],
) {
    let shards: Vec<&[u32]> = ground.texts.rest().chunks(SHARD).collect();
    let mut found = parallel::map(shards.len(), |shard| {
        let batch = Batch::new(corpus, ground, shards[shard], ground.vectors.of(shards[shard]));
        let all: Vec<usize> = (0..batch.texts.len()).collect();
        let mut members = Vec::new();
        let placings = batch.sort(top, &all);
        for (theme, is_guest) in
            (0..top.names.len()).flat_map(|theme| [(theme, false), (theme, true)])
        {
            let is_in = |at: &usize| {
                Some(theme) == if is_guest { placings[*at].second } else { placings[*at].main }
            };
            batch.descend(
                themes,
                theme,
                all.iter().copied().filter(is_in).collect(),
                is_guest,
                &mut members,
            );
        }
        members
    });
    let places = guests.iter().map(|&(place, _)| place as usize);
    let texts: Vec<u32> = places.clone().map(|place| ground.texts.sample()[place]).collect();
    let points =
        Dense::of(ground.vectors.width(), places.map(|place| &ground.vectors.sample[place]));
    let (batch, mut members) = (Batch::new(corpus, ground, &texts, points), Vec::new());
    for theme in 0..top.names.len() {
        let own = (0..guests.len()).filter(|&at| guests[at].1 == theme).collect();
        batch.descend(themes, theme, own, true, &mut members);
    }
    found.push(members);
    for (theme, text, is_guest) in found.into_iter().flatten() {
        themes[theme].texts.push(text);
        themes[theme].guests.extend(is_guest.then_some(text));
    }
    for theme in themes {
        theme.texts.sort_unstable();
        theme.guests.sort_unstable();
    }
}

/// Texts that are sorted by themselves, without their neighbours.
struct Batch<'a> {
    ground: &'a Ground,
    texts: &'a [u32],
    points: Dense,
    used: Lists<u32>,
}

impl<'a> Batch<'a> {
    fn new(corpus: &Corpus, ground: &'a Ground, texts: &'a [u32], points: Dense) -> Self {
        let mut used = Lists::default();
        for &text in texts {
            used.push(
                ground.texts.terms(corpus, text).filter_map(|term| ground.names.of_term(term)),
            );
        }
        Self { ground, texts, points, used }
    }

    fn sort(&self, sorter: &Sorter, some: &[usize]) -> Vec<Placing> {
        let points = Dense::filled(some.len(), self.points.width(), |at, point| {
            centred(point, &self.points[some[at]], &sorter.centre);
        });
        sorter.sort(self.ground, &points, |at| self.used.get(some[at]), None)
    }

    fn descend(
        &self,
        themes: &[Theme],
        theme: usize,
        some: Vec<usize>,
        is_guest: bool,
        members: &mut Vec<Member>,
    ) {
        members.extend(some.iter().map(|&at| (theme, self.texts[at], is_guest)));
        let Some((first, sorter)) = themes[theme].menu.as_ref().filter(|_| !some.is_empty()) else {
            return;
        };
        let placings = self.sort(sorter, &some);
        for item in 0..sorter.names.len() {
            let own = some.iter().zip(&placings).filter(|(_, it)| it.main == Some(item));
            self.descend(themes, first + item, own.map(|(&at, _)| at).collect(), is_guest, members);
        }
    }
}
