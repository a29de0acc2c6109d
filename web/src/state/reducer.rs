//! The one reducer.

use std::collections::HashSet;
use std::rc::Rc;

use topicary_core::Settings;
use topicary_session::browser::Filter;
use yew::Reducible;

use super::{Action, Dialog, News, Pane, Place, Shown, State, Status};
use crate::keep::{Change, Next, Work};
use crate::source::Source;

const RESTARTED: &str = "The build started again, with the new files as well.";

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        state.apply(action);
        Rc::new(state)
    }
}

impl State {
    fn apply(&mut self, action: Action) {
        self.moves += u32::from(action.is_move());
        match action {
            Action::AddSources(added) => {
                self.unless_project(added).into_iter().for_each(|added| self.add_sources(added));
            }
            Action::AddDropped(turn, added) if turn == self.work.turn => {
                self.apply(Action::AddSources(added))
            }
            Action::AddDropped(..) => {
                self.toast =
                    Some("The dropped files were not added, as their project was closed.".into())
            }
            Action::Work(change) => self.change(change),
            Action::SetSources(sources) => self.set_sources(sources),
            Action::AwaitSources => {
                self.set_sources(Vec::new());
                self.last_built = None;
                (self.status, self.place) = (Status::Busy(None, 0), Place::default());
            }
            Action::NoSources(message) => self.stop(Status::Failed(message)),
            Action::SetSettings(settings) => self.set_settings(settings),
            Action::Cancel if self.is_busy() => self.stop(Status::Cancelled),
            Action::Cancel => {}
            Action::Retry => self.rebuild(),
            Action::GoBack => {
                if let Some((sources, settings)) = self.last_built.clone() {
                    self.settings = settings;
                    if sources == self.sources {
                        self.rebuild()
                    } else {
                        self.set_sources(sources.to_vec())
                    }
                }
            }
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
        let is_restart = self.is_busy() && !kept.is_empty();
        self.set_sources([kept, added].concat());
        if is_restart {
            self.toast = Some(RESTARTED.into());
        }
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
        self.toast.take_if(|toast| toast == RESTARTED);
        self.revision += 1;
        self.status = if self.sources.is_empty() { Status::Empty } else { Status::Busy(None, 0) };
    }

    fn stop(&mut self, status: Status) {
        self.toast.take_if(|toast| toast == RESTARTED);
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
                self.last_built = Some((self.sources.clone(), self.settings.clone()));
                self.work.edited.take().into_iter().for_each(|key| self.apply(Action::Select(key)));
            }
            News::Failed(message) => (self.status, self.shown) = (Status::Failed(message), None),
        }
    }
}
