//! Files to documents: [`read`] each file, then [`collect`] the results into one collection.
//!
//! ```
//! use topicary_formats::read::{ReadOptions, Status, collect, read};
//!
//! let bytes = b"Ticket;Subject;Description\n7;Login;The page stays blank\n";
//! let reading = read("tickets.csv", bytes, &ReadOptions::default());
//! assert_eq!(reading.status, Status::Read);
//! let documents = collect([reading]);
//! assert_eq!((&*documents[0].id, &*documents[0].title), ("7", "Login"));
//! ```

#[cfg(feature = "office")]
mod archive;
mod collect;
mod dates;
mod decode;
mod delimited;
mod error;
mod format;
mod json;
pub mod limits;
mod links;
mod markdown;
mod markup;
mod options;
mod papers;
mod prose;
mod reading;
mod table;
mod text;

#[cfg(feature = "office")]
pub use archive::{read_archive, unpack};
pub use collect::collect;
pub use delimited::read_rows;
pub use error::ReadError;
pub use format::{Format, Reader, is_clutter};
pub use options::{Columns, DateOrder, ReadOptions, Split};
pub use papers::join_papers;
pub use reading::{Reading, Status, TablePreview};

use decode::decode;

/// Reads one file. `path` has `/` between folders, and need only be unique in the collection.
///
/// A file that cannot be read comes back as [`Status::Skipped`], with the reason.
pub fn read(path: &str, bytes: &[u8], options: &ReadOptions) -> Reading {
    let mut reading = Reading::new(path);
    let outcome = limits::check_file_size(bytes.len() as u64).and_then(|()| {
        let format = Format::detect(path, bytes)?;
        reading.format = Some(format);
        read_as(format, bytes, options, &mut reading)
    });
    reading.finish(outcome)
}

/// Reads pasted text as prose, whatever it looks like. `name` stands in for a path.
pub fn read_pasted(name: &str, text: &str, split: Split) -> Reading {
    let mut reading = Reading { format: Some(Format::Text), ..Reading::new(name) };
    text::read(text, split, &mut reading);
    reading.finish(Ok(()))
}

fn read_as(
    format: Format,
    bytes: &[u8],
    options: &ReadOptions,
    reading: &mut Reading,
) -> Result<(), ReadError> {
    match format {
        Format::Text => text::read(&decode(bytes)?, options.split, reading),
        Format::Markdown => markdown::read(&decode(bytes)?).add_to(reading, options.split),
        Format::Json => json::read(&decode(bytes)?, options, reading)?,
        Format::Csv => delimited::read(&decode(bytes)?, options, reading)?,
        #[cfg(feature = "office")]
        Format::Zip => {
            *reading =
                read_archive(&reading.path, bytes, &mut |path, bytes| read(path, bytes, options));
        }
        _ => return Err(ReadError::NoReader(format)),
    }
    Ok(())
}
