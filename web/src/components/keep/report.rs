//! Files about the present selection, in one click.

use topicary_formats::write::Format;
use topicary_session::engine::Export;
use yew::prelude::*;

use super::export::{File, download};
use crate::hooks::App;
use crate::state::Action;

/// What a user should know before passing a report on.
pub(super) const QUOTES_DOCUMENTS: &str = "It quotes your documents.";

/// For the head of the summary.
pub fn report_buttons(app: &App) -> Html {
    html! {
        <div class="report-buttons">
            { selection_button(app, "Save a report", Format::Report, "report") }
            { selection_button(app, "As Word", Format::Docx, "report") }
            <p class="hint">{ QUOTES_DOCUMENTS }</p>
        </div>
    }
}

/// A button that saves the selection, as filtered, in a format.
pub fn selection_button(
    app: &App,
    label: &'static str,
    format: Format,
    suffix: &'static str,
) -> Html {
    let request = Export {
        format,
        title: Some(app.work.title()),
        selection: app.selection(),
        ..Export::default()
    };
    let (app, file) = (app.clone(), File { request, suffix, as_png: false });
    let onclick = move |_| {
        let (app, file) = (app.clone(), file.clone());
        yew::platform::spawn_local(async move {
            if let Err(reason) = download(&app, file).await {
                app.dispatch(Action::Toast(Some(reason)));
            }
        });
    };
    html! { <button type="button" class="button is-small" {onclick}>{ label }</button> }
}
