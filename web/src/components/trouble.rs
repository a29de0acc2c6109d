use topicary_formats::read::Status::Skipped;
use yew::prelude::*;

use super::controls::button;
use super::notices::file_problems;
use super::pickers::Pickers;
use crate::hooks::use_app;
use crate::state::{Action, Dialog, Status};

/// Why there is no hierarchy, and the ways on.
#[component]
pub fn Trouble() -> Html {
    let app = use_app();
    let nothing_read =
        !app.reports.is_empty() && app.reports.iter().all(|report| report.status == Skipped);
    let (heading, message) = match &app.status {
        Status::Failed(_) if nothing_read => {
            ("Nothing could be read", "Try other files, or paste the text.")
        }
        Status::Failed(message) => ("No hierarchy to show", message.as_str()),
        _ => ("Cancelled", "Your documents are still here."),
    };
    let again = app.clone();
    let retry = move |_| match again.sources.is_empty() {
        true => again.host.reload(),
        false => again.dispatch(Action::Retry),
    };
    let has_changed =
        |(sources, settings): &(_, _)| *sources != app.sources || *settings != app.settings;
    let can_go_back = app.can_change() && app.last_built.as_ref().is_some_and(has_changed);
    let has_query = !app.settings.query.is_empty();
    html! {
        <div class="screen trouble">
            <div class="card">
                <div role="alert"><h2>{ heading }</h2><p>{ message }</p></div>
                { file_problems(&app.reports) }
                if nothing_read && app.can_change() {
                    <Pickers />
                }
                <div class="actions">
                    if has_query {
                        { button("is-primary", "Show all documents", app.set(|settings, _| settings.query.clear())) }
                    }
                    if !nothing_read {
                        { button(if has_query { "" } else { "is-primary" }, "Build again", retry.into()) }
                    }
                    if can_go_back {
                        { button("", "Undo the change", app.on(|_| Action::GoBack)) }
                    }
                    if app.can_change() && !has_query && app.sources.len() > 1 {
                        { button("", "Take files out", app.open(Dialog::Sources)) }
                    }
                    if app.can_change() {
                        { button("is-quiet", "Start over", app.on(|_| Action::StartOver)) }
                    }
                </div>
            </div>
        </div>
    }
}
