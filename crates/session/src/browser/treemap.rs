use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use topicary_core::{NodeId, NodeKind};

use super::{Browser, Concept, Filter, Question};

const INNER_TILES: usize = 14;
/// The room at the top of a tile for its own name.
const HEADER: f32 = 28.0;
const MARGIN: f32 = 4.0;
/// Children that fill their parent shrink to leave room for its name, to no less than this.
const LEAST_SCALE: f32 = 0.75;
/// The width and height of the smallest tile that can be read and pressed.
const SMALLEST: (f32, f32) = (58.0, 26.0);
/// Names are wider than they are tall, and so are the best tiles.
const BEST_SHAPE: f32 = 2.0;
/// Themes are few, and all are shown. Terms are shown as far as each gets about this area.
const TERM_AREA: u32 = 16_000;

/// The top two levels as nested tiles, each with an area in proportion to its documents.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Treemap {
    /// What the counts are counted under.
    pub filter: Filter,
    /// The width to fill, in pixels.
    pub width: u32,
    /// The height to fill.
    pub height: u32,
}

/// The answer to [`Treemap`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tiling {
    /// A parent comes before the tiles inside it.
    pub tiles: Vec<Tile>,
    /// How many top-level concepts are too small to show.
    pub left_out: u32,
}

/// One tile of a [`Treemap`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tile {
    /// The concept.
    pub concept: Concept,
    /// The key of the concept whose tile it lies in.
    pub inside: Option<String>,
    /// Left, top, width and height, in pixels.
    pub frame: [u32; 4],
}

type Frame = [f32; 4];

impl Question for Treemap {
    type Answer = Tiling;

    fn answer(self, browser: &Browser) -> Tiling {
        let mut tiles = Vec::new();
        let whole = [0.0, 0.0, self.width as f32, self.height as f32];
        let mut top = self.largest(browser, None);
        let all = top.len();
        if top.iter().any(|concept| concept.kind == NodeKind::Term) {
            top.truncate((self.width * self.height / TERM_AREA).max(1) as usize);
        }
        let left_out = (all - top.len()) as u32;
        for (concept, frame) in tiled(&top, whole) {
            let children = self.largest(browser, browser.find(&concept.key));
            let children = inner_tiles(&children, concept.count, frame).into_iter();
            let inside = Some(concept.key.clone());
            tiles.push(tile(concept, None, frame));

            tiles.extend(children.map(|(child, frame)| tile(child, inside.clone(), frame)));
        }
        Tiling { tiles, left_out }
    }
}

impl Treemap {
    /// A concept's children, largest first: only its themes if it has any, since those divide it up.
    fn largest(&self, browser: &Browser, parent: Option<NodeId>) -> Vec<Concept> {
        let below = browser.below(parent).iter();
        let mut concepts: Vec<_> = below.map(|&id| browser.concept(id, &self.filter)).collect();
        let has_themes = concepts.iter().any(|concept| concept.kind == NodeKind::Theme);
        concepts
            .retain(|concept| concept.count > 0 && !(has_themes && concept.kind == NodeKind::Term));
        concepts.sort_by_key(|concept| Reverse(concept.count));

        concepts
    }
}

/// As many of the largest children as can be read, on the scale of their parent's tile. What they do
/// not cover stays empty. Children may share documents, so not all of them need fit.
fn inner_tiles(children: &[Concept], count: u32, frame: Frame) -> Vec<(Concept, Frame)> {
    let [x, y, width, height] = frame;
    let room = [(width - 2.0 * MARGIN).max(0.0), (height - HEADER - MARGIN).max(0.0)];
    let attempt = |children: &[Concept]| {
        let total: u32 = children.iter().map(|child| child.count).sum();
        let share = total as f32 / count as f32 * width * height / (room[0] * room[1]);
        if total > count || share * LEAST_SCALE > 1.0 {
            return None;
        }
        let [wide, high] = room.map(|side| side * share.min(1.0));
        let [width, height] =
            if room[0] >= room[1] * BEST_SHAPE { [wide, room[1]] } else { [room[0], high] };
        let tiles = tiled(children, [x + MARGIN, y + HEADER, width, height]);
        let is_legible =
            |[.., width, height]: &Frame| *width >= SMALLEST.0 && *height >= SMALLEST.1;
        tiles.iter().all(|(_, frame)| is_legible(frame)).then_some(tiles)
    };
    let mut shown = (1..=children.len().min(INNER_TILES)).rev().map(|count| &children[..count]);
    shown.find_map(attempt).unwrap_or_default()
}

fn tile(concept: Concept, inside: Option<String>, [x, y, width, height]: Frame) -> Tile {
    let [left, top, right, bottom] = [x, y, x + width, y + height].map(|edge| (edge + 0.5) as u32);
    Tile {
        concept,
        inside,
        frame: [left, top, right.saturating_sub(left), bottom.saturating_sub(top)],
    }
}

/// Fills a frame with rows of tiles that are as near the best shape as they can be (Bruls, Huizing & van Wijk).
fn tiled(
    concepts: &[Concept],
    [mut x, mut y, mut width, mut height]: Frame,
) -> Vec<(Concept, Frame)> {
    let total: f32 = concepts.iter().map(|concept| concept.count as f32).sum();
    let areas: Vec<f32> =
        concepts.iter().map(|concept| concept.count as f32 * width * height / total).collect();
    let mut frames = Vec::new();
    while frames.len() < areas.len() {
        let rest = &areas[frames.len()..];
        let upright = width >= height * BEST_SHAPE;
        let (side, shape) = if upright { (height, 1.0 / BEST_SHAPE) } else { (width, BEST_SHAPE) };
        let thickness = |count: usize| rest[..count].iter().sum::<f32>() / side;
        let worst = |count: usize| {
            let square = thickness(count) * thickness(count) * shape;
            (rest[0] / square).max(square / rest[count - 1])
        };
        let count =
            (1..rest.len()).find(|&count| worst(count + 1) > worst(count)).unwrap_or(rest.len());
        let thickness = thickness(count);
        let mut along = 0.0;
        for area in &rest[..count] {
            let length = area / thickness;
            frames.push(match upright {
                true => [x, y + along, thickness, length],
                false => [x + along, y, length, thickness],
            });
            along += length;
        }
        match upright {
            true => (x, width) = (x + thickness, width - thickness),
            false => (y, height) = (y + thickness, height - thickness),
        }
    }
    concepts.iter().cloned().zip(frames).collect()
}
