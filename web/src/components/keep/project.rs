//! The open project: its name, whether it is saved, and the ways to keep or leave it.

use yew::prelude::*;

use crate::components::controls::{button, field};
use crate::components::icons::{self, icon};
use crate::components::modal::Modal;
use crate::components::notices::notice;
use crate::dom;
use crate::hooks::{App, use_app};
use crate::keep::save_to_file;
use crate::state::{Action, Change, Dialog, Project};

fn save_button(app: &App, class: &'static str) -> Html {
    let app = app.clone();
    button(class, "Save to file", (move |_| save_to_file(&app)).into())
}

pub(super) fn storage_caution(app: &App) -> Html {
    html! {
        if app.storage.may_be_cleared && app.storage.problem.is_none() {
            <p class="hint storage-caution">
                { icon(icons::INFO) }
                { "This browser has not granted lasting storage, so it may clear your projects to make room. \
                   Keep a file of work that matters." }
            </p>
        }
    }
}

#[component]
pub fn ProjectButton() -> Html {
    let app = use_app();
    let state = match (app.project, &app.storage.problem) {
        (Project::None, _) => "",
        (Project::Unsaved, None) => "Saving…",
        (Project::Unsaved, Some(_)) => "Not saved",
        (Project::Saved, _) => "Saved",
    };
    html! {
        <button type="button" class="button is-quiet project-button" onclick={app.open(Dialog::Project)}>
            { icon(icons::FOLDER) }
            <span class="tool-label">
                <span class="unseen">{ "Project " }</span><bdi>{ app.work.title() }</bdi>{ " " }<small>{ state }</small>
            </span>
        </button>
    }
}

#[component]
pub fn ProjectDialog() -> Html {
    let app = use_app();
    // As it is typed, which may be blank for a moment.
    let typed = use_state(|| app.work.title());
    let setter = typed.setter();
    let oninput = app.on(move |event: InputEvent| {
        setter.set(dom::value(&event));
        Action::Change(Change::Name(dom::value(&event)))
    });
    let onsubmit = app.on(|event: SubmitEvent| {
        event.prevent_default();
        Action::CloseDialog
    });
    let hint = app.storage.problem.as_deref().unwrap_or(
        "Every change is saved in this browser. Save to a file to share the project, or to keep it \
         if the browser's data is cleared.",
    );
    let name = html! { <input class="input" dir="auto" autofocus=true value={(*typed).clone()} {oninput} /> };
    html! {
        <Modal title="Project">
            <form class="form" {onsubmit}>
                { field("Name", "", "", name) }
                <p class="hint">{ hint }</p>
                { storage_caution(&app) }
                <div class="actions">
                    { button("is-quiet", "Close project", app.close_project()) }
                    { save_button(&app, "is-primary") }
                </div>
            </form>
        </Modal>
    }
}

/// Asks before work that is stored nowhere is left behind.
#[component]
pub fn UnsavedDialog() -> Html {
    let app = use_app();
    html! {
        <Modal title="Leave your work?">
            <div class="form">
                <p>{ format!("“{}” is not saved in this browser. Save it to a file to keep your work.", app.work.title()) }</p>
                <div class="actions">
                    { button("is-quiet", "Leave", app.on(|_| Action::LeaveAnyway)) }
                    { save_button(&app, "is-primary") }
                </div>
            </div>
        </Modal>
    }
}

#[component]
pub fn StorageWarning() -> Html {
    let app = use_app();
    let dismissed = use_state(|| None);
    let Some(reason) = &app.storage.problem else { return Html::default() };
    let about = Some((app.turn, reason.clone()));
    if *dismissed == about {
        return Html::default();
    }
    let save =
        if app.project == Project::None { Html::default() } else { save_button(&app, "is-small") };
    let dismiss = move |_| dismissed.set(about.clone());
    notice("is-warning", "alert", html! { <p>{ reason }</p> }, save, dismiss.into())
}
