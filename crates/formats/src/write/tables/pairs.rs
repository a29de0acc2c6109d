use topicary_core::{DocId, NodeId};

use super::{Cells, Table};
use crate::write::Export;
use crate::write::memberships::Memberships;

const COLUMNS: [&str; 6] = ["document", "title", "concept_id", "concept", "level", "path"];

/// A row for each document under each concept, for joins and pivot tables. A document that no
/// concept holds has one row, with those cells empty.
pub struct Pairs<'a> {
    export: &'a Export<'a>,
    memberships: Memberships<'a>,
    paths: Vec<String>,
}

impl<'a> Pairs<'a> {
    pub(in crate::write) fn new(export: &'a Export<'a>) -> Self {
        let hierarchy = export.hierarchy;
        let memberships = Memberships::new(hierarchy, export.documents.len());
        let paths = hierarchy.ids().map(|id| memberships.places.path(hierarchy, id)).collect();
        Self { export, memberships, paths }
    }

    fn row(&self, document: DocId, concept: Option<NodeId>) -> Cells<'_> {
        let document = &self.export.documents[document.index()];
        let mut cells: Cells = vec![document.id.as_str().into(), document.title.as_str().into()];
        if let Some(id) = concept {
            cells.extend([
                id.0.to_string().into(),
                self.export.hierarchy.node(id).label.as_str().into(),
                self.memberships.places.levels[id.index()].to_string().into(),
                self.paths[id.index()].as_str().into(),
            ]);
        }
        cells.resize(COLUMNS.len(), "".into());
        cells
    }
}

impl Table for Pairs<'_> {
    fn header(&self) -> Cells<'_> {
        COLUMNS.map(Into::into).into()
    }

    fn rows(&self) -> Box<dyn Iterator<Item = Cells<'_>> + '_> {
        Box::new(self.export.records().into_iter().flat_map(move |document| {
            let concepts = self.memberships.of(document);
            let concepts =
                concepts.iter().copied().map(Some).chain(concepts.is_empty().then_some(None));
            concepts.map(move |concept| self.row(document, concept))
        }))
    }
}
