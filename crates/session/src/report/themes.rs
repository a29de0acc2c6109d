//! A section for each theme.

use std::cmp::Reverse;
use std::collections::HashMap;

use topicary_core::{Entity, Node, NodeKind};
use topicary_formats::report::Block;

use super::{Subject, chart};
use crate::browser::{About, Breakdown, Concept, Parts, Question, Selection, descendants};
use crate::engine::{ListedName, Quotation, Quoted};
use crate::figures::summary;
use crate::wording::{counted, number, percent, permille};

const WORDS: usize = 8;
/// A name is worth listing if it is in this many documents, and in one of this many.
const FEWEST_MENTIONS: u32 = 3;
const RAREST_NAME: u32 = 40;

pub(super) fn sections(subject: &Subject, whole: &Parts) -> Vec<Block> {
    let heading = if whole.are_themes { "The themes" } else { "The concepts" };
    let mut blocks =
        Vec::from_iter((!subject.quotes.is_empty()).then(|| Block::Section(heading.into())));
    let all = subject.browser.selected(subject.selection);
    let common = subject.names.commonest(&all).take_while(|name| name.count >= FEWEST_MENTIONS);
    let everywhere: HashMap<_, _> = common.map(|name| (name.label, name.count)).collect();
    for Quoted { concept, quotes } in &subject.quotes {
        let selection = subject.selection.of(concept);
        let is_whole = whole.concept.as_ref() == Some(concept);
        let mut size = counted(concept.count, "document");
        let share =
            format!(", {} of the {}", percent(concept.count, whole.size), number(whole.size));
        size.extend((!is_whole).then_some(share));
        blocks.push(Block::Theme { name: concept.label.clone(), size, tone: concept.tone });

        let parts = Breakdown(selection.clone()).answer(subject.browser);
        blocks.extend(description(subject, &selection, &parts));
        if !is_whole {
            // A name that is no commoner here than elsewhere says nothing of the theme.
            let is_typical = |name: &ListedName| {
                let usual = everywhere.get(&name.label).copied().unwrap_or(0);
                permille(name.count, concept.count) > permille(usual, whole.size)
            };
            blocks.extend(names(subject, &selection, 4, is_typical));
            let is_divided = parts.are_themes && parts.parts.len() > 1;
            blocks.extend(chart(&summary(&parts, subject.is_filtered())).filter(|_| is_divided));
            blocks.extend(definitions_below(subject, concept));
        }
        let quote = |it: &Quotation| Block::Quote {
            text: it.line(),
            source: it.source.clone(),
            tone: concept.tone,
        };
        blocks.extend(quotes.iter().map(quote));
    }
    blocks
}

/// The user's definition, if there is one, and the words that tell of the concept.
fn description(subject: &Subject, selection: &Selection, parts: &Parts) -> Vec<Block> {
    let browser = subject.browser;
    let node = selection
        .concept
        .as_ref()
        .and_then(|key| browser.find(key))
        .map(|id| browser.hierarchy().node(id));
    let definition = node.map(|node| node.definition.trim()).filter(|it| !it.is_empty());
    let mut blocks =
        Vec::from_iter(definition.map(|it| Block::Paragraph(String::new(), it.into())));
    let keywords = About(selection.clone()).answer(browser).unwrap_or_default().keywords;
    let terms = parts.parts.iter().filter(|part| part.kind == NodeKind::Term).take(WORDS);
    let terms: Vec<_> =
        terms.map(|term| format!("{} ({})", term.label, number(term.count))).collect();
    if !keywords.is_empty() {
        blocks.push(Block::Paragraph(
            "Typical words:".into(),
            keywords[..keywords.len().min(WORDS)].join(", "),
        ));
    } else if !terms.is_empty() {
        blocks.push(Block::Paragraph("Often with:".into(), terms.join(", ")));
    }
    blocks
}

/// The user's definitions of the categories under a concept.
fn definitions_below(Subject { browser, .. }: &Subject, concept: &Concept) -> Vec<Block> {
    let below = browser.find(&concept.key).map(|id| descendants(browser, Some(id)));
    let mut nodes: Vec<_> =
        below.iter().flatten().map(|&id| browser.hierarchy().node(id)).collect();
    nodes.retain(|node| !node.definition.trim().is_empty());
    nodes.sort_by_key(|node| (Reverse(node.documents.len()), &node.key));
    let line =
        |node: &Node| Block::Paragraph(format!("{}:", node.label), node.definition.trim().into());
    nodes.into_iter().map(line).collect()
}

/// A line for each type of name that the selection's documents often have.
pub(super) fn names(
    subject: &Subject,
    selection: &Selection,
    each: usize,
    is_wanted: impl Fn(&ListedName) -> bool,
) -> Vec<Block> {
    let documents = subject.browser.selected(selection);
    let fewest = FEWEST_MENTIONS.max(documents.len() as u32 / RAREST_NAME);
    let frequent = subject.names.commonest(&documents).take_while(|name| name.count >= fewest);
    let frequent: Vec<_> = frequent.filter(is_wanted).collect();
    let line = |entity: Entity| {
        let own = frequent.iter().filter(|name| name.entity == entity).take(each);
        let listed: Vec<_> =
            own.map(|name| format!("{} ({})", name.label, number(name.count))).collect();
        // One name alone tells little of who or where.
        (listed.len() > 1)
            .then(|| Block::Paragraph(format!("{}:", entity.plural()), listed.join(", ")))
    };
    [Entity::Person, Entity::Place, Entity::Organisation].into_iter().filter_map(line).collect()
}
