//! A name as a theme shows it.

use super::Names;
use crate::{Node, NodeKind};

const KEYWORDS: usize = 6;

impl Names {
    /// A theme with its key, label, keywords and terms, for the texts at `places`.
    pub fn node(&self, name: u32, places: &[u32]) -> Node {
        let mut shown = vec![name];
        for other in self.telling(places, 5 * KEYWORDS) {
            let repeats =
                |&earlier: &u32| self.are_alike(earlier, other) || self.covers(other, earlier);
            let is_written = !self.is_heading(other) || self.names[other as usize].term.is_some();
            if shown.len() <= KEYWORDS && is_written && !shown.iter().any(repeats) {
                shown.push(other);
            }
        }
        let shown = shown.iter().map(|&name| &self.names[name as usize]);
        let label = capitalised(&self.names[name as usize].label);
        Node {
            key: [Node::THEME_PREFIX, &label.to_lowercase()].concat(),
            label,
            kind: NodeKind::Theme,
            keywords: shown.clone().skip(1).map(|name| name.label.clone()).collect(),
            terms: shown.filter_map(|name| name.term).collect(),
            ..Node::default()
        }
    }
}

/// A first word with capitals of its own stays as it is: "iPod", "mRNA".
pub(crate) fn capitalised(label: &str) -> String {
    let has_case =
        label.chars().take_while(|&letter| letter != ' ').skip(1).any(char::is_uppercase);
    let mut letters = label.chars();
    match letters.next() {
        Some(first) if !has_case => first.to_uppercase().chain(letters).collect(),
        _ => label.into(),
    }
}
