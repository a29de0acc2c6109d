use std::borrow::Cow;

use rustc_hash::FxHashMap;
use topicary_core::{DocId, Document};

use super::{Cells, LIST_SEPARATOR, Table};
use crate::write::Export;
use crate::write::memberships::Memberships;

/// How many levels get a column of their own.
const LEVEL_COLUMNS: usize = 3;

/// The user's rows as their files spell them, then the concepts of each. Files share the columns
/// that they name alike; a document that was never a row gets a column for each of its parts.
pub struct Rows<'a> {
    documents: &'a [Document],
    records: Vec<DocId>,
    memberships: Memberships<'a>,
    names: Vec<&'a str>,
    /// The columns that have each name: several, if one table repeats it.
    columns: FxHashMap<&'a str, Vec<usize>>,
    levels: usize,
    names_source: bool,
}

impl<'a> Rows<'a> {
    pub(in crate::write) fn new(export: &Export<'a>) -> Self {
        let (documents, records) = (export.documents, export.records());
        let memberships = Memberships::new(export.hierarchy, documents.len());
        let deepest = memberships.places.levels.iter().max().copied().unwrap_or(1);
        let source = |id: &DocId| &documents[id.index()].source;
        let names_source = records.first().map(source) != records.last().map(source);

        let (mut names, mut columns) = (Vec::new(), FxHashMap::<_, Vec<usize>>::default());
        let mut previous = Vec::new();
        for id in &records {
            let own: Vec<_> =
                own_cells(&documents[id.index()]).into_iter().map(|cell| cell.0).collect();
            if own == previous {
                continue;
            }
            let mut counts = FxHashMap::<_, usize>::default();
            for &name in &own {
                let (count, known) =
                    (counts.entry(name).or_default(), columns.entry(name).or_default());
                *count += 1;
                if known.len() < *count {
                    known.push(names.len());
                    names.push(name);
                }
            }
            previous = own;
        }
        let levels = deepest.min(LEVEL_COLUMNS);
        Self { documents, records, memberships, names, columns, levels, names_source }
    }

    fn row(&self, id: DocId) -> Cells<'_> {
        let document = &self.documents[id.index()];
        let mut own = vec![None; self.names.len()];
        for (name, value) in own_cells(document) {
            if let Some(&column) = self.columns[name].iter().find(|&&column| own[column].is_none())
            {
                own[column] = Some(value);
            }
        }
        let mut cells: Cells = own.into_iter().map(Option::unwrap_or_default).collect();
        cells.extend(self.names_source.then(|| document.source.as_str().into()));
        let levels = (1..=self.levels).map(Some).chain([None]);
        cells.extend(
            levels.map(|level| self.memberships.labels(id, level).join(LIST_SEPARATOR).into()),
        );
        cells
    }
}

impl Table for Rows<'_> {
    fn header(&self) -> Cells<'_> {
        let source = self.names_source.then(|| "Source file".into());
        let levels = (1..=self.levels).map(|level| format!("Concept level {level}"));
        let added = source.into_iter().chain(levels).chain(["All concepts".into()]);
        // Rows that were exported before keep their earlier concept columns.
        let unused = |name: String| {
            let numbered = (2..).map(|number| format!("{name} ({number})"));
            let mut candidates = [name.clone()].into_iter().chain(numbered);
            candidates.find(|name| !self.columns.contains_key(name.as_str())).map(Cow::Owned)
        };
        self.names.iter().map(|&name| name.into()).chain(added.filter_map(unused)).collect()
    }

    fn rows(&self) -> Box<dyn Iterator<Item = Cells<'_>> + '_> {
        Box::new(self.records.iter().map(|&id| self.row(id)))
    }
}

fn own_cells(document: &Document) -> Vec<(&str, Cow<'_, str>)> {
    if let Some(cells) = document.cells() {
        return cells.map(|(name, value)| (name, value.into())).collect();
    }
    let Document { id, title, date, url, fields, text, .. } = document;
    let parts =
        [("id", Some(id)), ("title", Some(title)), ("date", date.as_ref()), ("url", url.as_ref())];
    let parts = parts.into_iter().filter_map(|(name, value)| Some((name, value?.as_str().into())));
    let fields =
        fields.iter().map(|field| (&*field.name, field.values.join(LIST_SEPARATOR).into()));
    parts.chain(fields).chain([("text", text.as_str().into())]).collect()
}
