//! Paragraphs from the XML of word processors and slides. Each format says what its elements mean.

use super::xml::{self, Element, Event};
use crate::read::prose::Prose;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Paragraph,
    /// A paragraph that is a heading.
    Heading,
    /// Makes a heading of the paragraph that it is in.
    HeadingMark,
    /// Makes the paragraph that it is in the first letter of the next.
    DropCap,
    /// Holds shapes' paragraphs, which a [`Meaning::HeadingMark`] before them makes headings.
    Shape,
    /// The text inside it is part of the paragraph.
    Text,
    /// Stands for this text.
    Insert(&'static str),
    PageBreak,
    Table,
    Row,
    Cell,
    /// The cell that it is in covers this many columns.
    Span(usize),
    /// Nothing inside it is read.
    Hidden,
    /// Hides the run or paragraph whose properties it is in.
    HiddenMark,
    Other,
}

#[derive(Default)]
struct Paragraph {
    text: String,
    is_heading: bool,
    is_drop_cap: bool,
    /// Notes and text boxes, which follow it so as not to cut its sentences.
    inner: Vec<String>,
}

/// `all_text_counts` where a paragraph's text need not be inside a [`Meaning::Text`].
pub(super) fn read(
    source: &str,
    prose: &mut Prose,
    all_text_counts: bool,
    meaning: impl Fn(&Element) -> Meaning,
) -> Result<(), quick_xml::Error> {
    let mut open: Vec<Meaning> = Vec::new();
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    let (mut in_title_shape, mut page_ends) = (false, false);
    let mut drop_cap = String::new();
    // How many are open. One inside a cell is part of that cell's text.
    let mut tables = 0;
    xml::walk(source, |event| match event {
        Event::Open(_) if open.last() == Some(&Meaning::Hidden) => open.push(Meaning::Hidden),
        Event::Open(element) => {
            let meaning = meaning(element);
            open.push(meaning);
            match (meaning, paragraphs.last_mut()) {
                (Meaning::Paragraph | Meaning::Heading, _) => {
                    let is_heading = in_title_shape || meaning == Meaning::Heading;
                    let text = std::mem::take(&mut drop_cap);
                    paragraphs.push(Paragraph { text, is_heading, ..Paragraph::default() });
                }
                (Meaning::HeadingMark, Some(paragraph)) => paragraph.is_heading = true,
                (Meaning::DropCap, Some(paragraph)) => paragraph.is_drop_cap = true,
                (Meaning::HeadingMark, None) => in_title_shape = true,
                (Meaning::Insert(text), Some(paragraph)) => paragraph.text.push_str(text),
                (Meaning::PageBreak, Some(paragraph)) if !paragraph.text.is_empty() => {
                    page_ends = true;
                }
                (Meaning::PageBreak, _) => prose.break_page(),
                (Meaning::HiddenMark, _) => {
                    if let Some(owner @ (Meaning::Other | Meaning::Paragraph)) =
                        open.iter_mut().nth_back(2)
                        && std::mem::replace(owner, Meaning::Hidden) == Meaning::Paragraph
                    {
                        paragraphs.pop();
                    }
                }
                (Meaning::Table, _) => tables += 1,
                (Meaning::Span(columns), _) if tables == 1 => prose.grid.span = columns,
                _ => {}
            }
        }
        Event::Text(text) => match (open.last(), paragraphs.last_mut()) {
            (Some(Meaning::Text), Some(paragraph)) => paragraph.text.push_str(text),
            (Some(Meaning::Hidden), _) => {}
            (_, Some(paragraph)) if all_text_counts => paragraph.text += &text.replace('\n', " "),
            _ => {}
        },
        Event::Close => match open.pop() {
            Some(Meaning::Shape) => in_title_shape = false,
            Some(Meaning::Cell) if tables == 1 => prose.grid.end_cell(),
            Some(Meaning::Row) if tables == 1 => prose.grid.end_row(),
            Some(Meaning::Table) => {
                tables -= 1;
                if tables == 0 {
                    prose.grid.end_table();
                }
            }
            Some(Meaning::Paragraph | Meaning::Heading) => {
                let Paragraph { text, is_heading, is_drop_cap, inner } =
                    paragraphs.pop().unwrap_or_default();
                if is_drop_cap {
                    drop_cap = text;
                    return;
                }
                if let Some(outer) = paragraphs.first_mut() {
                    outer.inner.push(text);
                    return;
                }
                if tables > 0 {
                    [&text].into_iter().chain(&inner).for_each(|text| prose.grid.write(text));
                }
                prose.block(&text, is_heading);
                inner.iter().for_each(|text| prose.block(text, false));
                if std::mem::take(&mut page_ends) {
                    prose.break_page();
                }
            }
            _ => {}
        },
    })
}
