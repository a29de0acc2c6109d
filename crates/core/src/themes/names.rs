//! What each theme is called.

use super::Themes;
use crate::{Corpus, Node, NodeKind, Tables, TermId};

const KEYWORDS: usize = 8;
const IN_LABEL: usize = 3;

impl Themes {
    /// Each theme under its most frequent terms.
    pub(super) fn named(&self, corpus: &Corpus, _: &Tables) -> Vec<Node> {
        let node = |(position, mut terms): (usize, Vec<TermId>)| {
            terms.truncate(KEYWORDS);
            let keywords: Vec<String> =
                terms.iter().map(|&term| corpus.term(term).label.clone()).collect();
            let label = keywords[..keywords.len().min(IN_LABEL)].join(", ");
            let key = format!("theme:{label} {position}");
            Node { key, label, keywords, terms, kind: NodeKind::Theme, ..Node::default() }
        };
        self.frequent_terms(corpus).into_iter().enumerate().map(node).collect()
    }
}
