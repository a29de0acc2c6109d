//! The selection's share of each period, and what grows and fades below it.

use topicary_formats::figure::{Mark, Paint, Press, Room, Scene, Shape, cut, text_width};
use topicary_formats::report::{self, Table};

use super::chart::{Chart, Form, Row, Series, amount, millionths, scaled, widest_label};
use crate::browser::{Change, Concept, Period, Timeline};
use crate::wording::{counted, number, percent};

/// The chart of the periods, and then those of what grows and what fades, if anything does.
pub fn over_time(timeline: &Timeline, selected: Option<&Concept>) -> Vec<Chart> {
    let all = Concept { label: "All documents".into(), ..Concept::default() };
    let (title, note) = match selected {
        Some(it) => (
            format!("Share of documents on {}", it.label),
            "As a share of each period's documents.",
        ),
        None => ("Documents over time".into(), "The number of documents in each period."),
    };
    let periods = Chart {
        title,
        note: format!("{note} {}", timeline.left_out).trim_end().into(),
        series: series(timeline),
        rows: vec![Row::new(selected.unwrap_or(&all), timeline.counts.clone())],
        form: Form::Columns { as_shares: selected.is_some() },
    };
    let changes = |(title, changes): (&str, &Vec<Change>)| {
        let rows = changes.iter().map(|it| (it.entry.concept.clone(), it.counts.clone()));
        let mut chart = theme_lines(title, timeline, rows)?;
        chart.note += " Only changes beyond chance are listed.";
        Some(chart)
    };
    let lists = [("Growing", &timeline.growing), ("Fading", &timeline.fading)];
    [periods].into_iter().chain(lists.into_iter().filter_map(changes)).collect()
}

/// A line for each of these concepts, from its count in each period.
pub(crate) fn theme_lines(
    title: &str,
    timeline: &Timeline,
    rows: impl Iterator<Item = (Concept, Vec<u32>)>,
) -> Option<Chart> {
    let Timeline { periods, turn, .. } = timeline;
    let (earlier, later) = periods.split_at(*turn);
    let [earlier, later] = [earlier, later].map(|half| Some(span(half.first()?, half.last()?)));
    let chart = Chart {
        title: title.into(),
        note: format!(
            "Each line is a share over time. The figures compare {} with {}.",
            earlier?, later?
        ),
        series: series(timeline),
        rows: rows.map(|(concept, counts)| Row::new(&concept, counts)).collect(),
        form: Form::Lines { turn: *turn },
    };
    (!chart.is_empty()).then_some(chart)
}

fn series(timeline: &Timeline) -> Vec<Series> {
    let series = |period: &Period| Series {
        label: span(period, period),
        size: period.size,
        press: (period.size > 0).then(|| Press::Dates(period.from.clone(), period.to.clone())),
    };
    timeline.periods.iter().map(series).collect()
}

fn span(first: &Period, last: &Period) -> String {
    between(&first.from, &last.to)
}

fn between(from: &str, to: &str) -> String {
    if from == to { to.into() } else { format!("{from} to {to}") }
}

/// Each period's height, and its value in words.
fn heights(chart: &Chart, row: &Row, as_shares: bool) -> Vec<(u32, String)> {
    let height = |(&count, Series { size, .. }): (&u32, &Series)| match as_shares {
        true => (millionths(count, *size), percent(count, *size)),
        false => (count, number(count)),
    };
    row.counts.iter().zip(&chart.series).map(height).collect()
}

fn tallest(heights: &[(u32, String)]) -> u32 {
    heights.iter().map(|it| it.0).max().unwrap_or(0)
}

pub(super) fn columns(chart: &Chart, as_shares: bool, Room { width, height }: Room) -> Scene {
    const TOP: i32 = 16;
    let (row, height) = (&chart.rows[0], height.unwrap_or(130).max(80));
    let heights = heights(chart, row, as_shares);
    let (tallest, floor, count) = (tallest(&heights), height - 20, heights.len() as i32);
    let edge = |at: i32| at * width / count;
    let has_room = |text: &str, periods: i32| text_width(text, 11) <= periods * width / count;
    let all_fit = heights.iter().all(|(_, text)| has_room(&format!("{text} "), 1));
    let peak = heights.iter().position(|it| it.0 == tallest);
    let starts: Vec<_> = chart.series.iter().filter_map(|it| it.label.split(' ').next()).collect();
    let step =
        (1..count).find(|&step| has_room(&format!("{}  ", starts[0]), step)).unwrap_or(count);

    let mut marks = vec![Mark::new(
        "axis",
        0,
        vec![Shape::path(&format!("M0 {floor}h{width}"), Paint::Line, 1.0)],
    )];
    for (at, (Series { label, size, press }, (own, value))) in
        chart.series.iter().zip(&heights).enumerate()
    {
        let (left, right) = (edge(at as i32), edge(at as i32 + 1));
        let (middle, thickness) = (left.midpoint(right), (right - left - 3).clamp(1, 64));
        let top = floor - scaled(*own, tallest, floor - TOP);
        let words = |y: i32, text: &str, paint| {
            let half = text_width(text, 11) / 2;
            Shape::text(middle.min(width - half).max(half), y, text, 11, paint).centred()
        };
        let mut shapes = vec![
            Shape::reach([left, 0, right - left, floor]),
            Shape::rectangle(
                [middle - thickness / 2, top, thickness, floor - top],
                2,
                Paint::Tone(85),
            ),
        ];
        shapes.extend(
            (*size > 0 && (all_fit || peak == Some(at))).then(|| words(top - 4, value, Paint::Ink)),
        );
        // A date that is pushed in from the edge would run into its neighbour.
        let overhang = text_width(starts[at], 11) / 2 - middle.min(width - middle);
        let is_dated = at as i32 % step == step / 2 && (overhang <= 4 || step >= count);
        shapes.extend(is_dated.then(|| words(floor + 15, starts[at], Paint::Muted)));
        let count = row.counts[at];
        let tip = format!(
            "{label}: {}",
            if as_shares { amount(count, *size) } else { counted(count, "document") }
        );
        marks.push(Mark {
            tip,
            press: press.clone(),
            ..Mark::new("period", row.concept.tone, shapes)
        });
    }
    Scene { width, height, marks }
}

/// A row's count and the number of documents, before the turn and from it on.
fn halves(chart: &Chart, row: &Row, turn: usize) -> [(u32, u32); 2] {
    [0..turn, turn..row.counts.len()].map(|half| {
        (row.counts[half.clone()].iter().sum(), chart.series[half].iter().map(|it| it.size).sum())
    })
}

pub(super) fn lines(chart: &Chart, turn: usize, Room { width, height }: Room) -> Scene {
    const FIGURES: i32 = 112;
    let (rows, pitch, rest) = chart.fit(height, 24);
    let labels = widest_label(rows, 13).min(width * 2 / 5);
    let (length, last) = (width - labels - FIGURES - 10, chart.series.len() as u32 - 1);
    let line = |(at, row): (i32, &Row)| {
        let heights = heights(chart, row, true);
        let tallest = tallest(&heights);
        let point = |(at, (own, _)): (u32, &(u32, String))| {
            let (x, y) = (
                labels + 10 + scaled(at, last, length),
                pitch - 3 - scaled(*own, tallest, pitch - 6),
            );
            (chart.series[at as usize].size > 0).then(|| format!("{x} {y}"))
        };
        let points: Vec<_> = (0..).zip(&heights).filter_map(point).collect();
        let [before, after] = halves(chart, row, turn).map(|(count, size)| percent(count, size));
        let (label, baseline) = (&row.concept.label, pitch / 2 + 5);
        let shapes = vec![
            Shape::reach([0, 0, width, pitch]),
            Shape::text(labels, baseline, cut(label, 13, labels), 13, Paint::Ink).ending(),
            Shape::path(&format!("M{} {}h{length}", labels + 10, pitch - 3), Paint::Tone(18), 1.0),
            Shape::path(&format!("M{}", points.join("L")), Paint::Tone(100), 1.6)
                .with("stroke-linejoin", "round"),
            Shape::text(width - 2, baseline, format!("{before} → {after}"), 12, Paint::Muted)
                .ending(),
        ];
        row.mark("change", format!("{label}: from {before} to {after}"), shapes).at(0, at * pitch)
    };
    let mut scene = Scene {
        width,
        height: rows.len() as i32 * pitch,
        marks: (0..).zip(rows).map(line).collect(),
    };
    rest.into_iter().for_each(|rest| scene.append(0, rest));
    scene
}

pub(super) fn column_table(chart: &Chart, as_shares: bool) -> Table {
    let heights = heights(chart, &chart.rows[0], as_shares);
    let tallest = tallest(&heights);
    let row = |(series, (own, value)): (&Series, (u32, String))| report::Row {
        label: series.label.clone(),
        tone: chart.rows[0].concept.tone,
        cells: vec![(value, scaled(own, tallest, 1000) as u32)],
    };
    let header = ["Period", if as_shares { "Share" } else { "Documents" }].map(String::from).into();
    Table {
        header,
        rows: chart.series.iter().zip(heights).map(row).collect(),
        note: chart.note.clone(),
        has_bars: true,
    }
}

pub(super) fn line_table(chart: &Chart, turn: usize) -> Table {
    let all = chart.rows.iter().flat_map(|row| halves(chart, row, turn));
    let largest = all.map(|(count, size)| millionths(count, size)).max().unwrap_or(0);
    let cell = |(count, size)| {
        (percent(count, size), scaled(millionths(count, size), largest, 1000) as u32)
    };
    let row = |row: &Row| report::Row {
        label: row.concept.label.clone(),
        tone: row.concept.tone,
        cells: halves(chart, row, turn).map(cell).into(),
    };
    let span = |half: &[Series]| {
        let end = |series: Option<&Series>, pick: fn(&str) -> Option<&str>| {
            series.and_then(|it| pick(&it.label)).unwrap_or_default().to_owned()
        };
        between(
            &end(half.first(), |it| it.split(' ').next()),
            &end(half.last(), |it| it.rsplit(' ').next()),
        )
    };
    let header = vec![String::new(), span(&chart.series[..turn]), span(&chart.series[turn..])];
    let note = "Shares of the earlier documents, and of the later.".into();
    Table { header, rows: chart.rows.iter().map(row).collect(), note, has_bars: false }
}
