use topicary_core::{Hierarchy, NodeId};

use super::{Cells, LIST_SEPARATOR, Table};
use crate::concept_table::CONCEPT_COLUMNS;
use crate::write::memberships::Places;
use crate::write::text::variant_name;
use crate::write::{Export, tree};

/// A row for each concept, in the outline's order. Its `id` is the JSON's.
pub struct Concepts<'a> {
    hierarchy: &'a Hierarchy,
    places: Places,
}

impl<'a> Concepts<'a> {
    pub(in crate::write) fn new(export: &Export<'a>) -> Self {
        Self { hierarchy: export.hierarchy, places: Places::new(export.hierarchy) }
    }

    fn row(&self, id: NodeId) -> Cells<'_> {
        let node = self.hierarchy.node(id);
        let parents = |spell: &dyn Fn(NodeId) -> String| {
            let spelled: Vec<_> = node.parents.iter().map(|link| spell(link.parent)).collect();
            spelled.join(LIST_SEPARATOR).into()
        };
        vec![
            id.0.to_string().into(),
            node.label.as_str().into(),
            variant_name(node.kind).into(),
            self.places.levels[id.index()].to_string().into(),
            self.places.path(self.hierarchy, id).into(),
            parents(&|parent| self.hierarchy.node(parent).label.clone()),
            parents(&|parent| parent.0.to_string()),
            node.documents.len().to_string().into(),
            node.aliases.join(LIST_SEPARATOR).into(),
            node.keywords.join(LIST_SEPARATOR).into(),
            node.key.as_str().into(),
        ]
    }
}

impl Table for Concepts<'_> {
    fn header(&self) -> Cells<'_> {
        CONCEPT_COLUMNS.map(Into::into).into()
    }

    fn rows(&self) -> Box<dyn Iterator<Item = Cells<'_>> + '_> {
        Box::new(tree::in_order(self.hierarchy).map(|id| self.row(id)))
    }
}
