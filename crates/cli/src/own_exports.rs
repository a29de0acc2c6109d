//! Tells the exports that the command left in a folder of documents from those documents.
//!
//! Most formats have no room for a mark, so a hidden file beside them lists each one's checksum. An
//! export that was changed since is the user's own: it is read, and never replaced.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::Path;

const LIST: &str = ".topicary-exports";

/// The size and checksum of one folder's exports, by name.
pub struct OwnExports(BTreeMap<String, (u64, u32)>);

impl OwnExports {
    /// With no sound list, every file is taken for the user's.
    pub fn in_folder(folder: &Path) -> Self {
        let list = fs::read(folder.join(LIST)).ok();
        Self(list.and_then(|list| serde_json::from_slice(&list).ok()).unwrap_or_default())
    }

    pub fn has(&self, file: &Path) -> bool {
        self.0.get(&name(file)).is_some_and(|&listed| summed(file).is_ok_and(|it| it == listed))
    }

    /// Lists a file that has just been written.
    pub fn note(file: &Path) -> io::Result<()> {
        let folder = file.parent().unwrap_or(file);
        let Self(mut list) = Self::in_folder(folder);
        list.insert(name(file), summed(file)?);
        fs::write(folder.join(LIST), serde_json::to_vec(&list)?)
    }
}

fn name(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into()
}

fn summed(file: &Path) -> io::Result<(u64, u32)> {
    let mut file = BufReader::new(File::open(file)?);
    let (mut size, mut sum) = (0, crc32fast::Hasher::new());
    while let bytes @ [_, ..] = file.fill_buf()? {
        sum.update(bytes);
        let length = bytes.len();
        file.consume(length);
        size += length as u64;
    }
    Ok((size, sum.finalize()))
}
