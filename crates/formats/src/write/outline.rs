//! Indented text: a concept a line, with its number of documents.

use std::io::{self, Write};

use super::text::one_line;
use super::{Export, tree};

pub(super) fn write(export: &Export, out: &mut impl Write) -> io::Result<()> {
    for line in tree::lines(export.hierarchy) {
        writeln!(out, "{}{} {}", line.indent(), one_line(&line.name()), line.note())?;
    }
    Ok(())
}
