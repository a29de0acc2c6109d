use serde::{Deserialize, Serialize};
use topicary_core::{NodeId, NodeKind};

use super::menus::fresh_keywords;
use super::{Browser, Concept, Filter, Question, Selection, explain};

/// What there is to say about the selected concept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct About(pub Selection);

/// The answer to [`About`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Details {
    /// The concept.
    pub concept: Concept,
    /// How many documents it has with no filter.
    pub unfiltered: u32,
    /// What belongs in it, in the user's words.
    pub definition: String,
    /// Its other names.
    pub aliases: Vec<String>,
    /// A theme's most telling terms.
    pub keywords: Vec<String>,
    /// Everything that it stands directly under.
    pub parents: Vec<Parent>,
    /// For a term inside a theme, how many documents of the whole collection mention it.
    pub everywhere: Option<u32>,
    /// The same term inside other themes.
    pub other_entries: Vec<Entry>,
}

/// A parent, and why it is one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Parent {
    /// The more general concept.
    pub concept: Concept,
    /// The rule that made the link.
    pub rule: String,
    /// The link's counts as a sentence.
    pub reason: String,
    /// Further support, as sentences.
    pub evidence: Vec<String>,
}

/// A concept with its place in the hierarchy.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The concept.
    pub concept: Concept,
    /// The labels above it, from the top level down.
    pub above: Vec<String>,
}

impl Question for About {
    type Answer = Option<Details>;

    fn answer(self, browser: &Browser) -> Option<Details> {
        let id = browser.selected_concept(&self.0)?;
        let (node, filter) = (browser.node(id), &self.0.filter);
        let parents = node.parents.iter().map(|link| Parent {
            concept: browser.concept(link.parent, filter),
            rule: explain::rule(link.kind).into(),
            reason: explain::reason(browser, node, link, filter),
            evidence: explain::evidence(&browser.hierarchy, node, link),
        });
        let in_theme = explain::is_inside_theme(node);
        let is_twin = |&other: &NodeId| {
            let twin = browser.node(other);
            let same_term = node.terms.first().is_some_and(|term| twin.terms.contains(term));
            other != id && twin.kind == NodeKind::Term && (same_term || twin.label == node.label)
        };
        let twins = browser.hierarchy.ids().filter(|other| in_theme && is_twin(other));
        Some(Details {
            concept: browser.concept(id, filter),
            unfiltered: node.documents.len() as u32,
            definition: node.definition.clone(),
            aliases: node.aliases.clone(),
            keywords: fresh_keywords(node).collect(),
            parents: parents.collect(),
            everywhere: in_theme.then(|| browser.highlighter.frequency(node)).flatten(),
            other_entries: twins.map(|twin| browser.entry(twin, filter)).collect(),
        })
    }
}

impl Browser {
    pub(super) fn entry(&self, id: NodeId, filter: &Filter) -> Entry {
        let mut above = self.labels_to(id);
        above.pop();
        Entry { concept: self.concept(id, filter), above }
    }
}
