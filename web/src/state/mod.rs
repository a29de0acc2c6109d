//! Everything that the app knows, and the one reducer that changes it.
//!
//! The [`Work`] is what the user has made: it is saved, and each change to it can be undone. The
//! [`Place`] is how they look at it: it goes in the address, and is never a change.

mod action;
mod arrivals;
mod categories;
mod changing;
mod dialog;
mod history;
mod place;
mod project;
mod reading;
mod reducer;
mod work;

use std::collections::VecDeque;
use std::rc::Rc;

use topicary_core::curation::Edit;
use topicary_core::{Settings, Stage};
use topicary_session::browser::{Selection, Summary};
use topicary_session::engine::Report;

pub use self::action::{Action, Change, News};
pub use self::dialog::{Dialog, Operation, Sheet};
pub use self::history::History;
pub use self::place::{Lens, List, Pane, Picture, Place, Scope};
#[cfg(test)]
pub use self::project::StorageNews;
pub use self::project::{Listed, Next, Opening, Project, Record, SAMPLE, Storage};
pub use self::work::Work;
use crate::source::Source;

#[derive(Clone, Default, PartialEq)]
pub struct State {
    pub project: Project,
    /// Counts the projects that have been closed or opened.
    pub turn: u32,
    pub record: Record,
    /// What is to replace the open project, while it is loaded or the user is asked.
    pub next: Option<Next>,
    pub storage: Storage,

    pub work: Work,
    pub history: History,
    /// Batches of added files that wait to be compared with the sources.
    pub arrivals: VecDeque<Rc<Vec<Source>>>,
    /// The sources that an element had, while it takes its documents from the host page again.
    set_aside: Rc<Vec<Source>>,

    pub place: Place,
    /// Counts the user's own changes of place. Each is a step that Back undoes.
    pub moves: u32,
    /// Whether the place is one that the user came back to, and so may be gone.
    is_returning: bool,
    /// The path to go back to when the search is cleared.
    before_search: Vec<String>,
    /// The concept to select once the latest edit shows, unless the user moves first.
    edited: Option<String>,

    /// Counts changes of what the hierarchy is built from. Each outdates the news of other builds.
    pub revision: u32,
    pub status: Status,
    /// One for each source, once they have been read.
    pub reports: Rc<Vec<Report>>,
    /// The latest hierarchy. It is current only while the status is [`Status::Ready`].
    pub shown: Option<Shown>,
    /// What the last hierarchy was built from, to go back to.
    last_built: Option<(Work, Lens)>,

    pub dialog: Option<Dialog>,
    /// The latest correction of documents, while similar ones are on offer.
    pub corrected: Option<Rc<Edit>>,
    pub toast: Option<Toast>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Status {
    /// There are no sources.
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

/// A message about what has just happened. It goes with the user's next move or change.
#[derive(Clone, Debug, PartialEq)]
pub struct Toast {
    pub text: String,
    pub offers_undo: bool,
}

impl State {
    /// What the hierarchy on show is built with: the work's settings, seen through the lens.
    pub fn settings(&self) -> Settings {
        self.place.lens.over(&self.work.settings)
    }

    pub fn query(&self) -> &str {
        &self.place.lens.query
    }

    pub fn selection(&self) -> Selection {
        self.place.selection()
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.shown.as_ref().map(|shown| &*shown.summary)
    }

    pub fn scope(&self) -> Option<&Scope> {
        self.place.within.as_deref()
    }

    /// What the documents that the hierarchy is built from are called.
    pub fn whole_name(&self) -> &str {
        self.scope().map_or("All documents", |scope| &scope.label)
    }

    /// The revision of the hierarchy that questions can be asked of, if there is one.
    pub fn ready_revision(&self) -> Option<u32> {
        self.shown.as_ref().filter(|_| self.status == Status::Ready).map(|shown| shown.revision)
    }

    /// Whether the hierarchy on show has the latest edit in it.
    pub fn is_current(&self) -> bool {
        self.ready_revision() == Some(self.revision)
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.status, Status::Busy(..))
    }

    fn say(&mut self, text: impl Into<String>) {
        self.toast = Some(Toast { text: text.into(), offers_undo: false });
    }

    fn say_with_undo(&mut self, text: String) {
        self.toast = Some(Toast { text, offers_undo: true });
    }
}
