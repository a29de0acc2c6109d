//! The format that [`crate::prebuilt`] reads back: a concept or a document a line.

use std::io::{self, Write};

use serde::Serialize;
use topicary_core::{Document, Link, Node, NodeId, NodeKind};

use super::{Export, Include};
use crate::prebuilt::{FORMAT, VERSION};

#[derive(Serialize)]
struct Concept<'a> {
    id: NodeId,
    key: &'a str,
    label: &'a str,
    kind: NodeKind,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    remainder: bool,
    aliases: &'a [String],
    keywords: &'a [String],
    parents: Vec<NodeId>,
    links: &'a [Link],
    documents: Vec<&'a str>,
}

#[derive(Serialize)]
struct Heading<'a> {
    id: &'a str,
    title: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    url: Option<&'a str>,
}

pub(super) fn write(export: &Export, out: &mut impl Write) -> io::Result<()> {
    let Export { hierarchy, documents, options } = export;
    write!(out, r#"{{"format":"{FORMAT}","version":{VERSION},"counting":"#)?;
    serde_json::to_writer(&mut *out, &hierarchy.counting)?;
    if let Some(notice) = &hierarchy.notice {
        write!(out, r#","notice":"#)?;
        serde_json::to_writer(&mut *out, notice)?;
    }
    let concepts = hierarchy.ids().map(|id| concept(id, hierarchy.node(id), documents));
    list("nodes", concepts, out)?;
    match options.include {
        Include::Ids => {}
        Include::Titles => list("documents", export.held_documents().map(heading), out)?,
        Include::Text => list("documents", export.held_documents(), out)?,
    }
    writeln!(out, "}}")
}

fn concept<'a>(id: NodeId, node: &'a Node, documents: &'a [Document]) -> Concept<'a> {
    Concept {
        id,
        key: &node.key,
        label: &node.label,
        kind: node.kind,
        remainder: node.kind == NodeKind::Remainder,
        aliases: &node.aliases,
        keywords: &node.keywords,
        parents: node.parents.iter().map(|link| link.parent).collect(),
        links: &node.parents,
        documents: node.documents.iter().map(|id| documents[id.index()].id.as_str()).collect(),
    }
}

fn heading(document: &Document) -> Heading<'_> {
    let Document { id, title, date, url, .. } = document;
    Heading { id, title, date: date.as_deref(), url: url.as_deref() }
}

/// Writes an item at a time, so that memory does not grow with the output.
fn list(
    name: &str,
    items: impl Iterator<Item = impl Serialize>,
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, ",\n\"{name}\":[")?;
    for (position, item) in items.enumerate() {
        out.write_all(if position == 0 { b"\n" } else { b",\n" })?;
        serde_json::to_writer(&mut *out, &item)?;
    }
    out.write_all(b"\n]")
}
