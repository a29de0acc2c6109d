//! ZIP, gzip and tar archives. Those inside others are opened too, and all share the outermost
//! one's limits.

use std::io::{Cursor, Read};

use flate2::read::MultiGzDecoder;
use zip::{ZipArchive, result::ZipError};

use crate::read::{Format, ReadError, Reading, is_clutter, limits};

pub(super) type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Takes a file's path, and its bytes or the reason that they cannot be had.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&str, Result<&[u8], ReadError>);
type ReadFile<'a> = &'a mut dyn FnMut(&str, &[u8]) -> Reading;

/// Reads an archive, with `read_file` for each file in it, so that the caller can isolate them.
pub fn read_archive(path: &str, bytes: &[u8], read_file: ReadFile) -> Reading {
    with_files(|visit| unpack(path, bytes, visit), read_file)
}

/// What `unpack` returns, with each file that it hands over as a part.
pub fn with_files(unpack: impl FnOnce(Visit) -> Reading, read_file: ReadFile) -> Reading {
    let mut parts = Vec::new();
    let whole = unpack(&mut |path, bytes| {
        parts.push(bytes.map_or_else(|why| Reading::skipped(path, why), |it| read_file(path, it)));
    });
    whole.with_parts(parts)
}

/// Hands over each file in turn. Returns the archive's own result, for [`Reading::with_parts`].
pub fn unpack(path: &str, bytes: &[u8], visit: Visit) -> Reading {
    let format =
        Format::detect(path, bytes).ok().filter(|it| it.is_archive()).unwrap_or(Format::Zip);
    let mut unpacker = Unpacker::new(visit);
    let outcome = unpacker.unpack(format, path, bytes, 1);
    let mut reading = Reading { format: Some(format), ..Reading::new(path) };
    if unpacker.stops_short {
        reading.lose_end();
    }
    reading.finish(outcome)
}

pub(super) struct Unpacker<'a> {
    bytes_left: u64,
    files_left: usize,
    /// Whether an archive was cut short or damaged, after some of it had been read.
    pub stops_short: bool,
    visit: Visit<'a>,
}

impl<'a> Unpacker<'a> {
    pub fn new(visit: Visit<'a>) -> Self {
        let (bytes_left, files_left) = (limits::UNPACKED_BYTES, limits::ARCHIVE_FILES);
        Self { bytes_left, files_left, stops_short: false, visit }
    }

    /// Hands over a file that lies in `depth` archives, or the files in it.
    pub fn take(&mut self, path: &str, bytes: &[u8], depth: usize) {
        match Format::detect(path, bytes) {
            Ok(format) if format.is_archive() => {
                if let Err(error) = self.unpack(format, path, bytes, depth + 1) {
                    (self.visit)(path, Err(error));
                }
            }
            _ => (self.visit)(path, Ok(bytes)),
        }
    }

    fn unpack(
        &mut self,
        format: Format,
        path: &str,
        bytes: &[u8],
        depth: usize,
    ) -> Result<(), ReadError> {
        match format {
            _ if depth > limits::ARCHIVE_DEPTH => Err(ReadError::TooDeep),
            Format::Gzip => self.gzip(path, bytes, depth),
            Format::Tar => self.tar(path, bytes, depth),
            _ => self.zip(path, bytes, depth),
        }
    }

    fn spend(&mut self, files: usize, bytes: u64) -> Result<(), ReadError> {
        self.files_left = self.files_left.checked_sub(files).ok_or(ReadError::TooManyFiles)?;
        let too_large = ReadError::UnpacksTooLarge(limits::UNPACKED_BYTES);
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or(too_large)?;
        Ok(())
    }

    fn zip(&mut self, path: &str, bytes: &[u8], depth: usize) -> Result<(), ReadError> {
        let mut archive = open(bytes, Format::Zip)?;
        self.spend(archive.len(), unpacked_size(&mut archive))?;
        for index in 0..archive.len() {
            let name = archive.name_for_index(index).and_then(Result::ok);
            let Some(path) = name.and_then(|name| path_in(path, &name)) else { continue };
            match extract(&mut archive, index, limits::FILE_BYTES, Format::Zip) {
                Ok(bytes) => self.take(&path, &bytes, depth),
                Err(error) => (self.visit)(&path, Err(error)),
            }
        }
        Ok(())
    }

    fn gzip(&mut self, path: &str, bytes: &[u8], depth: usize) -> Result<(), ReadError> {
        let limit = self.bytes_left.min(limits::FILE_BYTES);
        let mut unpacked = Vec::new();
        match MultiGzDecoder::new(bytes).take(limit + 1).read_to_end(&mut unpacked) {
            Ok(size) if size as u64 > limit => return Err(ReadError::UnpacksTooLarge(limit)),
            Err(error) if unpacked.is_empty() => {
                return Err(ReadError::damaged(Format::Gzip, error));
            }
            outcome => self.stops_short |= outcome.is_err(),
        }
        self.spend(1, unpacked.len() as u64)?;
        let name = path.rsplit('/').next().unwrap_or(path);
        let inner = format!(
            "{path}/{}",
            name.rsplit_once('.').filter(|it| it.1.starts_with(['g', 'G'])).map_or(name, |it| it.0)
        );
        if Format::detect(&inner, &unpacked) == Ok(Format::Tar) {
            return self.tar(path, &unpacked, depth);
        }
        self.take(&inner, &unpacked, depth);
        Ok(())
    }

    fn tar(&mut self, path: &str, bytes: &[u8], depth: usize) -> Result<(), ReadError> {
        let damaged = |error| ReadError::damaged(Format::Tar, error);
        let mut archive = tar::Archive::new(Cursor::new(bytes));
        let mut files = Vec::new();
        for entry in archive.entries_with_seek().map_err(damaged)?.map_while(Result::ok) {
            let after = bytes.get(entry.raw_file_position() as usize..).unwrap_or_default();
            let content = after.get(..entry.size() as usize);
            let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            let is_file = entry.header().entry_type().is_file();
            files.extend(path_in(path, &name).filter(|_| is_file).zip(content));
        }
        // A block of zeros ends it.
        let end = archive.into_inner().position() as usize;
        let is_whole = bytes.get(end.saturating_sub(512)..end) == Some(&[0; 512]);
        if files.is_empty() && !is_whole {
            return Err(ReadError::damaged(Format::Tar, "no whole file is in it"));
        }
        self.spend(files.len(), 0)?;
        self.stops_short |= !is_whole;
        files.into_iter().for_each(|(path, bytes)| self.take(&path, bytes, depth));
        Ok(())
    }
}

/// The path of a file in an archive. None for a folder, and for clutter.
pub(super) fn path_in(archive: &str, name: &str) -> Option<String> {
    let steps: Vec<&str> =
        name.split(['/', '\\']).filter(|step| !matches!(*step, "" | "." | "..")).collect();
    let inner = steps.join("/");
    (!name.ends_with(['/', '\\']) && !is_clutter(&inner)).then(|| format!("{archive}/{inner}"))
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
