use topicary_core::curation::Placer;
use topicary_core::{DocId, NodeId, NodeKind};

use super::{Cells, Table};
use crate::write::memberships::Places;
use crate::write::{Export, tree};

const COLUMNS: [&str; 9] = [
    "Category",
    "Path",
    "Definition",
    "Rule",
    "Documents",
    "Example 1",
    "Example 2",
    "Example 3",
    "Id",
];
const EXAMPLES: usize = 3;
/// In percent.
const SURE: u8 = 80;
const EXAMPLE_BYTES: usize = 300;

/// A row for each category or theme. It can be given back as a list to sort into.
pub struct Codebook<'a> {
    export: &'a Export<'a>,
    places: Places,
}

impl<'a> Codebook<'a> {
    pub(in crate::write) fn new(export: &'a Export<'a>) -> Self {
        Self { export, places: Places::new(export.hierarchy) }
    }

    fn row(&self, id: NodeId) -> Cells<'_> {
        let Export { hierarchy, options, .. } = self.export;
        let node = hierarchy.node(id);
        let rule = options.categories.iter().find(|it| it.id == node.key).map_or("", |it| &it.rule);
        let ranked = options.rankings.as_ref().map(|rankings| &rankings.concepts[id.index()]);
        let mut examples = self.examples(ranked.unwrap_or(&node.documents));
        examples.resize(EXAMPLES, String::new());
        let mut cells: Cells = vec![
            node.label.as_str().into(),
            self.places.path(hierarchy, id).into(),
            node.definition.as_str().into(),
            rule.into(),
            node.documents.len().to_string().into(),
        ];
        cells.extend(examples.into_iter().map(Into::into));
        cells.push(node.key.as_str().into());
        cells
    }

    /// From `documents`, which come most typical first.
    fn examples(&self, documents: &[DocId]) -> Vec<String> {
        let codes = &self.export.options.codes.of_document;
        let mut documents = documents.to_vec();
        documents.sort_by_key(|id| {
            let code = codes.get(id.index()).copied().unwrap_or_default();
            // A correction is often a borderline case, so it comes after the sure guesses.
            (code.by != Placer::Column, code.confidence < SURE, code.by == Placer::Person)
        });
        let mut examples = Vec::new();
        for id in documents {
            let document = &self.export.documents[id.index()];
            let text = if document.title.is_empty() { &document.text } else { &document.title };
            let start = &text[..text.floor_char_boundary(EXAMPLE_BYTES)];
            let cut = (start.len() < text.len()).then_some("…");
            let example = start.split_whitespace().chain(cut).collect::<Vec<_>>().join(" ");
            if !example.is_empty() && !examples.contains(&example) {
                examples.push(example);
            }
            if examples.len() == EXAMPLES {
                break;
            }
        }
        examples
    }
}

impl Table for Codebook<'_> {
    fn header(&self) -> Cells<'_> {
        COLUMNS.map(Into::into).into()
    }

    fn rows(&self) -> Box<dyn Iterator<Item = Cells<'_>> + '_> {
        let Export { hierarchy, options, .. } = self.export;
        let is_offered = self.export.is_offered();
        let is_category = move |id: &NodeId| {
            let node = hierarchy.node(*id);
            let is_kept = options.categories.iter().any(|category| category.id == node.key);
            let is_theme = matches!(node.kind, NodeKind::Theme | NodeKind::Custom);
            if options.categories.is_empty() { is_theme && !is_offered(*id) } else { is_kept }
        };
        Box::new(tree::in_order(hierarchy).filter(is_category).map(|id| self.row(id)))
    }
}
