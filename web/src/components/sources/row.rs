use topicary_formats::read::{Format, Status};
use topicary_session::engine::Report;
use topicary_session::wording::counted;
use yew::prelude::*;

use super::options::Options;
use super::taken::TextTaken;
use crate::components::icons::{self, icon, icon_button};
use crate::components::modal::use_guarded;
use crate::dom;
use crate::hooks::use_app;
use crate::state::Change;

#[derive(PartialEq, Properties)]
pub struct FileRowProps {
    pub path: String,
    /// The position of the source that it is, or is inside.
    pub source: usize,
    pub report: Option<Report>,
    pub is_open: bool,
    pub ontoggle: Callback<()>,
}

/// One file's status and reason. Opened, it shows its options and the text that was taken.
#[component]
pub fn FileRow(FileRowProps { path, source, report, is_open, ontoggle }: &FileRowProps) -> Html {
    let app = use_app();
    // While the files are read again there is no report, and the last one keeps the row steady.
    let latest = use_mut_ref(|| None);
    if report.is_some() {
        latest.replace(report.clone());
    }
    let known = latest.borrow().clone().unwrap_or_default();
    let is_part = app.work.sources.get(*source).is_some_and(|source| source.read.path != *path);
    let ids: Vec<_> = app.work.sources.get(*source).map(|source| source.id).into_iter().collect();
    let remove = app.remove(move || Change::RemoveSources(ids.clone()));
    // Opening or closing a row closes the options that were open.
    let ontoggle = use_guarded(ontoggle.clone());
    let (status, tone) = match report.as_ref().map(|report| report.status) {
        Some(Status::Read) if known.is_doubtful => ("read: check it".to_owned(), "is-warning"),
        Some(status @ Status::Read) => (status.to_string(), "is-good"),
        Some(status) => (status.to_string(), "is-warning"),
        None => ((if app.is_busy() { "reading" } else { "not read" }).to_owned(), ""),
    };
    let format = known.format.map(|format| format.to_string());
    let documents = (known.documents > 0).then(|| counted(known.documents, "document"));
    let facts: Vec<String> = format.into_iter().chain(documents).collect();
    let has_text = known.status != Status::Skipped && !known.format.is_some_and(Format::is_archive);
    html! {
        <li class={classes!("source", is_part.then_some("is-part"))}>
            <div class="source-head">
                <button type="button" aria-expanded={dom::flag(*is_open)} onclick={ontoggle}>
                    { icon(if *is_open { icons::DOWN } else { icons::RIGHT }) }
                    <bdi class="source-name">{ path }</bdi>
                    <span class="hint">{ facts.join(" · ") }</span>
                    <span class={classes!("source-status", tone)}>{ status }</span>
                </button>
                if !is_part {
                    { icon_button(icons::CLOSE, &format!("Remove {path}"), Some(remove)) }
                }
            </div>
            if !known.reason.is_empty() {
                <p class="source-reason">{ &known.reason }</p>
            }
            if *is_open {
                <div class="source-body">
                    <Options source={*source} report={known.clone()} />
                    if has_text {
                        <TextTaken path={path.clone()} />
                    } else if known.parts.is_empty() {
                        <p class="hint">{ "No text was taken from it." }</p>
                    }
                </div>
            }
        </li>
    }
}
