//! A Word document in named styles. Charts are shaded tables, which any word processor can edit.

use std::io::{self, Cursor, Write};

use docx_rs::{
    AbstractNumbering, AlignmentType, Docx, Footer, IndentLevel, Level, LevelJc, LevelText,
    LineSpacing, NumberFormat, Numbering, NumberingId, PageMargin, PageNum, Paragraph, Run,
    RunFonts, Shading, SpecialIndentType, Start, Style, StyleType, TableBorder,
    TableBorderPosition, TableCell, TableCellMargins, TableLayoutType, TableRow, VAlignType,
    WidthType,
};

use super::{Block, Report, Row, Table};
use crate::figure::{Paint, text_width};
use crate::write::text::xml_characters;

/// Lengths are in twentieths of a point. The page is A4.
const TEXT_WIDTH: usize = 9600;
const MARGIN: i32 = 1150;
/// A bar spans some of this many narrow columns. Word refuses a table of more than 63.
const BAR_STEPS: usize = 60;
const PIXEL: usize = 15;
const NUMBER_WIDTH: usize = 1100;
const MUTED: &str = "565f58";
const BULLETS: usize = 2;

pub(crate) fn write(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let mut docx = blank().add_paragraph(paragraph("Title", &report.title));
    for line in &report.preface {
        docx = docx.add_paragraph(paragraph("Subtitle", line));
    }
    let mut bytes = Cursor::new(Vec::new());
    for (at, block) in report.blocks.iter().enumerate() {
        let leads_on = matches!(report.blocks.get(at + 1), Some(Block::Chart { .. }));
        docx = add(docx, block, leads_on);
    }
    docx.build().pack(&mut bytes).map_err(io::Error::other)?;
    out.write_all(bytes.get_ref())
}

fn blank() -> Docx {
    // An id, a name, the size in half points, and the space before and after.
    let style = |id: &str, name: &str, size, before, after| {
        let spacing = LineSpacing::new().before(before).after(after);
        let style = Style::new(id, StyleType::Paragraph).name(name).based_on("Normal");
        style.size(size).line_spacing(spacing)
    };
    let inset = |style: Style| style.indent(Some(360), None, Some(360), None);
    let styles = [
        style("Title", "Title", 52, 0, 120).bold(),
        style("Subtitle", "Subtitle", 19, 0, 40).color(MUTED),
        style("Heading1", "heading 1", 32, 440, 120).bold().outline_lvl(0),
        style("Heading2", "heading 2", 26, 360, 40).bold().outline_lvl(1),
        style("BodyText", "Body Text", 21, 60, 100),
        style("Caption", "caption", 19, 160, 0).bold(),
        style("Note", "Note", 18, 0, 80).color(MUTED),
        style("TableText", "Table Text", 17, 0, 0),
        inset(style("Quote", "Quote", 21, 140, 0).italic()),
        inset(style("Source", "Source", 17, 0, 40).color(MUTED)),
    ];
    let bullet = Level::new(
        0,
        Start::new(1),
        NumberFormat::new("bullet"),
        LevelText::new("•"),
        LevelJc::new("left"),
    );
    let bullet = bullet.indent(Some(360), Some(SpecialIndentType::Hanging(240)), None, None);
    let folio =
        Paragraph::new().style("Note").align(AlignmentType::Center).add_page_num(PageNum::new());
    let docx = Docx::new()
        .default_fonts(RunFonts::new().ascii("Arial").hi_ansi("Arial").cs("Arial"))
        .page_margin(
            PageMargin::new()
                .top(MARGIN)
                .bottom(MARGIN)
                .left(MARGIN)
                .right(MARGIN)
                .footer(MARGIN / 2),
        )
        .add_abstract_numbering(AbstractNumbering::new(BULLETS).add_level(bullet))
        .add_numbering(Numbering::new(BULLETS, BULLETS))
        .footer(Footer::new().add_paragraph(folio));
    styles.into_iter().fold(docx, Docx::add_style)
}

/// A paragraph that `leads_on` stays on the page of what follows.
fn add(docx: Docx, block: &Block, leads_on: bool) -> Docx {
    let leading = |style, text: &str| paragraph(style, text).keep_next(true);
    match block {
        Block::Section(heading) => docx.add_paragraph(leading("Heading1", heading)),
        Block::Theme { name, size, tone } => {
            let name = run(name).color(colour(100, *tone));
            let heading = Paragraph::new().style("Heading2").keep_next(true).add_run(name);
            docx.add_paragraph(heading).add_paragraph(leading("Note", size))
        }
        Block::Paragraph(lead, text) if lead.is_empty() => {
            docx.add_paragraph(paragraph("BodyText", text).keep_lines(true).keep_next(leads_on))
        }
        Block::Paragraph(lead, text) => {
            let lead = Paragraph::new().style("BodyText").add_run(run(&format!("{lead} ")).bold());
            docx.add_paragraph(lead.add_run(run(text)).keep_next(leads_on))
        }
        Block::List(items) => items.iter().fold(docx, |docx, item| {
            let item = paragraph("BodyText", item);
            docx.add_paragraph(item.numbering(NumberingId::new(BULLETS), IndentLevel::new(0)))
        }),
        Block::Quote { text, source, .. } => docx
            .add_paragraph(leading("Quote", text).keep_lines(true))
            .add_paragraph(paragraph("Source", source)),
        Block::Chart { title, table: numbers, .. } => docx
            .add_paragraph(leading("Caption", title))
            .add_paragraph(leading("Note", &numbers.note))
            .add_table(table(numbers))
            .add_paragraph(Paragraph::new().style("TableText")),
    }
}

fn table(table: &Table) -> docx_rs::Table {
    let columns = table.header.len() - 1;
    let steps = if table.has_bars { BAR_STEPS } else { 0 };
    let widest = table.rows.iter().map(|row| text_width(&row.label, 12)).max().unwrap_or(0);
    let label_width = (widest as usize * PIXEL + 200).clamp(900, TEXT_WIDTH / 3);
    let widest_cell = if table.has_bars { NUMBER_WIDTH } else { 2 * NUMBER_WIDTH };
    let each = widest_cell.min((TEXT_WIDTH - label_width) / columns.max(1));
    let step = (TEXT_WIDTH - label_width - columns * each) / BAR_STEPS;
    let align = if table.has_bars { AlignmentType::Right } else { AlignmentType::Center };
    // Each row but the last keeps with the next, so that a chart stays on one page.
    let cell = |run: Run, width: usize, align, is_last: bool| {
        let text =
            Paragraph::new().style("TableText").align(align).keep_next(!is_last).add_run(run);
        TableCell::new()
            .add_paragraph(text)
            .width(width, WidthType::Dxa)
            .vertical_align(VAlignType::Center)
    };
    let span = |steps: usize| cell(Run::new(), steps * step, align, true).grid_span(steps);

    let mut header =
        vec![cell(run(&table.header[0]).bold(), label_width, AlignmentType::Left, false)];
    header.extend(table.has_bars.then(|| span(steps)));
    header.extend(table.header[1..].iter().map(|name| cell(run(name).bold(), each, align, false)));
    let row = |(at, Row { label, tone, cells }): (usize, &Row)| {
        let is_last = at + 1 == table.rows.len();
        let shade =
            |cell: TableCell, part: u32| cell.shading(Shading::new().fill(colour(part, *tone)));
        let mut row = vec![cell(run(label), label_width, AlignmentType::Left, is_last)];
        if table.has_bars {
            let length = (cells[0].1 as usize * steps).div_ceil(1000).min(steps);
            row.extend((length > 0).then(|| shade(span(length), 85)));
            row.extend((length < steps).then(|| span(steps - length)));
        }
        row.extend(cells.iter().map(|(text, size)| match cell(run(text), each, align, is_last) {
            plain if table.has_bars => plain,
            plain => shade(plain, size * 55 / 1000),
        }));
        row
    };
    let rows = [header].into_iter().chain(table.rows.iter().enumerate().map(row));
    docx_rs::Table::without_borders(rows.map(|cells| TableRow::new(cells).cant_split()).collect())
        .set_grid([vec![label_width], vec![step; steps], vec![each; columns]].concat())
        .width(label_width + steps * step + columns * each, WidthType::Dxa)
        .layout(TableLayoutType::Fixed)
        .margins(TableCellMargins::new().margin(10, 0, 10, 0))
        .set_border(TableBorder::new(TableBorderPosition::InsideH).size(24).color("ffffff"))
}

fn colour(part: u32, tone: u8) -> String {
    Paint::Tone(part.min(100) as u8).on_white(tone).unwrap_or_default()
}

fn run(text: &str) -> Run {
    Run::new().add_text(xml_characters(text))
}

fn paragraph(style: &str, text: &str) -> Paragraph {
    Paragraph::new().style(style).add_run(run(text))
}
