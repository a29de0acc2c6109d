use serde::{Deserialize, Serialize};
use topicary_core::NodeId;
use topicary_core::graph::layout::{self, Point};

use super::{Browser, Concept, Filter, Question, explain};
use crate::wording::number;

/// How many children are drawn at first, and how many more each time that the user asks.
const CHILDREN: usize = 10;
const SIBLINGS: usize = 5;
/// How many steps of a long trail are drawn.
const ANCESTORS: usize = 6;
/// How many parents from outside the neighbourhood are drawn for its children.
const OTHER_PARENTS: usize = 5;
/// A box's room for its dot and its margins.
const PADDING: i32 = 42;
const DIGIT_WIDTH: i32 = 7;
/// The room right of a box for the button that unfolds it.
const UNFOLD_WIDTH: i32 = 37;

/// The graph around a concept: the way to it, all its parents, its children, and whatever else
/// the user has unfolded. With no concept, the top level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Neighbourhood {
    /// Keys, the selected concept's last.
    pub path: Vec<String>,
    /// What the counts are counted under.
    pub filter: Filter,
    /// A concept shows more children each time that its key stands here. The root's is empty.
    pub unfolded: Vec<String>,
    /// What the root is called, unless it holds a query's results.
    pub whole: String,
}

/// The answer to [`Neighbourhood`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    /// Each concept once. The collection itself, if it is drawn, has an empty key.
    pub boxes: Vec<Placed>,
    /// The links between them.
    pub edges: Vec<Edge>,
    /// The bottom right corner.
    pub size: Point,
}

/// A concept's box.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    /// The concept.
    pub concept: Concept,
    /// Its label, cut to fit.
    pub text: String,
    /// The top left corner.
    pub corner: Point,
    /// The width.
    pub width: i32,
    /// How many of its children are not drawn.
    pub hidden: u32,
    /// Whether it is the selected concept.
    pub is_selected: bool,
}

/// A link's line.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Edge {
    /// The `d` attribute of its SVG path.
    pub path: String,
    /// Why the link is there.
    pub reason: String,
    /// The child's colour.
    pub tone: u8,
    /// Whether it is on the way to the selected concept.
    pub on_trail: bool,
}

impl Question for Neighbourhood {
    type Answer = Drawing;

    fn answer(self, browser: &Browser) -> Drawing {
        let trail = browser.resolve(&self.path);
        let shown = self.choose(browser, &trail);
        let position = |id: Option<NodeId>| shown.iter().position(|&other| other == id);

        let (mut ends, mut edges) = (Vec::new(), Vec::new());
        for (child, &id) in shown.iter().enumerate() {
            let Some(id) = id else { continue };
            let (node, tone) = (browser.node(id), browser.tones[id.index()]);
            if let Some(root) = position(None).filter(|_| node.parents.is_empty()) {
                ends.push((root, child));
                edges.push(Edge { tone, on_trail: trail.contains(&id), ..Edge::default() });
            }
            for link in &node.parents {
                let Some(parent) = position(Some(link.parent)) else { continue };
                let mut sentences = explain::evidence(&browser.hierarchy, node, link);
                sentences.insert(0, explain::reason(browser, node, link, &self.filter));
                let on_trail = trail.windows(2).any(|step| step == [link.parent, id]);
                ends.push((parent, child));
                edges.push(Edge { reason: sentences.join(" "), tone, on_trail, ..Edge::default() });
            }
        }

        let mut boxes: Vec<Placed> = shown.iter().map(|&id| self.sized(browser, id)).collect();
        let mut widths = Vec::new();
        for (at, placed) in boxes.iter_mut().enumerate() {
            let drawn = ends.iter().filter(|&&(parent, _)| parent == at).count();

            placed.hidden = (browser.below(shown[at]).len() - drawn) as u32;
            placed.is_selected = shown[at] == trail.last().copied();
            widths.push(placed.width + if placed.hidden > 0 { UNFOLD_WIDTH } else { 0 });
        }
        let layout = layout::layered(&widths, &ends);
        boxes.iter_mut().zip(layout.boxes).for_each(|(placed, corner)| placed.corner = corner);
        edges.iter_mut().zip(layout.edges).for_each(|(edge, path)| edge.path = path);
        Drawing { boxes, edges, size: layout.size }
    }
}

impl Neighbourhood {
    /// The concepts to draw. `None` is the collection itself.
    fn choose(&self, browser: &Browser, trail: &[NodeId]) -> Vec<Option<NodeId>> {
        let selected = trail.last().copied();
        let parents = |id: NodeId| browser.node(id).parents.iter().map(|link| Some(link.parent));
        let children = |id: Option<NodeId>, count: usize| {
            browser.below(id).iter().take(count).map(|&child| Some(child))
        };
        let mut shown = Vec::new();
        // A concept is drawn among a few of its siblings, and among more if it has no children.
        let is_leaf = browser.below(selected).is_empty();
        let parent = trail.iter().rev().nth(1).copied();
        if is_leaf || parent.is_some() {
            add(&mut shown, [parent]);
            add(&mut shown, children(parent, if is_leaf { CHILDREN } else { SIBLINGS }));
        }
        add(&mut shown, [selected]);
        add(&mut shown, children(selected, CHILDREN));
        // A short top level leaves room for a taste of the next.
        let each = CHILDREN / browser.below(None).len().max(1);
        if selected.is_none() && each > 1 {
            add(&mut shown, children(None, CHILDREN).flat_map(|top| children(top, each)));
        }
        add(&mut shown, trail.iter().rev().take(ANCESTORS).map(|&id| Some(id)));
        add(&mut shown, selected.into_iter().flat_map(parents));
        let others = children(selected, CHILDREN).flatten().flat_map(parents);
        let others: Vec<_> = others.filter(|id| !shown.contains(id)).take(OTHER_PARENTS).collect();
        add(&mut shown, others);

        for key in &self.unfolded {
            let id = browser.find(key);
            if shown.contains(&id) {
                let hidden = children(id, usize::MAX).filter(|child| !shown.contains(child));
                let next: Vec<_> = hidden.take(CHILDREN).collect();
                add(&mut shown, next);
            }
        }
        shown
    }

    fn sized(&self, browser: &Browser, id: Option<NodeId>) -> Placed {
        let concept = id.map_or_else(
            || Concept {
                label: browser.highlighter.matches().map_or(&*self.whole, |_| "All results").into(),
                count: browser.passing(&self.filter).count(browser.scope()),
                tone: super::TONES as u8,
                ..Concept::default()
            },
            |id| browser.concept(id, &self.filter),
        );
        let (text, text_width) = layout::fit_label(&concept.label);
        // Sized for the unfiltered count, so that a filter moves nothing.
        let digits = number(browser.documents_of(id).len() as u32).len() as i32;
        let width = text_width + digits * DIGIT_WIDTH + PADDING;
        Placed { concept, text, width, ..Placed::default() }
    }
}

fn add(shown: &mut Vec<Option<NodeId>>, more: impl IntoIterator<Item = Option<NodeId>>) {
    for id in more {
        if !shown.contains(&id) {
            shown.push(id);
        }
    }
}
