//! The default method: named themes at as many levels as the data has, and a term hierarchy inside
//! each of the finest (Sanderson & Lawrie, section 5.3).

mod cells;
mod holdings;
mod inner;
mod spanning;
#[cfg(test)]
mod tests;

use crate::naming::{Theme, name_themes};
use crate::nesting::{Selection, Units};
use crate::{
    Corpus, Counting, Hierarchy, Node, NodeId, Progress, Settings, Stage, Tables, TermId, parallel,
};
use cells::Cells;
use holdings::Holdings;
pub(crate) use inner::{graft, grouping, terms_inside};

/// Named themes with their texts: all of an overview that the settings of terms leave alone.
pub(crate) struct Grouping {
    themes: Vec<Theme>,
    /// Each theme's units, ascending.
    members: Vec<Vec<u32>>,
    /// A node for each theme, at the same position.
    outline: Hierarchy,
}

impl Grouping {
    /// None if the documents or passages do not fall into two themes or more.
    pub fn find(
        corpus: &Corpus,
        units: &Units,
        settings: &Settings,
        tables: &Tables,
        progress: Progress,
    ) -> Option<Self> {
        progress(Stage::Grouping, 0.0);
        let texts = units.texts();
        let cells = Cells::find(corpus, &texts, settings.detail);

        progress(Stage::Naming, 0.0);
        let themes = name_themes(corpus, &texts, &cells.groups, &cells.matrix, settings, tables)?;
        let top: Vec<&[usize]> = themes
            .iter()
            .filter(|theme| theme.parent.is_none())
            .map(|theme| &theme.cells[..])
            .collect();
        let in_cells = cells.members(&top);
        drop(cells);
        let members: Vec<Vec<u32>> = themes
            .iter()
            .map(|theme| {
                union(theme.cells.iter().flat_map(|&cell| &in_cells[cell]).copied().collect())
            })
            .collect();
        let outline = of_themes(&themes, &members, &Holdings::new(corpus, &texts, units.scope()));
        Some(Self { themes, members, outline })
    }

    /// The overview of the units that it was found in.
    pub fn hierarchy(
        &self,
        corpus: &Corpus,
        units: &Units,
        selection: &Selection,
        settings: &Settings,
        tables: &Tables,
    ) -> Hierarchy {
        let Self { themes, members, outline } = self;
        let mut hierarchy = outline.clone();
        let finest: Vec<usize> = (0..themes.len())
            .filter(|&at| themes.iter().all(|other| other.parent != Some(at)))
            .collect();
        let total: usize = finest.iter().map(|&theme| members[theme].len()).sum();
        let inner = inner::Inner { corpus, settings, tables, scope: units.scope() };
        let inners = parallel::map(finest.len(), |at| {
            let theme = finest[at];
            let path = std::iter::successors(Some(theme), |&theme| themes[theme].parent);
            let excluded = path.flat_map(|theme| themes[theme].name.terms.clone()).collect();
            let selection =
                Selection { favoured: selection.favoured.clone(), excluded, passages: None };
            let own = units.only(&members[theme], hierarchy.nodes[theme].documents.clone());
            inner.terms_of(&own, members[theme].len() as f32 / total as f32, &selection)
        });
        for (theme, inner) in finest.into_iter().zip(inners) {
            inner::graft(&mut hierarchy, NodeId::at(theme), inner, |node| {
                union(node.documents.iter().map(|&document| corpus.original(document)).collect())
                    .len() as u32
            });
        }

        hierarchy.counting = units.counting();
        if units.counting() == Counting::Passages {
            hierarchy.notice =
                Some("There are few documents, so themes are made of their passages.".into());
        } else {
            let names: Vec<TermId> =
                themes.iter().flat_map(|theme| theme.name.terms.clone()).collect();
            spanning::add(&mut hierarchy, corpus, &names);
        }
        hierarchy.set_remainder(units.scope());
        hierarchy
    }
}

/// A node for each theme, at the same position.
fn of_themes(themes: &[Theme], members: &[Vec<u32>], holdings: &Holdings) -> Hierarchy {
    let node = |(theme, texts): (&Theme, &Vec<u32>)| {
        let link =
            |parent| inner::grouping(NodeId::at(parent), texts.len() as u32, texts.len() as u32);
        Node {
            documents: holdings.documents(texts),
            parents: theme.parent.map(link).into_iter().collect(),
            ..theme.name.node.clone()
        }
    };
    let mut nodes: Vec<Node> = themes.iter().zip(members).map(node).collect();
    for (at, theme) in themes.iter().enumerate().rev() {
        let documents = union(std::mem::take(&mut nodes[at].documents));
        theme.parent.inspect(|&parent| nodes[parent].documents.extend(&documents));
        nodes[at].documents = documents;
    }
    Hierarchy { nodes, ..Hierarchy::default() }
}

fn union<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items.dedup();
    items
}
