//! Brings the engine up to date with the page's sources and settings.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use topicary_session::Browser;
use topicary_session::browser::Summary;
use topicary_session::engine::{Build, JoinSources, OpenPrebuilt, Report};
use yew::prelude::*;

use crate::client::Unanswered;
use crate::dom;
use crate::hooks::App;
use crate::source::Source;
use crate::state::{Action, News, Status};

/// Enough to keep every reader busy, and few enough that sending them holds up no frame.
const FILES_AHEAD: usize = 128;

/// A larger prebuilt hierarchy would hold up the page's thread.
const PREBUILT_BYTES: f64 = 10e6;

/// The sources that the running engine has been sent, and whether it has read them all.
type Loaded = Rc<RefCell<Option<(Rc<Vec<Source>>, bool)>>>;

/// Starts a build whenever the inputs change, and stops the engine when nothing is wanted of it.
#[hook]
pub fn use_pipeline(app: &App) {
    let loaded: Loaded = use_mut_ref(|| None);
    let client = app.client.clone();
    use_effect_with((), move |()| move || client.stop());

    let app = app.clone();
    use_effect_with(app.revision, move |_| {
        let is_wanted = app.is_busy() || app.status == Status::Ready;
        let is_current = |(sources, is_read): &(Rc<Vec<Source>>, bool)| {
            is_wanted && *is_read && Rc::ptr_eq(sources, &app.sources) && app.client.is_running()
        };
        // Busy wasm hears no message and never gives memory back, so a new one takes its place.
        let is_stale = loaded.borrow_mut().take_if(|loaded| !is_current(loaded)).is_some();
        if is_stale || matches!(app.status, Status::Cancelled | Status::Failed(_)) {
            app.client.stop();
        }
        let is_outdated = Rc::new(Cell::new(false));
        if is_wanted && (!app.sources.is_empty() || app.host.expects_documents()) {
            app.warm_up();
        }
        if is_wanted && !app.sources.is_empty() {
            let is_outdated = is_outdated.clone();
            yew::platform::spawn_local(async move {
                let outcome = match app.has_engine() {
                    _ if is_outdated.get() => return,
                    true => build(&app, &loaded).await,
                    false => show_prebuilt(&app, &loaded, &is_outdated).await,
                };
                match outcome {
                    Ok(summary) => tell(&app, News::Built(summary)),
                    Err(Unanswered::Refused(message)) => {
                        // What it did read of a collection that is too large is of no use.
                        if loaded.borrow_mut().take_if(|(_, is_read)| !*is_read).is_some() {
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
    let file = &app.sources[0].blob;
    loaded.replace(Some((app.sources.clone(), false)));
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
    loaded.replace(Some((app.sources.clone(), true)));
    Ok(summary)
}

async fn build(app: &App, loaded: &Loaded) -> Result<Summary, Unanswered> {
    let ask_to_build = || {
        let listener = app.clone();
        let on_progress =
            move |(stage, percent)| tell(&listener, News::Progress(Some(stage), percent));
        let request = Build {
            within: app.scope().map(|scope| scope.documents.to_vec()),
            settings: (*app.settings).clone(),
            edits: app.work.history.to_vec(),
        };
        app.client.ask_with(request, None, on_progress.into())
    };
    if loaded.borrow().is_some() {
        return ask_to_build().await;
    }
    loaded.replace(Some((app.sources.clone(), false)));
    let (mut reports, mut underway) = (Vec::new(), VecDeque::new());
    for source in app.sources.iter() {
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
    let (joined, built) = (app.client.ask(JoinSources), ask_to_build());
    for report in underway {
        note(app, &mut reports, report.await?);
    }
    for (at, report) in joined.await? {
        reports[at as usize] = report;
    }
    loaded.replace(Some((app.sources.clone(), true)));
    tell(app, News::Read(reports));
    built.await
}

fn note(app: &App, reports: &mut Vec<Report>, report: Report) {
    reports.push(report);
    let percent = |count: usize| (count * 100 / app.sources.len()) as u8;
    if percent(reports.len()) > percent(reports.len() - 1) && reports.len() < app.sources.len() {
        tell(app, News::Progress(None, percent(reports.len())));
    }
}
