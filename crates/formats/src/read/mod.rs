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

mod bibliography;
mod collect;
mod dates;
mod decode;
mod delimited;
mod detect;
mod error;
mod fields;
mod format;
mod json;
mod json_wrappers;
pub mod limits;
mod links;
mod markdown;
mod markup;
#[cfg(feature = "office")]
mod office;
mod options;
mod papers;
#[cfg(feature = "pdf")]
mod pdf;
mod prose;
mod reading;
mod table;
mod text;
mod wire;
mod words;

pub use collect::collect;
pub use delimited::read_rows;
pub use detect::is_clutter;
pub use error::ReadError;
pub use format::{Format, Reader};
#[cfg(feature = "office")]
pub use office::{read_archive, unpack};
pub use options::{Columns, DateOrder, ReadOptions, Split};
pub use papers::join_papers;
pub use reading::{Reading, Status, TablePreview};

use decode::decode;

/// Reads one file. `path` has `/` between folders, and need only be unique in the collection.
///
/// A file that cannot be read comes back as [`Status::Skipped`], with the reason.
pub fn read(path: &str, bytes: &[u8], options: &ReadOptions) -> Reading {
    match Format::detect(path, bytes).map(|format| (format, format.reader())) {
        #[cfg(feature = "office")]
        Ok((Format::Zip, _)) => {
            read_archive(path, bytes, &mut |path, bytes| read(path, bytes, options))
        }
        #[cfg(feature = "office")]
        Ok((_, Reader::Office)) => read_office(path, bytes, options),
        #[cfg(feature = "pdf")]
        Ok((_, Reader::Pdf)) => read_pdf(path, bytes, options),
        _ => read_with(path, bytes, |format, reading| read_light(format, bytes, options, reading)),
    }
}

/// [`read`] for any file but a PDF or an archive, linking in no PDF reader.
#[cfg(feature = "office")]
pub fn read_office(path: &str, bytes: &[u8], options: &ReadOptions) -> Reading {
    read_with(path, bytes, |format, reading| office::read(format, bytes, options, reading))
}

/// [`read`] for a PDF, linking in no other reader.
#[cfg(feature = "pdf")]
pub fn read_pdf(path: &str, bytes: &[u8], options: &ReadOptions) -> Reading {
    read_with(path, bytes, |_, reading| pdf::read(bytes, options, reading))
}

/// Reads pasted text as prose, whatever it looks like. `name` stands in for a path.
pub fn read_pasted(name: &str, text: &str, split: Split) -> Reading {
    let mut reading = Reading { format: Some(Format::Text), ..Reading::new(name) };
    text::read(text, split, &mut reading);
    reading.finish(Ok(()))
}

fn read_with(
    path: &str,
    bytes: &[u8],
    reader: impl FnOnce(Format, &mut Reading) -> Result<(), ReadError>,
) -> Reading {
    let mut reading = Reading::new(path);
    let outcome = limits::check_file_size(bytes.len() as u64).and_then(|()| {
        let format = Format::detect(path, bytes)?;
        reading.format = Some(format);
        reader(format, &mut reading)
    });
    reading.finish(outcome)
}

fn read_light(
    format: Format,
    bytes: &[u8],
    options: &ReadOptions,
    reading: &mut Reading,
) -> Result<(), ReadError> {
    use bibliography::{ENDNOTE, PUBMED, RIS, WEB_OF_SCIENCE, read_bibtex, read_tagged};
    let text = decode(bytes);
    match format {
        Format::Text => text::read(&text?, options.split, reading),
        Format::Markdown => markdown::read(&text?).add_to(reading, options.split),
        Format::Json => json::read(&text?, options, reading)?,
        Format::Csv => delimited::read(&text?, options, reading)?,
        Format::Ris => read_tagged(&text?, &RIS, reading),
        Format::Endnote => read_tagged(&text?, &ENDNOTE, reading),
        Format::Pubmed => read_tagged(&text?, &PUBMED, reading),
        Format::WebOfScience => read_tagged(&text?, &WEB_OF_SCIENCE, reading),
        Format::Bibtex => read_bibtex(&text?, reading),
        _ => return Err(ReadError::NoReader(format)),
    }
    Ok(())
}
