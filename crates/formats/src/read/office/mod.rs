//! The readers behind the `office` feature.

mod archive;
mod docx;
mod epub;
mod flow;
mod html;
mod html_furniture;
mod html_table;
mod mail;
mod mail_parts;
mod mail_text;
mod odt;
mod package;
mod pptx;
mod rtf;
mod spreadsheet;
mod xml_prose;
mod xml_records;
mod xml_table;
mod xml_workbook;

pub(super) use archive::with_files;
pub use archive::{read_archive, unpack};
pub use mail::unpack_mail;

use super::xml;
use super::{Format, ReadError, ReadOptions, Reading, decode::decode_noting};

pub(super) fn read(
    format: Format,
    bytes: &[u8],
    options: &ReadOptions,
    reading: &mut Reading,
) -> Result<(), ReadError> {
    let prose = match format {
        Format::Html => html::read_page(&decode_noting(bytes, reading)?, reading),
        Format::Xml => {
            let source = decode_noting(bytes, reading)?;
            if let Some(dialect) = xml_records::dialect_of(&source) {
                return xml_records::read(&source, dialect, reading);
            } else if xml_workbook::is_workbook(&source) {
                return spreadsheet::add_sheets(
                    xml_workbook::read(&source, reading)?,
                    options,
                    reading,
                );
            } else if let Some(record) = xml_table::record_path(&source) {
                return xml_table::read(&source, &record, reading)?.add_to(reading, "", options);
            }
            xml_prose::read(&source, reading)?
        }
        Format::Rtf => rtf::read(bytes, reading)?,
        Format::Docx => docx::read(bytes, reading)?,
        Format::Pptx => pptx::read(bytes)?,
        Format::Odt => odt::read(bytes)?,
        Format::Epub => epub::read(bytes, reading)?,
        Format::Spreadsheet => return spreadsheet::read(bytes, options, reading),
        _ => return super::read_light(format, bytes, options, reading),
    };
    prose.add_unless_records(reading, options)
}
