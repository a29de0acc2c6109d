//! The graph as the page lays it out, in plain shapes and real text that any editor can restyle.

use std::io::{self, Write};

use topicary_core::graph::layout::{BOX_HEIGHT, layered, letter_width};
use topicary_core::{Hierarchy, LinkKind, NodeId, NodeKind};

use super::text::xml;
use super::tree;

const MARGIN: i32 = 16;
const PADDING: i32 = 10;
const FONT_SIZE: i32 = 13;

pub(super) fn write(graph: &Hierarchy, title: &str, out: &mut impl Write) -> io::Result<()> {
    let ids: Vec<NodeId> = tree::in_order(graph).collect();
    let mut positions = vec![0; ids.len()];
    ids.iter().enumerate().for_each(|(position, id)| positions[id.index()] = position);
    let nodes: Vec<_> = ids.iter().map(|&id| graph.node(id)).collect();
    let caption = |at: usize| format!("{}  {}", nodes[at].label, nodes[at].documents.len());
    let widths: Vec<_> =
        (0..nodes.len()).map(|at| text_width(&caption(at)) + 2 * PADDING).collect();
    let links = || {
        nodes
            .iter()
            .enumerate()
            .flat_map(|(at, node)| node.parents.iter().map(move |link| (at, link)))
    };
    let edges: Vec<_> = links().map(|(at, link)| (positions[link.parent.index()], at)).collect();
    let layout = layered(&widths, &edges);

    let (width, height) = (layout.size.x + 2 * MARGIN, layout.size.y + 2 * MARGIN);
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" font-size="{FONT_SIZE}">
<title>{}</title>
<rect width="{width}" height="{height}" fill="#fff"/>
<g transform="translate({MARGIN} {MARGIN})">
<g fill="none" stroke="#8b948e" stroke-width="1.2">"##,
        xml(title)
    )?;
    for (path, (_, link)) in layout.edges.iter().zip(links()) {
        let dashes = if link.kind == LinkKind::Manual { r#" stroke-dasharray="5 3""# } else { "" };
        writeln!(out, r#"<path d="{path}"{dashes}/>"#)?;
    }
    writeln!(out, "</g>")?;
    for ((node, corner), width) in nodes.iter().zip(&layout.boxes).zip(widths) {
        let (fill, stroke) = match node.kind {
            NodeKind::Theme | NodeKind::Custom => ("#e3f0e8", "#1f6b4a"),
            NodeKind::Term => ("#fff", "#8b948e"),
            NodeKind::Remainder => ("#f1f1ee", "#b9beba"),
        };
        let baseline = (BOX_HEIGHT + FONT_SIZE) / 2 - 2;
        writeln!(
            out,
            r##"<g transform="translate({} {})"><rect width="{width}" height="{BOX_HEIGHT}" rx="6" fill="{fill}" stroke="{stroke}"/><text x="{PADDING}" y="{baseline}" fill="#1e2420">{}</text><text x="{}" y="{baseline}" text-anchor="end" font-size="11" fill="#59625c">{}</text></g>"##,
            corner.x,
            corner.y,
            xml(&node.label),
            width - PADDING,
            node.documents.len(),
        )?;
    }
    writeln!(out, "</g>\n</svg>")
}

/// Labels are never cut here: a figure has no tooltip to show the rest.
fn text_width(text: &str) -> i32 {
    text.chars().map(letter_width).sum()
}
