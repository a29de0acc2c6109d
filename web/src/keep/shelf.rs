//! Opens projects, and keeps the open one in the browser's storage if the element is the site.

use js_sys::{Array, Error, Promise};
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{Change, Next, ProjectFile, file};
use crate::Host;
use crate::hooks::App;
use crate::state::{Action, Dialog, Status};

#[wasm_bindgen]
extern "C" {
    /// The class in `projects/shelf.js`.
    #[derive(Clone)]
    pub type Shelf;

    #[wasm_bindgen(method)]
    fn start(this: &Shelf, tell: &Closure<dyn Fn(JsValue)>) -> Promise;
    #[wasm_bindgen(method)]
    fn load(this: &Shelf, id: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn save(this: &Shelf, name: &str, header: &str, blobs: &Array);
    #[wasm_bindgen(method)]
    fn close(this: &Shelf);
    #[wasm_bindgen(method)]
    pub fn remove(this: &Shelf, id: &str);
    #[wasm_bindgen(method)]
    fn stop(this: &Shelf);
    #[wasm_bindgen(method)]
    fn durable(this: &Shelf, source: &Blob) -> Blob;

    /// What `load` gives.
    #[derive(Clone, PartialEq)]
    pub type Loaded;

    #[wasm_bindgen(method, getter)]
    fn header(this: &Loaded) -> String;
    #[wasm_bindgen(method, getter)]
    fn blobs(this: &Loaded) -> Array;
    #[wasm_bindgen(method)]
    fn adopt(this: &Loaded);
}

/// How the open project stands with the browser's storage.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub enum Storage {
    /// An embedded element stores nothing.
    #[default]
    Unused,
    Saving,
    Saved,
    /// Why it is not saved.
    Failed(String),
}

impl Storage {
    pub fn is_working(&self) -> bool {
        matches!(self, Self::Saving | Self::Saved)
    }
}

/// A stored project.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Listed {
    pub id: String,
    pub name: String,
    /// Its size and when it was saved.
    pub description: String,
}

#[derive(Deserialize)]
enum News {
    Listed(Vec<Listed>),
    Storage(Storage),
    Message(String),
}

/// What the shelf has of the open project.
#[derive(Default)]
struct Kept {
    turn: u32,
    /// Its header and sources as they were last saved or opened.
    latest: Option<(String, Vec<JsValue>)>,
}

/// The stored copy of a source if there is one, which outlasts changes to the user's own file.
pub fn durable(host: &Host, source: &Blob) -> Blob {
    host.shelf().map_or_else(|| source.clone(), |shelf| shelf.durable(source))
}

#[hook]
pub fn use_shelf(app: &App) {
    let kept = use_mut_ref(Kept::default);

    let starting = app.clone();
    use_effect_with((), move |()| {
        let listening = starting.host.shelf().map(|shelf| (start(&shelf, starting), shelf));
        move || listening.iter().for_each(|(_, shelf)| shelf.stop())
    });

    let opening = app.clone();
    let next = app.work.next.clone().filter(|_| app.dialog != Some(Dialog::Unsaved));
    use_effect_with(next, move |next| {
        if let Some(next) = next.clone() {
            spawn_local(open(opening, next, false));
        }
    });

    let app = app.clone();
    use_effect_with((app.revision, app.is_busy(), app.work.name.clone()), move |_| {
        app.host.shelf().inspect(|shelf| keep(shelf, &app, &mut kept.borrow_mut()));
    });
}

fn start(shelf: &Shelf, app: App) -> Closure<dyn Fn(JsValue)> {
    let hear = app.on(|news| match serde_wasm_bindgen::from_value(news).unwrap_throw() {
        News::Listed(listed) => Action::Work(Change::Listed(listed)),
        News::Storage(storage) => Action::Work(Change::Storage(storage)),
        News::Message(message) => Action::Toast(Some(message)),
    });
    let listener = Closure::new(move |news| hear.emit(news));
    let started = JsFuture::from(shelf.start(&listener));
    spawn_local(async move {
        if let Some(id) = started.await.ok().and_then(|id| id.as_string()) {
            open(app, Next::Stored(id), true).await;
        }
    });
    listener
}

async fn open(app: App, next: Next, is_reloaded: bool) {
    let (opened, others) = match (next, app.host.shelf()) {
        (Next::File(file, others), _) => (ProjectFile::read(&file.blob).await, others),
        (Next::Stored(id), Some(shelf)) => (load(&shelf, &id).await, Vec::new()),
        _ => return,
    };
    match opened {
        Ok(mut project) => {
            project
                .sources
                .retain(|own| others.iter().all(|other| other.read.path != own.read.path));
            project.sources.extend(others);
            app.dispatch(Action::Work(Change::Open(Box::new(project), is_reloaded)));
        }
        Err(reason) => app.dispatch(Action::Work(Change::NotOpened(reason))),
    }
}

async fn load(shelf: &Shelf, id: &str) -> Result<ProjectFile, String> {
    let loading = JsFuture::from(shelf.load(id)).await;
    let loaded: Loaded = loading.map_err(|error| Error::from(error).message())?.unchecked_into();
    let header = file::parse_header(&loaded.header())?;
    let project = ProjectFile::new(header, loaded.blobs().iter().map(JsCast::unchecked_into));
    Ok(ProjectFile { stored: Some(loaded), ..project })
}

/// A new project is first saved once it has given a hierarchy, so that storing its files does not
/// slow that down, and files that cannot be read leave nothing behind.
fn keep(shelf: &Shelf, app: &App, kept: &mut Kept) {
    let snapshot = || (file::header(app), file::blobs(app).to_vec());
    if std::mem::replace(&mut kept.turn, app.work.turn) != app.work.turn {
        shelf.close();
        kept.latest = app.work.stored.as_ref().inspect(|stored| stored.adopt()).map(|_| snapshot());
    }
    if kept.latest.is_some() || app.status == Status::Ready && !app.sources.is_empty() {
        let (header, blobs) = snapshot();
        if kept.latest.as_ref().is_none_or(|latest| latest.0 != header || latest.1 != blobs) {
            shelf.save(&app.project_name(), &header, &blobs.iter().collect());
            kept.latest = Some((header, blobs));
        }
    }
}
