//! Reads a hierarchy back from `--format json`, so that it can be shown without the engine.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use topicary_core::{
    Counting, DocId, Document, Entity, Hierarchy, Link, Node, NodeId, NodeKind, Translation,
};

use crate::OpenError;
use crate::envelope::HIERARCHY as ENVELOPE;

#[derive(Deserialize)]
struct File<'a> {
    #[serde(default)]
    counting: Counting,
    notice: Option<String>,
    #[serde(borrow)]
    nodes: Vec<Concept<'a>>,
    #[serde(default)]
    documents: Vec<Document>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Concept<'a> {
    id: NodeId,
    key: Option<String>,
    label: String,
    translation: Option<Translation>,
    kind: NodeKind,
    entity: Option<Entity>,
    remainder: bool,
    aliases: Vec<String>,
    keywords: Vec<String>,
    definition: String,
    parents: Vec<NodeId>,
    links: Vec<Link>,
    #[serde(borrow)]
    documents: Vec<Id<'a>>,
}

/// Borrowed where it can be: a large file repeats its ids millions of times.
#[derive(Deserialize)]
struct Id<'a>(#[serde(borrow)] Cow<'a, str>);

/// The hierarchy and its documents. One that the file only names has an id and nothing else.
pub fn read(bytes: &[u8]) -> Result<(Hierarchy, Vec<Document>), OpenError> {
    read_ranked(bytes).map(|(hierarchy, documents, _)| (hierarchy, documents))
}

/// Each concept's documents in the order of the file, which is best first.
pub type Lists = Vec<Vec<DocId>>;

/// As [`read`], with the order of each concept's documents.
pub fn read_ranked(bytes: &[u8]) -> Result<(Hierarchy, Vec<Document>, Lists), OpenError> {
    let File { counting, notice, nodes: concepts, mut documents } = ENVELOPE.open(bytes)?;
    let positions: FxHashMap<NodeId, NodeId> =
        concepts.iter().zip(0..).map(|(concept, at)| (concept.id, NodeId(at))).collect();
    if positions.len() < concepts.len() {
        return Err(ENVELOPE.damaged("two concepts have the same id"));
    }
    let mut known: FxHashMap<Cow<str>, DocId> =
        documents.iter().zip(0..).map(|(own, at)| (own.id.clone().into(), DocId(at))).collect();

    let (mut nodes, mut lists) = (Vec::with_capacity(concepts.len()), Vec::new());
    for concept in concepts {
        let parents = links(&concept, &positions)?;
        let mut held = Vec::with_capacity(concept.documents.len());
        for Id(id) in concept.documents {
            held.push(*known.entry(id).or_insert_with_key(|id| {
                documents.push(Document::new(id.as_ref(), "", ""));
                DocId::at(documents.len() - 1)
            }));
        }
        lists.push(held.clone());
        held.sort_unstable();
        held.dedup();
        nodes.push(Node {
            secondary: Vec::new(),
            unlisted: Vec::new(),
            key: concept.key.unwrap_or_else(|| concept.id.0.to_string()),
            label: concept.label,
            translation: concept.translation,
            kind: if concept.remainder { NodeKind::Remainder } else { concept.kind },
            entity: concept.entity,
            aliases: concept.aliases,
            keywords: concept.keywords,
            definition: concept.definition,
            terms: Vec::new(),
            documents: held,
            parents,
        });
    }
    let hierarchy = Hierarchy { nodes, counting, notice };
    if hierarchy.parents_first().len() < hierarchy.nodes.len() {
        return Err(ENVELOPE.damaged("a concept stands under itself"));
    }
    Ok((hierarchy, documents, lists))
}

/// `parents` decides which links there are; `links`, which a file may lack, explains them.
fn links(concept: &Concept, positions: &FxHashMap<NodeId, NodeId>) -> Result<Vec<Link>, OpenError> {
    let link = |id: &NodeId| {
        let missing = || ENVELOPE.damaged(format!("no concept has the parent's id {}", id.0));
        let parent = *positions.get(id).ok_or_else(missing)?;
        let explained = concept.links.iter().find(|link| link.parent == *id);
        Ok(Link { parent, ..explained.cloned().unwrap_or_default() })
    };
    concept.parents.iter().map(link).collect()
}
