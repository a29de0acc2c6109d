//! Word, as it reads with every tracked change accepted. Diagrams and notes follow the body.

use rustc_hash::FxHashSet;

use super::{
    flow::{self, Meaning},
    package::{DIAGRAM, Package, add_metadata},
    xml::{self, Element, Event},
};
use crate::read::{Format, ReadError, prose::Prose};

pub(super) fn read(bytes: &[u8]) -> Result<Prose, ReadError> {
    let mut package = Package::open(bytes, Format::Docx)?;
    let body = package.related("", "/officeDocument")?.unwrap_or("word/document.xml".into());
    let headings = heading_styles(&package.optional_part("word/styles.xml")?);
    let mut prose = Prose::default();
    let mut parts = vec![package.part(&body)?];
    for diagram in package.all_related(&body, DIAGRAM)? {
        parts.push(package.optional_part(&diagram)?);
    }
    parts.push(package.optional_part("word/footnotes.xml")?);
    parts.push(package.optional_part("word/endnotes.xml")?);
    for part in parts {
        flow::read(&part, &mut prose, false, |element| meaning(element, &headings))
            .map_err(|error| package.damaged(error))?;
    }
    add_metadata(&package.optional_part("docProps/core.xml")?, &mut prose);
    Ok(prose)
}

fn meaning(element: &Element, headings: &FxHashSet<String>) -> Meaning {
    match element.name() {
        "p" => Meaning::Paragraph,
        "t" => Meaning::Text,
        "tbl" => Meaning::Table,
        "tr" => Meaning::Row,
        "tc" => Meaning::Cell,
        "gridSpan" => Meaning::Span(element.attribute("val").parse().unwrap_or(1)),
        "tab" | "ptab" | "sym" => Meaning::Insert(" "),
        "br" if element.attribute("type") == "page" => Meaning::PageBreak,
        "br" | "cr" => Meaning::Insert("\n"),
        "noBreakHyphen" => Meaning::Insert("-"),
        "lastRenderedPageBreak" => Meaning::PageBreak,
        "framePr" if matches!(&*element.attribute("dropCap"), "drop" | "margin") => {
            Meaning::DropCap
        }
        "pStyle" => {
            let style = element.attribute("val");
            if is_heading(&style) || headings.contains(&style) {
                Meaning::HeadingMark
            } else {
                Meaning::Other
            }
        }
        // A fallback repeats a text box for old readers, and `rt` is a pronunciation guide.
        "del" | "moveFrom" | "pPrChange" | "Fallback" | "tabs" | "rt" => Meaning::Hidden,
        _ => Meaning::Other,
    }
}

fn is_heading(style: &str) -> bool {
    let style = style.to_lowercase();
    style.starts_with("heading") || style == "title"
}

/// A style's id is in the author's language, but its name is in English.
fn heading_styles(styles: &str) -> FxHashSet<String> {
    let (mut found, mut id) = (FxHashSet::default(), String::new());
    let _ = xml::walk(styles, |event| match event {
        Event::Open(it) if it.name() == "style" => id = it.attribute("styleId"),
        Event::Open(it) if it.name() == "name" && is_heading(&it.attribute("val")) => {
            found.insert(id.clone());
        }
        _ => {}
    });
    found
}
