//! The user's files. They stay on the page, so that a lost engine costs only time.

use std::cell::{Cell, OnceCell};
use std::hash::{DefaultHasher, Hasher};
use std::rc::Rc;

use js_sys::{Array, Reflect};
use topicary_formats::project::EXTENSION;
use topicary_formats::read::{ReadOptions, Split, is_clutter};
use topicary_session::engine::ReadSource;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DataTransfer, File, Response};

use crate::{Host, dom};

/// So much of a file is digested between two turns of the page.
const CHUNK_BYTES: f64 = 1e6;

/// Tells a source from every other, whatever their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SourceId(u32);

thread_local! {
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
}

/// A file, or pasted text, and how to read it.
#[derive(Clone, Debug)]
pub struct Source {
    pub id: SourceId,
    pub read: ReadSource,
    pub blob: Blob,
    /// Whether the host page gave it, and not the user.
    pub is_hosts: bool,
    digest: Rc<OnceCell<u64>>,
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.read == other.read
    }
}

impl Eq for Source {}

impl Source {
    pub fn new(path: String, blob: Blob) -> Self {
        Self::read_as(ReadSource { path, ..ReadSource::default() }, blob)
    }

    pub fn read_as(read: ReadSource, blob: Blob) -> Self {
        LAST_ID.set(LAST_ID.get() + 1);
        Self { id: SourceId(LAST_ID.get()), read, blob, is_hosts: false, digest: Rc::default() }
    }

    pub fn pasted(name: String, text: &str, split: Split) -> Self {
        let blob = dom::blob_of(text);
        let options = ReadOptions { split, ..ReadOptions::default() };
        Self::read_as(ReadSource { path: name, options, pasted: true, parsed: false }, blob)
    }

    pub fn size(&self) -> u64 {
        self.blob.size() as u64
    }

    /// A project file inside a folder is just one of its files.
    pub fn is_project(&self) -> bool {
        let ending = self.read.path.rsplit_once('.').map_or("", |(_, ending)| ending);
        !self.read.path.contains('/') && ending.eq_ignore_ascii_case(EXTENSION)
    }

    /// A hash of its bytes, once [`Self::take_digest`] has read them.
    pub fn digest(&self) -> Option<u64> {
        self.digest.get().copied()
    }

    /// A file that cannot be read is like no other.
    pub async fn take_digest(&self, host: &Host) {
        let (blob, mut hasher, mut start) = (host.durable(&self.blob), DefaultHasher::new(), 0.0);
        while start < blob.size() {
            let chunk = blob.slice_with_f64_and_f64(start, start + CHUNK_BYTES).unwrap_throw();
            match dom::bytes_of(&chunk).await {
                Some(bytes) => hasher.write(&bytes),
                None => hasher.write_u32(self.id.0),
            }
            start += CHUNK_BYTES;
        }
        self.digest.get_or_init(|| hasher.finish());
    }

    /// The file at `url`, under the name `path`.
    pub async fn fetch(url: &str, path: &str) -> Option<Self> {
        let response: Response =
            JsFuture::from(dom::window().fetch_with_str(url)).await.ok()?.unchecked_into();
        let blob = JsFuture::from(response.blob().ok().filter(|_| response.ok())?).await.ok()?;
        Some(Self::new(path.into(), blob.unchecked_into()))
    }

    /// The files of a file or folder picker.
    pub fn chosen(files: Vec<File>) -> Vec<Self> {
        let sources = files.into_iter().map(|file| {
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
