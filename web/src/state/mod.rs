//! Everything that the app knows.

mod action;
mod reducer;

use std::rc::Rc;

use topicary_core::{DocId, Settings, Stage};
use topicary_session::browser::{Filter, Selection, Summary};
use topicary_session::engine::Report;

pub use self::action::{Action, News};
use crate::components::Operation;
use crate::keep::Work;
use crate::source::Source;

#[derive(Clone, Default, PartialEq)]
pub struct State {
    pub sources: Rc<Vec<Source>>,
    pub settings: Rc<Settings>,
    pub work: Work,
    /// Counts changes of the inputs above. Each starts a build, and outdates the news of any other.
    pub revision: u32,
    pub status: Status,
    /// One for each source, once they have been read.
    pub reports: Rc<Vec<Report>>,
    /// The latest hierarchy. It is current only while the status is [`Status::Ready`].
    pub shown: Option<Shown>,
    /// The sources and settings of the last hierarchy that was shown, to go back to.
    pub last_built: Option<(Rc<Vec<Source>>, Rc<Settings>)>,
    pub place: Place,
    /// Each concept that was opened as a hierarchy since the sources last changed.
    pub scopes: Rc<Vec<Scope>>,
    /// Counts the user's own changes of place. Each is a step that Back undoes.
    pub moves: u32,
    pub picture: Picture,
    /// Which pane a narrow screen shows.
    pub pane: Pane,
    pub dialog: Option<Dialog>,
    /// A message that stays until it is dismissed or replaced.
    pub toast: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Empty,
    /// The stage (none while files are read) and the percentage of it that is done.
    Busy(Option<Stage>, u8),
    Ready,
    Cancelled,
    Failed(String),
}

#[derive(Clone, PartialEq)]
pub struct Shown {
    pub summary: Rc<Summary>,
    /// The revision that it answers. Panels ask again when this changes.
    pub revision: u32,
    /// Changes when the user had to wait for it. Panels then start afresh.
    pub generation: u32,
}

/// Where the user is. Menus, graph and documents share it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    /// Concepts' keys, the selected one last.
    pub path: Vec<String>,
    pub filter: Filter,
    /// The id of the document in the reader.
    pub document: Option<String>,
    /// The byte of its text that it is opened at, if not its best passage.
    pub at: Option<u32>,
    /// Which of the [`State::scopes`] the hierarchy is built from, if not the whole collection.
    pub within: Option<usize>,
}

/// A concept's documents, opened as a hierarchy of their own.
#[derive(Clone, PartialEq)]
pub struct Scope {
    pub label: String,
    pub documents: Rc<Vec<DocId>>,
    pub opened_from: Place,
}

/// What is drawn below the menus.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Picture {
    #[default]
    Neighbourhood,
    Atlas,
    Treemap,
    Trends,
    Groups,
    Comparison,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pane {
    #[default]
    Menus,
    Picture,
    Documents,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Edit(Operation),
    Edits,
    Export,
    Project,
    Unsaved,
    Paste,
    Settings,
    Sources,
}

impl State {
    pub fn selection(&self) -> Selection {
        Selection { concept: self.place.path.last().cloned(), filter: self.place.filter.clone() }
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.shown.as_ref().map(|shown| &*shown.summary)
    }

    pub fn scope(&self) -> Option<&Scope> {
        self.scopes.get(self.place.within?)
    }

    /// What the documents that the hierarchy is built from are called.
    pub fn whole_name(&self) -> &str {
        self.scope().map_or("All documents", |scope| &scope.label)
    }

    /// The revision of the hierarchy that questions can be asked of, if there is one.
    pub fn ready_revision(&self) -> Option<u32> {
        self.shown.as_ref().filter(|_| self.status == Status::Ready).map(|shown| shown.revision)
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.status, Status::Busy(..))
    }
}
