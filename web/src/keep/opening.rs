//! Loads the project that is to replace the open one.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::Error;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::file;
use crate::hooks::App;
use crate::host::Loaded;
use crate::source::Source;
use crate::state::{Action, Dialog, Next, Opening, SAMPLE, Work};
use crate::{Host, dom};

#[hook]
pub fn use_opening(app: &App) {
    let app = app.clone();
    let next = app.next.clone().filter(|_| app.dialog != Some(Dialog::Unsaved));
    use_effect_with(next, move |next| {
        let is_wanted = Rc::new(Cell::new(true));
        if let Some(next) = next.clone() {
            let is_wanted = is_wanted.clone();
            spawn_local(async move {
                let opening = load(&app.host, next).await.map(Box::new);
                if is_wanted.get() {
                    app.dispatch(opening.map_or_else(Action::NotOpened, Action::Open));
                }
            });
        }
        move || is_wanted.set(false)
    });
}

async fn load(host: &Host, next: Next) -> Result<Opening, String> {
    match next {
        Next::Nothing => Ok(Opening::default()),
        Next::Files(files) => from_files(host, files).await,
        Next::Stored(id, _) => match id.strip_prefix(SAMPLE) {
            Some(name) => sample(host, name).await,
            None => stored(host, id).await,
        },
        Next::Sample(name) => sample(host, &name).await,
    }
}

/// The first project file is opened, and the others are stored beside it.
async fn from_files(host: &Host, files: Vec<Source>) -> Result<Opening, String> {
    let (projects, added): (Vec<_>, Vec<_>) = files.into_iter().partition(Source::is_project);
    let mut works = Vec::new();
    for project in &projects {
        let read = file::read(&project.blob).await;
        works.push(read.map_err(|reason| format!("{}: {reason}", project.read.path))?);
    }
    let mut works = works.into_iter();
    let work = works.next().unwrap_or_default();
    let others: Vec<Work> = works.collect();
    let names: Vec<_> = others.iter().map(|other| format!("“{}”", other.title())).collect();
    let fate = match host.shelf() {
        Some(shelf) => {
            others.iter().for_each(|other| shelf.add(&file::content(other)));
            "Also added to your projects"
        }
        None => "Only one project can be open, so these were left",
    };
    let remark = (!others.is_empty())
        .then(|| format!("Opened “{}”. {fate}: {}.", work.title(), names.join(", ")));
    Ok(Opening { work, added, remark, ..Opening::default() })
}

/// The file of a stored project, without its documents.
pub async fn stored_without_sources(host: &Host, id: &str) -> Result<Blob, String> {
    let header = file::parse_header(&loaded(host, id).await?.header())?;
    Ok(dom::blob_of(&file::header(&file::work(header, []))))
}

async fn loaded(host: &Host, id: &str) -> Result<Loaded, String> {
    let loading = JsFuture::from(host.shelf().ok_or("This page stores no projects.")?.load(id));
    Ok(loading.await.map_err(|error| Error::from(error).message())?.unchecked_into())
}

async fn stored(host: &Host, id: String) -> Result<Opening, String> {
    let loaded = loaded(host, &id).await?;
    let work_of = |loaded: &Loaded| {
        let blobs = loaded.blobs().into_iter().map(JsCast::unchecked_into);
        file::parse_header(&loaded.header()).map(|header| file::work(header, blobs))
    };
    let (work, fallback) = (work_of(&loaded)?, loaded.fallback().and_then(|it| work_of(&it).ok()));
    Ok(Opening { work, fallback, id: Some(id), loaded: Some(loaded), ..Opening::default() })
}

/// A sample is stored once, with whatever the user has made of it.
async fn sample(host: &Host, name: &str) -> Result<Opening, String> {
    let id = format!("{SAMPLE}{name}");
    if let Ok(opening) = stored(host, id.clone()).await {
        return Ok(opening);
    }
    let failure = "The sample could not be loaded. Check your connection.";
    let url = host.asset_url(name).ok_or(failure)?;
    let source = Source::fetch(&url, name).await.ok_or(failure)?;
    Ok(Opening { id: Some(id), added: vec![source], ..Opening::default() })
}
