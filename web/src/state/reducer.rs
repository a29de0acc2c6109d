//! The one reducer.

use std::rc::Rc;

use topicary_session::browser::{Concept, Filter};
use yew::Reducible;

use super::arrivals::RESTARTED;
use super::{Action, Dialog, News, Next, Pane, Place, Project, Scope, Shown, State, Status};

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = (*self).clone();
        let is_news = matches!(action, Action::Build(..));
        state.apply(action);
        if !is_news {
            state.admit_arrivals();
            state.follow_inputs(&self);
        }
        Rc::new(state)
    }
}

impl State {
    fn apply(&mut self, action: Action) {
        if action.is_move() {
            (self.moves, self.is_returning, self.toast) = (self.moves + 1, false, None);
            self.edited = None;
            self.corrected
                .take_if(|_| !matches!(action, Action::OpenDocument(..) | Action::CloseDocument));
        }
        match action {
            Action::AddSources(files) => self.add_sources(files),
            Action::AddDropped(turn, files) if turn == self.turn => self.add_sources(files),
            Action::AddDropped(..) => {
                self.say("The dropped files were not added, as their project was closed.")
            }
            Action::Digested => {}
            Action::Change(change) => self.change(change),
            Action::SetSettings(settings) => self.set_settings(settings),

            Action::Leave(next) => self.leave(next),
            Action::LeaveAnyway => self.leave_anyway(),
            Action::Open(opening) => self.open(*opening),
            Action::NotOpened(reason) => {
                self.next = None;
                self.say(reason);
            }
            Action::Storage(turn, news) => self.hear_storage(turn, news),
            Action::SavedToFile => self.note_saved_to_file(),

            Action::Configure(settings) => self.configure(settings),
            Action::HostEdits(edits) => self.take_host_edits(edits),
            Action::AwaitSources { again } => self.await_sources(again),
            Action::HostSources(sources) => self.take_host_sources(sources),
            Action::NoSources(message) => self.stop(Status::Failed(message)),

            Action::Cancel if self.is_busy() => self.stop(Status::Cancelled),
            Action::Cancel => {}
            Action::UseModel if self.summary().is_some_and(|it| it.lack.is_some()) => {
                self.rebuild()
            }
            Action::UseModel => {}
            Action::Retry => self.read_again(),
            Action::Build(revision, news) if revision == self.revision => self.hear(news),
            Action::Build(..) => {}
            Action::Crashed(_) if self.status == Status::Empty => {}
            Action::Crashed(cause) => {
                self.stop(Status::Failed(format!("The engine stopped. {cause}")))
            }

            Action::Select(key) => self.select(key),
            Action::Follow(path) => (self.place.path, self.place.document) = (path, None),
            Action::Settle { asked, whole } if asked == self.place.path => self.settle(whole),
            Action::Settle { .. } => {}
            Action::Search(query) => self.search(query),
            Action::Return(Some(id), place) if self.record.id.as_ref() != Some(&id) => {
                self.leave(Next::Stored(id, Some(Box::new(place))))
            }
            Action::Return(_, place) => {
                (self.place, self.is_returning, self.next) = (place, true, None);
                (self.toast, self.edited) = (None, None);
            }
            Action::OpenScope(Concept { key, label, count, .. }) => {
                // Its details may have stayed on show for a moment after another was selected.
                if self.place.path.last() != Some(&key) {
                    self.select(key);
                }
                let lens = self.place.lens.clone();
                let within = Some(Rc::new(Scope { label, count, opened_from: self.place.clone() }));
                self.place = self.place.moved_to(Place { lens, within, ..Place::default() });
            }
            Action::LeaveScope => {
                if let Some(scope) = self.scope() {
                    self.place = self.place.moved_to(scope.opened_from.clone());
                }
            }
            Action::ToggleCondition(condition) => self.place.filter.toggle(condition),
            Action::ClearFilter => self.place.filter = Filter::default(),
            Action::OpenDocument(id, at) => {
                (self.place.document, self.place.at) = (Some(id), at);
                self.place.pane = Pane::Documents;
            }
            Action::CloseDocument => self.place.document = None,
            Action::ShowPicture(picture) => (self.place.picture, self.place.name) = (picture, None),
            Action::GroupBy(field) => self.place.field = Some(field),
            Action::OpenName(name) => self.place.name = name,
            Action::ShowList(list) => self.place.list = list,
            Action::ShowPane(pane) => self.place.pane = pane,

            Action::OpenDialog(dialog) => (self.dialog, self.toast) = (Some(dialog), None),
            Action::ShowCategories(sheet) => self.show_categories(sheet),
            Action::DeclineOffer => self.corrected = None,
            Action::CloseDialog if self.dialog == Some(Dialog::Unsaved) => {
                (self.dialog, self.next) = (None, None);
            }
            Action::CloseDialog => self.dialog = None,
            Action::Toast(Some(message)) => self.say(message),
            Action::Toast(None) => self.toast = None,
        }
    }

    /// Starts whatever build an action has made necessary, unless it has seen to that itself.
    fn follow_inputs(&mut self, before: &Self) {
        if self.revision != before.revision {
            return;
        }
        let is_reshaped = self.place.lens != before.place.lens
            || self.place.within != before.place.within
            || self.work.settings != before.work.settings;
        let is_edited = !Rc::ptr_eq(&self.work.edits, &before.work.edits);
        if !Rc::ptr_eq(&self.work.sources, &before.work.sources) {
            (self.reports, self.shown) = (Rc::default(), None);
            self.rebuild();
        } else if is_edited && !is_reshaped && self.status == Status::Ready {
            // Edits apply at once, so the hierarchy stays on show meanwhile.
            self.revision += 1;
        } else if (is_edited || is_reshaped) && !self.work.sources.is_empty() {
            self.rebuild();
        }
    }

    fn select(&mut self, key: String) {
        let before = self.place.path.iter().take_while(|step| **step != key).count();
        self.place.path.truncate(before);
        self.place.path.push(key);
        self.place.document = None;
    }

    fn settle(&mut self, path: Vec<String>) {
        if self.is_returning && path.last() != self.place.path.last() {
            self.say("The concept that was selected is not in this hierarchy.");
        }
        (self.place.path, self.is_returning) = (path, false);
    }

    /// A search starts at its ranked list. Its end keeps the selection, or else the one before it.
    fn search(&mut self, query: String) {
        let path = std::mem::take(&mut self.place.path);
        if query.is_empty() {
            let before = std::mem::take(&mut self.before_search);
            self.place.path = if path.is_empty() { before } else { path };
            self.is_returning = true;
        } else if self.query().is_empty() {
            self.before_search = path;
        }
        (self.place.lens.query, self.place.document) = (query, None);
    }

    /// A new list of the same sources is one that no engine has read.
    pub(super) fn read_again(&mut self) {
        self.work.sources = Rc::new(self.work.sources.to_vec());
    }

    pub(super) fn rebuild(&mut self) {
        self.revision += 1;
        self.status =
            if self.work.sources.is_empty() { Status::Empty } else { Status::Busy(None, 0) };
    }

    pub(super) fn stop(&mut self, status: Status) {
        self.toast.take_if(|toast| toast.text == RESTARTED);
        (self.revision, self.status, self.shown) = (self.revision + 1, status, None);
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Progress(stage, percent) => self.status = Status::Busy(stage, percent),
            News::Read(reports) => self.reports = Rc::new(reports),
            News::Built(mut summary) => {
                // Opening is no change: the same build would work out the same again.
                let is_settled = summary.settled.take().map(|it| self.take_settled(it)).is_some()
                    && self.record.changes > 0;
                let unbroken = self.shown.as_ref().filter(|_| !self.is_busy());
                let generation = unbroken.map_or(self.revision, |shown| shown.generation);
                self.shown =
                    Some(Shown { summary: summary.into(), revision: self.revision, generation });
                self.status = Status::Ready;
                self.toast.take_if(|toast| toast.text == RESTARTED);
                // What is stored may have a fallback that it no longer needs.
                if (is_settled || self.fallback().is_some()) && self.project != Project::None {
                    self.store_again();
                }
                self.last_built = Some((self.work.clone(), self.place.lens.clone()));
                self.edited.take().into_iter().for_each(|key| self.select(key));
            }
            News::ScopeGone => {
                let gone = format!(
                    "“{}” no longer has the documents that were opened, so this is the whole collection.",
                    self.whole_name()
                );
                let lens = self.place.lens.clone();
                self.place = self.place.moved_to(Place { lens, ..Place::default() });
                self.rebuild();
                self.say(gone);
            }
            News::Failed(message) => (self.status, self.shown) = (Status::Failed(message), None),
        }
    }
}
