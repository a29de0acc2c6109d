//! Counts of documents by row and by series, and what can be made of them.

use topicary_formats::figure::{Mark, Paint, Press, Room, Scene, Shape, text_width};
use topicary_formats::report::Table;

use crate::browser::Concept;
use crate::wording::{counted, number, percent, permille};

/// A chart's words and numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// What it shows.
    pub title: String,
    /// How to read it: what a share is a share of, and what is left out.
    pub note: String,
    pub(super) series: Vec<Series>,
    pub(super) rows: Vec<Row>,
    pub(super) form: Form,
}

/// A set of documents that rows are counted in: a period, a group or all of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Series {
    pub label: String,
    pub size: u32,
    pub press: Option<Press>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Row {
    pub concept: Concept,
    pub is_current: bool,
    /// One for each series.
    pub counts: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Form {
    /// A bar for each row.
    Bars,
    /// A column for each period of the one row: its share, or else its count.
    Columns { as_shares: bool },
    /// A line over the periods for each row, with its shares before and from the period `turn`.
    Lines { turn: usize },
    /// A bar for each row in each value of a field.
    Grid { field: String },
}

impl Chart {
    /// Whether it has nothing to draw.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty() || self.series.is_empty()
    }

    /// It may be wider than the room. Rows that the room's height lacks are counted in a last line.
    pub fn draw(&self, room: Room) -> Scene {
        match &self.form {
            _ if self.is_empty() => Scene::default(),
            Form::Bars => super::summary::bars(self, room),
            Form::Columns { as_shares } => super::over_time::columns(self, *as_shares, room),
            Form::Lines { turn } => super::over_time::lines(self, *turn, room),
            Form::Grid { .. } => super::by_group::grid(self, room),
        }
    }

    /// The chart for a word processor.
    pub fn table(&self) -> Table {
        match &self.form {
            Form::Bars => super::summary::table(self),
            Form::Columns { as_shares } => super::over_time::column_table(self, *as_shares),
            Form::Lines { turn } => super::over_time::line_table(self, *turn),
            Form::Grid { .. } => super::by_group::table(self),
        }
    }

    /// A header, and then a line for each row in each series.
    pub fn numbers(&self) -> Vec<Vec<String>> {
        let series_name = match &self.form {
            Form::Bars => None,
            Form::Grid { field } => Some(field.as_str()),
            _ => Some("Period"),
        };
        let header =
            ["Concept"].into_iter().chain(series_name).chain(["Documents", "Out of", "Share (%)"]);
        let mut lines = vec![header.map(String::from).collect()];
        for Row { concept, counts, .. } in &self.rows {
            for (&count, Series { label, size, .. }) in counts.iter().zip(&self.series) {
                let share = permille(count, *size);
                let share = if *size > 0 {
                    format!("{}.{}", share / 10, share % 10)
                } else {
                    String::new()
                };
                let names =
                    [concept.label.clone()].into_iter().chain(series_name.map(|_| label.clone()));
                lines.push(names.chain([count.to_string(), size.to_string(), share]).collect());
            }
        }
        lines
    }

    /// The rows that fit a height, the pitch at which they do, and a line about the rest.
    pub(super) fn fit(
        &self,
        height: Option<i32>,
        usual_pitch: i32,
    ) -> (&[Row], i32, Option<Scene>) {
        const LEAST_PITCH: i32 = 18;
        let count = self.rows.len() as i32;
        let Some(height) = height else { return (&self.rows, usual_pitch, None) };
        if count * LEAST_PITCH <= height {
            return (&self.rows, (height / count).min(usual_pitch * 2), None);
        }
        let shown = (height / LEAST_PITCH - 1).max(1);
        let words = format!("and {} more", number((count - shown) as u32));
        let mark = Mark::new("words", 0, vec![Shape::text(0, 14, words, 12, Paint::Muted)]);
        let rest = Scene { width: 0, height: LEAST_PITCH, marks: vec![mark] };
        (&self.rows[..shown as usize], LEAST_PITCH, Some(rest))
    }
}

impl Row {
    pub fn new(concept: &Concept, counts: Vec<u32>) -> Self {
        Self { concept: concept.clone(), is_current: false, counts }
    }

    /// A mark that selects the row's concept.
    pub fn mark(&self, class: &'static str, tip: String, shapes: Vec<Shape>) -> Mark {
        let press = Some(Press::Select(self.concept.key.clone()));
        Mark {
            tip,
            press,
            is_current: self.is_current,
            ..Mark::new(class, self.concept.tone, shapes)
        }
    }
}

pub(super) fn widest_label(rows: &[Row], font: i32) -> i32 {
    rows.iter().map(|row| text_width(&row.concept.label, font)).max().unwrap_or(0)
}

/// "12 of 40 documents, 30%".
pub(super) fn amount(count: u32, size: u32) -> String {
    format!("{} of {}, {}", number(count), counted(size, "document"), percent(count, size))
}

/// `part` of `whole` as a length, which is at least a pixel for anything at all.
pub(super) fn scaled(part: u32, whole: u32, length: i32) -> i32 {
    let exact = i64::from(part) * i64::from(length) / i64::from(whole.max(1));
    (exact as i32).max(i32::from(part > 0))
}

/// A share that is fine enough to compare.
pub(super) fn millionths(count: u32, size: u32) -> u32 {
    (u64::from(count) * 1_000_000 / u64::from(size.max(1))) as u32
}
