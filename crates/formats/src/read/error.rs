use super::{Format, limits};

/// Why a file was skipped. Each message is fit to show to a user, after the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// It has no bytes.
    #[error("The file is empty.")]
    Empty,
    /// It was understood, and holds no words.
    #[error("There is no text in it.")]
    NoText,
    /// It is neither text nor a known format.
    #[error(
        "It is binary data of no known kind, or UTF-16 with no byte-order mark. If it is text, \
         save it as UTF-8."
    )]
    Binary,
    /// It is a known kind of file that is not read.
    #[error("{0}")]
    Unsupported(&'static str),
    /// Its reader's cargo feature is off.
    #[error("This build of Topicary has no reader for {0} files.")]
    NoReader(Format),
    /// It breaks its format's rules.
    #[error("It is damaged, or not really {format}: {cause}.")]
    Damaged {
        /// What it was taken for.
        format: Format,
        /// What was wrong.
        cause: String,
    },
    /// It is larger than [`limits::FILE_BYTES`].
    #[error("It is {size} MB, and the limit for one file is {limit} MB. {}", way_on())]
    TooLarge {
        /// In megabytes.
        size: u64,
        /// In megabytes.
        limit: u64,
    },
    /// It unpacks to more than this many bytes.
    #[error("It unpacks to over {} MB, which is the limit.", .0 / limits::MEGABYTE)]
    UnpacksTooLarge(u64),
    /// It holds more than [`limits::ARCHIVE_FILES`].
    #[error("It holds over {} files, which is the limit.", limits::ARCHIVE_FILES)]
    TooManyFiles,
    /// It lies deeper than [`limits::ARCHIVE_DEPTH`].
    #[error("It lies inside {} other archives, which is the limit.", limits::ARCHIVE_DEPTH)]
    TooDeep,
    /// It is encrypted.
    #[error("It is locked with a password. Save a copy without the password.")]
    Password,
    /// Its reader panicked or ran out of memory.
    #[error("Its reader crashed or ran out of memory. The file may be damaged.")]
    Crashed,
    /// Its reader was stopped after this many seconds.
    #[error("Its reader was stopped after {0} s. The file may be damaged.")]
    TimedOut(u32),
    /// It has more than [`limits::TABLE_CELLS`].
    #[error(
        "It has over {} million cells, the limit for one table. Remove columns or split it up.",
        limits::TABLE_CELLS / 1_000_000
    )]
    TooManyCells,
    /// It has more rows than [`limits::PAGE_DOCUMENTS`], and is read on the page.
    #[error("It has over a million rows, which is the limit in a browser. {}", way_on())]
    TooManyRows,
    /// The options name a column that the table lacks.
    #[error("It has no column “{name}”. Its columns are: {columns}.")]
    NoColumn {
        /// What was asked for.
        name: String,
        /// What there is.
        columns: String,
    },
    /// The options leave no row of a table.
    #[error("No data is left in the rows that were chosen.")]
    NoRows,
    /// No column looks like text.
    #[error("No column holds text. Choose the text column from: {0}.")]
    NoTextColumn(String),
}

fn way_on() -> &'static str {
    if limits::IS_PAGE { limits::USE_THE_COMMAND } else { "Split it up." }
}

impl ReadError {
    pub(super) fn damaged(format: Format, cause: impl ToString) -> Self {
        Self::Damaged { format, cause: cause.to_string().trim_end_matches('.').to_owned() }
    }
}
