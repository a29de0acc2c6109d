//! The file that [`crate::edits`] reads back.

use std::io::{self, Write};

use topicary_core::curation::Edit;

use super::json;
use crate::envelope::EDITS;

/// An edit a line, so that the file is easy to change by hand and to compare.
pub(super) fn write(edits: &[Edit], out: &mut impl Write) -> io::Result<()> {
    write!(out, "{}", EDITS.opening())?;
    json::list("edits", edits.iter(), out)?;
    writeln!(out, "}}")
}
