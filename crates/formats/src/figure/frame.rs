//! Makes a figure of a drawing: a size, a title, a note on how to read it, and a legend.

use serde::{Deserialize, Serialize};

use super::{Mark, Paint, Scene, Shape, cut, svg, text_width, wrap};

/// What a figure is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Size {
    /// 16:9, where a pixel is a point of the usual slide.
    #[default]
    Slide,
    /// As wide as the text of an A4 or Letter page, and as tall as it needs.
    Page,
    /// As large as the drawing.
    Natural(i32),
}

/// The space for a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    /// Its width.
    pub width: i32,
    /// Its height, unless the drawing may choose.
    pub height: Option<i32>,
}

/// What stands around a drawing.
pub struct Frame {
    title: String,
    width: i32,
    height: Option<i32>,
    margin: i32,
    head: Scene,
    foot: Scene,
}

impl Frame {
    /// The legend pairs tones with what they stand for.
    pub fn new(size: Size, title: &str, note: &str, legend: &[(u8, String)]) -> Self {
        let (width, height, margin, heading) = match size {
            Size::Slide => (960, Some(540), 28, 24),
            Size::Page => (672, None, 16, 18),
            Size::Natural(width) => (width.max(640) + 32, None, 16, 18),
        };
        let inner = width - 2 * margin;
        let mut head = Scene::paragraph(title, heading, inner, Paint::Ink, true);
        head.append(2, Scene::paragraph(note, 13, inner, Paint::Muted, false));
        head.height += 12;
        Self { title: title.into(), width, height, margin, head, foot: key(legend, inner) }
    }

    /// What is left for the drawing.
    pub fn room(&self) -> Room {
        let taken = 2 * self.margin + self.head.height + self.foot.height;
        Room { width: self.width - 2 * self.margin, height: self.height.map(|it| it - taken) }
    }

    /// The figure as SVG. A drawing that is too large for its room is made smaller, and one
    /// that would be lost on a slide larger.
    pub fn around(&self, scene: &Scene) -> String {
        let (Self { margin, head, foot, .. }, room) = (self, self.room());
        let (own_width, own_height) = (scene.width.max(1), scene.height.max(1));
        let largest = if room.height.is_some() { 1.6 } else { 1.0 };
        let ratio = |room: i32, own: i32| (f64::from(room) / f64::from(own)).min(largest);
        let scale =
            ratio(room.width, own_width).min(room.height.map_or(1.0, |it| ratio(it, own_height)));
        let [width, height] = [own_width, own_height].map(|own| (f64::from(own) * scale) as i32);
        let band = room.height.unwrap_or(height);
        let (left, top) = (margin + (room.width - width) / 2, margin + head.height);
        let content = format!(
            "<g transform=\"translate({margin} {margin})\">\n{}</g>\n\
             <svg x=\"{left}\" y=\"{}\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"-1 -1 {} {}\">\n{}</svg>\n\
             <g transform=\"translate({margin} {})\">\n{}</g>\n",
            svg::marks(&head.marks),
            top + (band - height) / 3,
            own_width + 2,
            own_height + 2,
            svg::marks(&scene.marks),
            top + band,
            svg::marks(&foot.marks),
        );
        svg::document(self.width, top + band + foot.height + margin, &self.title, &content)
    }
}

impl Scene {
    /// A text in up to three lines.
    pub fn paragraph(text: &str, size: i32, width: i32, paint: Paint, is_bold: bool) -> Self {
        let (lines, pitch) = (wrap(text, size, width, 8), size * 4 / 3);
        let line = |(at, line): (i32, &String)| {
            Shape::text(0, at * pitch + size, line, size, paint).bold(is_bold)
        };
        let shapes = (0..).zip(&lines).map(line).collect();
        Self {
            width,
            height: lines.len() as i32 * pitch,
            marks: vec![Mark::new("words", 0, shapes)],
        }
    }
}

fn key(legend: &[(u8, String)], width: i32) -> Scene {
    const PITCH: i32 = 19;
    let (mut marks, mut x, mut y) = (Vec::new(), 0, 12);
    for (tone, label) in legend {
        let label = cut(label, 12, width / 3);
        let needed = text_width(&label, 12) + 28;
        if x + needed > width {
            (x, y) = (0, y + PITCH);
        }
        let shapes = vec![
            Shape::circle(5, 8, 5, Paint::Tone(100)),
            Shape::text(15, 12, label, 12, Paint::Ink),
        ];
        marks.push(Mark::new("legend", *tone, shapes).at(x, y));
        x += needed;
    }
    Scene { width, height: if marks.is_empty() { 0 } else { y + PITCH }, marks }
}
