//! Which documents the user is looking at.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use topicary_core::{DocId, Hierarchy, Node, NodeId, Settings};

use super::Browser;
use super::combined::Combined;
use super::periods::is_within;

/// One thing that a document must satisfy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Condition {
    /// It stands under a concept, or does not. One that is gone has no effect.
    Concept {
        /// The concept's key.
        key: String,
        /// What to call it.
        label: String,
        /// "And" if true, "not" if false.
        wanted: bool,
        /// What the hierarchy that it was chosen in was built with, if not the one that is shown.
        #[serde(default)]
        origin: Option<Box<Settings>>,
    },
    /// A field has this value. Values of the same field are alternatives.
    Field {
        /// The field's name.
        name: String,
        /// The value.
        value: String,
    },
    /// Its date is surely in a range, so a bare year is in none of its months.
    /// Each end is included, is as precise as it likes, and may be empty.
    Dates {
        /// The earliest date.
        from: String,
        /// The latest date.
        to: String,
    },
}

/// Narrows every count, chart and list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Filter(pub Vec<Condition>);

impl Filter {
    /// Adds a condition in place of any that it contradicts, or removes it if it is there.
    pub fn toggle(&mut self, condition: Condition) {
        use Condition::{Concept, Dates};
        let was_there = self.has(&condition);
        self.0.retain(|old| match (old, &condition) {
            (Concept { key: old, .. }, Concept { key: new, .. }) => old != new,
            (Dates { .. }, Dates { .. }) => false,
            _ => *old != condition,
        });
        let is_open = matches!(&condition, Dates { from, to } if from.is_empty() && to.is_empty());
        if !was_there && !is_open {
            self.0.push(condition);
        }
    }

    /// Whether it has this condition, whatever its concept was called then.
    pub fn has(&self, condition: &Condition) -> bool {
        let unnamed = |condition: &Condition| {
            let mut condition = condition.clone();
            if let Condition::Concept { label, .. } = &mut condition {
                label.clear();
            }
            condition
        };
        self.0.iter().map(unnamed).any(|own| own == unnamed(condition))
    }

    /// The values that the named field may have; none if it may have any.
    pub fn values_of<'a>(&'a self, field: &'a str) -> impl Iterator<Item = &'a String> {
        self.0.iter().filter_map(move |condition| match condition {
            Condition::Field { name, value } if name == field => Some(value),
            _ => None,
        })
    }

    /// Its conditions as a phrase, unless it is empty.
    pub fn in_words(&self) -> Option<String> {
        let words = |condition: &Condition| match condition {
            Condition::Concept { label, wanted: true, .. } => format!("on {label}"),
            Condition::Concept { label, .. } => format!("not on {label}"),
            Condition::Field { name, .. } => {
                format!(
                    "{name} is {}",
                    self.values_of(name).cloned().collect::<Vec<_>>().join(" or ")
                )
            }
            Condition::Dates { from, to } if from == to => format!("dated {from}"),
            Condition::Dates { from, to } if to.is_empty() => format!("dated {from} or later"),
            Condition::Dates { from, to } if from.is_empty() => format!("dated {to} or earlier"),
            Condition::Dates { from, to } => format!("dated {from} to {to}"),
        };
        let mut all: Vec<String> = Vec::new();
        for words in self.0.iter().map(words) {
            if !all.contains(&words) {
                all.push(words);
            }
        }
        (!all.is_empty()).then(|| all.join("; "))
    }

    pub(crate) fn concepts(&self) -> impl Iterator<Item = Combined<'_>> {
        self.0.iter().filter_map(|condition| match condition {
            Condition::Concept { key, label, wanted, origin } => {
                Some(Combined { key, label, wanted: *wanted, origin: origin.as_deref() })
            }
            _ => None,
        })
    }

    fn admits_metadata(&self, browser: &Browser, id: DocId) -> bool {
        let document = &browser.documents[id.index()];
        self.0.iter().all(|condition| match condition {
            Condition::Concept { .. } => true,
            Condition::Field { name, .. } => {
                self.values_of(name).any(|value| browser.values_of(id, name).contains(value))
            }
            Condition::Dates { from, to } => {
                document.date.as_ref().is_some_and(|date| is_within(date, from, to))
            }
        })
    }
}

/// A concept, or the whole collection, under a filter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    /// The selected concept's key.
    pub concept: Option<String>,
    /// The filter in force.
    pub filter: Filter,
}

impl Selection {
    /// Another concept under the same filter.
    pub(crate) fn of(&self, concept: &super::Concept) -> Self {
        Self { concept: Some(concept.key.clone()), filter: self.filter.clone() }
    }
}

/// Whether each document passes a filter; `None` if there is no filter.
pub(super) struct Passing(Option<Vec<bool>>);

impl Passing {
    pub fn among<'a>(&'a self, documents: &'a [DocId]) -> impl Iterator<Item = DocId> + 'a {
        documents.iter().copied().filter(|id| self.0.as_ref().is_none_or(|pass| pass[id.index()]))
    }

    pub fn count(&self, documents: &[DocId]) -> u32 {
        (if self.0.is_some() { self.among(documents).count() } else { documents.len() }) as u32
    }
}

impl Browser {
    /// The documents of a selection, in ascending order.
    pub fn selected(&self, selection: &Selection) -> Vec<DocId> {
        let documents = self.documents_of(self.selected_concept(selection));
        self.passing(&selection.filter).among(documents).collect()
    }

    /// The hierarchy with only the documents that pass a filter. Its concepts keep their ids.
    pub fn filtered(&self, filter: &Filter) -> Cow<'_, Hierarchy> {
        let mut hierarchy = Cow::Borrowed(&self.hierarchy);
        if !filter.0.is_empty() {
            let passing = self.passing(filter);
            for node in &mut hierarchy.to_mut().nodes {
                node.documents = passing.among(&node.documents).collect();
            }
        }
        hierarchy
    }

    pub(super) fn selected_concept(&self, selection: &Selection) -> Option<NodeId> {
        selection.concept.as_ref().and_then(|key| self.find(key))
    }

    pub(super) fn documents_of(&self, concept: Option<NodeId>) -> &[DocId] {
        concept.map_or_else(|| self.scope(), |id| &self.node(id).documents)
    }

    /// The concepts to highlight: the selected one and those that it is combined with.
    pub(super) fn highlighted(&self, selection: &Selection) -> Vec<&Node> {
        let combined = selection.filter.concepts().filter(|concept| concept.wanted);
        let selected = self.selected_concept(selection).map(|id| self.node(id));
        selected.into_iter().chain(combined.filter_map(|it| self.combined_node(it))).collect()
    }

    pub(super) fn passing(&self, filter: &Filter) -> Arc<Passing> {
        self.passing.get(filter, || Passing((!filter.0.is_empty()).then(|| self.apply(filter))))
    }

    fn apply(&self, filter: &Filter) -> Vec<bool> {
        let mut passes: Vec<bool> = (0..self.documents.len())
            .map(|at| filter.admits_metadata(self, DocId::at(at)))
            .collect();
        for concept @ Combined { wanted, .. } in filter.concepts() {
            if let Some(documents) = self.combined_documents(concept) {
                let mut members = documents.iter().peekable();
                for (at, passes) in passes.iter_mut().enumerate() {
                    *passes &= members.next_if(|member| member.index() == at).is_some() == wanted;
                }
            }
        }
        passes
    }
}
