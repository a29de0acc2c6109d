use crate::{DocId, Hierarchy, Link, Node, NodeId};

pub fn documents(ids: impl IntoIterator<Item = u32>) -> Vec<DocId> {
    ids.into_iter().map(DocId).collect()
}

/// One concept for each pair of parents and documents.
pub fn hierarchy(concepts: &[(&[u32], &[u32])]) -> Hierarchy {
    let link = |&parent: &u32| Link { parent: NodeId(parent), ..Link::default() };
    let nodes = concepts.iter().enumerate().map(|(position, (parents, held))| Node {
        key: format!("{position:03}"),
        label: format!("concept {position}"),
        documents: documents(held.iter().copied()),
        parents: parents.iter().map(link).collect(),
        ..Node::default()
    });
    Hierarchy { nodes: nodes.collect(), ..Hierarchy::default() }
}

#[track_caller]
pub fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-4, "{actual} is not {expected}");
}
