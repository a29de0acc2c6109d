//! Brings the engine up to date with the page's sources and settings.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::iter::successors;
use std::rc::Rc;

use topicary_core::DocId;
use topicary_session::Browser;
use topicary_session::browser::Summary;
use topicary_session::engine::{Build, JoinSources, OpenPrebuilt, Report, ScopeOf};
use yew::prelude::*;

use crate::client::Unanswered;
use crate::dom;
use crate::hooks::App;
use crate::source::Source;
use crate::state::{Action, News, Place, Scope, Status};

/// Enough to keep every reader busy, and few enough that sending them holds up no frame.
const FILES_AHEAD: usize = 128;

/// A larger prebuilt hierarchy would hold up the page's thread.
const PREBUILT_BYTES: f64 = 10e6;

/// What the running engine has been sent.
struct Sent {
    sources: Rc<Vec<Source>>,
    /// Whether it has read them all.
    is_read: bool,
    /// The documents of each concept that has been opened as a hierarchy.
    scopes: Vec<(Rc<Scope>, Vec<DocId>)>,
}

type Loaded = Rc<RefCell<Option<Sent>>>;

/// Starts a build whenever the inputs change, and stops the engine when nothing is wanted of it.
#[hook]
pub fn use_pipeline(app: &App) {
    let loaded: Loaded = use_mut_ref(|| None);
    let client = app.client.clone();
    use_effect_with((), move |()| move || client.stop());

    let app = app.clone();
    use_effect_with(app.revision, move |_| {
        let is_wanted = app.is_busy() || app.status == Status::Ready;
        let is_current = |Sent { sources, is_read, .. }: &Sent| {
            is_wanted
                && *is_read
                && Rc::ptr_eq(sources, &app.work.sources)
                && app.client.is_running()
        };
        // Busy wasm hears no message and never gives memory back, so a new one takes its place.
        let is_stale = loaded.borrow_mut().take_if(|loaded| !is_current(loaded)).is_some();
        if is_stale || matches!(app.status, Status::Cancelled | Status::Failed(_)) {
            app.client.stop();
        }
        let is_outdated = Rc::new(Cell::new(false));
        if is_wanted && (!app.work.sources.is_empty() || app.host.expects_documents()) {
            app.warm_up();
        }
        if is_wanted && !app.work.sources.is_empty() {
            let is_outdated = is_outdated.clone();
            yew::platform::spawn_local(async move {
                let outcome = match app.has_engine() {
                    _ if is_outdated.get() => return,
                    true => build(&app, &loaded, &is_outdated).await,
                    false => show_prebuilt(&app, &loaded, &is_outdated).await.map(built),
                };
                match outcome {
                    Ok(news) => tell(&app, news),
                    Err(Unanswered::Refused(message)) => {
                        // What it did read of a collection that is too large is of no use.
                        if loaded.borrow_mut().take_if(|sent| !sent.is_read).is_some() {
                            app.client.stop();
                        }
                        tell(&app, News::Failed(message));
                    }
                    Err(Unanswered::Stopped) => {}
                }
            });
        }
        move || is_outdated.set(true)
    });
}

fn built(summary: Summary) -> News {
    News::Built(Box::new(summary))
}

fn note_sent(app: &App, loaded: &Loaded, is_read: bool) {
    loaded.replace(Some(Sent { sources: app.work.sources.clone(), is_read, scopes: Vec::new() }));
}

fn tell(app: &App, news: News) {
    app.dispatch(Action::Build(app.revision, news));
}

/// A small one is opened on the page's own thread, and a large one in the engine's worker.
async fn show_prebuilt(
    app: &App,
    loaded: &Loaded,
    is_outdated: &Cell<bool>,
) -> Result<Summary, Unanswered> {
    if let Some(summary) = app.summary().filter(|_| loaded.borrow().is_some()) {
        return Ok(summary.clone());
    }
    let file = &app.work.sources[0].blob;
    note_sent(app, loaded, false);
    let summary = if file.size() > PREBUILT_BYTES {
        app.client.ask_with(OpenPrebuilt, Some(file), Callback::noop()).await?
    } else {
        let bytes = dom::bytes_of(file).await.unwrap_or_default();
        if is_outdated.get() {
            return Err(Unanswered::Stopped);
        }
        let browser = Browser::prebuilt(&bytes);
        app.client.serve(browser.map_err(|failure| Unanswered::Refused(failure.to_string()))?)
    };
    note_sent(app, loaded, true);
    Ok(summary)
}

async fn build(app: &App, loaded: &Loaded, is_outdated: &Cell<bool>) -> Result<News, Unanswered> {
    let mut scopes: Vec<_> =
        successors(app.place.within.clone(), |scope| scope.opened_from.within.clone()).collect();
    if loaded.borrow().is_none() {
        let first = scopes.last().map_or(&app.place, |scope| &scope.opened_from);
        let summary = read_and_build(app, loaded, first).await;
        if scopes.is_empty() || loaded.borrow().as_ref().is_none_or(|sent| !sent.is_read) {
            return summary.map(built);
        }
    }
    // Each opened concept is found in the hierarchy of the one around it.
    let mut within = None;
    while let Some(scope) = scopes.pop() {
        if is_outdated.get() {
            return Err(Unanswered::Stopped);
        }
        within = documents_of(app, loaded, scope, within).await?;
        if within.is_none() {
            return Ok(News::ScopeGone);
        }
    }
    if is_outdated.get() {
        return Err(Unanswered::Stopped);
    }
    ask_to_build(app, &app.place, within).await.map(built)
}

/// None if the concept is gone, or has other documents now.
async fn documents_of(
    app: &App,
    loaded: &Loaded,
    scope: Rc<Scope>,
    around: Option<Vec<DocId>>,
) -> Result<Option<Vec<DocId>>, Unanswered> {
    let known = |sent: &Sent| sent.scopes.iter().find(|(known, _)| *known == scope).cloned();
    if let Some((_, documents)) = loaded.borrow().as_ref().and_then(known) {
        return Ok(Some(documents));
    }
    drop(ask_to_build(app, &scope.opened_from, around));
    let documents = match app.client.ask(ScopeOf(scope.opened_from.selection())).await {
        Ok(documents) if documents.len() == scope.count as usize => documents,
        Ok(_) | Err(Unanswered::Refused(_)) => return Ok(None),
        Err(stopped) => return Err(stopped),
    };
    if let Some(sent) = &mut *loaded.borrow_mut() {
        sent.scopes.push((scope, documents.clone()));
    }
    Ok(Some(documents))
}

fn ask_to_build(
    app: &App,
    place: &Place,
    within: Option<Vec<DocId>>,
) -> impl Future<Output = Result<Summary, Unanswered>> + use<> {
    let listener = app.clone();
    let on_progress = move |(stage, percent)| tell(&listener, News::Progress(Some(stage), percent));
    let request = Build {
        within,
        settings: place.lens.over(&app.work.settings),
        edits: app.work.edit_list(),
        filter: place.filter.clone(),
    };
    app.client.ask_with(request, None, on_progress.into())
}

async fn read_and_build(app: &App, loaded: &Loaded, place: &Place) -> Result<Summary, Unanswered> {
    note_sent(app, loaded, false);
    let (mut reports, mut underway) = (Vec::new(), VecDeque::new());
    for source in app.work.sources.iter() {
        if underway.len() == FILES_AHEAD
            && let Some(first) = underway.pop_front()
        {
            note(app, &mut reports, first.await?);
        }
        underway.push_back(app.client.ask_with(
            source.read.clone(),
            Some(&source.blob),
            Callback::noop(),
        ));
    }
    // Sent at once, so that the engine never waits for the page.
    let (joined, built) = (app.client.ask(JoinSources), ask_to_build(app, place, None));
    for report in underway {
        note(app, &mut reports, report.await?);
    }
    for (at, report) in joined.await? {
        reports[at as usize] = report;
    }
    note_sent(app, loaded, true);
    tell(app, News::Read(reports));
    built.await
}

fn note(app: &App, reports: &mut Vec<Report>, report: Report) {
    reports.push(report);
    let percent = |count: usize| (count * 100 / app.work.sources.len()) as u8;
    if percent(reports.len()) > percent(reports.len() - 1) && reports.len() < app.work.sources.len()
    {
        tell(app, News::Progress(None, percent(reports.len())));
    }
}
