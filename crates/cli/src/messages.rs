//! Standard error. A message that cannot be written is no reason to lose the result.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

pub fn say(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}

/// A line that the next one replaces, and that a log never gets.
pub fn status(line: &str) {
    if io::stderr().is_terminal() {
        write!(io::stderr(), "\r{line:24}\r").ok();
    }
}
