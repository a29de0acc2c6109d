//! The outline as a nested Markdown list.

use std::io::{self, Write};

use super::text::one_line;
use super::{Export, tree};

pub(super) fn write(export: &Export, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "# {}\n", escaped(export.title()))?;
    for line in tree::lines(export.hierarchy) {
        writeln!(out, "{}- {} {}", line.indent(), escaped(&line.name()), line.note())?;
    }
    Ok(())
}

/// Dialects differ in which punctuation is markup, so only what is safe in all of them stays bare.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for (at, letter) in one_line(text).trim().char_indices() {
        let is_safe =
            matches!(letter, ',' | '\'' | '"' | '/' | '%' | '?') || letter == '-' && at > 0;
        if letter.is_ascii_punctuation() && !is_safe {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}
