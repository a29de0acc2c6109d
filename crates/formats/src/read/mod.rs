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
mod chat;
mod collect;
mod dates;
pub(crate) mod decode;
mod delimited;
mod detect;
mod error;
mod fields;
mod format;
mod grid;
mod json;
mod labelled;
pub mod limits;
mod lines;
mod links;
mod markdown;
mod markup;
mod notebook;
#[cfg(feature = "office")]
mod office;
mod options;
mod outcome;
mod papers;
#[cfg(feature = "pdf")]
mod pdf;
mod prose;
mod reading;
mod subtitles;
mod table;
mod tex;
mod text;
mod turns;
mod unsplit;
mod wire;
pub(crate) mod words;
pub(crate) mod xml;

pub use collect::collect;
pub use delimited::read_rows;
pub use detect::is_clutter;
pub use error::ReadError;
pub use format::{Format, Reader};
#[cfg(feature = "office")]
pub use office::{read_archive, unpack, unpack_mail};
pub use options::{Columns, DateOrder, ReadOptions, Split};
pub use papers::join_papers;
pub use reading::{Reading, Status, TablePreview};

pub(crate) use detect::COMPOUND_FILE;
pub(crate) use table::is_authors_name;

use decode::decode_noting;

/// Reads one file. `path` has `/` between folders, and need only be unique in the collection.
///
/// A file that cannot be read comes back as [`Status::Skipped`], with the reason.
pub fn read(path: &str, bytes: &[u8], options: &ReadOptions) -> Reading {
    match Format::of(path, bytes, options).map(|format| (format, format.reader())) {
        #[cfg(feature = "office")]
        Ok((format, _)) if format.is_archive() => {
            read_archive(path, bytes, &mut |path, bytes| read(path, bytes, options))
        }
        #[cfg(feature = "office")]
        Ok((Format::Mail, _)) => {
            let options = ReadOptions { format: None, ..options.clone() };
            office::with_files(|visit| unpack_mail(path, bytes, visit), &mut |path, bytes| {
                read(path, bytes, &options)
            })
        }
        #[cfg(feature = "office")]
        Ok((_, Reader::Office)) => read_office(path, bytes, options),
        #[cfg(feature = "pdf")]
        Ok((_, Reader::Pdf)) => read_pdf(path, bytes, options),
        _ => read_with(path, bytes, options, |format, reading| {
            read_light(format, bytes, options, reading)
        }),
    }
}

/// [`read`] for any file but a PDF, mail or an archive, linking in no PDF reader.
#[cfg(feature = "office")]
pub fn read_office(path: &str, bytes: &[u8], options: &ReadOptions) -> Reading {
    read_with(path, bytes, options, |format, reading| office::read(format, bytes, options, reading))
}

/// [`read`] for a PDF, linking in no other reader.
#[cfg(feature = "pdf")]
pub fn read_pdf(path: &str, bytes: &[u8], options: &ReadOptions) -> Reading {
    read_with(path, bytes, options, |_, reading| pdf::read(bytes, options, reading))
}

/// Reads pasted text as prose, whatever it looks like. `name` stands in for a path.
pub fn read_pasted(name: &str, text: &str, split: Split) -> Reading {
    let mut reading = Reading { format: Some(Format::Text), ..Reading::new(name) };
    text::read(text, split).add_to(&mut reading, split);
    reading.finish(Ok(()))
}

fn read_with(
    path: &str,
    bytes: &[u8],
    options: &ReadOptions,
    reader: impl FnOnce(Format, &mut Reading) -> Result<(), ReadError>,
) -> Reading {
    let mut reading = Reading::new(path);
    let outcome = limits::check_file_size(bytes.len() as u64).and_then(|()| {
        let format = Format::of(path, bytes, options)?;
        reading.format = Some(format);
        reader(format, &mut reading).inspect(|()| outcome::check(bytes, &mut reading))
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
    if format.reader() != Reader::Light {
        return Err(ReadError::NoReader(format));
    }
    let text = &*decode_noting(bytes, reading)?;
    let prose = match format {
        Format::Json => return json::read(text, options, reading),
        Format::Csv => return delimited::read(text, options, reading),
        Format::Labelled => return labelled::read(text, options, reading),
        Format::Chat => return chat::read(text, options, reading),
        Format::Ris => return read_tagged(text, &RIS, reading),
        Format::Endnote => return read_tagged(text, &ENDNOTE, reading),
        Format::Pubmed => return read_tagged(text, &PUBMED, reading),
        Format::WebOfScience => return read_tagged(text, &WEB_OF_SCIENCE, reading),
        Format::Bibtex => return read_bibtex(text, reading),
        Format::Markdown => markdown::read(text),
        Format::Subtitles => subtitles::read(text, reading)?,
        Format::Notebook => notebook::read(text)?,
        Format::Latex => tex::read(text, reading),
        _ => text::read(text, options.split),
    };
    prose.add_unless_records(reading, options)
}
