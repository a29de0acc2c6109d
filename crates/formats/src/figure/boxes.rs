//! The parts of a graph in columns.

use topicary_core::graph::layout::BOX_HEIGHT;

use super::{Mark, Paint, Shape};

/// A concept's box, with its top left corner at the origin.
pub fn concept_box(label: &str, count: &str, width: i32, tone: u8, is_current: bool) -> Mark {
    let (fill, line, weight, figure) = match is_current {
        true => (Paint::Tone(24), Paint::Tone(100), 1.6, Paint::Ink),
        false => (Paint::Surface, Paint::Line, 1.0, Paint::Muted),
    };
    let middle = BOX_HEIGHT / 2;
    let shapes = vec![
        Shape::rectangle([0, 0, width, BOX_HEIGHT], middle, fill).outlined(line, weight),
        Shape::circle(middle, middle, 4, Paint::Tone(100)),
        Shape::text(
            23,
            middle + 4,
            label,
            13,
            if count == "0" { Paint::Muted } else { Paint::Ink },
        ),
        Shape::text(width - 11, middle + 4, count, 11, figure).ending(),
    ];
    Mark { is_current, ..Mark::new("node", tone, shapes) }
}

/// A link, from the `d` attribute of its path.
pub fn link_line(path: &str, tone: u8, is_stressed: bool) -> Mark {
    let (strength, weight) = if is_stressed { (100, 2.2) } else { (55, 1.3) };
    Mark::new("edge", tone, vec![Shape::path(path, Paint::Tone(strength), weight)])
}
