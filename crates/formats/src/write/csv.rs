//! Any table as CSV that a spreadsheet opens with the right letters and no formulas.

use std::io::{self, Write};

use csv::{Terminator, WriterBuilder};

use super::tables::Table;
use super::text::inert;

pub(super) fn write(table: &dyn Table, out: &mut impl Write) -> io::Result<()> {
    // Without the byte-order mark, Excel does not read UTF-8.
    out.write_all("\u{feff}".as_bytes())?;
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(out);
    for row in [table.header()].into_iter().chain(table.rows()) {
        for cell in &row {
            writer.write_field(inert(cell).as_bytes()).map_err(io_error)?;
        }
        writer.write_record(None::<&[u8]>).map_err(io_error)?;
    }
    writer.flush()
}

/// Lines of cells as the text of a CSV file.
pub fn csv_text(lines: &[Vec<String>]) -> String {
    let mut bytes = Vec::new();
    write(&lines, &mut bytes).expect("lines of one length can be written to memory");
    String::from_utf8_lossy(&bytes).into()
}

/// Keeps the kind of the output's own error, such as a closed pipe.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
