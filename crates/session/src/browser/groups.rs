use std::cmp::Reverse;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use topicary_core::curation::OFFERED;
use topicary_core::menus::MENU_LENGTH;
use topicary_core::{DocId, NodeId, NodeKind};

use super::{Browser, Concept, Question, SOURCE_FIELD, Selection};

const GROUPS: usize = 8;

/// The share that the selection and each of its children has of a field's largest groups.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Groups {
    /// The field whose values are the groups.
    pub field: String,
    /// The concept, and the filter that the groups are counted under.
    pub selection: Selection,
}

/// The answer to [`Groups`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// The largest groups, or the latest batches.
    pub groups: Vec<Group>,
    /// How many more there are.
    pub more: u32,
    /// The selection's children, each with its number of documents in each group.
    pub rows: Vec<(Concept, Vec<u32>)>,
    /// How many more children it has.
    pub more_rows: u32,
}

/// The documents that have one value of a field.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Group {
    /// The value.
    pub value: String,
    /// How many documents have it.
    pub size: u32,
    /// How many of those the selected concept has.
    pub selected: u32,
}

impl Question for Groups {
    type Answer = Comparison;

    fn answer(self, browser: &Browser) -> Comparison {
        let filter = &self.selection.filter;
        let passing = browser.passing(filter);
        let everything: Vec<_> = passing.among(browser.scope()).collect();
        let mut tally = browser.tally(&self.field, &everything);
        let chosen: Vec<&str> = filter.values_of(&self.field).map(String::as_str).collect();
        tally.retain(|(_, value)| chosen.is_empty() || chosen.contains(value));
        let more = tally.len().saturating_sub(GROUPS) as u32;
        if self.field == SOURCE_FIELD {
            let starts = browser.starts_of_batches(&everything);
            // Shorter names first puts "week 9" before "week 10".
            tally.sort_by_key(|&(_, name)| (starts.get(name), name.len(), name));
            tally.drain(..more as usize);
        } else {
            tally.truncate(GROUPS);
            if tally.iter().all(|(_, value)| value.parse::<i64>().is_ok()) {
                tally.sort_by_key(|(_, value)| value.parse::<i64>().ok());
            }
        }

        let counts = |concept: Option<NodeId>| {
            let mut counts = vec![0; tally.len()];
            for id in passing.among(browser.documents_of(concept)) {
                let values = browser.values_of(id, &self.field);
                for (count, (_, group)) in counts.iter_mut().zip(&tally) {
                    *count += u32::from(values.iter().any(|value| value == group));
                }
            }
            counts
        };
        let selected = browser.selected_concept(&self.selection);
        let group = |(&(size, value), selected): (&(Reverse<u32>, &str), u32)| Group {
            value: value.into(),
            size: size.0,
            selected,
        };
        // Terms come in hundreds. Themes are all listed.
        let (mut children, mut room) = (browser.below(selected).to_vec(), 0..MENU_LENGTH);
        children.retain(|&id| browser.node(id).kind != NodeKind::Term || room.next().is_some());
        children.sort_by_key(|&id| {
            (browser.node(id).kind == NodeKind::Remainder, browser.node(id).key == OFFERED)
        });
        let row = |id| (browser.concept(id, filter), counts(Some(id)));
        Comparison {
            groups: tally.iter().zip(counts(selected)).map(group).collect(),
            more,
            more_rows: (browser.below(selected).len() - children.len()) as u32,
            rows: children.into_iter().map(row).collect(),
        }
    }
}

impl Browser {
    /// By file: the earliest date among these of its documents.
    fn starts_of_batches(&self, documents: &[DocId]) -> HashMap<&str, &str> {
        let mut starts = HashMap::new();
        for &id in documents {
            let Some(date) = self.documents[id.index()].date.as_deref() else { continue };
            for name in self.values_of(id, SOURCE_FIELD) {
                let start = starts.entry(name.as_str()).or_insert(date);
                *start = date.min(start);
            }
        }
        starts
    }
}
