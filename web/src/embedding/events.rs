//! The events of `web/types/element.d.ts`, each of which follows a part of the state.

use serde::Serialize;
use topicary_core::Stage;
use topicary_formats::read::Status::Skipped;
use topicary_session::Ask;
use topicary_session::browser::{Identify, ListSelection, Selection};
use yew::prelude::*;

use crate::Host;
use crate::dom::{object, to_js};
use crate::hooks::{App, after_the_menus};
use crate::state::Status;

/// Tells the host page what happens in the app.
#[hook]
pub fn use_host_events(app: &App) {
    let host = app.host.clone();
    use_effect_with(app.settings(), move |settings| host.keep_settings(to_js(settings)));

    let host = app.host.clone();
    use_effect_with(app.status.clone(), move |status| match status {
        Status::Busy(None, percent) => tell_progress(&host, None, *percent),
        Status::Failed(message) => tell_error(&host, message),
        Status::Cancelled => host.stop_loading(),
        Status::Empty | Status::Ready | Status::Busy(..) => {}
    });

    let host = app.host.clone();
    use_effect_with(app.reports.clone(), move |reports| {
        for report in reports.iter().filter(|report| report.status == Skipped) {
            tell_error(&host, &format!("{}: {}", report.path, report.reason));
        }
    });

    let built = app.clone();
    use_effect_with(app.shown.as_ref().map(|shown| shown.revision), move |_| {
        if let Some(summary) = built.summary() {
            let counts = [("documents", summary.documents), ("concepts", summary.concepts)];
            built.host.tell("built", &object(counts.map(|(name, count)| (name, count.into()))));
        }
    });

    // The site has no listeners, and is spared the listing of every selected document.
    let is_embedded = !app.host.standalone();
    let (host, has_edited) = (app.host.clone(), use_mut_ref(|| false));
    use_effect_with(app.work.edits.clone(), move |edits| {
        *has_edited.borrow_mut() |= !edits.is_empty();
        if is_embedded && *has_edited.borrow() {
            host.tell("edits", &object([("edits", to_js(edits))]));
        }
    });

    let has_chosen = use_mut_ref(|| false);
    *has_chosen.borrow_mut() |= app.selection() != Selection::default();
    let listing = ListSelection { path: app.place.path.clone(), filter: app.place.filter.clone() };
    use_answer_as_event(app, "select", (is_embedded && *has_chosen.borrow()).then_some(listing));
    use_answer_as_event(
        app,
        "open",
        app.place.document.clone().filter(|_| is_embedded).map(Identify),
    );
}

/// Asks a question whenever it changes, and sends the answer to the host.
#[hook]
fn use_answer_as_event<A>(app: &App, name: &'static str, question: Option<A>)
where
    A: Ask + Clone + PartialEq + 'static,
    A::Answer: Serialize,
{
    let app = app.clone();
    let revision = app.ready_revision();
    use_effect_with((question, revision), move |(question, revision)| {
        if let Some(question) = question.clone().filter(|_| revision.is_some()) {
            yew::platform::spawn_local(async move {
                after_the_menus().await;
                let detail = app.client.ask(question).await.map(|answer| to_js(&answer));
                detail.into_iter().filter(|d| !d.is_null()).for_each(|d| app.host.tell(name, &d));
            });
        }
    });
}

/// The engine's stages are told as they come, since a short one may never be drawn.
pub fn tell_progress(host: &Host, stage: Option<Stage>, percent: u8) {
    let stage = stage.map_or("reading".into(), |stage| to_js(&stage));
    host.tell("progress", &object([("stage", stage), ("percent", percent.into())]));
}

pub(super) fn tell_error(host: &Host, message: &str) {
    host.tell("error", &object([("message", message.into())]));
}
