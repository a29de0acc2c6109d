//! The user's work beyond sources and settings: the edits, and the project that holds it all.

mod file;
mod history;
mod shelf;
mod shortcuts;

use std::rc::Rc;

pub use file::{ProjectFile, save_to_file};
pub use history::History;
pub use shelf::{Listed, Shelf, Storage, durable, use_shelf};
pub use shortcuts::use_shortcuts;
use topicary_core::curation::Edit;
use topicary_formats::project::EXTENSION;

use crate::source::Source;
use crate::state::{Dialog, State, Status};

#[derive(Clone, Default, PartialEq)]
pub struct Work {
    /// Empty until the user names the project.
    name: String,
    pub history: History,
    /// The concept to select once the latest edit shows.
    pub edited: Option<String>,
    /// What is to replace the open project, while it is loaded or the user is asked.
    pub next: Option<Next>,
    /// Counts the projects that have been open.
    pub turn: u32,
    /// The stored project that it was opened from.
    stored: Option<shelf::Loaded>,
    pub storage: Storage,
    /// The projects in the browser's storage, latest first.
    pub listed: Rc<Vec<Listed>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    Nothing,
    /// A project file, and other files that came with it.
    File(Source, Vec<Source>),
    /// A stored project's id.
    Stored(String),
}

pub enum Change {
    /// Appends edits, and then selects the concept with this key.
    Add(Vec<Edit>, Option<String>),
    Remove(usize),
    Undo,
    Redo,
    Name(String),
    /// Asks first, if that would lose edits.
    Leave(Next),
    LeaveAnyway,
    NotOpened(String),
    /// Shows a project, at the present place if it is the one that was open before a reload.
    Open(Box<ProjectFile>, bool),
    Storage(Storage),
    Listed(Vec<Listed>),
}

impl State {
    /// What the project is called: by default, after its first file or folder.
    pub fn project_name(&self) -> String {
        let first = self.sources.first().map_or("Project", |source| &source.read.path);
        let stem = first.split_once('/').or(first.rsplit_once('.')).map_or(first, |(stem, _)| stem);
        let named = [&*self.work.name, stem].into_iter().find(|name| !name.is_empty());
        named.unwrap_or(first).into()
    }

    /// Gives the files back, unless one is a project: that is then opened.
    pub fn unless_project(&mut self, mut files: Vec<Source>) -> Option<Vec<Source>> {
        let is_project = |Source { read, .. }: &Source| {
            !read.path.contains('/')
                && read.path.rsplit_once('.').is_some_and(|(_, end)| end == EXTENSION)
        };
        let Some(at) = files.iter().position(is_project) else { return Some(files) };
        self.change(Change::Leave(Next::File(files.remove(at), files)));
        None
    }

    pub fn change(&mut self, change: Change) {
        let history = &mut self.work.history;
        match change {
            Change::Add(edits, edited) => {
                history.add(edits);
                self.work.edited = edited;
                self.show_edits(None);
            }
            Change::Remove(at) => {
                history.remove(at);
                self.show_edits(None);
            }
            Change::Undo => {
                let undone = history.undo().map(|what| format!("Undone: {what}."));
                undone.into_iter().for_each(|message| self.show_edits(Some(message)));
            }
            Change::Redo => {
                let redone = history.redo().map(|what| format!("Done again: {what}."));
                redone.into_iter().for_each(|message| self.show_edits(Some(message)));
            }
            Change::Name(name) => self.work.name = name.trim().into(),
            Change::Leave(next) => {
                self.work.next = Some(next);
                if history.is_empty() || self.work.storage.is_working() {
                    self.change(Change::LeaveAnyway);
                } else {
                    self.dialog = Some(Dialog::Unsaved);
                }
            }
            Change::LeaveAnyway if self.work.next == Some(Next::Nothing) => self.clear(),
            Change::LeaveAnyway => self.dialog = None,
            Change::NotOpened(reason) => (self.work.next, self.toast) = (None, Some(reason)),
            // The user was quicker, and has started on something else.
            Change::Open(_, true) if self.status != Status::Empty => {}
            Change::Open(project, is_reloaded) => self.open(*project, is_reloaded),
            Change::Storage(storage) => self.work.storage = storage,
            Change::Listed(listed) => self.work.listed = Rc::new(listed),
        }
    }

    /// Edits apply at once, so the hierarchy stays on show meanwhile.
    fn show_edits(&mut self, message: Option<String>) {
        self.revision += 1;
        self.toast = message;
    }

    fn clear(&mut self) {
        let Work { turn, listed, storage, .. } = std::mem::take(&mut self.work);
        let work = Work { turn: turn + 1, listed, storage, ..Work::default() };
        self.start_afresh(work);
    }

    fn open(&mut self, project: ProjectFile, is_reloaded: bool) {
        let (place, toast) = (std::mem::take(&mut self.place), self.toast.take());
        self.clear();
        if is_reloaded {
            (self.place, self.toast) = (place, toast);
        }
        self.settings = Rc::new(project.settings);
        (self.work.name, self.work.history) = (project.name, History::of(project.edits));
        self.work.stored = project.stored;
        self.set_sources(project.sources);
        if self.status == Status::Empty {
            self.toast.get_or_insert(
                "This project has no documents. Add some: its edits will apply.".into(),
            );
        }
    }
}
