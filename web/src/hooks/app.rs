use std::ops::Deref;

use topicary_core::Settings;
use topicary_core::curation::Edit;
use topicary_session::engine::{Propose, WarmUp};
use wasm_bindgen::UnwrapThrowExt;
use yew::prelude::*;

use crate::Host;
use crate::client::Client;
use crate::look::Look;
use crate::state::{Action, Change, Dialog, Next, State};

/// What every component can reach: the latest state (through `Deref`), the engine and the host.
#[derive(Clone, PartialEq)]
pub struct App {
    pub state: UseReducerHandle<State>,
    pub client: Client,
    pub host: Host,
    pub look: Look,
}

impl Deref for App {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl App {
    /// Whether the user may change the documents, the settings and the hierarchy.
    pub fn can_change(&self) -> bool {
        !self.look.read_only && self.has_engine()
    }

    /// Whether the user may put the documents on show in other categories.
    pub fn can_correct(&self) -> bool {
        self.can_change() && self.shows_categories()
    }

    /// The request that tries an edit after those of the list.
    pub fn proposal(&self, edit: Edit) -> Propose {
        Propose { earlier: self.work.edit_list(), edit }
    }

    /// False for a hierarchy that was built beforehand, which answers questions but no commands.
    pub fn has_engine(&self) -> bool {
        !self.host.prebuilt()
    }

    /// Starts the engine and fetches its tables, while the documents are still on their way.
    pub fn warm_up(&self) {
        if self.has_engine() && !self.client.was_started() {
            drop(self.client.ask(WarmUp(self.settings())));
        }
    }

    pub fn dispatch(&self, action: Action) {
        self.state.dispatch(action);
    }

    /// A listener that dispatches the action that `make` gives for each event.
    pub fn on<E: 'static>(&self, make: impl Fn(E) -> Action + 'static) -> Callback<E> {
        let dispatcher = self.state.dispatcher();
        Callback::from(move |event| dispatcher.dispatch(make(event)))
    }

    /// A click listener that selects a concept.
    pub fn select(&self, key: &str) -> Callback<MouseEvent> {
        let key = key.to_owned();
        self.on(move |_| Action::Select(key.clone()))
    }

    /// A click listener that takes something out of a list. The second half of a double click
    /// lands on whatever has moved up into its place, and does nothing.
    pub fn remove(&self, make: impl Fn() -> Change + 'static) -> Callback<MouseEvent> {
        let dispatcher = self.state.dispatcher();
        Callback::from(move |event: MouseEvent| {
            if event.detail() <= 1 {
                dispatcher.dispatch(Action::Change(make()));
            }
        })
    }

    pub fn undo(&self) -> Callback<MouseEvent> {
        self.on(|_| Action::Change(Change::Undo))
    }

    pub fn close_project(&self) -> Callback<MouseEvent> {
        self.on(|_| Action::Leave(Next::Nothing))
    }

    /// A click listener that opens a dialog.
    pub fn open(&self, dialog: Dialog) -> Callback<MouseEvent> {
        self.on(move |_| Action::OpenDialog(dialog.clone()))
    }

    /// A listener that changes the settings, and so rebuilds the hierarchy.
    pub fn set<E: 'static>(&self, change: impl Fn(&mut Settings, E) + 'static) -> Callback<E> {
        let settings = self.settings();
        self.on(move |event| {
            let mut settings = settings.clone();
            change(&mut settings, event);
            Action::SetSettings(settings)
        })
    }
}

#[hook]
pub fn use_app() -> App {
    use_context().expect_throw("the root provides the app")
}
