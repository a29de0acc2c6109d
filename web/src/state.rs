//! Everything that the app knows, and the one reducer that changes it.

use std::collections::HashSet;
use std::rc::Rc;

use topicary_core::{DocId, Settings, Stage};
use topicary_session::browser::{Condition, Filter, Selection, Summary};
use topicary_session::engine::Report;
use yew::Reducible;

use crate::components::Operation;
use crate::keep::{Change, Next, Work};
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

pub enum Action {
    /// Adds files, each in place of any with the same path.
    AddSources(Vec<Source>),
    SetSources(Vec<Source>),
    /// The host page's documents are on their way, and take the place of any others.
    AwaitSources,
    /// Why they did not come.
    NoSources(String),
    SetSettings(Settings),
    Work(Change),
    Cancel,
    Retry,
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
    fn is_move(&self) -> bool {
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

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        state.apply(action);
        Rc::new(state)
    }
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

    pub fn is_busy(&self) -> bool {
        matches!(self.status, Status::Busy(..))
    }

    fn apply(&mut self, action: Action) {
        self.moves += u32::from(action.is_move());
        match action {
            Action::AddSources(added) => {
                self.unless_project(added).into_iter().for_each(|added| self.add_sources(added));
            }
            Action::Work(change) => self.change(change),
            Action::SetSources(sources) => self.set_sources(sources),
            Action::AwaitSources => {
                self.set_sources(Vec::new());
                (self.status, self.place) = (Status::Busy(None, 0), Place::default());
            }
            Action::NoSources(message) => self.stop(Status::Failed(message)),
            Action::SetSettings(settings) => self.set_settings(settings),
            Action::Cancel if self.is_busy() => self.stop(Status::Cancelled),
            Action::Cancel => {}
            Action::Retry => self.rebuild(),
            Action::StartOver => self.change(Change::Leave(Next::Nothing)),
            Action::Build(revision, news) if revision == self.revision => self.hear(news),
            Action::Build(..) => {}
            Action::Crashed(_) if self.status == Status::Empty => {}
            Action::Crashed(cause) => {
                self.stop(Status::Failed(format!("The engine stopped. {cause}")))
            }
            Action::Select(key) => {
                let before = self.place.path.iter().take_while(|step| **step != key).cloned();
                self.follow(before.chain([key.clone()]).collect());
            }
            Action::Follow(path) => self.follow(path),
            Action::Settle(path) => self.place.path = path,
            Action::Return(place, settings) => {
                self.go_to(place);
                self.set_settings(settings);
            }
            Action::OpenScope(revision, scope) if revision == self.revision => {
                let within = Some(self.scopes.len());
                Rc::make_mut(&mut self.scopes).push(scope);
                self.go_to(Place { within, ..Place::default() });
            }
            Action::OpenScope(..) => {}
            Action::LeaveScope => {
                self.go_to(self.scope().map(|scope| scope.opened_from.clone()).unwrap_or_default())
            }
            Action::ToggleCondition(condition) => self.place.filter.toggle(condition),
            Action::ClearFilter => self.place.filter = Filter::default(),
            Action::OpenDocument(id, at) => {
                (self.place.document, self.place.at) = (Some(id), at);
                self.pane = Pane::Documents;
            }
            Action::CloseDocument => self.place.document = None,
            Action::ShowPicture(picture) => self.picture = picture,
            Action::ShowPane(pane) => self.pane = pane,
            Action::OpenDialog(dialog) => self.dialog = Some(dialog),
            Action::CloseDialog if self.dialog == Some(Dialog::Unsaved) => {
                (self.dialog, self.work.next) = (None, None);
            }
            Action::CloseDialog => self.dialog = None,
            Action::Toast(message) => self.toast = message,
        }
    }

    pub fn start_afresh(&mut self, work: Work) {
        *self = Self { revision: self.revision + 1, moves: self.moves, work, ..Self::default() };
    }

    fn go_to(&mut self, mut place: Place) {
        place.within = place.within.filter(|&at| at < self.scopes.len());
        if std::mem::replace(&mut self.place, place).within != self.place.within {
            self.rebuild();
        }
    }

    fn follow(&mut self, path: Vec<String>) {
        (self.place.path, self.place.document) = (path, None);
    }

    fn add_sources(&mut self, added: Vec<Source>) {
        if added.is_empty() {
            self.toast = Some("There are no files in what you added.".into());
            return;
        }
        let paths: HashSet<&String> = added.iter().map(|source| &source.read.path).collect();
        let kept = self.sources.iter().filter(|source| !paths.contains(&source.read.path));
        let kept: Vec<Source> = kept.cloned().collect();
        if self.is_busy() && !kept.is_empty() {
            self.toast = Some("The build started again, with the new files as well.".into());
        }
        self.set_sources([kept, added].concat());
    }

    pub fn set_sources(&mut self, sources: Vec<Source>) {
        (self.scopes, self.place.within) = (Rc::default(), None);
        (self.sources, self.reports, self.shown) = (Rc::new(sources), Rc::default(), None);
        self.rebuild();
    }

    fn set_settings(&mut self, settings: Settings) {
        if settings != *self.settings {
            self.settings = Rc::new(settings);
            if !self.sources.is_empty() {
                self.rebuild();
            }
        }
    }

    fn rebuild(&mut self) {
        self.revision += 1;
        self.status = if self.sources.is_empty() { Status::Empty } else { Status::Busy(None, 0) };
    }

    fn stop(&mut self, status: Status) {
        (self.revision, self.status, self.shown) = (self.revision + 1, status, None);
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Progress(stage, percent) => self.status = Status::Busy(stage, percent),
            News::Read(reports) => self.reports = Rc::new(reports),
            News::Built(summary) => {
                let unbroken = self.shown.as_ref().filter(|_| !self.is_busy());
                let generation = unbroken.map_or(self.revision, |shown| shown.generation);
                self.shown =
                    Some(Shown { summary: Rc::new(summary), revision: self.revision, generation });
                self.status = Status::Ready;
                self.work.edited.take().into_iter().for_each(|key| self.apply(Action::Select(key)));
            }
            News::Failed(message) => (self.status, self.shown) = (Status::Failed(message), None),
        }
    }
}
