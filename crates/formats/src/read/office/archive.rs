//! ZIP archives. Those inside others are opened too, and all share the outermost one's limits.

use std::io::{Cursor, Read};

use zip::{ZipArchive, result::ZipError};

use crate::read::{Format, ReadError, Reading, is_clutter, limits};

pub(super) type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Takes a file's path, and its bytes or the reason that they cannot be had.
type Visit<'a> = &'a mut dyn FnMut(&str, Result<&[u8], ReadError>);

/// Reads an archive, with `read_file` for each file in it, so that the caller can isolate them.
pub fn read_archive(
    path: &str,
    bytes: &[u8],
    read_file: &mut dyn FnMut(&str, &[u8]) -> Reading,
) -> Reading {
    let mut parts = Vec::new();
    let archive = unpack(path, bytes, &mut |path, bytes| {
        parts.push(bytes.map_or_else(|why| Reading::skipped(path, why), |it| read_file(path, it)));
    });
    archive.with_parts(parts)
}

/// Hands over each file in turn. Returns the archive's own result, for [`Reading::with_parts`].
pub fn unpack(path: &str, bytes: &[u8], visit: Visit) -> Reading {
    let mut unpacker =
        Unpacker { bytes_left: limits::UNPACKED_BYTES, files_left: limits::ARCHIVE_FILES, visit };
    let outcome = unpacker.unpack(path, bytes, 1);
    Reading { format: Some(Format::Zip), ..Reading::new(path) }.finish(outcome)
}

struct Unpacker<'a> {
    bytes_left: u64,
    files_left: usize,
    visit: Visit<'a>,
}

impl Unpacker<'_> {
    fn unpack(&mut self, path: &str, bytes: &[u8], depth: usize) -> Result<(), ReadError> {
        if depth > limits::ARCHIVE_DEPTH {
            return Err(ReadError::TooDeep);
        }
        let mut archive = open(bytes, Format::Zip)?;
        self.files_left =
            self.files_left.checked_sub(archive.len()).ok_or(ReadError::TooManyFiles)?;
        let too_large = ReadError::UnpacksTooLarge(limits::UNPACKED_BYTES);
        self.bytes_left =
            self.bytes_left.checked_sub(unpacked_size(&mut archive)).ok_or(too_large)?;
        for index in 0..archive.len() {
            let Some(name) = name_of(&archive, index).filter(|name| !is_clutter(name)) else {
                continue;
            };
            let path = format!("{path}/{name}");
            let outcome =
                extract(&mut archive, index, limits::FILE_BYTES, Format::Zip).and_then(|bytes| {
                    if Format::detect(&path, &bytes) == Ok(Format::Zip) {
                        return self.unpack(&path, &bytes, depth + 1);
                    }
                    (self.visit)(&path, Ok(&bytes));
                    Ok(())
                });
            if let Err(error) = outcome {
                (self.visit)(&path, Err(error));
            }
        }
        Ok(())
    }
}

/// None for a folder.
fn name_of(archive: &Archive, index: usize) -> Option<String> {
    let name = archive.name_for_index(index)?.ok()?.replace('\\', "/");
    let steps: Vec<&str> =
        name.split('/').filter(|step| !matches!(*step, "" | "." | "..")).collect();
    (!name.ends_with('/')).then(|| steps.join("/"))
}

pub(super) fn open(bytes: &[u8], format: Format) -> Result<Archive<'_>, ReadError> {
    ZipArchive::new(Cursor::new(bytes)).map_err(|error| ReadError::damaged(format, error))
}

/// What the archive declares. [`extract`] holds each file to its declared size.
pub(super) fn unpacked_size(archive: &mut Archive) -> u64 {
    let sizes =
        (0..archive.len()).map(|index| archive.by_index_raw(index).map_or(0, |it| it.size()));
    sizes.fold(0, u64::saturating_add)
}

pub(super) fn extract(
    archive: &mut Archive,
    index: usize,
    limit: u64,
    format: Format,
) -> Result<Vec<u8>, ReadError> {
    let file = archive.by_index(index).map_err(|error| match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => ReadError::Password,
        error => ReadError::damaged(format, error),
    })?;
    let size = file.size();
    if size > limit {
        return Err(ReadError::UnpacksTooLarge(limit));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(size + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| ReadError::damaged(format, error))?;
    if bytes.len() as u64 > size {
        return Err(ReadError::damaged(format, "a file in it is larger than it declares"));
    }
    Ok(bytes)
}
