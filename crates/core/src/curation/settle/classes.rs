//! Categories as the classes of a sorting task.

use rustc_hash::FxHashMap;

use super::plan::{Plan, Planned, percent};
use crate::curation::concept::fold;
use crate::curation::kept::{Categories, Fate, Origin, Place, Slot};
use crate::curation::{OFFERED, Placer};
use crate::sorting::{self, Class, Task};
use crate::{BuildError, DocId, Progress};

/// A category's likeness stands in for its documents if fewer than this are at hand.
const FEW: usize = 3;

/// A task, and the id of each of its classes.
pub(super) struct Sorting {
    pub task: Task,
    pub ids: Vec<String>,
}

impl Plan<'_> {
    /// How to sort `wanted`, which are in a random order, by the places of the other documents.
    pub fn sorting(&self, places: &[Option<Place>], wanted: Vec<DocId>) -> Sorting {
        let categories = self.before;
        let mut is_wanted = vec![false; places.len()];
        wanted.iter().for_each(|document| is_wanted[document.index()] = true);
        let mains: Vec<Slot> =
            (0..categories.entries.len()).map(|at| categories.main(at)).collect();
        let (mut known, mut context, mut at_hand) = (Vec::new(), Vec::new(), vec![0; mains.len()]);
        for &document in self.curator.shuffled() {
            let Some(Place { main: Some(slot), by, .. }) = places[document.index()] else {
                continue;
            };
            let is_listed = categories[mains[slot]].category.origin == Origin::List;
            // A theme is what its documents are. A listed category is not what was guessed of it.
            at_hand[mains[slot]] +=
                usize::from(is_listed || !is_wanted[document.index()] && by.is_guess());
            match by {
                _ if is_wanted[document.index()] => {}
                Placer::Sorting => context.push(document),
                _ => known.push((document, mains[slot])),
            }
        }
        let mut has_known = vec![false; mains.len()];
        known.iter().for_each(|&(_, slot)| has_known[slot] = true);
        let children = categories.children();
        let is_class = |slot: &Slot| {
            let (entry, category) = (&categories[*slot], &categories[*slot].category);
            let is_finest = children[*slot].iter().all(|&child| mains[child] != child);
            let is_described = category.origin != Origin::Added || !category.definition.is_empty();
            let is_taught = has_known[*slot] || !category.examples.is_empty();
            let is_live =
                mains[*slot] == *slot && entry.fate != Fate::Dropped && category.id != OFFERED;
            let is_moot =
                entry.fate == Fate::Hidden && category.profile.is_empty() && at_hand[*slot] == 0;
            is_live && (is_taught || is_finest && is_described && !is_moot)
        };
        let mut slots: Vec<Slot> = (0..mains.len()).filter(is_class).collect();
        // Beside categories that have only their names, a new group would draw far more than its own.
        let own = slots.iter().filter(|&&slot| !categories.is_offered(slot));
        let are_taught = 2 * own.clone().filter(|&&slot| has_known[slot]).count() > own.count();
        slots.retain(|&slot| {
            !categories.is_offered(slot) || are_taught && categories[slot].fate == Fate::Shown
        });
        let is_listed = slots.iter().any(|&slot| categories[slot].category.origin == Origin::List);
        let class_of = |(document, slot)| Some((document, slots.binary_search(&slot).ok()?));
        let known = known.into_iter().filter_map(class_of).collect();
        let mut namesakes = FxHashMap::<String, usize>::default();
        slots.iter().for_each(|&at| {
            *namesakes.entry(fold(&categories[at].category.label)).or_default() += 1
        });
        let class = |&slot: &Slot| {
            let is_shared = namesakes[&fold(&categories[slot].category.label)] > 1;
            class(categories, slot, is_shared, at_hand[slot] < FEW)
        };
        let task =
            Task { classes: slots.iter().map(class).collect(), known, wanted, context, is_listed };
        Sorting { task, ids: slots.into_iter().map(|slot| categories.id(slot)).collect() }
    }

    pub fn sort(
        &mut self,
        Sorting { task, ids }: Sorting,
        progress: Progress,
    ) -> Result<(), BuildError> {
        let (reader, memo) = (self.curator.reader(), &self.curator.memory.guesses);
        let key = (task, reader.meanings.is_some());
        let guesses = memo.try_get(&key, || sorting::sort(reader, &key.0, progress))?;
        for (&document, guess) in key.0.wanted.iter().zip(&*guesses) {
            let categories = Vec::from_iter(guess.class.map(|class| ids[class].clone()));
            let confidence = Some(percent(guess.confidence));
            self.places.insert(document, Planned { categories, by: Placer::Sorting, confidence });
        }
        Ok(())
    }

    /// Takes documents on into the subthemes that their categories have, by their words.
    pub fn sort_into_subthemes(
        &mut self,
        places: &[Option<Place>],
        progress: Progress,
    ) -> Result<(), BuildError> {
        let categories = self.before;
        let mut inside = FxHashMap::<Slot, Vec<(DocId, Slot)>>::default();
        for &document in self.curator.shuffled() {
            let slot =
                places[document.index()].as_ref().and_then(|it| categories.standing(it.main?));
            if let Some(slot) = slot.filter(|&slot| categories.main(slot) != slot) {
                inside.entry(categories.main(slot)).or_default().push((document, slot));
            }
        }
        for (id, wanted) in self.members() {
            let Some(known) = categories.slot(&id).and_then(|slot| inside.get(&slot)) else {
                continue;
            };
            let slots = crate::curation::sets::distinct(known.iter().map(|it| it.1));
            let class_of = |&(document, slot): &(DocId, Slot)| {
                Some((document, slots.iter().position(|&it| it == slot)?))
            };
            let classes = slots.iter().map(|&slot| class(categories, slot, false, false)).collect();
            let task = Task {
                classes,
                known: known.iter().filter_map(class_of).collect(),
                wanted,
                ..Task::default()
            };
            for (document, guess) in task.wanted.iter().zip(sorting::sort(
                self.curator.reader().of_words(),
                &task,
                progress,
            )?) {
                if let Some((place, class)) = self.places.get_mut(document).zip(guess.class) {
                    place.categories[0] = categories.id(slots[class]);
                }
            }
        }
        Ok(())
    }
}

/// A name that several categories share, such as "Other", is read with its parent's.
fn class(categories: &Categories, slot: Slot, is_shared: bool, is_remembered: bool) -> Class {
    let category = &categories[slot].category;
    let parent = categories[slot].parents.first().filter(|_| is_shared);
    let above = parent.map_or("", |&parent| &categories[parent].category.label);
    let name = format!("{above} {}", category.label).trim().replace('_', " ");
    let defined =
        (!category.definition.is_empty()).then(|| format!("{name}: {}", category.definition));
    Class {
        names: [name].into_iter().chain(defined).chain(category.aliases.iter().cloned()).collect(),
        examples: category.examples.clone(),
        likeness: if is_remembered {
            category.profile.likeness.clone()
        } else {
            Default::default()
        },
    }
}
