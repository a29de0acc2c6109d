//! People, places and organisations: their lists, their mentions and their table.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use topicary_core::curation::Edit;
use topicary_core::names::{self, Names, Verdict};
use topicary_core::{Corpus, DocId, Entity, Hierarchy, Method, Settings};

use super::Engine;
use crate::Failure;
use crate::browser::{self, Breakdown, Lines, Question, Selection};

/// The names that a selection's documents mention, by type.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ListNames {
    /// Whose names.
    pub selection: Selection,
    /// Only names with a spelling that holds this are wanted.
    pub typed: String,
    /// How many of each type are wanted.
    pub length: u32,
}

/// The names of one type.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NameList {
    /// The type.
    pub entity: Entity,
    /// Those in most documents.
    pub names: Vec<ListedName>,
    /// How many more there are.
    pub more: u32,
}

/// A name under all its spellings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ListedName {
    /// Its usual spelling.
    pub label: String,
    /// Its other spellings.
    pub variants: Vec<String>,
    /// Its type.
    pub entity: Entity,
    /// How many of the selection's documents mention it.
    pub count: u32,
}

/// A stretch of the lines in which a selection's documents mention a name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NameMentions {
    /// The name's label.
    pub name: String,
    /// Whose mentions.
    pub selection: Selection,
    /// The position of the first line wanted.
    pub start: u32,
    /// How many lines are wanted.
    pub length: u32,
}

/// The answer to [`NameMentions`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mentioned {
    /// The name.
    pub name: ListedName,
    /// The lines.
    pub lines: Lines,
}

/// The collection's names, each with the type that is shown.
pub(crate) struct Typed<'a> {
    names: &'a Names,
    types: Vec<Verdict>,
}

impl Typed<'_> {
    /// Gives each term that is a name its type.
    pub fn mark(&self, hierarchy: &mut Hierarchy, corpus: &Corpus) {
        self.names.mark(hierarchy, corpus, |at| Some(self.types[at].entity));
    }

    fn listed(&self, at: usize, count: u32) -> ListedName {
        let name = &self.names.all()[at];
        ListedName {
            label: name.label.clone(),
            variants: name.variants.clone(),
            entity: self.types[at].entity,
            count,
        }
    }

    /// The names in these documents with their counts, those in most documents first.
    fn ranked(&self, documents: &[DocId]) -> Vec<(usize, u32)> {
        let counts = self.names.counts(documents).into_iter().enumerate();
        let mut ranked: Vec<_> = counts.filter(|&(_, count)| count > 0).collect();
        ranked.sort_by_key(|&(_, count)| Reverse(count));
        ranked
    }

    /// Those of them whose type is sure, made as they are needed.
    pub fn commonest(&self, documents: &[DocId]) -> impl Iterator<Item = ListedName> {
        self.ranked(documents)
            .into_iter()
            .filter(|&(at, _)| self.types[at].is_sure)
            .map(|(at, count)| self.listed(at, count))
    }
}

impl Engine {
    /// Lists the names.
    pub fn list_names(&self, asked: &ListNames) -> Result<Vec<NameList>, Failure> {
        let (typed, wanted) = (self.typed_names()?, asked.typed.trim().to_lowercase());
        let mut lists = Entity::ALL.map(|entity| NameList { entity, ..NameList::default() });
        for (at, count) in typed.ranked(&self.browser()?.selected(&asked.selection)) {
            let (name, list) =
                (&typed.names.all()[at], &mut lists[typed.types[at].entity as usize]);
            let mut spellings = [&name.label].into_iter().chain(&name.variants);
            if !(wanted.is_empty() || spellings.any(|it| it.to_lowercase().contains(&wanted))) {
                continue;
            }
            if list.names.len() < asked.length as usize {
                list.names.push(typed.listed(at, count));
            } else {
                list.more += 1;
            }
        }
        Ok(lists.into())
    }

    /// Finds the mentions; none if there is no such name.
    pub fn name_mentions(&self, asked: &NameMentions) -> Result<Option<Mentioned>, Failure> {
        let (typed, corpus) = (self.typed_names()?, self.corpus()?);
        let Some(name) = typed.names.named(&asked.name) else { return Ok(None) };
        let mut documents = self.browser()?.selected(&asked.selection);
        documents.retain(|id| typed.names.all()[name].documents.binary_search(id).is_ok());
        documents.sort_by_cached_key(|&id| Reverse(typed.names.uses(id, name)));

        let mut lines = Lines { start: asked.start, ..Lines::default() };
        let wanted = asked.start..asked.start.saturating_add(asked.length);
        for &id in &documents {
            let first = lines.total;
            lines.total += typed.names.uses(id, name) as u32;
            if first < wanted.end && wanted.start < lines.total {
                let own = (first..).zip(typed.names.mentions(corpus, id, name));
                let shown = own.filter(|(at, _)| wanted.contains(at));
                let document = &corpus.documents()[id.index()];
                lines.lines.extend(shown.map(|(_, it)| browser::line(document, &it.into())));
            }
        }
        Ok(Some(Mentioned { name: typed.listed(name, documents.len() as u32), lines }))
    }

    /// A header, and a line for each name with its documents in the selection and in each part of it.
    pub(super) fn names_by_theme(
        &self,
        selection: &Selection,
    ) -> Result<Vec<Vec<String>>, Failure> {
        let (typed, browser) = (self.typed_names()?, self.browser()?);
        let parts = Breakdown(selection.clone()).answer(browser).parts;

        let documents = browser.selected(selection);
        let counts = |part: &browser::Concept| {
            let mut own = browser.selected(&selection.of(part));
            own.retain(|id| documents.binary_search(id).is_ok());
            typed.names.counts(&own)
        };
        let columns: Vec<_> = parts.iter().map(counts).collect();
        let line = |(at, count): (usize, u32)| {
            let ListedName { label, variants, entity, .. } = typed.listed(at, count);
            let words =
                [label, entity.singular().to_lowercase(), variants.join("; "), count.to_string()];
            words.into_iter().chain(columns.iter().map(|column| column[at].to_string())).collect()
        };
        let header = ["Name", "Type", "Variants", "Documents"].map(String::from).into_iter();
        let header = header.chain(parts.iter().map(|part| part.label.clone())).collect();
        Ok([header].into_iter().chain(typed.ranked(&documents).into_iter().map(line)).collect())
    }

    /// Groups the names inside a hierarchy's themes. With no terms there it finds none.
    pub(super) fn group_names(
        &self,
        hierarchy: &mut Hierarchy,
        settings: &Settings,
        edits: &[Edit],
    ) -> Result<(), Failure> {
        if names::has_terms_in_themes(hierarchy) {
            let Typed { names, types } = self.typed_with(settings, edits)?;
            names.mark(hierarchy, self.corpus()?, |at| {
                types[at].is_sure.then_some(types[at].entity)
            });
            names::group_by_type(hierarchy);
        }
        Ok(())
    }

    pub(super) fn typed_names(&self) -> Result<Typed<'_>, Failure> {
        let latest = self.latest()?;
        self.typed_with(&latest.settings, &latest.edits)
    }

    fn typed_with(&self, settings: &Settings, edits: &[Edit]) -> Result<Typed<'_>, Failure> {
        let corpus = self.corpus()?;
        let names = self.names.get_or_init(|| Names::find(corpus, &self.tables));
        let names = names.as_ref().map_err(Clone::clone)?;
        // Terms is promised to need no model, and so no download.
        let meanings = self.tables.meanings(settings).filter(|_| settings.method != Method::Terms);
        let mut types = names.types(meanings)?;
        for edit in edits {
            if let Edit::Entity { name, entity } = edit {
                names
                    .named(name)
                    .inspect(|&at| types[at] = Verdict { entity: *entity, is_sure: true });
            }
        }
        Ok(Typed { names, types })
    }
}
