use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use topicary_core::curation::OFFERED;
use topicary_core::{NodeId, NodeKind};

use super::{Browser, Concept, Question, Selection};

/// Terms come in hundreds, so only this many are a summary. Themes are all listed.
const TERMS: usize = 15;

/// What the selection is made of: its themes or, if it has none, its terms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Breakdown(pub Selection);

/// The answer to [`Breakdown`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Parts {
    /// The selected concept, if there is one.
    pub concept: Option<Concept>,
    /// How many of the selection's documents pass the filter. Shares are shares of these.
    pub size: u32,
    /// Those that have any of them, the largest first and the remainder last.
    pub parts: Vec<Concept>,
    /// How many smaller ones there are.
    pub more: u32,
    /// Whether the parts are themes or the user's own concepts, and not terms.
    pub are_themes: bool,
    /// Whether some document is in several of them.
    pub overlap: bool,
    /// How many documents are in any of them.
    pub covered: u32,
}

impl Question for Breakdown {
    type Answer = Parts;

    fn answer(self, browser: &Browser) -> Parts {
        let (selected, filter) = (browser.selected_concept(&self.0), &self.0.filter);
        let passing = browser.passing(filter);
        let kind = |id: NodeId| browser.node(id).kind;
        let is_theme = |id: NodeId| matches!(kind(id), NodeKind::Theme | NodeKind::Custom);
        let below = browser.below(selected);
        let are_themes = below.iter().any(|&id| kind(id) == NodeKind::Theme)
            || below.iter().all(|&id| is_theme(id));
        let is_part = |&id: &NodeId| match kind(id) {
            NodeKind::Term => !are_themes,
            kind => kind != NodeKind::Names,
        };
        let mut parts: Vec<_> = below
            .iter()
            .copied()
            .filter(is_part)
            .map(|id| (id, browser.concept(id, filter)))
            .collect();
        parts.retain(|(_, part)| part.count > 0);
        parts.sort_by_key(|(_, part)| {
            (part.kind == NodeKind::Remainder, part.key == OFFERED, Reverse(part.count))
        });
        let all = parts.len();
        if !are_themes {
            let mut room = 0..TERMS;
            parts.retain(|(_, part)| part.kind == NodeKind::Remainder || room.next().is_some());
        }
        let mut seen = vec![false; browser.documents.len()];
        let mut covered = 0;
        for id in parts.iter().flat_map(|&(id, _)| passing.among(&browser.node(id).documents)) {
            covered += u32::from(!std::mem::replace(&mut seen[id.index()], true));
        }
        let overlap = parts.iter().map(|(_, part)| part.count).sum::<u32>() > covered;
        Parts {
            concept: selected.map(|id| browser.concept(id, filter)),
            size: passing.count(browser.documents_of(selected)),
            more: (all - parts.len()) as u32,
            parts: parts.into_iter().map(|(_, part)| part).collect(),
            are_themes,
            overlap,
            covered,
        }
    }
}
