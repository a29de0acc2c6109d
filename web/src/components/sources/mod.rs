//! The Sources panel: every file, what became of it, and how to read it otherwise.

mod columns;
mod options;
mod row;
mod table_rows;
mod taken;

use topicary_session::engine::Report;
use topicary_session::wording::{counted, number};
use yew::prelude::*;

use self::row::FileRow;
use super::controls::{button, checkbox};
use super::modal::Modal;
use super::pickers::Pickers;
use crate::dom;
use crate::hooks::use_app;
use crate::state::Change;

/// How many more files are listed at a time.
const STEP: usize = 50;

/// A file to list: a source, or one inside an archive.
struct Listed<'a> {
    path: &'a str,
    /// Its source's position.
    source: usize,
    /// None until it has been read.
    report: Option<&'a Report>,
}

#[component]
pub fn Sources() -> Html {
    let app = use_app();
    let only_path = || {
        app.work
            .sources
            .first()
            .filter(|_| app.work.sources.len() == 1)
            .map(|it| it.read.path.clone())
    };
    let opened = use_state(only_path);
    let (query, only_problems, length) =
        (use_state(String::new), use_state(|| false), use_state(|| STEP));

    let mut files = Vec::new();
    for (source, given) in app.work.sources.iter().enumerate() {
        let report = app.reports.get(source);
        files.push(Listed { path: &given.read.path, source, report });
        let parts = report.into_iter().flat_map(|report| &report.parts);
        files.extend(parts.map(|part| Listed { path: &part.path, source, report: Some(part) }));
    }
    files.sort_by_key(|file| (&app.work.sources[file.source].read.path, file.path));
    let has_problem = |file: &Listed| file.report.is_some_and(Report::has_problem);
    let (all, problems) = (files.len(), files.iter().filter(|file| has_problem(file)).count());
    let wanted = query.to_lowercase();
    files.retain(|file| {
        (!*only_problems || has_problem(file))
            && (wanted.is_empty() || file.path.to_lowercase().contains(&wanted))
    });

    let sources = counted(app.work.sources.len() as u32, "file");
    let summary = match app.reports.iter().map(|report| report.documents).reduce(|a, b| a + b) {
        Some(documents) => format!("{} from {sources}.", counted(documents, "document")),
        None if app.is_busy() => format!("Reading {sources}…"),
        None => format!("{sources}."),
    };
    let row = |file: &Listed| {
        let is_open = opened.as_deref() == Some(file.path);
        let (opened, path) = (opened.setter(), file.path.to_owned());
        let ontoggle = Callback::from(move |()| opened.set((!is_open).then(|| path.clone())));
        html! {
            <FileRow key={format!("{} {}", app.work.sources[file.source].read.path, file.path)}
                path={file.path.to_owned()} source={file.source} report={file.report.cloned()} {is_open} {ontoggle} />
        }
    };
    let rows: Html = files.iter().take(*length).map(row).collect();
    // A file inside an archive goes only with the archive.
    let mut stays = vec![true; app.work.sources.len()];
    files.iter().for_each(|file| {
        stays[file.source] &= file.path != app.work.sources[file.source].read.path
    });
    let can_remove = files.len() < all && stays.contains(&false);
    let listed = app.work.sources.iter().zip(&stays).filter(|(_, stays)| !**stays);
    let ids: Vec<_> = listed.map(|(source, _)| source.id).collect();
    let remove = app.remove(move || Change::RemoveSources(ids.clone()));
    let unlisted = files.len().saturating_sub(*length);
    html! {
        <Modal title="Sources" class="is-wide">
            <div class="sources">
                <div class="sources-bar">
                    <Pickers />
                    { button("is-quiet", "Start over", app.close_project()) }
                </div>
                <div class="sources-bar">
                    <p role="status">{ summary }</p>
                    if all > 8 || !query.is_empty() || *only_problems {
                        { checkbox(format!("Only the {} with problems", number(problems as u32)), *only_problems, (move |_| only_problems.set(!*only_problems)).into()) }
                        <input class="input" type="search" placeholder="Find a file" aria-label="Find a file"
                            oninput={move |event: InputEvent| query.set(dom::value(&event))} />
                    }
                    if can_remove {
                        { button("", "Remove all listed", remove) }
                    }
                </div>
                if !files.is_empty() {
                    <ul class="source-list" aria-label="Files">{ rows }</ul>
                }
                if unlisted > 0 {
                    <button type="button" class="button" onclick={move |_| length.set(*length + STEP)}>
                        { format!("Show more of the other {}", number(unlisted as u32)) }
                    </button>
                }
            </div>
        </Modal>
    }
}
