//! Brings the engine up to date with the page's sources and settings.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use topicary_formats::read;
use topicary_session::engine::{Build, JoinSources, Report};

use crate::client::Unanswered;
use crate::hooks::App;
use crate::prebuilt;
use crate::prelude::*;
use crate::source::Source;
use crate::state::{Action, News, Status};

/// Enough to keep every reader busy, and few enough that sending them holds up no frame.
const FILES_AHEAD: usize = 128;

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
        if loaded.borrow_mut().take_if(|loaded| !is_current(loaded)).is_some() {
            app.client.stop();
        }
        let is_outdated = Rc::new(Cell::new(false));
        if is_wanted && !app.sources.is_empty() {
            let is_outdated = is_outdated.clone();
            yew::platform::spawn_local(async move {
                let outcome = match crate::HAS_ENGINE {
                    true => build(&app, &loaded).await,
                    false => show_prebuilt(&app, &loaded, &is_outdated).await,
                };
                if let Err(Unanswered::Refused(message)) = outcome {
                    tell(&app, News::Failed(message));
                }
            });
        }
        move || is_outdated.set(true)
    });
}

fn tell(app: &App, news: News) {
    app.dispatch(Action::Build(app.revision, news));
}

async fn show_prebuilt(
    app: &App,
    loaded: &Loaded,
    is_outdated: &Cell<bool>,
) -> Result<(), Unanswered> {
    if loaded.borrow().is_none() {
        let browser = prebuilt::open(&app.sources[0].blob).await;
        if is_outdated.get() {
            return Err(Unanswered::Stopped);
        }
        app.client.serve(browser.map_err(Unanswered::Refused)?);
        loaded.replace(Some((app.sources.clone(), true)));
    }
    tell(app, News::Built(app.client.prebuilt_summary().ok_or(Unanswered::Stopped)?));
    Ok(())
}

async fn build(app: &App, loaded: &Loaded) -> Result<(), Unanswered> {
    if loaded.borrow().is_none() {
        loaded.replace(Some((app.sources.clone(), false)));
        let reports = read_sources(app).await?;
        loaded.replace(Some((app.sources.clone(), true)));
        tell(app, News::Read(reports));
    }
    let listener = app.clone();
    let on_progress = move |(stage, percent)| tell(&listener, News::Progress(Some(stage), percent));
    let request = Build {
        within: app.scope().map(|scope| scope.documents.to_vec()),
        settings: (*app.settings).clone(),
        edits: app.work.history.to_vec(),
    };
    tell(app, News::Built(app.client.ask_with(request, None, on_progress.into()).await?));
    Ok(())
}

async fn read_sources(app: &App) -> Result<Vec<Report>, Unanswered> {
    let send = |source: &Source| {
        app.client.ask_with(source.read.clone(), Some(&source.blob), Callback::noop())
    };
    let mut unsent = app.sources.iter();
    let mut sent = VecDeque::new();
    let mut reports = Vec::new();
    // The position among the sources of each file that the engine took.
    let mut taken = Vec::new();
    for source in app.sources.iter() {
        sent.extend(unsent.by_ref().take(FILES_AHEAD - sent.len()).map(send));
        match sent.pop_front().ok_or(Unanswered::Stopped)?.await {
            Err(Unanswered::Refused(reason)) => {
                let path = source.read.path.clone();
                reports.push(Report {
                    path,
                    status: read::Status::Skipped,
                    reason,
                    ..Report::default()
                });
            }
            outcome => {
                taken.push(reports.len());
                reports.push(outcome?);
            }
        }
        let percent = |count: usize| (count * 100 / app.sources.len()) as u8;
        if percent(reports.len()) > percent(reports.len() - 1) && reports.len() < app.sources.len()
        {
            tell(app, News::Progress(None, percent(reports.len())));
        }
    }
    for (at, report) in app.client.ask(JoinSources).await? {
        reports[taken[at as usize]] = report;
    }
    Ok(reports)
}
