//! Each concept's share of each group.

use topicary_formats::figure::{Mark, Paint, Press, Room, Scene, Shape, cut, wrap};
use topicary_formats::report::{self, Table};

use super::caption;
use super::chart::{Chart, Form, Row, Series, amount, millionths, scaled, widest_label};
use crate::browser::{Comparison, Concept, Group, SOURCE_FIELD};
use crate::wording::{counted, number, percent};

const NARROWEST_GROUP: i32 = 56;
const WIDEST_GROUP: i32 = 240;
/// A group this wide has room for a count beside each share.
const ROOM_FOR_COUNTS: i32 = 104;
/// With more groups than this, a table's cells have no room for counts.
const COLUMNS_WITH_COUNTS: usize = 5;

/// The chart of a comparison by `field`, with the selected concept above its children.
pub fn by_group(comparison: &Comparison, field: &str, selected: Option<&Concept>) -> Chart {
    let Comparison { groups, more, rows, more_rows } = comparison;
    let series = |Group { value, size, .. }: &Group| Series {
        label: value.clone(),
        size: *size,
        press: Some(Press::Value(field.into(), value.clone())),
    };
    let own = selected.map(|concept| Row {
        is_current: true,
        ..Row::new(concept, groups.iter().map(|group| group.selected).collect())
    });
    let (noun, left_out, by) = match field {
        SOURCE_FIELD => ("file", "earlier file", "source file"),
        _ => ("group", "smaller group", field),
    };
    let mut note = format!("The share of each {noun}'s documents that stands under each concept.");
    for (count, what) in [(*more, left_out), (*more_rows, "further concept")] {
        note.extend((count > 0).then(|| format!(" Without {}.", counted(count, what))));
    }
    Chart {
        title: format!("{} by {by}", selected.map_or("Concepts", |concept| &concept.label)),
        note,
        series: groups.iter().map(series).collect(),
        rows: own
            .into_iter()
            .chain(rows.iter().map(|(concept, counts)| Row::new(concept, counts.clone())))
            .collect(),
        form: Form::Grid { field: field.into() },
    }
}

/// A row's cells: their text, and their share as a length against the chart's largest.
fn cells<'a>(
    chart: &'a Chart,
    length: i32,
    has_counts: bool,
) -> impl Fn(&Row) -> Vec<(String, i32)> + 'a {
    let shares = |row: &'a Row| {
        row.counts.iter().zip(&chart.series).map(|(&count, it)| millionths(count, it.size))
    };
    let largest = chart.rows.iter().flat_map(shares).max().unwrap_or(0);
    move |row| {
        let cell = |(&count, Series { size, .. }): (&u32, &Series)| {
            let text = match count {
                0 => "–".into(),
                _ if has_counts => format!("{} ({})", percent(count, *size), number(count)),
                _ => percent(count, *size),
            };
            (text, scaled(millionths(count, *size), largest, length))
        };
        row.counts.iter().zip(&chart.series).map(cell).collect()
    }
}

pub(super) fn grid(chart: &Chart, room: Room) -> Scene {
    let groups = chart.series.len() as i32;
    let widest = widest_label(&chart.rows, 13);
    let labels = widest.min((room.width - groups * NARROWEST_GROUP - 12).clamp(110, 280)) + 12;
    let each = ((room.width - labels) / groups).clamp(NARROWEST_GROUP, WIDEST_GROUP);
    let (names, key) = headings(&chart.series, each - 6, labels + groups * each);
    let top = 14 * names.iter().map(Vec::len).max().unwrap_or(0) as i32 + 22;
    let (rows, pitch, rest) = chart.fit(room.height.map(|height| height - top - key.height), 22);

    let mut marks = Vec::new();
    for ((at, Series { label, size, press }), lines) in (0..).zip(&chart.series).zip(names) {
        let mut shapes = vec![Shape::reach([0, 0, each - 2, top - 2])];
        let first = top - 22 - 14 * (lines.len() as i32 - 1);
        shapes.extend(
            (0..)
                .zip(lines)
                .map(|(at, line)| Shape::text(2, first + 14 * at, line, 11, Paint::Ink).bold(true)),
        );
        shapes.push(Shape::text(2, top - 8, number(*size), 11, Paint::Muted));
        let tip = format!("{label}, {}", counted(*size, "document"));
        marks.push(
            Mark { tip, press: press.clone(), ..Mark::new("group", 0, shapes) }
                .at(labels + at * each, 0),
        );
    }
    let (cells, baseline) = (cells(chart, each - 6, each >= ROOM_FOR_COUNTS), pitch / 2 + 4);
    for (at, row) in (0..).zip(rows) {
        let (concept, y) = (&row.concept, top + at * pitch);
        let label = Shape::text(
            labels - 12,
            baseline,
            cut(&concept.label, 13, labels - 12),
            13,
            Paint::Ink,
        );
        let shapes =
            vec![Shape::reach([0, 0, labels - 4, pitch]), label.ending().bold(row.is_current)];
        marks.push(row.mark("row", caption(concept), shapes).at(0, y));
        for (at, (text, length)) in cells(row).into_iter().enumerate() {
            let series = &chart.series[at];
            let shapes = vec![
                Shape::rectangle([0, 2, length, pitch - 4], 0, Paint::Tone(38)),
                Shape::path(&format!("M0 0v{pitch}"), Paint::Line, 1.0),
                Shape::text(5, baseline, text, 12, Paint::Ink),
            ];
            let tip = format!(
                "{} in {}: {}",
                concept.label,
                series.label,
                amount(row.counts[at], series.size)
            );
            marks.push(
                Mark { tip, ..Mark::new("cell", concept.tone, shapes) }
                    .at(labels + at as i32 * each, y),
            );
        }
    }
    let mut scene =
        Scene { width: labels + groups * each, height: top + rows.len() as i32 * pitch, marks };
    rest.into_iter().for_each(|rest| scene.append(0, rest));
    scene.append(0, key);
    scene
}

/// Each group's lines, and a key. A name that has to be cut gets a letter, and stands whole there.
fn headings(series: &[Series], each: i32, width: i32) -> (Vec<Vec<String>>, Scene) {
    // Bold type is about as wide as the next size.
    let lines = |name: &str| wrap(name, 12, each, 3);
    let (mut key, mut letters) = (Scene::default(), 'A'..='Z');
    let heading = |Series { label, .. }: &Series| {
        let whole = lines(label);
        let is_cut = whole.last().is_none_or(|last| !label.trim_end().ends_with(last));
        let Some(letter) = is_cut.then(|| letters.next()).flatten() else { return whole };
        let name = format!("{letter}: {label}");
        let gap = if letter == 'A' { 8 } else { 0 };
        key.append(gap, Scene::paragraph(&name, 11, width, Paint::Muted, false));
        [vec![letter.to_string()], wrap(label, 12, each, 2)].concat()
    };
    (series.iter().map(heading).collect(), key)
}

pub(super) fn table(chart: &Chart) -> Table {
    let cells = cells(chart, 1000, chart.series.len() <= COLUMNS_WITH_COUNTS);
    let row = |row: &Row| report::Row {
        label: row.concept.label.clone(),
        tone: row.concept.tone,
        cells: cells(row).into_iter().map(|(text, size)| (text, size as u32)).collect(),
    };
    let names = chart.series.iter().map(|it| format!("{} ({})", it.label, number(it.size)));
    let header = [String::new()].into_iter().chain(names).collect();
    Table {
        header,
        rows: chart.rows.iter().map(row).collect(),
        note: chart.note.clone(),
        has_bars: false,
    }
}
