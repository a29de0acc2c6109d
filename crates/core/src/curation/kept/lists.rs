//! Categories that the user gives: a list, or the values of a column.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Categories, Category, Checks, Fate, MOST_CATEGORIES, Origin, Slot};
use crate::curation::Refusal;
use crate::curation::concept::{checked, fold, unused};
use crate::{Method, Node};

impl Categories {
    /// A listed category that was there before keeps the documents that a person put in it.
    pub fn sort_into(&mut self, list: &[Category]) -> Result<(), Refusal> {
        check_count(list.len())?;
        let labels = list.iter().map(|it| checked(&it.label)).collect::<Result<Vec<_>, _>>()?;
        let before = self.by_name();
        self.start_afresh(|origin| origin == Origin::Added);
        let mut taken = FxHashSet::default();
        for (category, label) in list.iter().zip(labels) {
            let folded = fold(&label);
            let namesake = before.get(&folded).map(|&slot| self.id(slot));
            let given = Some(category.id.clone()).filter(|id| !id.is_empty());
            let wanted =
                given.or(namesake).unwrap_or_else(|| [Node::THEME_PREFIX, &folded].concat());
            let id = unused(&wanted, |id| taken.contains(id));
            taken.insert(id.clone());
            self.put(Category { id, label, ..category.clone() });
        }
        // The rows that the user has coded stay so, where their code is in the list.
        self.column = self.column.take().and_then(|(column, slots)| {
            let named = self.by_name();
            let listed = |value: String| named.get(&fold(&value)).map(|&slot| (value, slot));
            let slots: FxHashMap<_, _> = slots.into_keys().filter_map(listed).collect();
            (!slots.is_empty()).then_some((column, slots))
        });
        Ok(())
    }

    /// A value that names a listed category stands for it. Any other is a category as it is spelt.
    pub fn learn_from(&mut self, column: &str, values: &[String]) -> Result<(), Refusal> {
        check_count(values.len())?;
        if values.is_empty() {
            return Err(Refusal::NoColumn(column.into()));
        }
        let has_list = self.column.as_ref().is_none_or(|(known, _)| known == column);
        self.start_afresh(|origin| origin == Origin::Added || has_list && origin == Origin::List);
        let named = self.by_name();
        let mut slot_of = |value: &String| {
            named.get(&fold(value)).copied().unwrap_or_else(|| {
                let id = [Node::THEME_PREFIX, value].concat();
                self.put(Category { id, label: value.clone(), ..Category::default() })
            })
        };
        let slots = values.iter().map(|value| (value.clone(), slot_of(value))).collect();
        self.column = Some((column.into(), slots));
        Ok(())
    }

    /// The first shown category with each folded label.
    fn by_name(&self) -> FxHashMap<String, Slot> {
        let mut named = FxHashMap::default();
        for slot in self.shown() {
            named.entry(fold(&self[slot].category.label)).or_insert(slot);
        }
        named
    }

    /// Drops every guess, and every category but those of an origin that `stays`.
    fn start_afresh(&mut self, stays: impl Fn(Origin) -> bool) {
        let goes = |slot: &Slot| {
            let entry = &self[self.merged(*slot)];
            entry.fate != Fate::Shown || !stays(entry.category.origin)
        };
        // A correction to a subtheme is also one to its category, which may be listed again.
        let mains: Vec<Slot> = (0..self.entries.len()).map(|slot| self.main(slot)).collect();
        self.drop_all(&(0..self.entries.len()).filter(goes).collect::<Vec<_>>());
        self.places.retain(|_, place| {
            (place.main, place.guessed) = (place.main.map(|slot| mains[slot]), None);
            !place.by.is_guess() && place.main.is_some()
        });
        (self.method, self.checks) = (Some(Method::Overview), Checks::default());
    }
}

fn check_count(count: usize) -> Result<(), Refusal> {
    if count > MOST_CATEGORIES { Err(Refusal::TooMany(count)) } else { Ok(()) }
}
