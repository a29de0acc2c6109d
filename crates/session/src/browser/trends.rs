use serde::{Deserialize, Serialize};
use topicary_core::curation::OFFERED;
use topicary_core::{Node, NodeId, NodeKind};

use super::periods::{is_range, period_of, periods};
use super::{Browser, Entry, Period, Question, Selection};
use crate::wording::counted;

const CHANGES_SHOWN: usize = 8;
/// A change of share is reported from this many standard errors: many concepts are tried, so it
/// is the 1% level.
const SIGNIFICANT: f32 = 2.58;

/// The selection's share of each period, and the concepts below it whose share changes most.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trends(pub Selection);

/// The answer to [`Trends`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timeline {
    /// From the earliest document to the latest.
    pub periods: Vec<Period>,
    /// How many documents the selection has in each period.
    pub counts: Vec<u32>,
    /// Which documents that pass the filter are in no period, as a sentence; empty if none.
    pub left_out: String,
    /// The position of the first period of the later half, by number of documents.
    pub turn: usize,
    /// The concepts that gain most clearly from the earlier half to the later.
    pub growing: Vec<Change>,
    /// Those that lose most clearly.
    pub fading: Vec<Change>,
}

/// A concept whose share changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Change {
    /// The concept.
    pub entry: Entry,
    /// How many documents it has in each period.
    pub counts: Vec<u32>,
}

impl Question for Trends {
    type Answer = Timeline;

    fn answer(self, browser: &Browser) -> Timeline {
        let filter = &self.0.filter;
        let passing = browser.passing(filter);
        let date = |id: topicary_core::DocId| browser.documents[id.index()].date.as_deref();
        let mut periods = periods(passing.among(browser.scope()).filter_map(date).collect());
        let mut period_by_document = vec![None; browser.documents.len()];
        for id in passing.among(browser.scope()) {
            period_by_document[id.index()] = date(id).and_then(|date| period_of(&periods, date));
        }
        let unplaced =
            passing.among(browser.scope()).filter(|id| period_by_document[id.index()].is_none());
        let left_out = left_out(unplaced.map(date), &periods);
        let length = periods.len();
        let counts = |concept: Option<NodeId>| {
            let mut counts = vec![0; length];
            let documents = browser.documents_of(concept).iter();
            documents
                .filter_map(|id| period_by_document[id.index()])
                .for_each(|at| counts[at] += 1);
            counts
        };
        let sizes = counts(None);
        periods.iter_mut().zip(&sizes).for_each(|(period, &size)| period.size = size);
        let imbalance = |&turn: &usize| halves(&sizes, turn).0.abs_diff(halves(&sizes, turn).1);
        let turn = (1..length).min_by_key(imbalance).unwrap_or(0);

        let selected = browser.selected_concept(&self.0);
        let scored = |id| Some((growth(&counts(Some(id)), &sizes, turn)?, id));
        let mut changed: Vec<_> =
            descendants(browser, selected).into_iter().filter_map(scored).collect();
        changed.sort_by(|a, b| b.0.abs().total_cmp(&a.0.abs()).then(a.1.cmp(&b.1)));
        let clearest = |growing: bool| {
            let ids = changed.iter().filter(|(score, _)| (*score > 0.0) == growing);
            let change = |&(_, id): &(f32, NodeId)| Change {
                entry: browser.entry(id, filter),
                counts: counts(Some(id)),
            };
            ids.take(CHANGES_SHOWN).map(change).collect()
        };
        Timeline {
            counts: counts(selected),
            left_out,
            turn,
            growing: clearest(true),
            fading: clearest(false),
            periods,
        }
    }
}

impl Timeline {
    /// The sums of `counts` before the turn and from it on.
    pub fn halves(&self, counts: &[u32]) -> (u32, u32) {
        halves(counts, self.turn)
    }

    /// How clearly a share grows from the earlier half to the later, if it changes beyond chance.
    pub(crate) fn growth(&self, counts: &[u32]) -> Option<f32> {
        let sizes: Vec<_> = self.periods.iter().map(|period| period.size).collect();
        growth(counts, &sizes, self.turn)
    }
}

fn left_out<'a>(dates: impl Iterator<Item = Option<&'a str>>, periods: &[Period]) -> String {
    let (Some(first), Some(last)) = (periods.first(), periods.last()) else { return String::new() };
    let reasons = [
        "with no date".into(),
        "with only a year".into(),
        "with only a month".into(),
        format!("from before {}", first.from),
        format!("from after {}", last.to),
    ];
    let mut counts = [0; 5];
    for date in dates {
        counts[match date {
            None => 0,
            Some(date) if !is_range(&first.from, date) => 3,
            Some(date) if !is_range(date, &last.to) => 4,
            Some(date) if date.len() < "YYYY-MM".len() => 1,
            Some(_) => 2,
        }] += 1;
    }
    let stated = counts.into_iter().zip(reasons).filter(|(count, _)| *count > 0);
    let parts: Vec<_> =
        stated.map(|(count, why)| format!("{} {why}", counted(count, "document"))).collect();
    if parts.is_empty() { String::new() } else { format!("Not shown: {}.", parts.join(", ")) }
}

fn halves(counts: &[u32], turn: usize) -> (u32, u32) {
    (counts[..turn].iter().sum(), counts[turn..].iter().sum())
}

fn growth(counts: &[u32], sizes: &[u32], turn: usize) -> Option<f32> {
    Some(standard_errors(halves(counts, turn), halves(sizes, turn)))
        .filter(|it| it.abs() >= SIGNIFICANT)
}

/// The two-proportion z-score of a later share against an earlier one; NaN if there is none.
pub(crate) fn standard_errors((before, after): (u32, u32), (earlier, later): (u32, u32)) -> f32 {
    let [before, after, earlier, later] = [before, after, earlier, later].map(|count| count as f32);
    let pooled = (before + after) / (earlier + later);
    let variance = pooled * (1.0 - pooled) * (1.0 / earlier + 1.0 / later);
    (after / later - before / earlier) / variance.sqrt()
}

/// Without the headings that only hold names or new groups.
pub(crate) fn descendants(browser: &Browser, top: Option<NodeId>) -> Vec<NodeId> {
    let mut seen = vec![false; browser.hierarchy.nodes.len()];
    let mut pending = browser.below(top).to_vec();
    let mut found = Vec::new();
    while let Some(id) = pending.pop() {
        if !std::mem::replace(&mut seen[id.index()], true) {
            let Node { kind, key, .. } = browser.node(id);
            found.extend((*kind != NodeKind::Names && key != OFFERED).then_some(id));
            pending.extend(browser.below(Some(id)));
        }
    }
    found
}
