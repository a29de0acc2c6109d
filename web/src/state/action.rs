//! Everything that can happen to the state.

use topicary_core::curation::{Concept, Edit};
use topicary_core::{Settings, Stage};
use topicary_formats::read::ReadOptions;
use topicary_session::browser::{self, Condition, Summary};
use topicary_session::engine::Report;

use super::dialog::{Dialog, Sheet};
use super::place::{List, Pane, Picture, Place};
use super::project::{Next, Opening, StorageNews};
use crate::source::{Source, SourceId};

pub enum Action {
    /// Adds those files that are new, or opens the project files among them.
    AddSources(Vec<Source>),
    /// Adds files that were dropped on the project of this turn, and took a while to list.
    AddDropped(u32, Vec<Source>),
    /// Files that wait among the arrivals have got their digests.
    Digested,
    Change(Change),
    /// The lens among them is looked through, and the others change the work.
    SetSettings(Settings),

    /// Closes the project or opens another. It asks first, if that would lose work.
    Leave(Next),
    LeaveAnyway,
    Open(Box<Opening>),
    NotOpened(String),
    /// News from the storage, while it had the project of this turn open.
    Storage(u32, StorageNews),
    SavedToFile,

    /// The host page's settings.
    Configure(Settings),
    /// The host page's edits, in place of the visitor's.
    HostEdits(Vec<Edit>),
    /// The host page's documents are on their way: the same source again, or a new one.
    AwaitSources {
        again: bool,
    },
    HostSources(Vec<Source>),
    /// Why they did not come.
    NoSources(String),

    Cancel,
    /// Reads the files and builds once more.
    Retry,
    /// Builds once more, if what is shown lacked a model that the engine may now use.
    UseModel,
    /// News of the build of this revision.
    Build(u32, News),
    Crashed(String),

    /// Selects the concept with this key, by way of the present path where that leads to it.
    Select(String),
    /// Selects the last concept of a path, or with an empty one the whole collection.
    Follow(Vec<String>),
    /// Replaces the path that was asked about with the whole one that the hierarchy made of it.
    Settle {
        asked: Vec<String>,
        whole: Vec<String>,
    },
    /// Searches, or with no words ends the search.
    Search(String),
    /// Goes back or forward to a place, in the stored project with this id or else the open one.
    Return(Option<String>, Place),
    /// Opens a concept as a hierarchy.
    OpenScope(browser::Concept),
    LeaveScope,
    ToggleCondition(Condition),
    ClearFilter,
    OpenDocument(String, Option<u32>),
    CloseDocument,
    ShowPicture(Picture),
    GroupBy(String),
    /// Shows a name's mentions, or the lists again.
    OpenName(Option<String>),
    ShowList(List),
    ShowPane(Pane),

    OpenDialog(Dialog),
    /// Opens their dialog, over the whole collection by the method that they belong to.
    ShowCategories(Sheet),
    /// Leaves the documents that are like the latest correction where they are.
    DeclineOffer,
    CloseDialog,
    Toast(Option<String>),
}

impl Action {
    pub(super) fn is_move(&self) -> bool {
        use Action::*;
        matches!(self, Select(_) | Follow(_) | OpenDocument(..) | CloseDocument)
            || matches!(self, OpenScope(..) | LeaveScope | Search(_) | ShowCategories(_))
            || matches!(self, ToggleCondition(_) | ClearFilter | SetSettings(_) | OpenName(_))
    }
}

/// A change of the work.
pub enum Change {
    /// Appends edits, and then selects the concept with this key.
    AddEdits(Vec<Edit>, Option<String>),
    /// Makes these offered groups categories.
    Accept(Vec<Concept>),
    /// Appends an edit that places documents, and offers to do the same for similar ones.
    Correct(Box<Edit>),
    /// Appends an edit that takes the categories from a list or a column.
    ReplaceCategories(Box<Edit>),
    RemoveEdit(usize),
    RemoveSources(Vec<SourceId>),
    ReadWith(Vec<SourceId>, Box<ReadOptions>),
    Name(String),
    Undo,
    Redo,
    /// Returns to the sources, settings and lens of the last hierarchy.
    GoBack,
}

pub enum News {
    Progress(Option<Stage>, u8),
    Read(Vec<Report>),
    Built(Box<Summary>),
    /// The concept that was opened as a hierarchy no longer has those documents.
    ScopeGone,
    Failed(String),
}
