//! How the user looks at the work.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use topicary_core::{Linking, Method, Settings};
use topicary_session::browser::{Filter, Selection};

/// Where the user is. Menus, graph and documents share it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Place {
    pub lens: Lens,
    /// What the hierarchy is built from, if not the whole collection.
    pub within: Option<Rc<Scope>>,
    /// Concepts' keys, the selected one last.
    pub path: Vec<String>,
    pub filter: Filter,
    /// The id of the document in the reader.
    #[serde(skip)]
    pub document: Option<String>,
    /// The byte of its text that it is opened at, if not its best passage.
    #[serde(skip)]
    pub at: Option<u32>,
    #[serde(skip)]
    pub picture: Picture,
    /// What By group compares, once the user has chosen.
    #[serde(skip)]
    pub field: Option<String>,
    /// The name whose mentions Names shows.
    #[serde(skip)]
    pub name: Option<String>,
    #[serde(skip)]
    pub list: List,
    /// Which pane a narrow screen shows.
    #[serde(skip)]
    pub pane: Pane,
}

impl Place {
    pub fn selection(&self) -> Selection {
        Selection { concept: self.path.last().cloned(), filter: self.filter.clone() }
    }

    /// `other`, with the panes and tabs as they are here.
    pub(super) fn moved_to(&self, other: Self) -> Self {
        let field = self.field.clone();
        Self { picture: self.picture, field, list: self.list, pane: self.pane, ..other }
    }

    /// The concepts that were opened on the way here, with their filters. Empty for the whole.
    pub fn part(&self) -> String {
        let Some(Scope { label, opened_from, .. }) = self.within.as_deref() else {
            return String::new();
        };
        let mut name = opened_from.part();
        name += if name.is_empty() { "" } else { " › " };
        name += label;
        name.extend(opened_from.filter.in_words().map(|words| format!(", where {words}")));
        name
    }
}

/// The settings that are ways of looking.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lens {
    pub method: Method,
    pub linking: Linking,
    pub query: String,
}

impl Lens {
    /// Parts settings into a lens and the rest.
    pub fn split(settings: Settings) -> (Self, Settings) {
        let rest = Self::default().over(&settings);
        let Settings { method, linking, query, .. } = settings;
        (Self { method, linking, query }, rest)
    }

    pub fn over(&self, settings: &Settings) -> Settings {
        let Self { method, linking, query } = self.clone();
        Settings { method, linking, query, ..settings.clone() }
    }

    pub fn without_query(&self) -> Self {
        Self { query: String::new(), ..self.clone() }
    }
}

/// A concept's documents, opened as a hierarchy of their own. It says how to find them again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scope {
    pub label: String,
    /// How many there were. Another number means that a namesake has taken the concept's place.
    pub count: u32,
    /// Where the concept was selected.
    pub opened_from: Place,
}

/// What is drawn below the menus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Picture {
    #[default]
    Neighbourhood,
    Atlas,
    Treemap,
    Trends,
    Groups,
    Names,
    Comparison,
}

/// How the selection's documents are listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum List {
    /// The summary for the whole collection, and else the best documents first.
    #[default]
    Usual,
    Summary,
    Best,
    Context,
    /// A line for each, with its categories.
    Correct,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pane {
    #[default]
    Menus,
    Picture,
    Documents,
}
