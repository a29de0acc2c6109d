//! What the app says unasked.

use topicary_session::engine::Report;
use topicary_session::wording::counted;
use yew::prelude::*;

use super::busy::stage_name;
use super::controls::button;
use super::icons::{self, icon, icon_button};
use crate::hooks::use_app;
use crate::state::{Action, Dialog, Status};

const FILES_NAMED: usize = 4;

/// The first few files that were not read in full or may be misread, each with the reason.
pub fn file_problems(reports: &[Report]) -> Html {
    let troubled: Vec<_> = reports.iter().filter(|report| report.has_problem()).collect();
    let others = troubled.len().saturating_sub(FILES_NAMED) as u32;
    html! {
        if !troubled.is_empty() {
            <ul class="file-problems">
                for report in troubled.into_iter().take(FILES_NAMED) {
                    <li>
                        <bdi>{ &report.path }</bdi>{ format!(" was {}. {}", report.status, report.reason) }
                    </li>
                }
                if others > 0 {
                    <li>{ format!("Sources lists {} like these.", counted(others, "more file")) }</li>
                }
            </ul>
        }
    }
}

/// What the user should know about the hierarchy that is shown.
#[component]
pub fn Notices() -> Html {
    let app = use_app();
    let is_dismissed = use_state(|| false);
    let remark = app.summary().and_then(|summary| summary.notice.as_deref());
    let has_problems = app.reports.iter().any(Report::has_problem);
    if *is_dismissed || (remark.is_none() && !has_problems) {
        return Html::default();
    }
    let content = html! {
        <>
            { file_problems(&app.reports) }
            if let Some(remark) = remark {
                <p>{ remark }</p>
            }
        </>
    };
    let class = if has_problems { "is-warning" } else { "" };
    let retry =
        app.lacks_a_reader().then(|| button("is-small", "Try again", app.on(|_| Action::Retry)));
    let is_doubtful = app.reports.iter().any(|report| report.is_doubtful);
    let check =
        is_doubtful.then(|| button("is-small", "Check the files", app.open(Dialog::Sources)));
    notice(
        class,
        "note",
        content,
        retry.or(check).unwrap_or_default(),
        (move |_| is_dismissed.set(true)).into(),
    )
}

/// A bar across the page, with an `action` beside its content and a button that dismisses it.
pub fn notice(
    class: &'static str,
    role: &'static str,
    content: Html,
    action: Html,
    dismiss: Callback<MouseEvent>,
) -> Html {
    html! {
        <div class={classes!("notice", class)} {role}>
            { icon(icons::INFO) }
            <div>{ content }</div>
            { action }
            { icon_button(icons::CLOSE, "Dismiss", Some(dismiss)) }
        </div>
    }
}

#[component]
pub fn Toast() -> Html {
    let app = use_app();
    html! {
        <div class="toasts" aria-live="polite">
            if let Some(toast) = &app.toast {
                <div class="toast">
                    <p dir="auto">{ &toast.text }</p>
                    if toast.offers_undo {
                        { button("is-small", "Undo", app.undo()) }
                    }
                    { icon_button(icons::CLOSE, "Dismiss", Some(app.on(|_| Action::Toast(None)))) }
                </div>
            }
        </div>
    }
}

/// Tells screen readers how a build goes.
#[component]
pub fn Announcer() -> Html {
    let app = use_app();
    let message = match (&app.status, app.summary()) {
        (Status::Busy(stage, _), _) => stage_name(*stage).into(),
        (Status::Ready, Some(summary)) => format!(
            "Found {} in {}.",
            counted(summary.concepts, "concept"),
            counted(summary.documents, "document")
        ),
        _ => String::new(),
    };
    html! { <p class="unseen" role="status">{ message }</p> }
}
