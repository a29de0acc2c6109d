use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};
use topicary_core::curation::{Codes, Placer};
use topicary_core::{CellKind, DocId, Document};

use super::{Cells, LIST_SEPARATOR, Table};
use crate::write::Export;
use crate::write::memberships::Memberships;

/// How many levels get a column of their own.
const LEVEL_COLUMNS: usize = 3;
const CODE_COLUMNS: [&str; 3] = ["Main concept", "Confidence", "Set by"];

/// The user's rows as their files spell them, then the concepts of each. Files share the columns
/// that they name alike; a document that was never a row gets a column for each of its parts.
/// Answers that are documents by themselves come back in their respondent's one row.
pub struct Rows<'a> {
    documents: &'a [Document],
    records: Vec<DocId>,
    memberships: Memberships<'a>,
    codes: &'a Codes,
    names: Vec<&'a str>,
    /// The columns that have each name: several, if one table repeats it.
    columns: FxHashMap<&'a str, Vec<usize>>,
    levels: usize,
    names_source: bool,
    names_sheet: bool,
    /// Those whose answers are documents by themselves. Each gets a column of concepts.
    questions: Vec<&'a str>,
    /// Whether any document is not one such answer.
    has_whole_rows: bool,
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
        let rows = || records.iter().filter_map(|id| documents[id.index()].row.as_ref());
        let names_sheet = rows().any(|row| !row.sheet.is_empty());
        let mut questions: Vec<&str> =
            records.iter().filter_map(|id| question(&documents[id.index()])).collect();
        questions.sort_by_key(|name| columns[name][0]);
        questions.dedup();
        Self {
            has_whole_rows: records.iter().any(|id| question(&documents[id.index()]).is_none()),
            documents,
            records,
            memberships,
            codes: &export.options.codes,
            names,
            columns,
            levels,
            names_source,
            names_sheet,
            questions,
        }
    }

    /// The documents of each row.
    fn groups(&self) -> impl Iterator<Item = &[DocId]> {
        let respondent = |id: &DocId| {
            let Document { source, row, .. } = &self.documents[id.index()];
            row.as_ref().filter(|row| row.answer.is_some()).map(|row| (source, row.number))
        };
        self.records.chunk_by(move |a, b| respondent(a).is_some() && respondent(a) == respondent(b))
    }

    /// Puts what belongs to each of a document's own cells into that cell's column.
    fn spread<'n, T: Clone>(&self, own: impl Iterator<Item = (&'n str, T)>) -> Vec<Option<T>> {
        let mut spread = vec![None; self.names.len()];
        for (name, value) in own {
            if let Some(&column) = self.columns[name].iter().find(|&&it| spread[it].is_none()) {
                spread[column] = Some(value);
            }
        }
        spread
    }

    fn row(&self, ids: &[DocId]) -> Cells<'_> {
        let document = &self.documents[ids[0].index()];
        let own = self.spread(own_cells(document).into_iter());
        let mut cells: Cells = own.into_iter().map(Option::unwrap_or_default).collect();
        cells.extend(self.names_source.then(|| document.source.as_str().into()));
        let sheet = document.row.as_ref().map_or("", |row| &row.sheet);
        cells.extend(self.names_sheet.then(|| sheet.into()));
        let levels = (1..=self.levels).map(Some).chain([None]);
        cells.extend(levels.map(|level| self.concepts(ids.iter(), level)));
        for &asked in &self.questions {
            let is_answer = |id: &&DocId| question(&self.documents[id.index()]) == Some(asked);
            cells.push(self.concepts(ids.iter().filter(is_answer), None));
        }
        for asked in self.coded() {
            let id = ids.iter().find(|id| question(&self.documents[id.index()]) == asked);
            cells.extend(id.map(|&id| self.code(id)).unwrap_or_default());
        }
        cells
    }

    /// The questions whose answers each have a main concept, and none for a whole row's.
    fn coded(&self) -> impl Iterator<Item = Option<&'a str>> {
        let whole = (self.questions.is_empty() || self.has_whole_rows).then_some(None);
        whole.into_iter().chain(self.questions.iter().copied().map(Some))
    }

    /// The main concept, the confidence in it, and who set it.
    fn code(&self, id: DocId) -> [Cow<'_, str>; 3] {
        let code = self.codes.of_document.get(id.index()).copied().unwrap_or_default();
        let by = match code.by {
            Placer::Person | Placer::Column => "person",
            Placer::Rule => "rule",
            _ if code.label.is_none() => return Default::default(),
            _ => "Topicary",
        };
        let label = code.label.map_or("", |label| &self.codes.labels[label]);
        let confidence = format!("{}.{:02}", code.confidence / 100, code.confidence % 100);
        [label.into(), confidence.into(), by.into()]
    }

    fn concepts<'i>(
        &self,
        ids: impl Iterator<Item = &'i DocId>,
        level: Option<usize>,
    ) -> Cow<'_, str> {
        let mut seen = FxHashSet::default();
        let labels = ids.flat_map(|&id| self.memberships.labels(id, level));
        labels.filter(|&label| seen.insert(label)).collect::<Vec<_>>().join(LIST_SEPARATOR).into()
    }
}

/// The column that it answers, if it is one answer of its row.
fn question(document: &Document) -> Option<&str> {
    let row = document.row.as_ref()?;
    row.columns.get(row.answer? as usize).map(String::as_str)
}

impl Table for Rows<'_> {
    fn header(&self) -> Cells<'_> {
        let source = self.names_source.then(|| "Source file".into());
        let levels = (1..=self.levels).map(|level| format!("Concept level {level}"));
        let places = source.into_iter().chain(self.names_sheet.then(|| "Sheet".into()));
        let questions = self.questions.iter().map(|question| format!("Concepts: {question}"));
        let added = places.chain(levels).chain(["All concepts".into()]).chain(questions);
        let added = added.chain(self.coded().flat_map(|asked| {
            CODE_COLUMNS.map(|name| asked.map_or(name.into(), |asked| format!("{name}: {asked}")))
        }));
        // Rows that were exported before keep their earlier concept columns.
        let unused = |name: String| {
            let numbered = (2..).map(|number| format!("{name} ({number})"));
            let mut candidates = [name.clone()].into_iter().chain(numbered);
            candidates.find(|name| !self.columns.contains_key(name.as_str())).map(Cow::Owned)
        };
        self.names.iter().map(|&name| name.into()).chain(added.filter_map(unused)).collect()
    }

    fn rows(&self) -> Box<dyn Iterator<Item = Cells<'_>> + '_> {
        Box::new(self.groups().map(|ids| self.row(ids)))
    }

    fn kinds(&self) -> Box<dyn Iterator<Item = Vec<Option<CellKind>>> + '_> {
        Box::new(self.groups().map(|ids| match &self.documents[ids[0].index()].row {
            Some(row) if !row.kinds.is_empty() => {
                self.spread(row.columns.iter().map(String::as_str).zip(row.kinds.iter().copied()))
            }
            _ => Vec::new(),
        }))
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
