//! Takes in what the engine has worked out: categories that come and go, and documents' places.

use super::{Categories, Category, Checks, Entry, Fate, Place, Placed, Slot, Sorted};
use crate::curation::concept::fold;
use crate::curation::sets::append_new;

impl Categories {
    pub fn record(&mut self, sorted: &Sorted) {
        self.method = sorted.method.or(self.method);
        let dropped: Vec<Slot> = sorted.dropped.iter().filter_map(|id| self.slot(id)).collect();
        self.drop_all(&dropped);
        sorted.categories.iter().for_each(|category| _ = self.put(category.clone()));
        for (id, profile) in &sorted.profiles {
            self.slot(id)
                .into_iter()
                .for_each(|at| self.entries[at].category.profile = profile.clone());
        }
        self.places.reserve(sorted.places.iter().map(|placed| placed.documents().len()).sum());
        sorted.places.iter().for_each(|placed| self.record_places(placed));
        if !sorted.automatic && sorted.places.iter().any(|placed| placed.by.is_guess()) {
            self.checks = Checks::default();
        }
        let Checks { right, of } = sorted.checks.unwrap_or_default();
        self.checks.right = self.checks.right.saturating_add(right.min(of));
        self.checks.of = self.checks.of.saturating_add(of);
    }

    fn record_places(&mut self, placed: &Placed) {
        let slots: Vec<Slot> = placed.categories.iter().filter_map(|id| self.slot(id)).collect();
        // The edit that made their categories has been taken out of the list.
        if slots.is_empty() && !placed.categories.is_empty() {
            return;
        }
        let (main, by) = (slots.first().copied(), placed.by);
        for (key, confidence) in placed.documents() {
            let place = self.places.entry(key).or_default();
            let guessed = if by.is_guess() { main } else { place.guessed };
            let others = slots.get(1..).unwrap_or_default().to_vec();
            *place = Place { main, others, by, confidence, guessed };
        }
    }

    /// Adds a category, or replaces the one that has its id.
    pub(super) fn put(&mut self, mut category: Category) -> Slot {
        let slot = *self.slots.entry(category.id.clone()).or_insert(self.entries.len());
        self.entries.resize_with(self.slots.len(), Entry::default);
        let parents = std::mem::take(&mut category.parents);
        self.labels.entry(fold(&category.label)).or_default().push(slot);
        let shares_matches = self[slot].shares_matches;
        self.entries[slot] = Entry { category, shares_matches, ..Entry::default() };
        for parent in parents {
            let by_label = || self.labels.get(&fold(&parent))?.last().copied();
            if let Some(parent) = self.slot(&parent).or_else(by_label).map(|at| self.merged(at)) {
                self.link(slot, parent);
            }
        }
        slot
    }

    /// Makes no cycle, and no link to a category that is not shown.
    pub(super) fn link(&mut self, child: Slot, parent: Slot) {
        let is_new = !self[child].parents.contains(&parent);
        if is_new && self[parent].fate == Fate::Shown && !self.is_under(parent, child) {
            self.entries[child].parents.push(parent);
        }
    }

    /// What stays moves up to the nearest categories above it that stay too.
    pub(super) fn drop_all(&mut self, slots: &[Slot]) {
        slots.iter().for_each(|&slot| self.entries[slot].fate = Fate::Dropped);
        for slot in 0..if slots.is_empty() { 0 } else { self.entries.len() } {
            let (mut parents, mut done) = (self[slot].parents.clone(), 0);
            while let Some(&next) = parents.get(done) {
                if self[next].fate == Fate::Dropped {
                    append_new(&mut parents, self[next].parents.iter().copied());
                }
                done += 1;
            }
            parents.retain(|&parent| self[parent].fate != Fate::Dropped);
            self.entries[slot].parents = parents;
        }
    }
}
