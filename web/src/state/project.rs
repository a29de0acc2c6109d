//! Which project is open, how it stands with the browser's storage, and going to another.

use std::rc::Rc;

use serde::Deserialize;
use topicary_formats::read::ReadOptions;

use super::{Dialog, Place, State, Status, Work};
use crate::host::Loaded;
use crate::source::Source;

/// How the id of a sample starts. The name of its file follows.
pub const SAMPLE: &str = "sample:";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Project {
    /// The first screen. The next files start a project.
    #[default]
    None,
    /// Its latest change is not stored: not yet, or because that failed, or in an embedded element.
    Unsaved,
    Saved,
}

/// What is known of where the open project is kept.
#[derive(Clone, Default, PartialEq)]
pub struct Record {
    /// Its id in the browser's storage and in the address.
    pub id: Option<String>,
    /// The stored project that it was opened from.
    pub loaded: Option<Loaded>,
    /// Counts what there has been to save since it was opened.
    pub changes: u32,
    /// That count when it was last opened from a file or saved to one.
    filed: u32,
}

impl Record {
    pub fn is_sample(&self) -> bool {
        self.id.as_ref().is_some_and(|id| id.starts_with(SAMPLE))
    }
}

/// The browser's storage, whichever project is open.
#[derive(Clone, Default, PartialEq)]
pub struct Storage {
    /// False in an embedded element.
    pub is_used: bool,
    /// Why it saves nothing.
    pub problem: Option<String>,
    /// Whether the browser has refused to promise that it will keep what is stored.
    pub may_be_cleared: bool,
    /// The stored projects, latest first.
    pub listed: Rc<Vec<Listed>>,
}

/// A stored project.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Listed {
    pub id: String,
    pub name: String,
    /// Its size and when it was saved.
    pub description: String,
}

/// As `News` in `js/projects/shelf.js`.
#[derive(Deserialize)]
pub enum StorageNews {
    Started,
    Listed(Vec<Listed>),
    /// The id that the open project goes under.
    Id(String),
    /// It is stored as it was after this many changes.
    Saved(u32),
    Problem(Option<String>),
    Persistent(bool),
    Message(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    Nothing,
    /// Project files to open, or else files that start a project.
    Files(Vec<Source>),
    /// A stored project's id, and the place to show in it.
    Stored(String, Option<Box<Place>>),
    /// The name of one of the site's own files.
    Sample(String),
}

/// A project that is ready to be shown.
#[derive(Default)]
pub struct Opening {
    pub work: Work,
    /// The last state that gave a hierarchy, if `work` has given none.
    pub fallback: Option<Work>,
    pub id: Option<String>,
    pub loaded: Option<Loaded>,
    /// Files to add to it.
    pub added: Vec<Source>,
    pub remark: Option<String>,
}

impl State {
    /// Whether the user has made something that is neither being stored nor in a file.
    pub fn would_lose_work(&self) -> bool {
        let is_made =
            |source: &Source| source.read.pasted || source.read.options != ReadOptions::default();
        let is_stored = self.storage.is_used && self.storage.problem.is_none();
        self.project == Project::Unsaved
            && !is_stored
            && self.record.changes != self.record.filed
            && (self.history.can_undo(&self.work) || self.work.sources.iter().any(is_made))
    }

    pub(super) fn note_saved_to_file(&mut self) {
        self.record.filed = self.record.changes;
    }

    /// Has it stored once more, although the user has done nothing that a file of it would lack.
    pub(super) fn store_again(&mut self) {
        self.record.filed += u32::from(self.record.filed == self.record.changes);
        self.mark_unsaved();
    }

    pub(super) fn leave(&mut self, next: Next) {
        self.next = Some(next);
        if self.would_lose_work() {
            self.dialog = Some(Dialog::Unsaved);
        } else {
            self.leave_anyway();
        }
    }

    /// Another project must first be loaded, and the open one stays if that fails.
    pub(super) fn leave_anyway(&mut self) {
        self.dialog = None;
        if self.next == Some(Next::Nothing) {
            self.close();
        }
    }

    fn close(&mut self) {
        *self = Self {
            turn: self.turn + 1,
            revision: self.revision + 1,
            moves: self.moves + u32::from(self.project != Project::None),
            storage: self.storage.clone(),
            ..Self::default()
        };
    }

    pub(super) fn open(&mut self, opening: Opening) {
        let Opening { work, fallback, id, loaded, added, remark } = opening;
        let is_first = self.project == Project::None;
        let place = match self.next.take() {
            None => return,
            Some(Next::Stored(_, Some(place))) => Some(*place),
            // An address that names no project shows its place in whichever is opened.
            _ => (is_first && self.is_returning).then(|| self.place.clone()),
        };
        let (arrivals, toast) = (self.arrivals.clone(), self.toast.take());
        let toast = toast.filter(|_| is_first && place.is_some());
        self.close();
        (self.arrivals, self.toast, self.is_returning) = (arrivals, toast, place.is_some());
        self.place = place.unwrap_or(Place { lens: work.lens.clone(), ..Place::default() });
        self.work = Work { lens: work.lens.without_query(), ..work };
        self.record = Record { id, loaded, ..Record::default() };
        if self.record.loaded.is_some() {
            self.project = Project::Saved;
        } else if self.work != Work::default() {
            self.mark_unsaved();
            self.note_saved_to_file();
        }
        if !added.is_empty() {
            self.arrivals.push_front(Rc::new(added));
            self.admit_arrivals();
        }
        self.rebuild();
        remark.into_iter().for_each(|remark| self.say(remark));

        // What gave no hierarchy may have taken the tab with it, so it is not tried unasked.
        self.last_built = fallback.map(|work| (work, self.place.lens.clone()));
        let may_build = self.record.loaded.as_ref().is_some_and(Loaded::may_build);
        if self.last_built.is_some() && self.is_busy() && !may_build {
            let why = "The build after the latest change failed or was stopped.";
            self.stop(Status::Failed(why.into()));
        }
    }

    pub(super) fn hear_storage(&mut self, turn: u32, news: StorageNews) {
        match news {
            StorageNews::Id(_) | StorageNews::Saved(_) if turn != self.turn => {}
            StorageNews::Started => self.storage.is_used = true,
            StorageNews::Listed(listed) => self.storage.listed = Rc::new(listed),
            StorageNews::Id(id) => self.record.id = Some(id),
            StorageNews::Saved(changes) => {
                if self.project == Project::Unsaved && changes == self.record.changes {
                    self.project = Project::Saved;
                }
            }
            StorageNews::Problem(problem) => self.storage.problem = problem,
            StorageNews::Persistent(is_granted) => self.storage.may_be_cleared = !is_granted,
            StorageNews::Message(message) => self.say(message),
        }
    }
}
