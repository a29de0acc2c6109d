//! What the user has chosen in the edit dialog, and the edit that it amounts to.

use topicary_core::curation::{Concept, Edit};
use topicary_session::browser;

use crate::state::Operation;

impl Operation {
    pub(super) const ALL: [Self; 7] = [
        Self::Rename,
        Self::Merge,
        Self::Hide,
        Self::Move,
        Self::AddParent,
        Self::RemoveParent,
        Self::Add,
    ];

    /// Its name, and what it does.
    pub(super) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Rename => ("Rename", "A term keeps its old name as another name."),
            Self::Merge => {
                ("Merge", "The two become one concept, with the documents and children of both.")
            }
            Self::Hide => ("Hide", "Its documents stay within reach, and you can undo this."),
            Self::Move => ("Move", "It leaves its present parents, and takes its children along."),
            Self::AddParent => ("Add a parent", "It will stand in one more place."),
            Self::RemoveParent => {
                ("Remove a parent", "With no other parent, it goes to the top level.")
            }
            Self::Add => {
                ("Add a concept", "It will hold the documents of whatever you move under it.")
            }
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Form {
    pub operation: Operation,
    /// None until the user types.
    pub name: Option<String>,
    pub query: String,
    /// The parent, or the concept to merge into.
    pub other: Option<Concept>,
    pub to_top: bool,
    pub branch: bool,
    /// Whether it is for the term in every theme.
    pub everywhere: bool,
    pub problem: Option<String>,
}

pub(super) fn keyed(concept: &browser::Concept) -> Concept {
    Concept::keyed(&concept.key, &concept.label)
}

impl Form {
    pub fn new(operation: Operation) -> Self {
        Self { operation, ..Self::default() }
    }

    /// None while a concept is still to be chosen.
    pub fn edit(&self, selected: Option<&browser::Concept>) -> Option<Edit> {
        let spread = |concept: Concept| {
            if self.everywhere { Concept::named(concept.label) } else { concept }
        };
        let selected = selected.map(keyed).map(spread);
        let (name, other) = (self.name.clone(), self.other.clone());
        let Some(concept) = selected.clone().filter(|_| self.operation != Operation::Add) else {
            let (concept, query) = (Concept::named(name.unwrap_or_default()), self.query.clone());
            return Some(Edit::Add { concept, parent: selected.filter(|_| !self.to_top), query });
        };
        Some(match self.operation {
            Operation::Rename | Operation::Add => {
                Edit::Rename { to: name.unwrap_or_else(|| concept.label.clone()), concept }
            }
            Operation::Merge => Edit::Merge { concept, into: spread(other?) },
            Operation::Hide => Edit::Hide { concept, branch: self.branch },
            Operation::Move if self.to_top => Edit::Move { concept, parent: None },
            Operation::Move => Edit::Move { concept, parent: Some(other?) },
            Operation::AddParent => Edit::AddParent { concept, parent: other? },
            Operation::RemoveParent => Edit::RemoveParent { concept, parent: other? },
        })
    }
}
