//! Brings the engine up to date with the work and the place.

use std::cell::RefCell;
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
use crate::embedding::tell_progress;
use crate::hooks::App;
use crate::source::Source;
use crate::state::{Action, News, Place, Scope, Status, Work};

/// Enough to keep every reader busy, and few enough that sending them holds up no frame.
const FILES_AHEAD: usize = 512;

/// A larger prebuilt hierarchy would hold up the page's thread.
const PREBUILT_BYTES: f64 = 10e6;

/// An engine with more than this may have no room for a second collection beside its first.
const REUSED_BYTES: f64 = 30e6;

/// What the running engine has been sent.
struct Sent {
    sources: Rc<Vec<Source>>,
    /// Whether it has read them all.
    is_read: bool,
    /// The documents of each concept that has been opened as a hierarchy.
    scopes: Vec<(Rc<Scope>, Vec<DocId>)>,
}

impl Sent {
    /// Whether the engine can go on to these sources. Its code and its encoders are warm by now.
    fn leads_to(&self, sources: &[Source]) -> bool {
        self.is_read
            && sources.len() > self.sources.len()
            && sources.iter().zip(self.sources.iter()).all(|(new, old)| new.id == old.id)
            && sources.iter().map(|source| source.blob.size()).sum::<f64>() <= REUSED_BYTES
    }
}

/// Starts a build whenever the inputs change, and stops the engine when nothing is wanted of it.
#[hook]
pub fn use_pipeline(app: &App) {
    let sent = use_mut_ref(|| None);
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
        let stale = sent.borrow_mut().take_if(|sent| !is_current(sent));
        let is_spared =
            |sent: Sent| is_wanted && app.client.is_idle() && sent.leads_to(&app.work.sources);
        if stale.is_some_and(|sent| !is_spared(sent))
            || matches!(app.status, Status::Cancelled | Status::Failed(_))
        {
            app.client.stop();
        }
        if is_wanted && (!app.work.sources.is_empty() || app.host.expects_documents()) {
            app.warm_up();
        }
        if is_wanted && !app.work.sources.is_empty() {
            let (revision, work, place) = (app.revision, app.work.clone(), app.place.clone());
            yew::platform::spawn_local(Job { app, sent, revision, work, place }.run());
        }
    });
}

/// One build, with its inputs as they were when it started. `app` always shows the latest.
struct Job {
    app: App,
    sent: Rc<RefCell<Option<Sent>>>,
    revision: u32,
    work: Work,
    place: Place,
}

impl Job {
    async fn run(self) {
        match self.outcome().await {
            Ok(news) => self.tell(news),
            Err(Unanswered::Refused(message)) => {
                // What it did read of a collection that is too large is of no use.
                if self.sent.borrow_mut().take_if(|sent| !sent.is_read).is_some() {
                    self.app.client.stop();
                }
                self.tell(News::Failed(message));
            }
            Err(Unanswered::Stopped) => {}
        }
    }

    async fn outcome(&self) -> Result<News, Unanswered> {
        let built = |summary| News::Built(Box::new(summary));
        self.check_wanted()?;
        if !self.app.has_engine() {
            return self.show_prebuilt().await.map(built);
        }
        let mut scopes: Vec<_> =
            successors(self.place.within.clone(), |scope| scope.opened_from.within.clone())
                .collect();
        if self.sent.borrow().is_none() {
            let first = scopes.last().map_or(&self.place, |scope| &scope.opened_from);
            let summary = self.read_and_build(first).await?;
            if scopes.is_empty() {
                return summary.await.map(built);
            }
        }
        // Each opened concept is found in the hierarchy of the one around it.
        let mut within = None;
        while let Some(scope) = scopes.pop() {
            within = self.documents_of(scope, within).await?;
            if within.is_none() {
                return Ok(News::ScopeGone);
            }
        }
        self.check_wanted()?;
        self.ask_to_build(&self.place, within).await.map(built)
    }

    /// An outdated job must not build after the one that follows it.
    fn check_wanted(&self) -> Result<(), Unanswered> {
        if self.app.revision == self.revision { Ok(()) } else { Err(Unanswered::Stopped) }
    }

    fn tell(&self, news: News) {
        self.app.dispatch(Action::Build(self.revision, news));
    }

    fn note_sent(&self, is_read: bool) {
        self.sent.replace(Some(Sent {
            sources: self.work.sources.clone(),
            is_read,
            scopes: Vec::new(),
        }));
    }

    /// A small one is opened on the page's own thread, and a large one in the engine's worker.
    async fn show_prebuilt(&self) -> Result<Summary, Unanswered> {
        if let Some(summary) = self.app.summary().filter(|_| self.sent.borrow().is_some()) {
            return Ok(summary.clone());
        }
        let (client, file) = (&self.app.client, &self.work.sources[0].blob);
        self.note_sent(false);
        let summary = if file.size() > PREBUILT_BYTES {
            client.ask_with(OpenPrebuilt, Some(file), Callback::noop()).await?
        } else {
            let bytes = dom::bytes_of(file).await.unwrap_or_default();
            self.check_wanted()?;
            let browser = Browser::prebuilt(&bytes);
            client.serve(browser.map_err(|failure| Unanswered::Refused(failure.to_string()))?)
        };
        self.note_sent(true);
        Ok(summary)
    }

    /// None if the concept is gone, or has other documents now.
    async fn documents_of(
        &self,
        scope: Rc<Scope>,
        around: Option<Vec<DocId>>,
    ) -> Result<Option<Vec<DocId>>, Unanswered> {
        let known = |sent: &Sent| sent.scopes.iter().find(|(known, _)| *known == scope).cloned();
        if let Some((_, documents)) = self.sent.borrow().as_ref().and_then(known) {
            return Ok(Some(documents));
        }
        self.check_wanted()?;
        drop(self.ask_to_build(&scope.opened_from, around));
        let documents = match self.app.client.ask(ScopeOf(scope.opened_from.selection())).await {
            Ok(documents) if documents.len() == scope.count as usize => documents,
            Ok(_) | Err(Unanswered::Refused(_)) => return Ok(None),
            Err(stopped) => return Err(stopped),
        };
        if let Some(sent) = &mut *self.sent.borrow_mut() {
            sent.scopes.push((scope, documents.clone()));
        }
        Ok(Some(documents))
    }

    fn ask_to_build(
        &self,
        place: &Place,
        within: Option<Vec<DocId>>,
    ) -> impl Future<Output = Result<Summary, Unanswered>> + use<> {
        let (app, revision) = (self.app.clone(), self.revision);
        let on_progress = Callback::from(move |(stage, percent)| {
            if app.revision == revision {
                tell_progress(&app.host, Some(stage), percent);
                app.dispatch(Action::Build(revision, News::Progress(Some(stage), percent)));
            }
        });
        let request = Build {
            within,
            part: place.part(),
            settings: place.lens.over(&self.work.settings),
            edits: self.work.edit_list(),
            filter: place.filter.clone(),
        };
        self.app.client.ask_with(request, None, on_progress)
    }

    /// Ends when the files are read, and gives the build that is then under way.
    async fn read_and_build(
        &self,
        place: &Place,
    ) -> Result<impl Future<Output = Result<Summary, Unanswered>> + use<>, Unanswered> {
        let client = &self.app.client;
        self.note_sent(false);
        let (mut reports, mut underway) = (Vec::new(), VecDeque::new());
        for source in self.work.sources.iter() {
            if underway.len() == FILES_AHEAD
                && let Some(first) = underway.pop_front()
            {
                self.note_report(&mut reports, first.await?);
                self.check_wanted()?;
            }
            underway.push_back(client.ask_with(
                source.read.clone(),
                Some(&source.blob),
                Callback::noop(),
            ));
        }
        // Sent at once, so that the engine never waits for the page.
        let (joined, built) = (client.ask(JoinSources), self.ask_to_build(place, None));
        for report in underway {
            self.note_report(&mut reports, report.await?);
        }
        for (at, report) in joined.await? {
            reports[at as usize] = report;
        }
        self.check_wanted()?;
        self.note_sent(true);
        self.tell(News::Read(reports));
        Ok(built)
    }

    fn note_report(&self, reports: &mut Vec<Report>, report: Report) {
        reports.push(report);
        let (done, all) = (reports.len(), self.work.sources.len());
        let percent = |count: usize| (count * 100 / all) as u8;
        if percent(done) > percent(done - 1) && done < all {
            self.tell(News::Progress(None, percent(done)));
        }
    }
}
