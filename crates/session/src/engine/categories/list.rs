use serde::{Deserialize, Serialize};
use topicary_core::curation::{Checks, Kept, Origin};
use topicary_core::{NodeId, NodeKind, Progress};

use crate::browser::descendants;
use crate::{Engine, Failure};

/// How many other names are offered for a category.
const NAMES: usize = 6;

/// Every category, or every theme if none are kept yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListCategories;

/// Other good names for the category or theme with this key. Finding them takes a moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SuggestNames(pub String);

/// The answer to [`ListCategories`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CategoryList {
    /// As an outline: each is followed by those under it.
    pub rows: Vec<CategoryRow>,
    /// Whether they are the project's own.
    pub is_kept: bool,
    /// The column that is learnt from.
    pub column: Option<String>,
    /// How many documents are in no category, or in a new group that waits to be accepted.
    pub unsorted: u32,
    /// How many others are where Topicary guessed, and how many where the user says.
    pub guessed: u32,
    /// See `guessed`.
    pub given: u32,
    /// What the random sample has shown, once some of it has been checked.
    pub accuracy: Option<Accuracy>,
}

/// One category.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CategoryRow {
    /// Its id.
    pub key: String,
    /// Its name.
    pub label: String,
    /// From 0 at the top level.
    pub depth: u32,
    /// Its documents, with those of the categories under it.
    pub count: u32,
    /// What belongs in it.
    pub definition: String,
    /// The search whose matches it takes.
    pub rule: String,
    /// Whether it was found inside a category, which stays its documents' main concept.
    pub is_subtheme: bool,
    /// Whether it is new in a batch and waits to be accepted, or is the node that holds such.
    pub is_offered: bool,
}

/// The share of the guesses that are right, as far as a random sample tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accuracy {
    /// The sample's tally.
    pub checks: Checks,
    /// The ends of the 95% interval, in percent.
    pub interval: (u8, u8),
}

impl Accuracy {
    pub(crate) fn of(kept: &Kept) -> Option<Self> {
        let (checks, (low, high)) = (kept.checks(), kept.checks().interval());
        let interval = ((low * 100.0).round() as u8, (high * 100.0).round() as u8);
        (checks.of > 0).then_some(Self { checks, interval })
    }
}

impl std::fmt::Display for Accuracy {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { checks: Checks { right, of }, interval: (low, high) } = *self;
        let percent = (f64::from(right) * 100.0 / f64::from(of)).round();
        write!(out, "{right} of {of} checked at random were right: {percent}% ")?;
        write!(out, "(95% interval: {low}% to {high}%).")
    }
}

impl Engine {
    /// None is the name of a category above it or below it.
    pub fn suggest_names(&self, key: &str, progress: Progress) -> Result<Vec<String>, Failure> {
        let browser = self.browser()?;
        let Some(id) = browser.find(key) else { return Ok(Vec::new()) };
        let (hierarchy, mut taken) = (browser.hierarchy(), browser.labels_to(id));
        let below = descendants(browser, Some(id)).into_iter().map(|id| hierarchy.node(id));
        taken.extend(below.filter(|it| it.kind != NodeKind::Term).map(|it| it.label.clone()));
        Ok(self.curator()?.other_names(&hierarchy.node(id).documents, &taken, NAMES, progress)?)
    }

    /// The categories as they are shown.
    pub fn list_categories(&self) -> Result<CategoryList, Failure> {
        let hierarchy = self.browser()?.hierarchy();
        let kept = self.shown_categories()?;
        let row = |id: NodeId, depth: u32| {
            let node = hierarchy.node(id);
            let category = kept.and_then(|kept| kept.category(&node.key));
            CategoryRow {
                key: node.key.clone(),
                label: node.label.clone(),
                depth,
                count: node.documents.len() as u32,
                definition: node.definition.clone(),
                rule: category.map(|category| category.rule.clone()).unwrap_or_default(),
                is_subtheme: category.is_some_and(|category| category.origin == Origin::Subtheme),
                is_offered: kept.is_some_and(|kept| kept.is_offered(&node.key)),
            }
        };
        let (children, mut is_listed) = (hierarchy.children(), vec![false; hierarchy.nodes.len()]);
        let mut waiting: Vec<_> = hierarchy.roots().into_iter().rev().map(|id| (id, 0)).collect();
        let mut list = CategoryList::default();
        while let Some((id, depth)) = waiting.pop() {
            match hierarchy.node(id).kind {
                NodeKind::Remainder => list.unsorted += hierarchy.node(id).documents.len() as u32,
                NodeKind::Term | NodeKind::Names => {}
                _ if std::mem::replace(&mut is_listed[id.index()], true) => {}
                _ => {
                    list.rows.push(row(id, depth));
                    waiting.extend(children[id.index()].iter().rev().map(|&id| (id, depth + 1)));
                }
            }
        }
        let Some(kept) = kept else { return Ok(list) };
        let codes = kept.codes().of_document;
        let placed = || codes.iter().filter(|code| code.label.is_some());
        let guessed = placed().filter(|code| code.by.is_guess()).count() as u32;
        Ok(CategoryList {
            is_kept: true,
            column: kept.column().map(Into::into),
            guessed,
            given: placed().count() as u32 - guessed,
            unsorted: (codes.len() - placed().count()) as u32,
            accuracy: Accuracy::of(kept),
            ..list
        })
    }
}
