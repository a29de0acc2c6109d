//! Categories that the user gives: a list, or the values of a column.

use rustc_hash::FxHashSet;

use super::{Categories, Category, Checks, Fate, MOST_CATEGORIES, Origin, Slot};
use crate::curation::Refusal;
use crate::curation::concept::{checked, fold, unused};
use crate::{Method, Node};

impl Categories {
    /// A listed category that was there before keeps the documents that a person put in it.
    pub fn sort_into(&mut self, list: &[Category]) -> Result<(), Refusal> {
        check_count(list.len())?;
        let labels = list.iter().map(|it| checked(&it.label)).collect::<Result<Vec<_>, _>>()?;
        let before: Vec<(String, String)> =
            self.shown().map(|slot| (fold(&self[slot].category.label), self.id(slot))).collect();
        self.start_afresh(|origin| origin == Origin::Added);
        self.column = None;
        let mut taken = FxHashSet::default();
        for (category, label) in list.iter().zip(labels) {
            let folded = fold(&label);
            let namesake = before.iter().find(|(label, _)| *label == folded).map(|it| it.1.clone());
            let given = Some(category.id.clone()).filter(|id| !id.is_empty());
            let wanted =
                given.or(namesake).unwrap_or_else(|| [Node::THEME_PREFIX, &folded].concat());
            let id = unused(&wanted, |id| taken.contains(id));
            taken.insert(id.clone());
            self.put(Category { id, label, ..category.clone() });
        }
        Ok(())
    }

    /// A value that names a listed category stands for it. Any other is a category as it is spelt.
    pub fn learn_from(&mut self, column: &str, values: &[String]) -> Result<(), Refusal> {
        check_count(values.len())?;
        if values.is_empty() {
            return Err(Refusal::NoColumn(column.into()));
        }
        let has_list = self.column.is_none();
        self.start_afresh(|origin| origin == Origin::Added || has_list && origin == Origin::List);
        let listed: Vec<(String, Slot)> =
            self.shown().map(|slot| (fold(&self[slot].category.label), slot)).collect();
        let mut slot_of = |value: &String| {
            let folded = fold(value);
            listed.iter().find(|(label, _)| *label == folded).map(|it| it.1).unwrap_or_else(|| {
                let id = [Node::THEME_PREFIX, value].concat();
                self.put(Category { id, label: value.clone(), ..Category::default() })
            })
        };
        let slots = values.iter().map(|value| (value.clone(), slot_of(value))).collect();
        self.column = Some((column.into(), slots));
        Ok(())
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
