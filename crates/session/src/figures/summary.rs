//! The main themes as sorted bars.

use topicary_formats::figure::{Paint, Room, Scene, Shape, cut, text_width};
use topicary_formats::report::{self, Table};

use super::chart::{Chart, Form, Row, Series, amount, scaled, widest_label};
use crate::browser::Parts;
use crate::wording::{counted, number, percent};

/// The chart of a selection's parts. `is_filtered` says whether its size is counted under a filter.
pub fn summary(parts: &Parts, is_filtered: bool) -> Chart {
    let Parts { concept, size, parts, more, are_themes, overlap, covered } = parts;
    let title = match (concept, are_themes) {
        (None, true) => "Main themes".into(),
        (None, false) => "Main concepts".into(),
        (Some(concept), true) => format!("Themes within {}", concept.label),
        (Some(concept), false) => format!("Terms within {}", concept.label),
    };
    let mut note = format!("Shares of the {}", counted(*size, "document"));
    note.extend(concept.as_ref().map(|concept| format!(" on {}", concept.label)));
    note += if is_filtered { " that the filter lets through." } else { "." };
    let apart = size.saturating_sub(*covered);
    let verb = if apart == 1 { "is" } else { "are" };
    let words = format!(" {} {verb} in none of these.", number(apart));
    note.extend((*are_themes && apart > 0).then_some(words));
    note.extend(overlap.then_some(" A document can count under several."));
    note.extend((*more > 0).then(|| format!(" Without {}.", counted(*more, "smaller concept"))));
    Chart {
        title,
        note,
        series: vec![Series { size: *size, ..Series::default() }],
        rows: parts.iter().map(|part| Row::new(part, vec![part.count])).collect(),
        form: Form::Bars,
    }
}

fn largest(chart: &Chart) -> u32 {
    chart.rows.iter().map(|row| row.counts[0]).max().unwrap_or(0)
}

pub(super) fn bars(chart: &Chart, Room { width, height }: Room) -> Scene {
    let (rows, pitch, rest) = chart.fit(height, 22);
    let (size, largest) = (chart.series[0].size, largest(chart));
    let font = if pitch > 26 { 16 } else { 13 };
    let widest = widest_label(rows, font);
    let (labels, shares) = (widest.min(width * 9 / 20), text_width("<0.1%", font) + 10);
    let length = width - labels - text_width(&number(largest), font) - shares - 24;
    let baseline = (pitch + font * 7 / 10) / 2;
    let bar = |(at, row): (i32, &Row)| {
        let (label, count) = (&row.concept.label, row.counts[0]);
        let own = scaled(count, largest, length);
        let shapes = vec![
            Shape::reach([0, 0, width, pitch]),
            Shape::text(labels, baseline, cut(label, font, labels), font, Paint::Ink).ending(),
            Shape::rectangle(
                [labels + 10, pitch / 6, own, pitch - pitch / 6 * 2],
                2,
                Paint::Tone(85),
            ),
            Shape::text(labels + own + 16, baseline, number(count), font, Paint::Ink),
            Shape::text(width - 2, baseline, percent(count, size), font, Paint::Muted).ending(),
        ];
        row.mark("bar", format!("{label}: {}", amount(count, size)), shapes).at(0, at * pitch)
    };
    let mut scene = Scene {
        width,
        height: rows.len() as i32 * pitch,
        marks: (0..).zip(rows).map(bar).collect(),
    };
    rest.into_iter().for_each(|rest| scene.append(0, rest));
    scene
}

pub(super) fn table(chart: &Chart) -> Table {
    let largest = largest(chart);
    let row = |Row { concept, counts, .. }: &Row| report::Row {
        label: concept.label.clone(),
        tone: concept.tone,
        cells: vec![
            (number(counts[0]), scaled(counts[0], largest, 1000) as u32),
            (percent(counts[0], chart.series[0].size), 0),
        ],
    };
    let header = ["", "Documents", "Share"].map(String::from).into();
    Table {
        header,
        rows: chart.rows.iter().map(row).collect(),
        note: chart.note.clone(),
        has_bars: true,
    }
}
