//! The ways into editing and exporting from the rest of the page.

use topicary_core::NodeKind;
use topicary_session::wording::counted;
use yew::prelude::*;

use crate::components::controls::button;
use crate::components::icons::{self, icon, icon_button, tool_button};
use crate::components::notices::notice;
use crate::hooks::{App, use_app};
use crate::state::{Action, Change, Dialog, Operation};

/// For the header.
pub fn tools(app: &App) -> Html {
    let latest = app.work.own_edits().next_back().map(|(_, edit)| format!("Latest edit: {edit}."));
    let has_history = app.history.can_undo(&app.work) || app.history.can_redo();
    html! {
        <>
            if app.can_change() {
                { app.shown.is_some().then(|| tool_button(icons::PENCIL, "Edits", app.open(Dialog::Edits))) }
                { has_history.then(|| undo_and_redo(app)) }
                <p class="unseen" aria-live="polite">{ latest }</p>
            }
            { app.shown.is_some().then(|| tool_button(icons::EXPORT, "Export", app.open(Dialog::Export))) }
        </>
    }
}

pub fn undo_and_redo(app: &App) -> Html {
    let (can_undo, can_redo) = (app.history.can_undo(&app.work), app.history.can_redo());
    html! {
        <div class="undo-redo">
            { icon_button(icons::UNDO, "Undo", can_undo.then(|| app.undo())) }
            { icon_button(icons::REDO, "Redo", can_redo.then(|| app.on(|_| Action::Change(Change::Redo)))) }
        </div>
    }
}

/// For the details of a concept.
pub fn edit_button(app: &App, kind: NodeKind) -> Html {
    html! {
        if app.can_change() && !matches!(kind, NodeKind::Remainder | NodeKind::Names) {
            <button type="button" class="button is-small" title="Rename, merge, hide or move it (F2)"
                aria-keyshortcuts="F2" onclick={app.open(Dialog::Edit(Operation::Rename))}>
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
    if count <= *dismissed {
        return Html::default();
    }
    let message = format!("{} cannot apply to this hierarchy.", counted(count, "edit"));
    let show = button("is-small", "Show which", app.open(Dialog::Edits));
    let dismiss = move |_| dismissed.set(count);
    notice("is-warning", "status", html! { <p>{ message }</p> }, show, dismiss.into())
}
