//! Finds the files that the inputs stand for, and names each as the page would.

use std::{
    borrow::Cow,
    collections::{HashMap, HashSet},
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use topicary_formats::project::{self, Source};
use topicary_formats::read::{ReadOptions, is_clutter, limits};
use topicary_session::engine::ReadSource;
use walkdir::WalkDir;

use crate::own_exports::OwnExports;

#[derive(Default)]
pub struct InputFile {
    /// Its path from the input's own name down, and how to read it.
    pub source: ReadSource,
    /// `None` for standard input and for a project's source.
    pub location: Option<PathBuf>,
    /// Whether the user named it, and not only its folder.
    pub is_named: bool,
    /// Its bytes, if they come from a project or will be needed again.
    pub held: Option<Vec<u8>>,
}

impl InputFile {
    /// It is read as its project says, whatever the flags say.
    pub fn stored(Source { path, options, pasted, .. }: Source, bytes: Vec<u8>) -> Self {
        let source = ReadSource { path, options, pasted, parsed: false };
        Self { source, held: Some(bytes), ..Self::default() }
    }

    /// Keeps its bytes, since a pipe gives them only once.
    pub fn hold(&mut self) -> anyhow::Result<()> {
        if self.held.is_none() {
            self.held = Some(self.bytes()?.into_owned());
        }
        Ok(())
    }

    /// A file that cannot be opened is no project, and is reported when it is read.
    pub fn is_project(&mut self) -> bool {
        let mut head = Vec::new();
        match &self.location {
            _ if !self.is_named => false,
            Some(location) if location.is_file() => {
                let read =
                    File::open(location).and_then(|file| file.take(200).read_to_end(&mut head));
                read.is_ok() && project::is_project(&head)
            }
            _ => self.hold().is_ok() && self.held.as_deref().is_some_and(project::is_project),
        }
    }

    pub fn bytes(&self) -> anyhow::Result<Cow<'_, [u8]>> {
        if let Some(bytes) = &self.held {
            return Ok(bytes.into());
        }
        let cannot_open = |error| anyhow::anyhow!("It cannot be opened: {error}.");
        let mut bytes = Vec::new();
        let source: Box<dyn Read> = match &self.location {
            Some(location) => {
                let size = fs::metadata(location).map_err(cannot_open)?.len();
                limits::check_file_size(size)?;
                bytes.reserve_exact(size as usize + 1);
                Box::new(File::open(location).map_err(cannot_open)?)
            }
            None => Box::new(io::stdin()),
        };
        source.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes).map_err(cannot_open)?;
        Ok(bytes.into())
    }
}

/// Each file once, however many inputs lead to it, apart from the exports left in their folders.
pub fn find(inputs: &[PathBuf], options: &ReadOptions) -> Vec<InputFile> {
    let is_stdin = |input: &&PathBuf| input.as_os_str() == "-";
    let named: HashSet<PathBuf> =
        inputs.iter().filter(|it| !is_stdin(it)).map(|it| absolute(it)).collect();
    let mut roots: Vec<&PathBuf> = named.iter().collect();
    roots.sort();
    roots.dedup_by(|later, earlier| later.starts_with(earlier));
    // Names start at the inputs' common folder, so they differ and say nothing of this machine.
    let base = roots.first().and_then(|first| {
        first.ancestors().skip(1).find(|base| roots.iter().all(|root| root.starts_with(base)))
    });
    let file = |path: String, location: Option<PathBuf>| InputFile {
        source: ReadSource { path, options: options.clone(), ..ReadSource::default() },
        is_named: location.as_ref().is_none_or(|location| named.contains(location)),
        location,
        held: None,
    };
    let mut exports = HashMap::new();
    let mut is_export = |location: &Path| {
        let folder = location.parent().unwrap_or(location);
        let listed = exports.entry(folder.as_os_str().to_owned());
        listed.or_insert_with(|| OwnExports::in_folder(folder)).has(location)
    };
    let mut files: Vec<InputFile> = (roots.iter().flat_map(|root| files_under(root)))
        .filter(|location| !is_export(location) || named.contains(location))
        .map(|location| {
            let relative = base.and_then(|base| location.strip_prefix(base).ok());
            let parts: Vec<_> =
                relative.unwrap_or(&location).iter().map(|part| part.to_string_lossy()).collect();
            file(parts.join("/"), Some(location))
        })
        .collect();
    if inputs.iter().any(|input| is_stdin(&input)) {
        files.push(file("stdin".into(), None));
    }
    files
}

/// Resolves `.` and `..`, but not a link in the last place: it may be a pipe, or have a better name.
pub fn absolute(input: &Path) -> PathBuf {
    let resolved = match input.parent().zip(input.file_name()) {
        Some((folder, name)) => Path::new(".").join(folder).canonicalize().map(|it| it.join(name)),
        None => input.canonicalize(),
    };
    resolved.or_else(|_| std::path::absolute(input)).unwrap_or_else(|_| input.into())
}

/// Includes what cannot be reached, which is reported when it is opened.
fn files_under(root: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    entries
        .filter_entry(|entry| {
            let name = entry.file_name().to_string_lossy();
            !is_clutter(&name) || entry.depth() == 0 && name.starts_with('.')
        })
        .filter_map(|entry| match entry {
            Ok(entry) => {
                let kind = entry.file_type();
                (kind.is_file() || entry.depth() == 0 && !kind.is_dir()).then(|| entry.into_path())
            }
            Err(error) if error.loop_ancestor().is_some() => None,
            Err(error) => error.path().map(Path::to_owned),
        })
}
