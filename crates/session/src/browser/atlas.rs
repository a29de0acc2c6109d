use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};
use topicary_core::NodeId;
use topicary_core::graph::layout::Point;

use super::{Browser, Concept, Filter, Question};

/// The outermost ring's half height, in the drawing's units. The centre is at (0, 0).
const RADIUS: f32 = 10_000.0;
/// With more top-level concepts than this, lines from the centre would hide everything else.
const MOST_SPOKES: usize = 30;

/// The whole graph, with a ring for each level. Columns would be too tall to take in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Atlas {
    /// What the counts are counted under.
    pub filter: Filter,
    /// The rings' width as a percentage of their height.
    pub stretch: u32,
}

/// The answer to [`Atlas`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AtlasDrawing {
    /// Every concept, the largest first.
    pub dots: Vec<Dot>,
    /// For each tone, the `d` attribute of an SVG path with the links to concepts' first parents.
    pub branches: Vec<String>,
    /// The same for all links to further parents.
    pub cross_links: String,
    /// The outermost ring's half width and half height.
    pub radii: Point,
}

/// A concept's place in the [`Atlas`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dot {
    /// The concept.
    pub concept: Concept,
    /// Its centre.
    pub at: Point,
}

impl Question for Atlas {
    type Answer = AtlasDrawing;

    fn answer(self, browser: &Browser) -> AtlasDrawing {
        let places = places(browser);
        let stretch = self.stretch as f32 / 100.0;
        let point = |angle: f32, radius: f32| Point {
            x: (stretch * radius * libm::sinf(angle)) as i32,
            y: (-radius * libm::cosf(angle)) as i32,
        };
        let has_spokes = browser.below(None).len() <= MOST_SPOKES;
        let mut drawing = AtlasDrawing {
            branches: vec![String::new(); super::TONES + 1],
            radii: Point { x: (stretch * RADIUS) as i32, y: RADIUS as i32 },
            ..Default::default()
        };
        for id in browser.hierarchy.ids() {
            let (angle, radius) = places[id.index()];
            let at = point(angle, radius);
            let mut parents =
                browser.node(id).parents.iter().map(|link| places[link.parent.index()]);
            let curve = |(from_angle, from_radius): (f32, f32)| {
                let between = f32::midpoint(radius, from_radius);
                let [a, b, c] =
                    [(from_angle, from_radius), (from_angle, between), (angle, between)]
                        .map(|(angle, radius)| point(angle, radius));
                format!("M{} {}C{} {} {} {} {} {}", a.x, a.y, b.x, b.y, c.x, c.y, at.x, at.y)
            };
            let tone = usize::from(browser.tones[id.index()]);
            drawing.branches[tone]
                .extend(parents.next().or(has_spokes.then_some((angle, 0.0))).map(curve));
            drawing.cross_links.extend(parents.map(curve));
            drawing.dots.push(Dot { concept: browser.concept(id, &self.filter), at });
        }
        drawing.dots.sort_by_key(|dot| std::cmp::Reverse(dot.concept.count));
        drawing
    }
}

/// Each concept's angle and radius. It gets a sector of its first parent's, in proportion to the
/// leaves below it, and a ring outside those of all its parents.
fn places(browser: &Browser) -> Vec<(f32, f32)> {
    let order = browser.hierarchy.parents_first();
    let first_parent = |id: NodeId| browser.node(id).parents.first().map(|link| link.parent);
    let mut leaves = vec![0_u32; order.len()];
    for &id in order.iter().rev() {
        leaves[id.index()] = leaves[id.index()].max(1);
        if let Some(parent) = first_parent(id) {
            leaves[parent.index()] += leaves[id.index()];
        }
    }

    let (mut starts, mut rings) = (vec![0; order.len()], vec![1_usize; order.len()]);
    let mut circle = 1;
    for parent in [None].into_iter().chain(order.iter().copied().map(Some)) {
        let mut start = parent.map_or(0, |id| starts[id.index()]);
        let ring = parent.map_or(0, |id| rings[id.index()]);
        for &child in browser.below(parent) {
            rings[child.index()] = rings[child.index()].max(ring + 1);
            if first_parent(child) == parent {
                starts[child.index()] = start;
                start += leaves[child.index()];
            }
        }
        circle = circle.max(start);
    }

    // A ring with more concepts gets more room inside it.
    let mut reach = vec![0.0_f32; rings.iter().max().map_or(1, |deepest| deepest + 1)];
    rings.iter().for_each(|&ring| reach[ring] += 1.0);
    for ring in 1..reach.len() {
        let least = if ring == 1 { order.len() as f32 / 4.0 } else { 0.0 };
        reach[ring] = reach[ring - 1] + reach[ring].max(least).sqrt();
    }
    let outermost = reach[reach.len() - 1];
    let place = |at: usize| {
        let middle = starts[at] as f32 + leaves[at] as f32 / 2.0;
        (TAU * middle / circle as f32, RADIUS * reach[rings[at]] / outermost)
    };
    (0..order.len()).map(place).collect()
}
