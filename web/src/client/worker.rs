//! The engine's `Worker`, owned directly so that it can be ended and its errors heard.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use js_sys::{Object, Reflect, WeakMap};
use topicary_core::Stage;
use topicary_session::{Message, Request, Response};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, Worker};
use yew::Callback;
use yew::platform::pinned::oneshot::Sender;

use crate::Host;

const SCRIPT: &str = "engine-worker.js";

thread_local! {
    /// What a heavy reader made of each file, so that the next engine need not read it again.
    static PARSED: WeakMap = WeakMap::new();
}

/// A response with any file that it made, or the reason why the engine refused.
pub type Outcome = Result<(Box<Response>, Option<Blob>), String>;

pub struct EngineWorker {
    host: Host,
    line: Rc<Line>,
    _listener: Closure<dyn Fn(Event)>,
}

/// What the sender and the listener share.
struct Line {
    worker: Worker,
    is_alive: Cell<bool>,
    /// The worker serves in order, so each message is about the first of these.
    waiting: RefCell<VecDeque<Waiting>>,
    on_crash: Callback<String>,
    /// What the request that is being served has made.
    file: Cell<Option<Blob>>,
}

struct Waiting {
    blob: Option<Blob>,
    outcome: Sender<Outcome>,
    on_progress: Callback<(Stage, u8)>,
}

impl EngineWorker {
    pub fn start(host: &Host, on_crash: Callback<String>) -> Option<Self> {
        let Ok(worker) = host.start_worker(SCRIPT) else {
            on_crash.emit(not_started());
            return None;
        };
        let line = Rc::new(Line {
            worker,
            is_alive: true.into(),
            waiting: RefCell::default(),
            file: Cell::default(),
            on_crash,
        });
        let heard = line.clone();
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| heard.hear(&event));
        line.worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        line.worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Self { host: host.clone(), line, _listener: listener })
    }

    pub fn is_alive(&self) -> bool {
        self.line.is_alive.get()
    }

    pub fn is_idle(&self) -> bool {
        self.is_alive() && self.line.waiting.borrow().is_empty()
    }

    pub fn send(
        &self,
        request: &Request,
        blob: Option<&Blob>,
        outcome: Sender<Outcome>,
        on_progress: Callback<(Stage, u8)>,
    ) {
        let envelope = Object::new();
        let request = serde_wasm_bindgen::to_value(request).unwrap_throw();
        Reflect::set(&envelope, &"request".into(), &request).unwrap_throw();
        // Each save makes a new copy, so what was parsed stays filed under the original.
        let readable = blob.map(|blob| self.host.durable(blob));
        Reflect::set(&envelope, &"blob".into(), &readable.into()).unwrap_throw();
        let parsed = blob.map(|blob| PARSED.with(|known| known.get(blob)));
        Reflect::set(&envelope, &"parsed".into(), &parsed.unwrap_or_default()).unwrap_throw();
        self.line.waiting.borrow_mut().push_back(Waiting {
            blob: blob.cloned(),
            outcome,
            on_progress,
        });
        self.line.worker.post_message(&envelope).unwrap_throw();
    }
}

impl Drop for EngineWorker {
    fn drop(&mut self) {
        self.line.close();
    }
}

impl Line {
    fn hear(&self, event: &Event) {
        if event.type_() == "error" {
            event.prevent_default();
            return self.crash(not_started());
        }
        let data = Reflect::get(event, &"data".into()).unwrap_or_default();
        if let Some(cause) =
            Reflect::get(&data, &"crash".into()).ok().and_then(|cause| cause.as_string())
        {
            return self.crash(cause);
        }
        if let Some(parsed) = Reflect::get(&data, &"parsed".into()).ok().filter(JsValue::is_object)
        {
            let blob = self.waiting.borrow().front().and_then(|first| first.blob.clone());
            return blob
                .into_iter()
                .for_each(|blob| _ = PARSED.with(|known| known.set(&blob, &parsed)));
        }
        if let Ok(file) = Reflect::get(&data, &"file".into()).and_then(JsCast::dyn_into) {
            return self.file.set(Some(file));
        }
        let file = self.file.take();
        let outcome = match serde_wasm_bindgen::from_value(data) {
            Ok(Message::Done(response)) => Ok((response, file)),
            Ok(Message::Failed(failure)) => Err(failure.to_string()),
            Ok(Message::Progress(stage, percent)) => {
                let listener = self.waiting.borrow().front().map(|first| first.on_progress.clone());
                return listener.unwrap_or_default().emit((stage, percent));
            }
            Err(_) => return self.crash("It is of another release than this page: reload.".into()),
        };
        let first = self.waiting.borrow_mut().pop_front();
        // The asker may have gone, and then wants no answer.
        first.map(|first| first.outcome.send(outcome));
    }

    fn crash(&self, cause: String) {
        self.close();
        self.on_crash.emit(cause);
    }

    fn close(&self) {
        self.is_alive.set(false);
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
        self.waiting.take();
    }
}

fn not_started() -> String {
    format!(
        "Its script, {SCRIPT}, is missing, has failed, or was blocked by CORS or by a Content-Security-Policy (worker-src)."
    )
}
