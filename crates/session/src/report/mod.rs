//! Puts a report together from the answers that the page shows.

mod comparisons;
mod method;
mod themes;

use topicary_core::curation::OFFERED;
use topicary_core::{NodeKind, Settings};
use topicary_formats::figure::Room;
use topicary_formats::read::Status;
use topicary_formats::report::{Block, Report, WIDTH};

use crate::Browser;
use crate::browser::{Breakdown, Concept, Parts, Question, Selection};
use crate::engine::{CategoryList, Quoted, Typed};
use crate::figures::{Chart, summary};
use crate::wording::{counted, percent};

/// What a report is made from.
pub(crate) struct Subject<'a> {
    pub browser: &'a Browser,
    pub selection: &'a Selection,
    pub settings: &'a Settings,
    pub names: Typed<'a>,
    /// As the engine gives them for the selection.
    pub quotes: Vec<Quoted>,
    pub making: Making,
}

/// What the account of the method needs beyond the settings.
#[derive(Default)]
pub(crate) struct Making {
    pub used_model: bool,
    /// The project's own, if they are on show, and whether they came from a list or a column.
    pub categories: Option<CategoryList>,
    pub are_listed: bool,
    /// The files that were not read whole.
    pub unread: Vec<(String, Status)>,
    /// How many corrections the user made.
    pub edits: u32,
    /// How many of the selection's documents repeat another.
    pub copies: u32,
}

pub(crate) fn compose(subject: &Subject, title: Option<&str>) -> Report {
    let Subject { browser, selection, .. } = *subject;
    let parts = Breakdown(selection.clone()).answer(browser);
    let mut blocks =
        vec![Block::Section("Summary".into()), Block::Paragraph(String::new(), opening(&parts))];
    let is_divided = parts.parts.iter().any(|part| part.kind != NodeKind::Remainder);
    blocks.extend(chart(&summary(&parts, subject.is_filtered())).filter(|_| is_divided));
    blocks.extend(themes::names(subject, selection, 8, |_| true));
    let comparisons = comparisons::all(subject, &parts);
    blocks.extend((!comparisons.findings.is_empty()).then_some(Block::List(comparisons.findings)));
    blocks.extend(themes::sections(subject, &parts));
    blocks.extend(comparisons.blocks);
    blocks.extend(method::sections(subject, &parts));

    let title = match (title, &parts.concept) {
        (Some(title), Some(concept)) => format!("{title}: {}", concept.label),
        (None, Some(concept)) => concept.label.clone(),
        (title, None) => title.unwrap_or("What the documents are about").into(),
    };
    Report { title, preface: preface(subject, parts.size), blocks }
}

impl Subject<'_> {
    fn is_filtered(&self) -> bool {
        !self.selection.filter.0.is_empty()
    }

    fn documents(&self) -> impl Iterator<Item = &topicary_core::Document> {
        self.browser
            .selected(self.selection)
            .into_iter()
            .map(|id| &self.browser.documents()[id.index()])
    }
}

fn preface(subject: &Subject, size: u32) -> Vec<String> {
    let dates = || subject.documents().filter_map(|document| document.date.as_ref());
    let dated = match dates().min().zip(dates().max()) {
        Some((first, last)) if first == last => format!(", dated {first}"),
        Some((first, last)) => format!(", dated {first} to {last}"),
        None => String::new(),
    };
    let mut lines = vec![format!("A report on {}{dated}.", counted(size, "document"))];
    lines.extend(subject.browser.narrowings(&subject.selection.filter));
    lines.push(
        "It quotes the documents word for word. Share it only with those who may read them.".into(),
    );
    lines
}

fn opening(Parts { size, parts, more, are_themes, .. }: &Parts) -> String {
    let (rest, named): (Vec<_>, Vec<_>) =
        parts.iter().partition(|it| it.kind == NodeKind::Remainder || it.key == OFFERED);
    let (documents, noun) =
        (counted(*size, "document"), if *are_themes { "theme" } else { "concept" });
    let share = |it: &&Concept| format!("{} ({})", it.label, percent(it.count, *size));
    let largest = joined(named.iter().take(3).map(share));
    let mut words = match named.len() {
        0 => return format!("No theme or term was found in the {documents}."),
        1 => format!("One {noun} was found in the {documents}: {largest}."),
        count => {
            let found = counted(count as u32 + more, &format!("main {noun}"));
            format!("The {documents} have {found}. The largest are {largest}.")
        }
    };
    if let count @ 1.. = rest.iter().map(|it| it.count).sum() {
        let verb = if count == 1 { "fits" } else { "fit" };
        let (documents, share) = (counted(count, "document"), percent(count, *size));
        words += &format!(" {documents} ({share}) {verb} none of them.");
    }
    words
}

/// "a, b and c".
fn joined(items: impl Iterator<Item = String>) -> String {
    match &items.collect::<Vec<_>>()[..] {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        few => few.concat(),
    }
}

fn chart(chart: &Chart) -> Option<Block> {
    (!chart.is_empty()).then(|| Block::Chart {
        title: chart.title.clone(),
        note: chart.note.clone(),
        scene: chart.draw(Room { width: WIDTH, height: None }),
        table: chart.table(),
    })
}
