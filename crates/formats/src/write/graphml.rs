//! GraphML, with edges from parent to child.

use std::io::{self, Write};

use topicary_core::Hierarchy;

use super::text::{variant_name, xml};

const START: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="label" for="node" attr.name="label" attr.type="string"/>
  <key id="key" for="node" attr.name="key" attr.type="string"/>
  <key id="kind" for="node" attr.name="kind" attr.type="string"/>
  <key id="documents" for="node" attr.name="documents" attr.type="int"/>
  <key id="rule" for="edge" attr.name="rule" attr.type="string"/>
  <key id="shared" for="edge" attr.name="shared" attr.type="int"/>
  <key id="of" for="edge" attr.name="of" attr.type="int"/>
  <graph id="concepts" edgedefault="directed">"#;

pub(super) fn write(graph: &Hierarchy, out: &mut impl Write) -> io::Result<()> {
    let data =
        |key: &str, value: &dyn std::fmt::Display| format!(r#"<data key="{key}">{value}</data>"#);
    writeln!(out, "{START}")?;
    for (at, node) in graph.nodes.iter().enumerate() {
        let values = [
            data("label", &xml(&node.label)),
            data("key", &xml(&node.key)),
            data("kind", &variant_name(node.kind)),
            data("documents", &node.documents.len()),
        ];
        writeln!(out, r#"    <node id="n{at}">{}</node>"#, values.concat())?;
    }
    for (at, node) in graph.nodes.iter().enumerate() {
        for link in &node.parents {
            let rule = data("rule", &variant_name(link.kind));
            let values = [rule, data("shared", &link.shared), data("of", &link.of)].concat();
            writeln!(
                out,
                r#"    <edge source="n{}" target="n{at}">{values}</edge>"#,
                link.parent.0
            )?;
        }
    }
    writeln!(out, "  </graph>\n</graphml>")
}
