mod categories;
mod dividing;
mod editing;
mod fixture;
mod lists;
mod migrating;
mod properties;
mod rebuilding;

use std::ops::Range;

use super::{Collection, Concept, Edit, Refusal, Skipped, apply};
use crate::{DocId, Hierarchy, Link, LinkKind, Node, NodeId, NodeKind};

/// A key, the positions of its parents, and its documents. A key that starts with `theme:` and
/// has no `/` makes a theme; the label is the key's last part.
type Spec<'a> = (&'a str, &'a [u32], Range<u32>);

struct Example {
    built: Hierarchy,
}

fn example(count: u32, specs: &[Spec]) -> Example {
    let node = |(key, parents, documents): &Spec| {
        let is_theme = key.starts_with("theme:") && !key.contains('/');
        let kind = if is_theme { LinkKind::Grouping } else { LinkKind::Subsumption };
        let link = |&parent: &u32| Link { parent: NodeId(parent), kind, ..Link::default() };
        Node {
            key: (*key).into(),
            label: key.rsplit([':', '/']).next().unwrap().into(),
            kind: if is_theme { NodeKind::Theme } else { NodeKind::Term },
            documents: ids(documents.clone()),
            parents: parents.iter().map(link).collect(),
            ..Node::default()
        }
    };
    let mut built = Hierarchy { nodes: specs.iter().map(node).collect(), ..Hierarchy::default() };
    built.set_remainder(&ids(0..count));
    Example { built }
}

fn ids(range: Range<u32>) -> Vec<DocId> {
    range.map(DocId).collect()
}

impl Collection for Example {
    fn matches(&self, _: &str) -> (Vec<DocId>, Vec<crate::TermId>) {
        (vec![DocId(1), DocId(0)], vec![])
    }
}

impl Example {
    fn apply(&self, edits: &[Edit]) -> (Hierarchy, Vec<Skipped>) {
        apply(&self.built, self, edits)
    }

    fn edited(&self, edits: &[Edit]) -> Hierarchy {
        let (hierarchy, skipped) = self.apply(edits);
        assert_eq!(skipped, []);
        hierarchy
    }

    /// Why the last edit does not apply.
    fn refusal(&self, edits: &[Edit]) -> Option<String> {
        self.apply(edits).1.pop().map(|skipped| skipped.reason)
    }
}

/// Such as `a 3 (b 2, c 1), d 1`, with each concept's number of documents.
fn shape(hierarchy: &Hierarchy) -> String {
    fn menu(hierarchy: &Hierarchy, items: &[NodeId]) -> String {
        let item = |&id: &NodeId| {
            let (node, below) =
                (hierarchy.node(id), menu(hierarchy, &hierarchy.children()[id.index()]));
            let below = if below.is_empty() { below } else { format!(" ({below})") };
            format!("{} {}{below}", node.label, node.documents.len())
        };
        items.iter().map(item).collect::<Vec<_>>().join(", ")
    }
    menu(hierarchy, &hierarchy.roots())
}

fn named(label: &str) -> Concept {
    Concept::named(label)
}

fn keyed(key: &str) -> Concept {
    Concept::keyed(key, key.rsplit([':', '/']).next().unwrap())
}

fn rename(concept: Concept, to: &str) -> Edit {
    Edit::Rename { concept, to: to.into() }
}

fn hide(concept: Concept) -> Edit {
    Edit::Hide { concept, branch: false }
}

fn merge(concept: &str, into: &str) -> Edit {
    Edit::Merge { concept: named(concept), into: named(into) }
}

fn move_under(concept: &str, parent: &str) -> Edit {
    Edit::Move { concept: named(concept), parent: Some(named(parent)) }
}

fn add(label: &str, query: &str) -> Edit {
    Edit::Add { concept: named(label), parent: None, query: query.into() }
}

fn medicine() -> Example {
    example(
        10,
        &[
            ("disease", &[], 0..6),
            ("polio", &[0], 0..4),
            ("salk", &[1], 0..2),
            ("poliomyelitis", &[0], 3..6),
            ("funding", &[], 6..9),
        ],
    )
}

fn news() -> Example {
    example(
        300,
        &[
            ("theme:sport", &[], 0..200),
            ("theme:football", &[0], 0..120),
            ("theme:rugby", &[0], 120..200),
            ("theme:business", &[], 200..300),
            ("theme:football/club", &[1], 0..40),
            ("theme:rugby/club", &[2], 120..150),
            ("theme:rugby/side", &[2], 140..160),
        ],
    )
}
