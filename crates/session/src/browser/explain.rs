//! A link in plain words.

use topicary_core::{Counting, Evidence, Hierarchy, Link, LinkKind, Node, NodeKind};

use super::{Browser, Filter};
use crate::wording::{counted, number};

/// Why `child` stands under the link's parent, with the counts of its list under a filter.
pub fn reason(browser: &Browser, child: &Node, link: &Link, filter: &Filter) -> String {
    let (hierarchy, mut link) = (browser.hierarchy(), link.clone());
    let parent = hierarchy.node(link.parent);
    if link.counts_documents(hierarchy.counting) {
        link.count(browser.passing(filter).among(&child.documents), parent);
    }
    let unit = match (link.kind, hierarchy.counting) {
        (LinkKind::Keywords, _) => "keyword",
        (_, Counting::Documents) => "document",
        (_, Counting::Passages) => "passage",
    };
    let share = match (link.shared, link.of) {
        (1, 1) => format!("The one {unit}"),
        (shared, of) if shared == of => format!("All {}", counted(of, unit)),
        (shared, of) => format!("{} of the {}", number(shared), counted(of, unit)),
    };
    let s = if link.shared == 1 { "s" } else { "" };
    let is_in_theme = is_inside_theme(child);
    let (child, is_term, parent) = (&child.label, parent.kind == NodeKind::Term, &parent.label);
    match link.kind {
        LinkKind::Subsumption | LinkKind::Grouping if link.of == 0 => {
            format!("No {unit} on {child} passes the filter.")
        }
        LinkKind::Subsumption if is_term => format!("{share} on {child} also mention{s} {parent}."),
        LinkKind::Subsumption => format!("{share} on {child} also belong{s} to {parent}."),
        LinkKind::Grouping if is_in_theme => {
            format!("{} in {parent} mention{s} {child}.", counted(link.shared, unit))
        }
        LinkKind::Grouping => format!("{share} on {child} belong{s} to {parent}."),
        LinkKind::Keywords => format!("{share} of {child} stand{s} under a keyword of {parent}."),
        LinkKind::Manual => format!("You put {child} under {parent}."),
    }
}

/// Whether a concept is a term that is counted among one theme's documents only.
pub fn is_inside_theme(node: &Node) -> bool {
    node.kind == NodeKind::Term && node.key.starts_with(Node::THEME_PREFIX)
}

/// The name of the rule that made a link.
pub fn rule(kind: LinkKind) -> &'static str {
    match kind {
        LinkKind::Subsumption => "subsumption",
        LinkKind::Grouping => "grouping",
        LinkKind::Keywords => "keywords",
        LinkKind::Manual => "your edit",
    }
}

/// A sentence for each piece of support beyond co-occurrence.
pub fn evidence(hierarchy: &Hierarchy, child: &Node, link: &Link) -> Vec<String> {
    let (child, parent) = (&child.label, &hierarchy.node(link.parent).label);
    let sentence = |evidence: &Evidence| match evidence {
        Evidence::Head => format!("By its name, “{child}” is a kind of “{parent}”."),
        Evidence::Modifier => format!("“{parent}” qualifies the name “{child}”."),
        Evidence::Pattern { quote } if quote.is_empty() => {
            format!("The text names “{child}” as a kind of “{parent}”.")
        }
        Evidence::Pattern { quote } => format!("The text says “{quote}”."),
        Evidence::WordNet => format!("WordNet lists “{child}” as a kind of “{parent}”."),
    };
    link.evidence.iter().map(sentence).collect()
}
