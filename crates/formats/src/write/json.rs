//! The format that [`crate::prebuilt`] reads back: a concept or a document a line.

use std::io::{self, Write};

use serde::Serialize;
use topicary_core::{Document, Entity, Evidence, Field, Link, NodeId, NodeKind, Translation};

use super::{Export, Include};
use crate::envelope::HIERARCHY as ENVELOPE;

#[derive(Serialize)]
struct Concept<'a> {
    id: NodeId,
    key: &'a str,
    label: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    translation: &'a Option<Translation>,
    kind: NodeKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    entity: Option<Entity>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    remainder: bool,
    aliases: &'a [String],
    keywords: &'a [String],
    #[serde(skip_serializing_if = "str::is_empty")]
    definition: &'a str,
    parents: Vec<NodeId>,
    links: Vec<Link>,
    documents: Vec<&'a str>,
}

/// The keys of a [`Document`] that a reader of the hierarchy can use.
#[derive(Default, Serialize)]
struct Record<'a> {
    id: &'a str,
    title: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    url: Option<&'a str>,
    #[serde(skip_serializing_if = "str::is_empty")]
    text: &'a str,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    fields: &'a [Field],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    page_starts: &'a [u32],
}

pub(super) fn write(export: &Export, out: &mut impl Write) -> io::Result<()> {
    let Export { hierarchy, documents, options } = export;
    write!(out, r#"{},"counting":"#, ENVELOPE.opening())?;
    serde_json::to_writer(&mut *out, &hierarchy.counting)?;
    if let Some(notice) = &hierarchy.notice {
        write!(out, r#","notice":"#)?;
        serde_json::to_writer(&mut *out, notice)?;
    }
    let concepts = hierarchy.ids().map(|id| concept(id, export));
    list("nodes", concepts, out)?;
    if options.include != Include::Ids {
        let ranked = options.rankings.as_ref().map(|rankings| rankings.whole.clone());
        let held = ranked
            .unwrap_or_else(|| hierarchy.documents())
            .into_iter()
            .map(|id| &documents[id.index()]);
        list("documents", held.map(|document| record(document, options.include)), out)?;
    }
    writeln!(out, "}}")
}

fn concept<'a>(id: NodeId, export: &Export<'a>) -> Concept<'a> {
    let (node, documents, include) =
        (export.hierarchy.node(id), export.documents, export.options.include);
    let listed =
        export.options.rankings.as_ref().map_or(&node.documents, |it| &it.concepts[id.index()]);
    Concept {
        id,
        key: &node.key,
        label: &node.label,
        translation: &node.translation,
        kind: node.kind,
        entity: node.entity,
        remainder: node.kind == NodeKind::Remainder,
        aliases: &node.aliases,
        keywords: &node.keywords,
        definition: &node.definition,
        parents: node.parents.iter().map(|link| link.parent).collect(),
        links: node.parents.iter().map(|link| quoting_only(link, include)).collect(),
        documents: listed.iter().map(|id| documents[id.index()].id.as_str()).collect(),
    }
}

/// Evidence quotes the documents, so its words go only where their text goes.
fn quoting_only(link: &Link, include: Include) -> Link {
    let mut link = link.clone();
    for evidence in link.evidence.iter_mut().filter(|_| include != Include::Text) {
        if let Evidence::Pattern { quote } = evidence {
            quote.clear();
        }
    }
    link
}

fn record(document: &Document, include: Include) -> Record<'_> {
    let Document { id, title, date, url, text, fields, page_starts, .. } = document;
    let (date, url) = (date.as_deref(), url.as_deref());
    let heading = Record { id, title, date, url, ..Record::default() };
    if include == Include::Text { Record { text, fields, page_starts, ..heading } } else { heading }
}

/// Writes an item at a time, so that memory does not grow with the output.
pub(super) fn list(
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
