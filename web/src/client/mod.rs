//! The one async interface through which components read the hierarchy.

mod worker;

use std::cell::RefCell;
use std::rc::Rc;

use topicary_core::Stage;
use topicary_session::browser::Summary;
use topicary_session::{Ask, Browser, Request};
use web_sys::Blob;
use yew::Callback;
use yew::platform::pinned::oneshot;

use self::worker::{EngineWorker, Outcome};
use crate::Host;

/// Why a request got no answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Unanswered {
    /// The engine said why not, in words for the user.
    Refused(String),
    /// The engine was stopped or crashed. The user hears of that by another way.
    Stopped,
}

impl Unanswered {
    /// In words for the user.
    pub fn reason(self) -> String {
        match self {
            Self::Refused(reason) => reason,
            Self::Stopped => "The engine stopped before it was done. Try again.".into(),
        }
    }
}

/// Sends requests to the engine, which it starts when it is first needed.
#[derive(Clone)]
pub struct Client(Rc<Shared>);

struct Shared {
    host: Host,
    on_crash: Callback<String>,
    worker: RefCell<Option<EngineWorker>>,
    /// Answers in the engine's place.
    prebuilt: RefCell<Option<Browser>>,
}

impl PartialEq for Client {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Client {
    pub fn new(host: Host, on_crash: Callback<String>) -> Self {
        Self(Rc::new(Shared {
            host,
            on_crash,
            worker: RefCell::default(),
            prebuilt: RefCell::default(),
        }))
    }

    /// Sends a request at once. Requests are served in the order that they are sent.
    pub fn ask<A: Ask>(
        &self,
        request: A,
    ) -> impl Future<Output = Result<A::Answer, Unanswered>> + use<A> {
        self.ask_with(request, None, Callback::noop())
    }

    /// Sends a request with a file, or with an ear for its progress.
    pub fn ask_with<A: Ask>(
        &self,
        request: A,
        blob: Option<&Blob>,
        on_progress: Callback<(Stage, u8)>,
    ) -> impl Future<Output = Result<A::Answer, Unanswered>> + use<A> {
        let outcome = self.send(request.into(), blob, on_progress);
        async {
            let response = outcome.await.map_err(|_| Unanswered::Stopped)?;
            A::answer_in(*response.map_err(Unanswered::Refused)?.0).ok_or(Unanswered::Stopped)
        }
    }

    /// Sends a request that makes a file.
    pub async fn ask_for_file(&self, request: impl Ask) -> Result<Blob, Unanswered> {
        let outcome = self.send(request.into(), None, Callback::noop()).await;
        let (_, file) = outcome.map_err(|_| Unanswered::Stopped)?.map_err(Unanswered::Refused)?;
        file.or_else(|| Blob::new().ok()).ok_or(Unanswered::Stopped)
    }

    /// Whether an engine has been started and not stopped, even if it has crashed since.
    pub fn was_started(&self) -> bool {
        self.0.worker.borrow().is_some()
    }

    /// Answers from a hierarchy that was built beforehand, until it is stopped.
    pub fn serve(&self, browser: Browser) -> Summary {
        self.0.prebuilt.borrow_mut().insert(browser).summary()
    }

    /// Whether an engine is running, or none is needed.
    pub fn is_running(&self) -> bool {
        self.0.prebuilt.borrow().is_some()
            || self.0.worker.borrow().as_ref().is_some_and(EngineWorker::is_alive)
    }

    /// Whether an engine is running and has answered everything.
    pub fn is_idle(&self) -> bool {
        self.0.worker.borrow().as_ref().is_some_and(EngineWorker::is_idle)
    }

    /// Ends the engine in the middle of whatever it does, and frees its memory.
    pub fn stop(&self) {
        self.0.worker.take();
        self.0.prebuilt.take();
    }

    fn send(
        &self,
        request: Request,
        blob: Option<&Blob>,
        on_progress: Callback<(Stage, u8)>,
    ) -> oneshot::Receiver<Outcome> {
        let (sender, receiver) = oneshot::channel();
        if let Some(browser) = &*self.0.prebuilt.borrow() {
            let outcome = browser.handle(request).map(|response| (Box::new(response), None));
            sender.send(outcome.map_err(|failure| failure.to_string())).ok();
            return receiver;
        }
        if !self.is_running() {
            self.0.worker.replace(EngineWorker::start(&self.0.host, self.0.on_crash.clone()));
        }
        if let Some(worker) = &*self.0.worker.borrow() {
            worker.send(&request, blob, sender, on_progress);
        }
        receiver
    }
}
