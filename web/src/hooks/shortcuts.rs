//! Editing by keyboard. An embedded element hears only the keys pressed inside it.

use wasm_bindgen::JsCast;
use web_sys::EventTarget;
use yew::prelude::*;

use super::App;
use crate::dom::{self, Listener};
use crate::state::{Action, Change, Dialog, Operation, Status};

#[hook]
pub fn use_shortcuts(app: &App, root: &NodeRef) {
    let app = app.clone();
    let is_site = app.host.standalone();
    use_effect_with(root.clone(), move |root| {
        let target =
            if is_site { Some(dom::window().into()) } else { root.get().map(EventTarget::from) };
        let hear = move |event: Event| {
            if let Some(action) = event.dyn_ref().and_then(|key| meaning(&app, key)) {
                event.prevent_default();
                app.dispatch(action);
            }
        };
        let listener = target.map(|target| Listener::with_event(&target, "keydown", hear));
        move || drop(listener)
    });
}

fn meaning(app: &App, event: &KeyboardEvent) -> Option<Action> {
    let is_covered = app.dialog.as_ref().is_some_and(|dialog| !dialog.shows_changes());
    if dom::is_typing(event)
        || event.default_prevented()
        || is_covered
        || event.alt_key()
        || !app.can_change()
    {
        return None;
    }
    let edit = |operation| {
        (app.dialog.is_none() && app.status == Status::Ready && !app.place.path.is_empty())
            .then_some(Action::OpenDialog(Dialog::Edit(operation)))
    };
    match (event.ctrl_key() || event.meta_key(), event.key().as_str()) {
        (true, "z" | "Z") if !event.shift_key() => Some(Action::Change(Change::Undo)),
        (true, "z" | "Z" | "y") => Some(Action::Change(Change::Redo)),
        (false, "F2") => edit(Operation::Rename),
        (false, "Delete") => edit(Operation::Hide),
        _ => None,
    }
}
