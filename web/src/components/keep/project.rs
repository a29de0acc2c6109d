//! The open project: its name, whether it is saved, and the ways to keep or leave it.

use yew::prelude::*;

use crate::components::controls::{button, field};
use crate::components::icons::{self, icon};
use crate::components::modal::Modal;
use crate::components::notices::notice;
use crate::dom;
use crate::hooks::{App, use_app};
use crate::keep::{Change, Storage, save_to_file};
use crate::state::{Action, Dialog, Status};

fn save_button(app: &App, class: &'static str) -> Html {
    let app = app.clone();
    button(class, "Save to file", (move |_| save_to_file(&app)).into())
}

#[component]
pub fn ProjectButton() -> Html {
    let app = use_app();
    let state = match app.work.storage {
        Storage::Unused => "",
        Storage::Saving => "Saving…",
        Storage::Saved => "Saved",
        Storage::Failed(_) => "Not saved",
    };
    html! {
        <button type="button" class="button is-quiet project-button" onclick={app.open(Dialog::Project)}>
            { icon(icons::FOLDER) }
            <span class="tool-label">
                <span class="unseen">{ "Project " }</span><bdi>{ app.project_name() }</bdi>{ " " }<small>{ state }</small>
            </span>
        </button>
    }
}

#[component]
pub fn ProjectDialog() -> Html {
    let app = use_app();
    // As it is typed, which may be blank for a moment.
    let typed = use_state(|| app.project_name());
    let setter = typed.setter();
    let oninput = app.on(move |event: InputEvent| {
        setter.set(dom::value(&event));
        Action::Work(Change::Name(dom::value(&event)))
    });
    let onsubmit = app.on(|event: SubmitEvent| {
        event.prevent_default();
        Action::CloseDialog
    });
    let hint = match &app.work.storage {
        Storage::Failed(reason) => reason,
        _ => {
            "Every change is saved in this browser. Save to a file to share the project, or to \
              keep it if the browser's data is cleared."
        }
    };
    let name = html! { <input class="input" dir="auto" autofocus=true value={(*typed).clone()} {oninput} /> };
    html! {
        <Modal title="Project">
            <form class="form" {onsubmit}>
                { field("Name", "", "", name) }
                <p class="hint">{ hint }</p>
                <div class="actions">
                    { button("is-quiet", "Close project", app.on(|_| Action::StartOver)) }
                    { save_button(&app, "is-primary") }
                </div>
            </form>
        </Modal>
    }
}

/// Asks before edits that are stored nowhere are left behind.
#[component]
pub fn UnsavedDialog() -> Html {
    let app = use_app();
    html! {
        <Modal title="Leave your edits?">
            <div class="form">
                <p>{ format!("“{}” is not saved in this browser. Save it to a file to keep your edits.", app.project_name()) }</p>
                <div class="actions">
                    { button("is-quiet", "Leave", app.on(|_| Action::Work(Change::LeaveAnyway))) }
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
    let Storage::Failed(reason) = &app.work.storage else { return Html::default() };
    let about = Some((app.work.turn, reason.clone()));
    if *dismissed == about {
        return Html::default();
    }
    let save =
        if app.status == Status::Empty { Html::default() } else { save_button(&app, "is-small") };
    let dismiss = move |_| dismissed.set(about.clone());
    notice("is-warning", "alert", html! { <p>{ reason }</p> }, save, dismiss.into())
}
