//! The ways into editing and exporting from the rest of the page.

use topicary_core::NodeKind;
use topicary_session::wording::counted;

use super::{Operation, button};
use crate::components::icons::{self, icon, icon_button, tool_button};
use crate::hooks::{App, use_app};
use crate::keep::Change;
use crate::prelude::*;
use crate::state::{Action, Dialog};

fn open(app: &App, dialog: Dialog) -> Callback<MouseEvent> {
    app.on(move |_| Action::OpenDialog(dialog.clone()))
}

/// For the header.
pub fn tools(app: &App) -> Html {
    let latest = app.work.history.list().last().map(|edit| format!("Latest edit: {edit}."));
    let has_history = app.work.history.can_undo() || app.work.history.can_redo();
    html! {
        if app.shown.is_some() {
            if app.can_change() {
                { tool_button(icons::PENCIL, "Edits", open(app, Dialog::Edits)) }
                { has_history.then(|| undo_and_redo(app)) }
                <p class="unseen" aria-live="polite">{ latest }</p>
            }
            { tool_button(icons::EXPORT, "Export", open(app, Dialog::Export)) }
        }
    }
}

pub(super) fn undo_and_redo(app: &App) -> Html {
    let history = &app.work.history;
    html! {
        <div class="undo-redo">
            { icon_button(icons::UNDO, "Undo", history.can_undo().then(|| app.on(|_| Action::Work(Change::Undo)))) }
            { icon_button(icons::REDO, "Redo", history.can_redo().then(|| app.on(|_| Action::Work(Change::Redo)))) }
        </div>
    }
}

/// For the details of a concept.
pub fn edit_button(app: &App, kind: NodeKind) -> Html {
    html! {
        if app.can_change() && kind != NodeKind::Remainder {
            <button type="button" class="button is-small" title="Rename, merge, hide or move it (F2)"
                aria-keyshortcuts="F2" onclick={open(app, Dialog::Edit(Operation::Rename))}>
                { icon(icons::PENCIL) }{ "Edit" }
            </button>
        }
    }
}

/// Says when edits do not apply to the hierarchy that is shown.
#[component]
pub fn SkippedEdits() -> Html {
    let app = use_app();
    let dismissed = use_state(|| 0);
    let count = app.summary().map_or(0, |summary| summary.skipped.len() as u32);
    html! {
        if count > *dismissed {
            <div class="notice is-warning keep-notice" role="status">
                { icon(icons::INFO) }
                <div><p>{ format!("{} cannot apply to this hierarchy.", counted(count, "edit")) }</p></div>
                { button("is-small", "Show which", open(&app, Dialog::Edits)) }
                { icon_button(icons::CLOSE, "Dismiss", Some((move |_| dismissed.set(count)).into())) }
            </div>
        }
    }
}
