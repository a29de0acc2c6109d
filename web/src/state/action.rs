//! Everything that can happen to the state.

use topicary_core::{Settings, Stage};
use topicary_session::browser::{Condition, Summary};
use topicary_session::engine::Report;

use super::{Dialog, Pane, Picture, Place, Scope};
use crate::keep::Change;
use crate::source::Source;

pub enum Action {
    /// Adds files, each in place of any with the same path.
    AddSources(Vec<Source>),
    /// Adds files that were dropped on the project of this turn, and took a while to list.
    AddDropped(u32, Vec<Source>),
    SetSources(Vec<Source>),
    /// The host page's documents are on their way, and take the place of any others.
    AwaitSources,
    /// Why they did not come.
    NoSources(String),
    SetSettings(Settings),
    Work(Change),
    Cancel,
    Retry,
    /// Takes back the change of sources or settings that gave no hierarchy.
    GoBack,
    StartOver,
    /// News of the build of this revision.
    Build(u32, News),
    Crashed(String),
    /// Selects the concept with this key, by way of the present path where that leads to it.
    Select(String),
    /// Selects the last concept of a path, or with an empty one the whole collection.
    Follow(Vec<String>),
    /// Replaces the path with the whole one that the hierarchy made of it.
    Settle(Vec<String>),
    /// Goes back or forward to a place, and to the method and query that it was seen with.
    Return(Place, Settings),
    /// Opens documents of the hierarchy of this revision.
    OpenScope(u32, Scope),
    LeaveScope,
    ToggleCondition(Condition),
    ClearFilter,
    OpenDocument(String, Option<u32>),
    CloseDocument,
    ShowPicture(Picture),
    ShowPane(Pane),
    OpenDialog(Dialog),
    CloseDialog,
    Toast(Option<String>),
}

impl Action {
    pub(super) fn is_move(&self) -> bool {
        use Action::*;
        matches!(self, Select(_) | Follow(_) | OpenDocument(..) | CloseDocument)
            || matches!(self, OpenScope(..) | LeaveScope)
            || matches!(self, ToggleCondition(_) | ClearFilter | SetSettings(_) | StartOver)
    }
}

pub enum News {
    Progress(Option<Stage>, u8),
    Read(Vec<Report>),
    Built(Summary),
    Failed(String),
}
