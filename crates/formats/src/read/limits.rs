//! Past one of these, a file is refused.

use super::ReadError;

/// The unit in which limits are told.
pub const MEGABYTE: u64 = 1_000_000;

/// A browser tab has less memory to spend than the command.
pub(super) const IS_PAGE: bool = cfg!(target_family = "wasm");

/// The most text in a collection on the page, which needs about five times as much memory.
pub const PAGE_BYTES: u64 = 500 * MEGABYTE;
/// The most documents in a collection on the page.
pub const PAGE_DOCUMENTS: usize = 1_000_000;
/// What to tell someone who has passed a limit on the page.
pub const USE_THE_COMMAND: &str = "The command takes more: topicary build FILES -o concepts.html";

/// The largest file.
pub const FILE_BYTES: u64 = if IS_PAGE { PAGE_BYTES } else { 4_000 * MEGABYTE };
/// The most that one archive may unpack to, with the archives inside it.
pub const UNPACKED_BYTES: u64 = if IS_PAGE { 1_000 } else { 4_000 } * MEGABYTE;
/// The most XML that an office document, workbook or e-book may unpack to.
pub const MARKUP_BYTES: u64 = if IS_PAGE { 500 } else { 1_000 } * MEGABYTE;
/// The most files in one archive, with the archives inside it.
pub const ARCHIVE_FILES: usize = 200_000;
/// How deep archives may lie inside each other.
pub const ARCHIVE_DEPTH: usize = 5;
/// The most cells in one table, counting the empty ones before a row's last value.
pub const TABLE_CELLS: usize = if IS_PAGE { 20 } else { 60 } * 1_000_000;

/// How long a heavy reader may take over a file of this size.
pub fn seconds_to_read(bytes: u64) -> u32 {
    (60 + 2 * bytes / MEGABYTE) as u32
}

/// Refuses a file by its size, so that it need not be loaded.
pub fn check_file_size(bytes: u64) -> Result<(), ReadError> {
    if bytes > FILE_BYTES {
        let (size, limit) = (bytes.div_ceil(MEGABYTE), FILE_BYTES / MEGABYTE);
        return Err(ReadError::TooLarge { size, limit });
    }
    Ok(())
}
