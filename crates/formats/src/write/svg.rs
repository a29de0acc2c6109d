//! The graph as the page lays it out, as a figure.

use std::io::{self, Write};

use topicary_core::graph::layout::layered;
use topicary_core::{Hierarchy, LinkKind, NodeId};

use super::{Export, tree};
use crate::figure::{Frame, Mark, Scene, Size, concept_box, link_line, text_width, tones};

/// A box's room for its dot and its margins.
const PADDING: i32 = 42;

pub(super) fn write(export: &Export, out: &mut impl Write) -> io::Result<()> {
    let graph = export.graph();
    let (shown, all) = (graph.nodes.len(), export.hierarchy.nodes.len());
    let part =
        if shown < all { format!("{shown} of the {all} concepts") } else { "Concepts".into() };
    let note = format!("{part}, from general to specific, each with its number of documents.");
    let scene = scene(&graph);
    let frame = Frame::new(Size::Natural(scene.width), export.title(), &note, &[]);
    out.write_all(frame.around(&scene).as_bytes())
}

/// Labels are never cut here: a figure has no tooltip to show the rest.
fn scene(graph: &Hierarchy) -> Scene {
    let ids: Vec<NodeId> = tree::in_order(graph).collect();
    let mut positions = vec![0; ids.len()];
    ids.iter().enumerate().for_each(|(position, id)| positions[id.index()] = position);
    let tones = tones(graph, &graph.roots());
    let count = |id: NodeId| graph.node(id).documents.len().to_string();
    let width =
        |&id: &NodeId| text_width(&graph.node(id).label, 13) + text_width(&count(id), 11) + PADDING;
    let widths: Vec<_> = ids.iter().map(width).collect();
    let links =
        || ids.iter().flat_map(|&id| graph.node(id).parents.iter().map(move |link| (id, link)));
    let edges: Vec<_> =
        links().map(|(id, link)| (positions[link.parent.index()], positions[id.index()])).collect();
    let layout = layered(&widths, &edges);

    let mut marks: Vec<Mark> = Vec::new();
    for (path, (id, link)) in layout.edges.iter().zip(links()) {
        let mut line = link_line(path, tones[id.index()], false);
        if link.kind == LinkKind::Manual {
            line.shapes[0].attributes.push(("stroke-dasharray", "5 3".into()));
        }
        marks.push(line);
    }
    for ((&id, corner), width) in ids.iter().zip(&layout.boxes).zip(widths) {
        let mark = concept_box(&graph.node(id).label, &count(id), width, tones[id.index()], false);
        marks.push(mark.at(corner.x, corner.y));
    }
    Scene { width: layout.size.x, height: layout.size.y, marks }
}
