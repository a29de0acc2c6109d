//! The project's own categories and each document's place, as the list of edits leaves them.
//!
//! Nothing here reads a document or guesses. A place changes only by an edit, and so no added
//! document can move an old one.

mod category;
mod key;
mod lists;
mod record;
mod reshape;
mod sorted;

use rustc_hash::FxHashMap;

pub use category::{Category, MOST_CATEGORIES, OFFERED, Origin, Profile};
pub(crate) use key::Key;
pub(crate) use sorted::Placing;
pub use sorted::{Checks, Placed, Placer, Sorted};

use super::concept::{fold, unused};
use super::{Concept, Refusal};
use crate::graph::way_down;
use crate::{Method, Node};

/// A category's position. One that is merged, hidden or dropped keeps it.
pub(crate) type Slot = usize;

#[derive(Clone, Debug, Default)]
pub(crate) struct Categories {
    /// Whose themes they stand for. None until some are kept.
    pub method: Option<Method>,
    pub entries: Vec<Entry>,
    slots: FxHashMap<String, Slot>,
    /// By folded label, the present or an earlier one.
    labels: FxHashMap<String, Vec<Slot>>,
    pub places: FxHashMap<Key, Place>,
    /// The column that is learnt from, and the category of each of its values.
    pub column: Option<(String, FxHashMap<String, Slot>)>,
    /// Since the guesses were last made afresh.
    pub checks: Checks,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    /// Its own list of parents is emptied in favour of the one below.
    pub category: Category,
    pub parents: Vec<Slot>,
    pub fate: Fate,
    /// Whether its rule's matches also stay where they were, as those of an added concept do.
    pub shares_matches: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Fate {
    #[default]
    Shown,
    /// Its documents show under its first parent.
    Hidden,
    MergedInto(Slot),
    /// Its documents are sorted again.
    Dropped,
}

/// Where a document is.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Place {
    pub main: Option<Slot>,
    pub others: Vec<Slot>,
    pub by: Placer,
    /// In percent.
    pub confidence: u8,
    /// Where the latest guess put it.
    pub guessed: Option<Slot>,
}

impl Place {
    pub fn all(&self) -> impl Iterator<Item = Slot> {
        self.main.into_iter().chain(self.others.iter().copied())
    }
}

impl std::ops::Index<Slot> for Categories {
    type Output = Entry;

    fn index(&self, slot: Slot) -> &Entry {
        &self.entries[slot]
    }
}

impl Categories {
    pub fn slot(&self, id: &str) -> Option<Slot> {
        self.slots.get(id).copied()
    }

    pub fn id(&self, slot: Slot) -> String {
        self[slot].category.id.clone()
    }

    /// An id like `wanted` that no category has ever had, and that is not in `taken`.
    pub fn new_id(&self, wanted: &str, taken: &[Category]) -> String {
        unused(wanted, |id| self.slot(id).is_some() || taken.iter().any(|it| it.id == id))
    }

    /// Every category that there has been.
    pub fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        0..self.entries.len()
    }

    pub fn shown(&self) -> impl Iterator<Item = Slot> {
        self.slots().filter(|&slot| self[slot].fate == Fate::Shown)
    }

    /// Each category's shown children.
    pub fn children(&self) -> Vec<Vec<Slot>> {
        let mut children = vec![Vec::new(); self.entries.len()];
        for slot in self.shown() {
            self[slot].parents.iter().for_each(|&parent| children[parent].push(slot));
        }
        children
    }

    /// The category that has taken this one in, or else itself.
    pub fn merged(&self, mut slot: Slot) -> Slot {
        while let Fate::MergedInto(other) = self[slot].fate {
            slot = other;
        }
        slot
    }

    /// The shown category that has this one's documents.
    pub fn standing(&self, slot: Slot) -> Option<Slot> {
        let slot = self.merged(slot);
        match self[slot].fate {
            Fate::Shown => (self[slot].category.id != OFFERED).then_some(slot),
            Fate::Hidden => self.standing(*self[slot].parents.first()?),
            _ => None,
        }
    }

    /// The category itself, or the one that it is a subtheme of.
    pub fn main(&self, slot: Slot) -> Slot {
        let slot = self.merged(slot);
        match (self[slot].category.origin, self[slot].parents.first()) {
            (Origin::Subtheme, Some(&parent)) => self.main(parent),
            _ => slot,
        }
    }

    /// Whether it is a new group that nobody has accepted yet.
    pub fn is_offered(&self, slot: Slot) -> bool {
        self.slot(OFFERED).is_some_and(|offered| self.is_under(slot, offered))
    }

    /// Whether a document is in such a group, which has not been dismissed.
    pub fn is_waiting(&self, place: &Place) -> bool {
        place.main.and_then(|slot| self.standing(slot)).is_some_and(|slot| self.is_offered(slot))
    }

    /// Whether `slot` is `top` or stands under it.
    pub fn is_under(&self, slot: Slot, top: Slot) -> bool {
        self.path(top, slot).is_some()
    }

    /// By category: itself and all that it stands under.
    pub fn lineages(&self) -> Vec<Vec<Slot>> {
        let lineage = |slot: Slot| {
            let (mut lineage, mut done) = (vec![slot], 0);
            while let Some(&next) = lineage.get(done) {
                let new = self[next].parents.iter().filter(|parent| !lineage.contains(parent));
                lineage.extend(new.collect::<Vec<_>>());
                done += 1;
            }
            lineage
        };
        (0..self.entries.len()).map(lineage).collect()
    }

    /// A way down from `top` to `bottom`, both included.
    fn path(&self, top: Slot, bottom: Slot) -> Option<Vec<Slot>> {
        way_down(top, bottom, |slot| self[slot].parents.iter().copied())
    }

    /// A document's stored place, unless its category has been dropped since.
    pub fn place(&self, document: Key) -> Option<&Place> {
        let is_dropped = |slot| self[self.merged(slot)].fate == Fate::Dropped;
        self.places.get(&document).filter(|place| !place.main.is_some_and(is_dropped))
    }

    /// The categories that an edit's concept names: none, if it is a term.
    pub fn find(&self, concept: &Concept) -> Result<Vec<Slot>, Refusal> {
        let mut found = Vec::from_iter(self.slot(&concept.key));
        if concept.key.is_empty() {
            let label = fold(&concept.label);
            found = self.labels.get(&label).cloned().unwrap_or_default();
            found.retain(|&slot| self[self.merged(slot)].fate != Fate::Dropped);
            let has_it_now = |slot: &Slot| fold(&self[*slot].category.label) == label;
            if found.iter().any(has_it_now) {
                found.retain(has_it_now);
            }
        }
        let mut shown: Vec<Slot> = found.iter().map(|&slot| self.merged(slot)).collect();
        let first = shown.first().map(|&slot| self[slot].fate);
        shown.retain(|&slot| self[slot].fate == Fate::Shown);
        shown.sort_unstable();
        shown.dedup();
        let label = concept.label.clone();
        match first {
            _ if concept.key == OFFERED => Err(Refusal::Remainder(label)),
            Some(Fate::Hidden) if shown.is_empty() => Err(Refusal::Hidden(label)),
            Some(Fate::Dropped) if shown.is_empty() => Err(Refusal::Missing(label)),
            _ => Ok(shown),
        }
    }

    /// The one category that an edit's concept names.
    pub fn find_one(&self, concept: &Concept) -> Result<Slot, Refusal> {
        let label = concept.label.clone();
        match self.find(concept)?[..] {
            [slot] => Ok(slot),
            [] if concept.key.is_empty() => Err(Refusal::Missing(label)),
            [] => Err(Refusal::NoCategory(label)),
            _ => Err(Refusal::Ambiguous(label)),
        }
    }

    /// For the key of a term inside a category: that category, and the term's own key.
    pub fn term_inside<'a>(&self, key: &'a str) -> Option<(Slot, &'a str)> {
        Node::splits_of(key).find_map(|(category, term)| Some((self.slot(category)?, term)))
    }
}
