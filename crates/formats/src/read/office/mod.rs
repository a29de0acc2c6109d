//! The readers behind the `office` feature.

mod archive;
mod docx;
mod epub;
mod flow;
mod html;
mod html_furniture;
mod html_table;
mod mail;
mod odt;
mod package;
mod pptx;
mod rtf;
mod spreadsheet;
mod xml;
mod xml_prose;
mod xml_records;

pub use archive::{read_archive, unpack};

use super::{Format, ReadError, ReadOptions, Reading, decode::decode};

pub(super) fn read(
    format: Format,
    bytes: &[u8],
    options: &ReadOptions,
    reading: &mut Reading,
) -> Result<(), ReadError> {
    let prose = match format {
        Format::Html => html::read_page(&decode(bytes)?),
        Format::Xml => {
            let source = decode(bytes)?;
            if let Some(dialect) = xml_records::dialect_of(&source) {
                return xml_records::read(&source, dialect, reading);
            }
            xml_prose::read(&source, reading)?
        }
        Format::Rtf => rtf::read(bytes, reading)?,
        Format::Docx => docx::read(bytes)?,
        Format::Pptx => pptx::read(bytes)?,
        Format::Odt => odt::read(bytes)?,
        Format::Epub => epub::read(bytes, reading)?,
        Format::Mail => return mail::read(bytes, reading),
        Format::Spreadsheet => return spreadsheet::read(bytes, options, reading),
        _ => return super::read_light(format, bytes, options, reading),
    };
    prose.add_to(reading, options.split);
    Ok(())
}
