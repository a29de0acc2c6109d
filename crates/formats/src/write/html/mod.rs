//! One page with the hierarchy's JSON and a small viewer in it. It needs no wasm, worker or
//! network, so it opens from disk.

use std::io::{self, Write};

use super::text::xml;
use super::{Export, json};

pub(super) fn write(export: &Export, out: &mut impl Write) -> io::Result<()> {
    let title = xml(export.title());
    let (style, body) = (include_str!("viewer.css"), include_str!("viewer.html"));
    write!(
        out,
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" \
         content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n\
         <title>{title}</title>\n<style>\n{style}</style>\n{body}\
         <script id=\"hierarchy\" type=\"application/json\">\n"
    )?;
    json::write(export, &mut InScript(out))?;
    write!(
        out,
        "</script>\n<script type=\"module\">\n{}</script>\n</html>\n",
        include_str!("viewer.js")
    )
}

/// Keeps JSON from ending the element that holds it. `<` only occurs inside its strings.
struct InScript<'a, W>(&'a mut W);

impl<W: Write> Write for InScript<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for (position, part) in bytes.split(|&byte| byte == b'<').enumerate() {
            if position > 0 {
                self.0.write_all(b"\\u003c")?;
            }
            self.0.write_all(part)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
