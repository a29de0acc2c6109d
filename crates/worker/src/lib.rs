//! The engine's WebAssembly entry, for a Worker or for Node.

pub mod files;
mod vectors;
mod word_breaks;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use js_sys::{Array, Date, Function, Uint8Array};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use topicary_core::Tables;
use topicary_core::meaning::Meanings;
use topicary_session::{Exchange, Failure, Limits, Message};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn error(message: &str);
}

/// Within a stage, progress is told this seldom, since the page draws each message.
const PROGRESS_MS: f64 = 100.0;

static HAS_PANICKED: AtomicBool = AtomicBool::new(false);

/// Tells a fault from a lack of memory, which ends the module with no panic.
#[wasm_bindgen(js_name = hasPanicked)]
pub fn has_panicked() -> bool {
    HAS_PANICKED.load(Relaxed)
}

/// Takes memory from the system and touches it, which a later build would otherwise wait for.
#[wasm_bindgen(js_name = reserveMemory)]
pub fn reserve_memory(bytes: usize) {
    let mut memory = Vec::new();
    if memory.try_reserve_exact(bytes).is_ok() {
        memory.resize(bytes, 1u8);
    }
    std::hint::black_box(memory);
}

/// One collection and its hierarchy.
#[wasm_bindgen]
pub struct Engine(topicary_session::Engine, Output);

/// A file in parts, kept outside the module's memory, which never shrinks.
#[derive(Default)]
struct Output(Array);

impl io::Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.push(&Uint8Array::from(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[wasm_bindgen]
impl Engine {
    /// An engine with no documents and no word tables.
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        std::panic::set_hook(Box::new(|panic| {
            HAS_PANICKED.store(true, Relaxed);
            error(&panic.to_string());
        }));
        let mut tables = Tables::default();
        tables.set_models(|model| Some(Meanings::new(model)));
        Self(topicary_session::Engine::new(tables, Limits::PAGE), Output::default())
    }

    /// Takes a word table that a `NeedsTables` failure named. Throws if it is damaged.
    #[wasm_bindgen(js_name = addTable)]
    pub fn add_table(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), JsError> {
        self.0.add_table(name, bytes).map_err(|failure| JsError::new(&failure.to_string()))
    }

    /// Takes the word-break module's function, which a `NeedsTables` failure asked for.
    #[wasm_bindgen(js_name = setWordBreaks)]
    pub fn set_word_breaks(&mut self, word_ends: Function) {
        word_breaks::set(word_ends);
        self.0.set_word_breaks(word_breaks::word_ends);
    }

    /// The parts of the file that the last request made; none if it made none.
    #[wasm_bindgen(js_name = takeOutput)]
    pub fn take_output(&mut self) -> Array {
        std::mem::take(&mut self.1).0
    }

    /// What the latest build found, if that is new and worth storing with the project.
    #[wasm_bindgen(js_name = takeSnapshot)]
    pub fn take_snapshot(&mut self, release: &str) -> Option<Vec<u8>> {
        self.0.take_snapshot(release)
    }

    /// Takes an earlier engine's snapshot, which may spare the first build most of its work.
    #[wasm_bindgen(js_name = offerSnapshot)]
    pub fn offer_snapshot(&mut self, bytes: &[u8], release: &str) {
        self.0.offer_snapshot(bytes, release);
    }

    /// Handles a `Request`. Progress messages go to `report`; the last message is returned.
    pub fn handle(&mut self, request: JsValue, bytes: &[u8], report: &Function) -> JsValue {
        let (mut reported, mut due) = (None, 0.0);
        let progress = &mut |stage, share: f32| {
            if reported.replace(stage) != Some(stage) || Date::now() >= due {
                due = Date::now() + PROGRESS_MS;
                let message = Message::Progress(stage, (share * 100.0) as u8);
                report.call1(&JsValue::NULL, &to_js(&message)).ok();
            }
        };
        let outcome = serde_wasm_bindgen::from_value(request)
            .map_err(|error| Failure::Refused(error.to_string()))
            .and_then(|request| {
                self.0.handle(request, Exchange { bytes, progress, output: &mut self.1 })
            });
        to_js(&outcome.map_or_else(Message::Failed, |response| Message::Done(Box::new(response))))
    }
}

fn to_js(message: &Message) -> JsValue {
    let plain_objects = Serializer::new().serialize_maps_as_objects(true);
    message.serialize(&plain_objects).expect_throw("a message has only string keys")
}
