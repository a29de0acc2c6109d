use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use topicary_core::{NodeId, NodeKind};

use super::{Browser, Concept, Filter, Question};

const TOP_TILES: usize = 40;
const INNER_TILES: usize = 14;
/// The room at the top of a tile for its own name.
const HEADER: f32 = 28.0;
const MARGIN: f32 = 4.0;
/// The area of the smallest inner tile that can be read and pressed.
const SMALLEST: f32 = 2600.0;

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

/// One tile of a [`Treemap`]. A parent comes before the tiles inside it.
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
    type Answer = Vec<Tile>;

    fn answer(self, browser: &Browser) -> Vec<Tile> {
        let mut tiles = Vec::new();
        let whole = [0.0, 0.0, self.width as f32, self.height as f32];
        for (concept, frame) in tiled(self.largest(browser, None, TOP_TILES), whole) {
            let [x, y, width, height] = frame;
            let inner = [x + MARGIN, y + HEADER, width - 2.0 * MARGIN, height - HEADER - MARGIN];
            let has_room = inner[2] > 2.0 * HEADER && inner[3] > HEADER;
            let room = if has_room { (inner[2] * inner[3] / SMALLEST) as usize } else { 0 };
            let children = self.largest(browser, browser.find(&concept.key), room.min(INNER_TILES));
            let inside = Some(concept.key.clone());
            tiles.push(tile(concept, None, frame));
            let children = tiled(children, inner).into_iter();
            tiles.extend(children.map(|(child, frame)| tile(child, inside.clone(), frame)));
        }
        tiles
    }
}

impl Treemap {
    /// A concept's largest children: its themes if it has any, since those divide it up.
    fn largest(&self, browser: &Browser, parent: Option<NodeId>, count: usize) -> Vec<Concept> {
        let below = browser.below(parent).iter();
        let mut concepts: Vec<_> = below.map(|&id| browser.concept(id, &self.filter)).collect();
        let has_themes = concepts.iter().any(|concept| concept.kind == NodeKind::Theme);
        concepts
            .retain(|concept| concept.count > 0 && !(has_themes && concept.kind == NodeKind::Term));
        concepts.sort_by_key(|concept| Reverse(concept.count));
        concepts.truncate(count);
        concepts
    }
}

fn tile(concept: Concept, inside: Option<String>, [x, y, width, height]: Frame) -> Tile {
    let [left, top, right, bottom] = [x, y, x + width, y + height].map(|edge| (edge + 0.5) as u32);
    Tile {
        concept,
        inside,
        frame: [left, top, right.saturating_sub(left), bottom.saturating_sub(top)],
    }
}

/// Fills a frame with rows of tiles that are as square as they can be (Bruls, Huizing & van Wijk).
fn tiled(
    concepts: Vec<Concept>,
    [mut x, mut y, mut width, mut height]: Frame,
) -> Vec<(Concept, Frame)> {
    let total: f32 = concepts.iter().map(|concept| concept.count as f32).sum();
    let areas: Vec<f32> =
        concepts.iter().map(|concept| concept.count as f32 * width * height / total).collect();
    let mut frames = Vec::new();
    while frames.len() < areas.len() {
        let rest = &areas[frames.len()..];
        let side = width.min(height);
        let thickness = |count: usize| rest[..count].iter().sum::<f32>() / side;
        let worst = |count: usize| {
            let square = thickness(count) * thickness(count);
            (rest[0] / square).max(square / rest[count - 1])
        };
        let count =
            (1..rest.len()).find(|&count| worst(count + 1) > worst(count)).unwrap_or(rest.len());
        let (thickness, upright) = (thickness(count), width >= height);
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
    concepts.into_iter().zip(frames).collect()
}
