use yew::prelude::*;

use super::controls::button;
use super::notices::file_problems;
use super::pickers::Pickers;
use crate::hooks::use_app;
use crate::state::{Action, Change, Dialog, Status};

/// Why there is no hierarchy, and the ways on.
#[component]
pub fn Trouble() -> Html {
    let app = use_app();
    let is_empty = app.status == Status::Empty;
    let wants_files = is_empty || app.has_read_nothing() && !app.lacks_a_reader();
    let (heading, message) = match &app.status {
        Status::Empty => (
            "This project has no documents",
            "Add some, and its edits and settings will apply to them.",
        ),
        Status::Failed(_) if wants_files => {
            ("Nothing could be read", "Try other files, or paste the text.")
        }
        Status::Failed(_) if app.has_read_nothing() => (
            "A reader could not be loaded",
            "Your files are still here. Check your connection, and try again.",
        ),
        Status::Failed(message) => ("No hierarchy to show", message.as_str()),
        _ => ("Cancelled", "Your documents are still here."),
    };
    let again = app.clone();
    let retry = move |_| match again.work.sources.is_empty() {
        true => again.host.reload(),
        false => again.dispatch(Action::Retry),
    };
    let can_go_back = app.can_change() && app.can_go_back();
    let again = if app.lacks_a_reader() { "Try again" } else { "Build again" };
    let has_query = !wants_files && !app.query().is_empty();
    html! {
        <div class="screen trouble">
            <div class="card">
                <div role="alert"><h2>{ heading }</h2><p>{ message }</p></div>
                { file_problems(&app.reports) }
                if wants_files && app.can_change() {
                    <Pickers />
                }
                <div class="actions">
                    if has_query {
                        { button("is-primary", "Show all documents", app.on(|_| Action::Search(String::new()))) }
                    }
                    if !wants_files {
                        { button(if has_query { "" } else { "is-primary" }, again, retry.into()) }
                    }
                    if can_go_back {
                        { button("", "Undo the change", app.on(|_| Action::Change(Change::GoBack))) }
                    }
                    if app.can_change() && !has_query && app.work.sources.len() > 1 {
                        { button("", "Take files out", app.open(Dialog::Sources)) }
                    }
                    if app.can_change() {
                        { button("is-quiet", if is_empty { "Close project" } else { "Start over" }, app.close_project()) }
                    }
                </div>
            </div>
        </div>
    }
}
