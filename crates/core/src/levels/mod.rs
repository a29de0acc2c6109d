//! Themes from general to specific. Each menu's names are chosen first, and its texts then sorted
//! under them, so two things share a parent only if a true name covers both.

mod choice;
mod clusters;
mod ground;
mod group;
mod menu;
mod rest;
mod scale;
mod search;
mod sorter;

pub(crate) use clusters::add_clusters;
pub(crate) use ground::{Ground, Grounds};

use crate::{Corpus, Node, parallel};
use group::Group;
use menu::Menu;
use scale::Scale;
use sorter::Sorter;

/// Themes nest at most this deep.
const DEPTH: usize = 3;
const SHARD: usize = 1024;

/// A named group of texts.
pub(crate) struct Theme {
    /// Without documents or links. No other theme has its key.
    pub node: Node,
    pub name: u32,
    pub parent: Option<usize>,
    /// The places of the sample's texts whose main theme it is, ascending.
    pub places: Vec<u32>,
    /// All its texts, ascending, and those of them whose main theme is another.
    pub texts: Vec<u32>,
    pub guests: Vec<u32>,
    /// The position of its own first subtheme, and what sorts texts among those.
    menu: Option<(usize, Sorter)>,
}

/// How far to divide.
#[derive(Clone, Copy)]
pub(crate) enum Division {
    /// Into as many themes and levels as there are, at this level of detail.
    Nested(i8),
    /// Into the top menu alone.
    Top(i8),
    /// Into about this many themes.
    Into(usize),
}

/// Themes, each after its parent. There are none, or two at least.
pub(crate) fn themes(corpus: &Corpus, ground: &Ground, division: Division) -> Vec<Theme> {
    let all: Vec<u32> = (0..ground.texts.sample().len() as u32).collect();
    let scale = match division {
        Division::Nested(detail) | Division::Top(detail) => Scale::top(all.len(), detail),
        Division::Into(count) => Scale::top(all.len(), 2).with_length(count),
    };
    let Some(mut top) = Menu::find(&Group::new(ground, &all, &scale), |_| true) else {
        return Vec::new();
    };
    let (mut themes, seconds) = (Vec::new(), std::mem::take(&mut top.seconds));
    let general = std::mem::take(&mut top.general);
    let sorter = add(&mut themes, ground, top, None);
    if let Division::Nested(detail) = division {
        let mut level = 0..themes.len();
        for _ in 1..DEPTH {
            let parents: Vec<usize> = level.clone().collect();
            let menus = parallel::map(parents.len(), |at| {
                submenu(ground, &themes, parents[at], &general, detail)
            });
            for (parent, menu) in parents.into_iter().zip(menus) {
                let first = themes.len();
                themes[parent].menu =
                    menu.map(|menu| (first, add(&mut themes, ground, menu, Some(parent))));
            }
            level = level.end..themes.len();
        }
    }
    rest::sort(corpus, ground, &mut themes, &sorter, &seconds);
    themes
}

/// `general` are the names that tell nothing apart in the whole collection.
fn submenu(
    ground: &Ground,
    themes: &[Theme],
    parent: usize,
    general: &[u32],
    detail: i8,
) -> Option<Menu> {
    let places = &themes[parent].places;
    let scale = Scale::inner(places.len(), ground.texts.sample().len(), detail);
    let path = std::iter::successors(Some(parent), |&theme| themes[theme].parent);
    let above: Vec<u32> = path.map(|theme| themes[theme].name).collect();
    let names = &ground.names;
    // A reader who has passed a name should not meet it again further down.
    let is_new = |name: u32| {
        let repeats =
            |it: &Theme| it.name == name || it.parent.is_none() && names.repeats(name, it.name);
        !themes.iter().any(repeats)
            && !general.contains(&name)
            && !above.iter().any(|&it| names.repeats(name, it) || names.covers(name, it))
    };
    (2 * places.len() >= 5 * scale.least)
        .then(|| Menu::find(&Group::new(ground, places, &scale), is_new))?
}

fn add(themes: &mut Vec<Theme>, ground: &Ground, menu: Menu, parent: Option<usize>) -> Sorter {
    for (&name, places) in menu.sorter.names.iter().zip(menu.members) {
        themes.push(Theme::new(ground, name, places, parent, themes));
    }
    menu.sorter
}

impl Theme {
    pub fn new(
        ground: &Ground,
        name: u32,
        places: Vec<u32>,
        parent: Option<usize>,
        earlier: &[Self],
    ) -> Self {
        let mut node = ground.names.node(name, &places);
        // Two menus may each have a "Lawsuits".
        while earlier.iter().any(|other| other.node.key == node.key) {
            node.key +=
                &format!(" ({})", parent.map_or("", |it| &earlier[it].node.label).to_lowercase());
        }
        let texts = places.iter().map(|&place| ground.texts.sample()[place as usize]).collect();
        Self { node, name, parent, places, texts, guests: Vec::new(), menu: None }
    }
}
