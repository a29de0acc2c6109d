//! Correcting the hierarchy, keeping the project and taking results away.

mod edit_dialog;
mod edit_form;
mod edit_list;
mod export;
mod project;
mod saved_projects;
mod tools;

pub use edit_dialog::EditDialog;
pub use edit_form::Operation;
pub use edit_list::EditList;
pub use export::ExportDialog;
pub use project::{ProjectButton, ProjectDialog, StorageWarning, UnsavedDialog};
pub use saved_projects::SavedProjects;
pub use tools::{SkippedEdits, edit_button, tools};

use crate::prelude::*;

fn button(class: &'static str, label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class={classes!("button", class)} {onclick}>{ label }</button> }
}

fn checkbox(label: String, checked: bool, onchange: Callback<Event>) -> Html {
    html! { <label class="choice"><input type="checkbox" {checked} {onchange} />{ label }</label> }
}

fn radio(name: &'static str, label: String, checked: bool, onchange: Callback<Event>) -> Html {
    html! { <label class="choice"><input type="radio" {name} {checked} {onchange} /><bdi>{ label }</bdi></label> }
}

fn problem(message: Option<&String>) -> Html {
    html! { <div role="alert">{ message.map(|message| html! { <p class="problem" dir="auto">{ message }</p> }) }</div> }
}

/// A listener that changes a dialog's draft.
fn amend<T: Clone + 'static, E>(
    draft: &UseStateHandle<T>,
    change: impl Fn(&mut T, E) + 'static,
) -> Callback<E> {
    let draft = draft.clone();
    Callback::from(move |event| {
        let mut changed = (*draft).clone();
        change(&mut changed, event);
        draft.set(changed);
    })
}
