//! A packed model's files, on disk and in memory.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde_json::json;
use sha2::{Digest, Sha256};
use topicary_core::meaning::{Meanings, Model};
use topicary_encoder::{Encoder, Kernel, Packed, Script, pack};

use crate::seeds::Seed;

const NETWORK: &str = "network.safetensors";
/// The size and checksum of each file, for the page.
const LIST: &str = "files.json";
pub(crate) const PUBLISHED: [&str; 2] = ["model.safetensors", "tokenizer.json"];

/// A folder with a model as it is published, or with a packed one, or with several packed ones as
/// in the site's `models/`.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// Fails unless there is a model in it.
    pub fn new(path: impl Into<PathBuf>) -> anyhow::Result<Self> {
        let (path, [weights, tokenizer]) = (path.into(), PUBLISHED);
        let signs = [weights, NETWORK].into_iter().chain(Model::ALL.map(Model::id));
        ensure!(
            signs.map(|sign| path.join(sign)).any(|sign| sign.exists()),
            "It holds no model: neither {weights} and {tokenizer}, nor what `topicary models -o` writes"
        );
        Ok(Self(path))
    }

    /// Its one model, or the `wanted` one of several.
    pub fn open(&self, wanted: Model) -> anyhow::Result<Files> {
        let (Self(path), [weights, tokenizer]) = (self, PUBLISHED);
        if path.join(weights).exists() {
            Files::pack(&read(path, weights)?, &read(path, tokenizer)?)
        } else if path.join(NETWORK).exists() {
            Files::read(path)
        } else {
            Files::read(&path.join(wanted.id()))
        }
    }
}

/// A packed model.
pub struct Files {
    packed: Packed,
    /// Ready-made vectors, by the name of their file.
    seeds: Vec<(&'static str, Vec<u8>)>,
}

impl Files {
    /// Several releases may share the cache, so each list of texts has a file of its own there.
    pub(crate) fn open_cached(model: Model, folder: &Path) -> anyhow::Result<Self> {
        let mut files = Self { packed: read_packed(folder)?, seeds: Vec::new() };
        ensure!(files.model() == model, "{} is incomplete", folder.display());
        for seed in Seed::of(model) {
            let (texts, mut hasher) = ((seed.texts)(), DefaultHasher::new());
            texts.hash(&mut hasher);
            let name = format!("{:016x}-{}", hasher.finish(), seed.file_name);
            let bytes = read(folder, &name).or_else(|_| {
                // On this thread alone: others may be waiting for the model.
                let meanings = Meanings::new(model);
                meanings.add(&texts, &files.encoder(Kernel::fastest())?.encode(&texts));
                // A cache that cannot be written to only costs this time again.
                write(folder, &name, &meanings.to_bytes(0)).ok();
                anyhow::Ok(meanings.to_bytes(0))
            })?;
            files.seeds.push((seed.file_name, bytes));
        }
        Ok(files)
    }

    pub(crate) fn pack(weights: &[u8], tokenizer: &[u8]) -> anyhow::Result<Self> {
        Ok(Self { packed: pack(weights, tokenizer)?, seeds: Vec::new() })
    }

    fn read(folder: &Path) -> anyhow::Result<Self> {
        let mut files = Self { packed: read_packed(folder)?, seeds: Vec::new() };
        let present = |seed: &Seed| Some((seed.file_name, read(folder, seed.file_name).ok()?));
        files.seeds = Seed::of(files.model()).iter().filter_map(present).collect();
        Ok(files)
    }

    /// Writes the files into a folder, from which a [`Folder`] or the page can load them.
    pub fn keep(&self, folder: &Path) -> anyhow::Result<()> {
        let Packed { network, vocabularies } = &self.packed;
        let mut files: Vec<_> =
            vocabularies.iter().map(|(it, bytes)| (it.file_name(), bytes)).collect();
        files.extend(self.seeds.iter().map(|(name, bytes)| (name.to_string(), bytes)));
        // The network is last, so that a folder which has it is whole.
        files.push((NETWORK.into(), network));
        let listed = |bytes: &[u8]| json!({ "bytes": bytes.len(), "sha256": sha256(bytes) });
        let list: BTreeMap<_, _> = files.iter().map(|(name, it)| (name, listed(it))).collect();
        write(folder, LIST, &serde_json::to_vec(&list)?)?;
        files.iter().try_for_each(|(name, bytes)| write(folder, name, bytes))
    }

    /// Which of the models it is.
    pub fn model(&self) -> Model {
        if self.packed.vocabularies.len() > 1 { Model::Multilingual } else { Model::English }
    }

    /// Loads it, with every script.
    pub fn encoder(&self, kernel: Kernel) -> anyhow::Result<Encoder> {
        let parts: Vec<_> = self.packed.vocabularies.iter().map(|(_, bytes)| &bytes[..]).collect();
        Ok(Encoder::new(&self.packed.network, &parts, kernel)?)
    }

    /// A store that encodes with it.
    pub fn meanings(&self) -> anyhow::Result<Meanings> {
        let encoder = self.encoder(Kernel::fastest())?;
        let encode = move |texts: &[&str]| encoder.encode(texts);
        let meanings = Meanings::with_encoder(self.model(), Box::new(encode));
        self.seeds.iter().try_for_each(|(_, bytes)| meanings.add_bytes(bytes))?;
        Ok(meanings)
    }
}

pub(crate) fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

fn read_packed(folder: &Path) -> anyhow::Result<Packed> {
    let is_split = folder.join(Script::Han.file_name()).exists();
    let scripts = if is_split { &Script::ALL[..] } else { &[Script::Latin] };
    let part = |script: &Script| Ok((*script, read(folder, &script.file_name())?));
    let network = read(folder, NETWORK)?;
    Ok(Packed { network, vocabularies: scripts.iter().map(part).collect::<anyhow::Result<_>>()? })
}

fn read(folder: &Path, name: &str) -> anyhow::Result<Vec<u8>> {
    let path = folder.join(name);
    fs::read(&path).with_context(|| format!("{} cannot be read", path.display()))
}

/// All at once, since another process may be reading or writing the same file.
fn write(folder: &Path, name: &str, bytes: &[u8]) -> anyhow::Result<()> {
    let thread = std::thread::current().id();
    let partial = folder.join(format!("{name}.{}-{thread:?}.partial", std::process::id()));
    let written = fs::create_dir_all(folder)
        .and_then(|()| fs::write(&partial, bytes))
        .and_then(|()| fs::rename(&partial, folder.join(name)));
    written.with_context(|| format!("{} cannot be written to", folder.display()))
}
