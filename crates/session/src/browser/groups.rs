use serde::{Deserialize, Serialize};
use topicary_core::NodeId;
use topicary_core::menus::MENU_LENGTH;

use super::{Browser, Concept, Question, Selection};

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
    /// The largest groups.
    pub groups: Vec<Group>,
    /// How many more there are.
    pub more: u32,
    /// The selection's children, each with its number of documents in each group.
    pub rows: Vec<(Concept, Vec<u32>)>,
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
        tally.truncate(GROUPS);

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
        let group = |(&(size, value), selected): (&(std::cmp::Reverse<u32>, &str), u32)| Group {
            value: value.into(),
            size: size.0,
            selected,
        };
        let children = browser.below(selected).iter().take(MENU_LENGTH);
        Comparison {
            groups: tally.iter().zip(counts(selected)).map(group).collect(),
            more,
            rows: children.map(|&id| (browser.concept(id, filter), counts(Some(id)))).collect(),
        }
    }
}
