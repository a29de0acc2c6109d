//! PowerPoint: a page for each slide, in the order of the show, with the speaker's notes.

use rustc_hash::FxHashMap;

use super::{
    flow::{self, Meaning},
    package::{DIAGRAM, Package, add_metadata},
    xml::{self, Element},
};
use crate::read::{Format, ReadError, prose::Prose};

const SHOW: &str = "ppt/presentation.xml";

pub(super) fn read(bytes: &[u8]) -> Result<Prose, ReadError> {
    let mut package = Package::open(bytes, Format::Pptx)?;
    let slides: FxHashMap<String, String> =
        package.relationships(SHOW)?.into_iter().map(|[id, _, part]| (id, part)).collect();
    let mut prose = Prose::default();
    for [id] in xml::attributes(&package.part(SHOW)?, "sldId", ["r:id"]) {
        let slide = slides.get(&id).ok_or_else(|| package.damaged("a slide is missing"))?;
        prose.start_page();
        let (diagrams, notes) =
            (package.all_related(slide, DIAGRAM)?, package.related(slide, "/notesSlide")?);
        for part in [slide].into_iter().chain(&diagrams).chain(&notes) {
            flow::read(&package.part(part)?, &mut prose, false, meaning)
                .map_err(|error| package.damaged(error))?;
        }
    }
    add_metadata(&package.optional_part("docProps/core.xml")?, &mut prose);
    Ok(prose)
}

fn meaning(element: &Element) -> Meaning {
    match element.name() {
        "sp" => Meaning::Shape,
        "ph" if matches!(&*element.attribute("type"), "title" | "ctrTitle") => Meaning::HeadingMark,
        "p" => Meaning::Paragraph,
        "t" => Meaning::Text,
        "tbl" => Meaning::Table,
        "tr" => Meaning::Row,
        "tc" => Meaning::Cell,
        "br" => Meaning::Insert("\n"),
        // A field is the slide's number or the date.
        "fld" | "Fallback" => Meaning::Hidden,
        _ => Meaning::Other,
    }
}
