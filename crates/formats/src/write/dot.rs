//! Graphviz's language, with edges from parent to child.

use std::io::{self, Write};

use topicary_core::Hierarchy;

use super::text::quoted;

pub(super) fn write(graph: &Hierarchy, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "digraph concepts {{\n  rankdir=LR;")?;
    writeln!(out, "  node [shape=box, style=rounded, fontname=\"Helvetica\"];")?;
    for (at, node) in graph.nodes.iter().enumerate() {
        // Graphviz reads entities such as `&lt;` even in a quoted label.
        let label = format!("{} ({})", node.label.replace('&', "&amp;"), node.documents.len());
        writeln!(out, "  n{at} [label={}];", quoted(&label))?;
    }
    for (at, node) in graph.nodes.iter().enumerate() {
        for link in &node.parents {
            writeln!(
                out,
                "  n{} -> n{at} [tooltip=\"{} of {}\"];",
                link.parent.0, link.shared, link.of
            )?;
        }
    }
    writeln!(out, "}}")
}
