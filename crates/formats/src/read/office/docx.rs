//! Word, as it reads with every tracked change accepted. Inserted files, diagrams and notes follow
//! the body.

use mail_parser::MessageParser;
use rustc_hash::FxHashSet;

use super::{
    flow::{self, Meaning},
    html,
    mail_parts::Contents,
    package::{DIAGRAM, Package, add_metadata},
    xml::{self, Element, Event},
};
use crate::read::{Format, ReadError, Reading, prose::Prose};

pub(super) fn read(bytes: &[u8], reading: &mut Reading) -> Result<Prose, ReadError> {
    let mut package = Package::open(bytes, Format::Docx)?;
    let body = package.related("", "/officeDocument")?.unwrap_or("word/document.xml".into());
    let styles = Styles::of(&package.optional_part("word/styles.xml")?);
    let mut prose = Prose::default();
    let mut parts = vec![package.part(&body)?];
    for diagram in package.all_related(&body, DIAGRAM)? {
        parts.push(package.optional_part(&diagram)?);
    }
    parts.push(package.optional_part("word/footnotes.xml")?);
    parts.push(package.optional_part("word/endnotes.xml")?);
    for part in parts {
        flow::read(&part, &mut prose, false, |element| meaning(element, &styles))
            .map_err(|error| package.damaged(error))?;
    }
    for name in package.all_related(&body, "/aFChunk")? {
        if package.part(&name).ok().and_then(|it| add_inserted(&name, &it, &mut prose)).is_none() {
            reading.lose(
                "A file that was inserted into it is not read. Save it again in Word.".into(),
            );
        }
    }
    let comments = xml::attributes(&package.optional_part("word/comments.xml")?, "comment", ["id"]);
    if !comments.is_empty() {
        reading.notes.push(format!("Left out the comments in its margin ({}).", comments.len()));
    }
    add_metadata(&package.optional_part("docProps/core.xml")?, &mut prose);
    Ok(prose)
}

/// Programs that write Word files may leave a web page or text for Word to convert.
fn add_inserted(name: &str, source: &str, prose: &mut Prose) -> Option<()> {
    let mut contents = Contents::default();
    match name.rsplit('.').next()? {
        "htm" | "html" | "xhtml" => html::add_all(source, prose),
        "mht" | "mhtml" => contents.add(&MessageParser::default().parse(source)?, 0),
        "txt" => contents.paragraphs.push(source.into()),
        _ => return None,
    }
    let lines = contents.paragraphs.iter().flat_map(|text| text.lines());
    lines.for_each(|line| prose.block(line, false));
    Some(())
}

fn meaning(element: &Element, styles: &Styles) -> Meaning {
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
        "pStyle" | "rStyle" if styles.hidden.contains(&element.attribute("val")) => {
            Meaning::HiddenMark
        }
        "pStyle" => {
            let style = element.attribute("val");
            if is_heading(&style) || styles.headings.contains(&style) {
                Meaning::HeadingMark
            } else {
                Meaning::Other
            }
        }
        "vanish" if is_on(element) => Meaning::HiddenMark,
        // A fallback repeats a text box for old readers, and `rt` is a pronunciation guide.
        "del" | "moveFrom" | "pPrChange" | "Fallback" | "tabs" | "rt" => Meaning::Hidden,
        _ => Meaning::Other,
    }
}

fn is_heading(style: &str) -> bool {
    let style = style.to_lowercase();
    style.starts_with("heading") || style == "title"
}

fn is_on(switch: &Element) -> bool {
    !matches!(&*switch.attribute("val"), "0" | "false" | "off")
}

/// By their ids.
#[derive(Default)]
struct Styles {
    headings: FxHashSet<String>,
    hidden: FxHashSet<String>,
}

impl Styles {
    /// A style's id is in the author's language, but its name is in English.
    fn of(source: &str) -> Self {
        let (mut styles, mut id) = (Self::default(), String::new());
        let _ = xml::walk(source, |event| {
            let Event::Open(it) = event else { return };
            match it.name() {
                "style" => id = it.attribute("styleId"),
                "name" if is_heading(&it.attribute("val")) => {
                    _ = styles.headings.insert(id.clone())
                }
                "vanish" if is_on(it) => _ = styles.hidden.insert(id.clone()),
                _ => {}
            }
        });
        styles
    }
}
