//! The user's files. They stay on the page, so that a lost engine costs only time.

use js_sys::{Array, Reflect};
use topicary_formats::read::{ReadOptions, Split, is_clutter};
use topicary_session::engine::ReadSource;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DataTransfer, FileList, Response};

use crate::{Host, dom};

/// A file, or pasted text, and how to read it.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub read: ReadSource,
    pub blob: Blob,
}

impl Source {
    pub fn new(path: String, blob: Blob) -> Self {
        Self { read: ReadSource { path, ..ReadSource::default() }, blob }
    }

    pub fn pasted(name: String, text: &str, split: Split) -> Self {
        let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).unwrap_throw();
        let options = ReadOptions { split, ..ReadOptions::default() };
        Self { read: ReadSource { path: name, options, pasted: true, parsed: false }, blob }
    }

    /// The file at `url`, under the name `path`.
    pub async fn fetch(url: &str, path: &str) -> Option<Self> {
        let response: Response =
            JsFuture::from(dom::window().fetch_with_str(url)).await.ok()?.unchecked_into();
        let blob = JsFuture::from(response.blob().ok().filter(|_| response.ok())?).await.ok()?;
        Some(Self::new(path.into(), blob.unchecked_into()))
    }

    /// The files of a file or folder picker.
    pub fn chosen(files: &FileList) -> Vec<Self> {
        let files = (0..files.length()).filter_map(|at| files.get(at));
        let sources = files.map(|file| {
            let in_folder = Reflect::get(&file, &"webkitRelativePath".into()).ok();
            let path = in_folder.and_then(|path| path.as_string()).filter(|path| !path.is_empty());
            Self::new(path.unwrap_or_else(|| file.name()), file.into())
        });
        without_clutter(sources)
    }

    /// The files of a drop. The transfer is read at once, as it must be.
    pub fn dropped(
        host: &Host,
        transfer: &DataTransfer,
    ) -> impl Future<Output = Vec<Self>> + use<> {
        let listing = JsFuture::from(host.dropped_files(transfer));
        async { Self::listed(&listing.await.map(Array::unchecked_from_js).unwrap_or_default()) }
    }

    /// The files of a list of `[path, blob]` pairs.
    pub fn listed(pairs: &Array) -> Vec<Self> {
        without_clutter(pairs.iter().map(Array::unchecked_from_js).map(|pair: Array| {
            Self::new(pair.get(0).as_string().unwrap_or_default(), pair.get(1).unchecked_into())
        }))
    }
}

fn without_clutter(sources: impl Iterator<Item = Source>) -> Vec<Source> {
    sources.filter(|source| !is_clutter(&source.read.path)).collect()
}
