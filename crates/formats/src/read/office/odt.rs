//! OpenDocument text and slides, as they read with every tracked change accepted.

use super::{
    flow::{self, Meaning},
    package::{Package, add_metadata},
    xml::Element,
};
use crate::read::{Format, ReadError, prose::Prose};

pub(super) fn read(bytes: &[u8]) -> Result<Prose, ReadError> {
    let mut package = Package::open(bytes, Format::Odt)?;
    if package.optional_part("META-INF/manifest.xml")?.contains("encryption-data") {
        return Err(ReadError::Password);
    }
    let mut prose = Prose::default();
    flow::read(&package.part("content.xml")?, &mut prose, true, meaning)
        .map_err(|error| package.damaged(error))?;
    add_metadata(&package.optional_part("meta.xml")?, &mut prose);
    Ok(prose)
}

fn meaning(element: &Element) -> Meaning {
    match element.name() {
        "p" if element.attribute("style-name") == "Title" => Meaning::Heading,
        "p" => Meaning::Paragraph,
        "h" => Meaning::Heading,
        "table" => Meaning::Table,
        "table-row" => Meaning::Row,
        "table-cell" | "covered-table-cell" => Meaning::Cell,
        "s" | "tab" => Meaning::Insert(" "),
        "line-break" => Meaning::Insert("\n"),
        "soft-page-break" | "page" => Meaning::PageBreak,
        "tracked-changes" | "annotation" | "note-citation" | "table-of-content" | "binary-data"
        | "page-number" | "ruby-text" | "title" | "desc" => Meaning::Hidden,
        _ => Meaning::Other,
    }
}
