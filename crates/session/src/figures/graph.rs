//! The graph around the selection.

use topicary_core::graph::layout::BOX_HEIGHT;
use topicary_formats::figure::{Mark, Paint, Press, Scene, Shape, concept_box, link_line};

use super::caption;
use crate::browser::{Drawing, Edge, Placed};
use crate::wording::number;

/// Links, and then each box with the button that shows its hidden children.
pub fn graph(drawing: &Drawing) -> Scene {
    let mut marks: Vec<Mark> = drawing.edges.iter().map(edge).collect();
    for placed in &drawing.boxes {
        let Placed { concept, text, corner, width, hidden, is_selected } = placed;
        let own = concept_box(text, &number(concept.count), *width, concept.tone, *is_selected);
        let press = match concept.key.as_str() {
            "" => Press::Follow(Vec::new()),
            key => Press::Select(key.into()),
        };
        marks
            .push(Mark { tip: caption(concept), press: Some(press), ..own }.at(corner.x, corner.y));
        marks.extend(
            (*hidden > 0)
                .then(|| unfold(placed).at(corner.x + width + 20, corner.y + BOX_HEIGHT / 2)),
        );
    }
    Scene { width: drawing.size.x, height: drawing.size.y, marks }
}

fn edge(Edge { path, reason, tone, on_trail }: &Edge) -> Mark {
    let mut mark = link_line(path, *tone, *on_trail);
    mark.shapes.push(Shape::path(path, Paint::None, 10.0).with("class", "edge-reach"));
    Mark { tip: reason.clone(), ..mark }
}

fn unfold(Placed { concept, hidden, .. }: &Placed) -> Mark {
    let count = if *hidden > 99 { "99+".into() } else { format!("+{hidden}") };
    let outline = Shape::rectangle([-17, -10, 34, 20], 10, Paint::Paper).outlined(Paint::Line, 1.0);
    let shapes = vec![
        outline.with("stroke-dasharray", "2 2"),
        Shape::text(0, 4, count, 11, Paint::Muted).centred(),
    ];
    Mark {
        tip: format!("Show more under {} ({} hidden)", concept.label, number(*hidden)),
        press: Some(Press::Unfold(concept.key.clone())),
        ..Mark::new("unfold", concept.tone, shapes)
    }
}
