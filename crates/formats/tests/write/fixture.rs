use topicary_core::{DocId, Document, Hierarchy, Link, Node, NodeId};
use topicary_formats::write::{Format, Options, write};

pub fn node(label: &str, parents: &[u32], documents: &[u32]) -> Node {
    let of = documents.len() as u32;
    let link = |&parent: &u32| Link { parent: NodeId(parent), shared: of, of, ..Link::default() };
    Node {
        key: label.to_lowercase(),
        label: label.into(),
        documents: documents.iter().copied().map(DocId).collect(),
        parents: parents.iter().map(link).collect(),
        ..Node::default()
    }
}

pub fn hierarchy(nodes: Vec<Node>) -> Hierarchy {
    Hierarchy { nodes, ..Hierarchy::default() }
}

pub fn documents() -> Vec<Document> {
    (0..5)
        .map(|n| Document::new(format!("d{n}"), format!("Title {n}"), format!("Text {n}")))
        .collect()
}

/// "polio vaccine" has two parents, and the last document is in the remainder.
pub fn vaccines() -> Hierarchy {
    let mut vaccines = hierarchy(vec![
        node("vaccine", &[], &[0, 1, 2, 3]),
        node("polio", &[], &[0, 1, 2]),
        node("polio vaccine", &[0, 1], &[0, 1]),
        node("Salk", &[2], &[0]),
    ]);
    vaccines.set_remainder(&[0, 1, 2, 3, 4].map(DocId));
    vaccines
}

pub fn written(format: Format, hierarchy: &Hierarchy, options: &Options) -> String {
    let mut bytes = Vec::new();
    write(format, hierarchy, &documents(), options, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}
