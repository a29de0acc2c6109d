//! A workbook with the user's rows and the concepts. Written directly, because the libraries for
//! it would take much of the engine's size budget and hold the whole sheet in memory.

mod cell;
mod sheet;

use std::io::{self, BufWriter, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::Export;
use super::tables::{Concepts, Rows, Table};

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";

/// The parts that are the same in every workbook.
const FIXED_PARTS: [(&str, &str); 5] = [
    ("[Content_Types].xml", include_str!("parts/content-types.xml")),
    ("_rels/.rels", include_str!("parts/package-relations.xml")),
    ("xl/workbook.xml", include_str!("parts/workbook.xml")),
    ("xl/_rels/workbook.xml.rels", include_str!("parts/workbook-relations.xml")),
    ("xl/styles.xml", include_str!("parts/styles.xml")),
];

pub(super) fn write(export: &Export, out: &mut impl Write) -> io::Result<()> {
    let tables: [&dyn Table; 2] = [&Rows::new(export), &Concepts::new(export)];
    // Measured first, so that a table which does not fit is refused before a byte is written.
    let sheets = tables.map(sheet::Sheet::measure).into_iter().collect::<io::Result<Vec<_>>>()?;
    let options = SimpleFileOptions::DEFAULT
        .compression_method(CompressionMethod::Deflated)
        .compression_level(Some(2));
    let mut zip = ZipWriter::new_stream(out);
    for (name, content) in FIXED_PARTS {
        zip.start_file(name, options)?;
        write!(zip, "{DECLARATION}{content}")?;
    }
    for (sheet, number) in sheets.iter().zip(1..) {
        zip.start_file(format!("xl/worksheets/sheet{number}.xml"), options)?;
        let mut part = BufWriter::with_capacity(1 << 16, &mut zip);
        part.write_all(DECLARATION.as_bytes())?;
        sheet.write(&mut part)?;
        part.flush()?;
    }
    zip.finish()?;
    Ok(())
}
