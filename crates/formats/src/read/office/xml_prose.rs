//! The text of XML that is of no known kind. An element amid text stays in its paragraph.

use super::xml::{self, Event};
use crate::read::{Format, ReadError, Reading, prose::Prose};

pub(super) fn read(source: &str, reading: &mut Reading) -> Result<Prose, ReadError> {
    let (mut prose, mut paragraph) = (Prose::default(), String::new());
    // How many elements are open, and how many of them began after the paragraph's first word.
    let (mut open, mut inside) = (0, 0);
    xml::walk(source, |event| match event {
        Event::Open(_) => {
            open += 1;
            inside += usize::from(!paragraph.is_empty());
        }
        Event::Text(text) => {
            let text = if paragraph.is_empty() { text.trim_start() } else { text };
            paragraph += &text.replace('\n', " ");
        }
        Event::Close => {
            open -= 1;
            if inside > 0 {
                inside -= 1;
            } else {
                prose.block(&std::mem::take(&mut paragraph), false);
            }
        }
    })
    .map_err(|error| ReadError::damaged(Format::Xml, error))?;
    if open > 0 {
        prose.block(&paragraph, false);
        reading.lose_end();
    }
    Ok(prose)
}
