use serde::{Deserialize, Serialize};
use topicary_core::menus::{Item, MENU_LENGTH};
use topicary_core::{Node, NodeId, NodeKind};

use super::highlight::fold_case;
use super::{Browser, Concept, Filter, Question};

/// The menus along a path: the top one, and one for each step that opens another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MenuColumns {
    /// Keys, the selected concept's last. Steps may be missing, or left from another hierarchy.
    pub path: Vec<String>,
    /// What the counts are counted under.
    pub filter: Filter,
    /// A menu doubles in length each time that its [`Column::key`] stands here.
    pub lengthened: Vec<String>,
}

/// The answer to [`MenuColumns`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Columns {
    /// The path that was asked for.
    pub asked: Vec<String>,
    /// That path made whole: each step is a child of the one before.
    pub trail: Vec<Concept>,
    /// From the top level down.
    pub columns: Vec<Column>,
    /// How many documents pass the filter.
    pub passing: u32,
    /// The key of each concept in the filter, and what to call it now.
    pub combined: Vec<(String, String)>,
}

/// One menu.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// The key of the concept that opens it; empty at the top level.
    pub key: String,
    /// That concept's name.
    pub label: String,
    /// The items shown.
    pub items: Vec<MenuItem>,
    /// How many more there are.
    pub more: u32,
    /// The position of the item that the path goes through.
    pub open: Option<usize>,
}

/// One line of a menu.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MenuItem {
    /// The concept.
    pub concept: Concept,
    /// Its only child, that child's only child and so on, shown on the same line.
    pub folded: Vec<Concept>,
    /// A theme's most telling terms.
    pub keywords: Vec<String>,
    /// How many parents it has, and then each of `folded`.
    pub parents: Vec<usize>,
    /// Whether it opens another menu.
    pub has_menu: bool,
}

impl Question for MenuColumns {
    type Answer = Columns;

    fn answer(self, browser: &Browser) -> Columns {
        let trail = browser.resolve(&self.path);
        let mut columns = Vec::new();
        let (mut parent, mut depth) = (None, 0);
        loop {
            let menu = browser.menus.menu(parent);
            let open = menu.iter().find(|item| Some(&item.node) == trail.get(depth));
            columns.push(self.column(browser, parent, &menu, open));
            let Some(open) = open.filter(|item| item.has_menu) else { break };
            parent = Some(open.node);
            depth += 1 + open.folded.len();
        }
        Columns {
            trail: trail.iter().map(|&id| browser.concept(id, &self.filter)).collect(),
            columns,
            passing: browser.passing(&self.filter).count(browser.scope()),
            combined: browser.combined_names(&self.filter),
            asked: self.path,
        }
    }
}

impl MenuColumns {
    fn column(
        &self,
        browser: &Browser,
        parent: Option<NodeId>,
        menu: &[Item],
        open: Option<&Item>,
    ) -> Column {
        let Concept { key, label, .. } =
            parent.map(|id| browser.concept(id, &self.filter)).unwrap_or_default();
        let doublings = self.lengthened.iter().filter(|&lengthened| *lengthened == key).count();
        let length = MENU_LENGTH << doublings.min(16);

        // Under a filter, what is left comes first.
        let passing = browser.passing(&self.filter);
        let (mut ordered, emptied): (Vec<&Item>, Vec<&Item>) = menu
            .iter()
            .partition(|item| passing.among(&browser.node(item.node).documents).next().is_some());
        ordered.extend(emptied);

        let is_open = |item: &Item| open.is_some_and(|open| open.node == item.node);
        let is_remainder = |item: &Item| browser.node(item.node).kind == NodeKind::Remainder;
        let shown: Vec<&Item> = (0..)
            .zip(ordered)
            .filter(|&(at, item)| at < length || is_open(item) || is_remainder(item))
            .map(|(_, item)| item)
            .collect();
        Column {
            key,
            label,
            more: (menu.len() - shown.len()) as u32,
            open: shown.iter().position(|item| is_open(item)),
            items: shown.into_iter().map(|item| self.item(browser, item)).collect(),
        }
    }

    fn item(&self, browser: &Browser, item: &Item) -> MenuItem {
        let node = browser.node(item.node);
        MenuItem {
            concept: browser.concept(item.node, &self.filter),
            folded: item.folded.iter().map(|&id| browser.concept(id, &self.filter)).collect(),
            keywords: fresh_keywords(node).take(5).collect(),
            parents: [&item.node]
                .into_iter()
                .chain(&item.folded)
                .map(|&id| browser.node(id).parents.len())
                .collect(),
            has_menu: item.has_menu,
        }
    }
}

/// A theme's keywords, without those that its name already says.
pub(super) fn fresh_keywords(node: &Node) -> impl Iterator<Item = String> {
    let named = fold_case(&node.label);
    let is_named =
        move |keyword: &str| named.split([',', '&']).any(|part| part.trim() == fold_case(keyword));
    node.keywords.iter().filter(move |keyword| !is_named(keyword)).cloned()
}
