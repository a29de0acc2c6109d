//! The whole graph, with a ring for each level.

use topicary_core::NodeKind;
use topicary_core::graph::layout::{Point, fit_label};
use topicary_formats::figure::{Mark, Paint, Press, Shape};

use super::caption;
use crate::browser::{AtlasDrawing, Dot};

const LABELS: usize = 90;
/// The width left free for the names at the sides.
const LABEL_ROOM: u32 = 200;
const LABEL_HEIGHT: i32 = 19;

/// The [`Atlas::stretch`](crate::browser::Atlas::stretch) that suits a frame.
pub fn ring_stretch(width: u32, height: u32) -> u32 {
    (width.saturating_sub(LABEL_ROOM) * 10 / height.max(1)).clamp(8, 20) * 10
}

/// Thousands of links and dots as a few paths, in the drawing's units, of which a pixel is `pixel`.
pub fn ring_links(drawing: &AtlasDrawing, pixel: f32) -> Vec<Mark> {
    let mut dots = vec![String::new(); drawing.branches.len()];
    for Dot { concept, at } in drawing.dots.iter().filter(|dot| dot.concept.count > 0) {
        dots[usize::from(concept.tone)] += &format!("M{} {}h1", at.x, at.y);
    }
    let across = Shape::path(&drawing.cross_links, Paint::Muted, 0.5 * pixel).with("opacity", 0.16);
    let toned = (0..).zip(drawing.branches.iter().zip(dots)).map(|(tone, (branches, dots))| {
        let branches = Shape::path(branches, Paint::Tone(100), 0.8 * pixel).with("opacity", 0.45);
        let dots =
            Shape::path(&dots, Paint::Tone(100), 3.5 * pixel).with("stroke-linecap", "round");
        Mark::new("atlas-links", tone, vec![branches, dots])
    });
    [Mark::new("atlas-links", 0, vec![across])].into_iter().chain(toned).collect()
}

/// Names the concepts of `path`, then the largest in sight whose names overlap no other. `project`
/// gives a point's place in a frame whose far corner is `size`.
pub fn ring_labels(
    dots: &[Dot],
    path: &[String],
    size: Point,
    project: impl Fn(Point) -> Point,
) -> Vec<Mark> {
    let on_path = dots.iter().filter(|dot| path.contains(&dot.concept.key)).rev();
    // "People" says nothing out of its place.
    let is_telling = |dot: &&Dot| dot.concept.count > 0 && dot.concept.kind != NodeKind::Names;
    let mut taken: Vec<(i32, i32, i32)> = Vec::new();
    let label = |Dot { concept, at: own }: &Dot| {
        let at = project(*own);
        if !(0..size.x).contains(&at.x) || !(0..size.y).contains(&at.y) {
            return None;
        }
        let (text, width) = fit_label(&concept.label);
        let extent = |is_left: bool| match is_left {
            true => (at.x - width - 10, at.x + 8),
            false => (at.x - 8, at.x + width + 10),
        };
        let is_free = |&is_left: &bool| {
            let (from, to) = extent(is_left);
            let overlaps = |&(left, right, y): &(i32, i32, i32)| {
                left < to && from < right && (y - at.y).abs() < LABEL_HEIGHT
            };
            (if is_left { from >= 0 } else { to <= size.x }) && !taken.iter().any(overlaps)
        };
        // Away from the centre, if there is room.
        let is_left = [own.x < 0, own.x >= 0].into_iter().find(is_free)?;
        let (from, to) = extent(is_left);
        taken.push((from, to, at.y));
        let is_current = path.last() == Some(&concept.key);
        let radius =
            3 + (u64::from(concept.count) * 25 / u64::from(dots[0].concept.count.max(1))).isqrt();
        let rim = if is_current { Paint::Ink } else { Paint::Paper };
        let words =
            Shape::text(if is_left { -10 } else { 10 }, 4, text, 12, Paint::Ink).bold(is_current);
        let words = if is_left { words.ending() } else { words };
        // A copy behind the words clears a space for them, in editors that lack paint-order too.
        let halo = Shape { fill: Paint::None, ..words.clone() }.outlined(Paint::Paper, 4.0);
        let dot = Shape::circle(0, 0, radius as i32, Paint::Tone(100)).outlined(rim, 1.5);
        let shapes =
            vec![halo.with("stroke-linejoin", "round").with("aria-hidden", true), dot, words];
        let press = Some(Press::Select(concept.key.clone()));
        let mark = Mark::new("atlas-label", concept.tone, shapes);
        Some(Mark { tip: caption(concept), press, is_current, ..mark }.at(at.x, at.y))
    };
    on_path.chain(dots.iter().filter(is_telling)).filter_map(label).take(LABELS).collect()
}
