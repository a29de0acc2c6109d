//! The two ways in which the user has documents moved in bulk, and what each would change.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::plan::{Plan, Planned};
use crate::curation::kept::{Categories, Fate, Origin, Place, Slot};
use crate::curation::sets::distinct;
use crate::curation::{
    Category, Concept, CurationError, Curator, Edit, Kept, OFFERED, Placer, Refusal, Sorted,
};
use crate::{DocId, Progress};

/// A new group with this overlap (Jaccard) is the old category, and keeps its id and name.
const SAME: f32 = 0.5;

/// What is to be done afresh. A document that the user has placed stays in its category.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Regrouping {
    /// Finds new groups.
    Group {
        /// The category to split, or none for everything.
        within: Option<Concept>,
        /// About how many groups are wanted, if the user minds.
        about: Option<u32>,
    },
    /// Keeps the categories, and sorts the documents again with all that has been learnt since.
    Sort,
}

/// What a regrouping would do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview {
    /// Adding this to the list does it.
    pub edit: Edit,
    /// The moves between main concepts, the largest first.
    pub flows: Vec<Flow>,
    /// The labels of the categories that would come.
    pub added: Vec<String>,
    /// The labels of those that would go.
    pub removed: Vec<String>,
}

/// Documents that would move. An empty label stands for no category.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flow {
    /// Their main concept now.
    pub from: String,
    /// What it would be.
    pub to: String,
    /// How many they are.
    pub count: u32,
}

impl Curator<'_> {
    /// Works out a regrouping of the categories that `edits` leave, and changes nothing.
    pub fn regroup(
        &self,
        edits: &[Edit],
        asked: &Regrouping,
        progress: Progress,
    ) -> Result<Preview, CurationError> {
        let settings = self.of_whole();
        let whole = Curator { settings: &settings, within: None, ..*self };
        let kept = whole.curate(&[edits, &[Edit::Keep]].concat(), progress)?.kept;
        let kept = kept.ok_or(Refusal::NoThemes)?;
        let mut plan = Plan::new(whole, &kept.categories);
        let says = match asked {
            Regrouping::Sort => {
                plan.sort_again(&kept.places, progress)?;
                "Sort again".into()
            }
            Regrouping::Group { within, about } => {
                let slot = within.as_ref().map(|it| kept.categories.find_one(it)).transpose()?;
                plan.regroup(&kept.places, slot, about.map(|about| about as usize), progress)?;
                within.as_ref().map_or("Regroup everything".into(), |it| format!("Split {it}"))
            }
        };
        let sorted = Sorted { says, ..plan.finish(progress)? };
        let mut categories = kept.categories.clone();
        categories.record(&sorted);
        let places = self.places(&categories, &self.corpus().document_ids());
        Ok(preview(&kept, &Kept { categories, places, is_shown: true }, sorted))
    }
}

fn preview(before: &Kept, after: &Kept, sorted: Sorted) -> Preview {
    let (old, new) = (before.codes(), after.codes());
    let mut counts = BTreeMap::new();
    for (from, to) in
        old.of_document.iter().zip(&new.of_document).filter(|(from, to)| from.label != to.label)
    {
        *counts.entry((from.label, to.label)).or_default() += 1;
    }
    let label = |slot: Option<Slot>| slot.map_or(String::new(), |slot| new.labels[slot].clone());
    let flow = |((from, to), count)| Flow { from: label(from), to: label(to), count };
    let mut flows: Vec<Flow> = counts.into_iter().map(flow).collect();
    flows.sort_by_key(|flow| Reverse(flow.count));
    let only_in = |one: &Categories, other: &Categories| {
        let is_own = |it: &Categories, slot: Slot| {
            slot < it.entries.len() && it.standing(slot) == Some(slot) && it.main(slot) == slot
        };
        let slots = one.shown().filter(|&slot| is_own(one, slot) && !is_own(other, slot));
        slots.map(|slot| label(Some(slot))).collect()
    };
    Preview {
        added: only_in(&after.categories, &before.categories),
        removed: only_in(&before.categories, &after.categories),
        flows,
        edit: Edit::Sorted(sorted.into()),
    }
}

impl Plan<'_> {
    /// A document that would stay in its category keeps its whole place, but for the confidence.
    /// One in a new group stays there until the user has decided on that.
    fn sort_again(
        &mut self,
        places: &[Option<Place>],
        progress: Progress,
    ) -> Result<(), CurationError> {
        let (curator, categories) = (self.curator, self.before);
        let is_sortable = curator.sortable(places);
        let is_free = |place: &Place| place.by.is_guess() && !categories.is_waiting(place);
        let is_wanted = |it: &DocId| places[it.index()].as_ref().is_none_or(is_free);
        let wanted =
            self.curator.shuffled().iter().copied().filter(|it| is_wanted(it) && is_sortable(*it));
        self.sort(self.sorting(places, wanted.collect()), progress)?;
        let mut staying = Vec::new();
        for (&document, planned) in &self.places {
            let Some(place) = &places[document.index()] else { continue };
            if place.main.map(|slot| categories.id(categories.main(slot))).as_ref()
                == planned.categories.first()
            {
                let categories = place.all().map(|slot| categories.id(slot)).collect();
                staying.push((document, Planned { categories, by: place.by, ..*planned }));
            }
        }
        staying.iter().for_each(|(document, _)| _ = self.places.remove(document));
        self.sort_into_subthemes(places, progress)?;
        self.places.extend(staying);
        Ok(())
    }

    fn regroup(
        &mut self,
        places: &[Option<Place>],
        within: Option<Slot>,
        about: Option<usize>,
        progress: Progress,
    ) -> Result<(), CurationError> {
        let (categories, lineages) = (self.before, self.before.lineages());
        let is_inside =
            |slot: Slot| within.is_none_or(|top| lineages[categories.merged(slot)].contains(&top));
        let placed =
            || (0..).map(DocId).zip(places).map(|(id, it)| (id, it.clone().unwrap_or_default()));
        let scope = placed().filter(|(_, place)| within.is_none() || place.all().any(is_inside));
        let scope: Vec<DocId> = scope.map(|(document, _)| document).collect();
        let found = match within.map(|slot| &categories[slot].category.label) {
            Some(label) => self.curator.parts_of(label, &scope, about, progress)?,
            None => self.curator.themes_of(&scope, about, progress)?,
        };
        if found.nodes.len() < 2 {
            return Err(Refusal::NoGroups.into());
        }
        self.adopt(
            &found,
            &scope,
            within.map(|slot| categories.id(slot)).as_deref(),
            Origin::Theme,
        );

        let is_replaced = |slot: &Slot| {
            let (entry, category) = (&categories[*slot], &categories[*slot].category);
            let is_own = category.origin == Origin::Added && category.id != OFFERED;
            let is_live = matches!(entry.fate, Fate::Shown | Fate::Hidden);
            is_live
                && is_inside(*slot)
                && Some(*slot) != within
                && !is_own
                && category.rule.is_empty()
        };
        let mut replaced: FxHashSet<Slot> = (0..lineages.len()).filter(is_replaced).collect();
        self.keep_identities(places, &lineages, &replaced);
        self.weigh(progress)?;
        for (document, place) in placed() {
            let Some(planned) = self.places.get_mut(&document) else { continue };
            let is_free = place.by.is_guess()
                || place
                    .all()
                    .all(|slot| !is_inside(slot) || Some(categories.main(slot)) == within)
                    && within.is_some();
            if !is_free {
                // The user's word keeps its category, and a subtheme's category, in being.
                let held =
                    place.all().flat_map(|slot| [categories.merged(slot), categories.main(slot)]);
                held.for_each(|slot| _ = replaced.remove(&slot));
                if place.by != Placer::Rule {
                    self.places.remove(&document);
                }
                continue;
            }
            let new = std::mem::take(&mut planned.categories);
            let ids =
                |slot: Slot| if is_inside(slot) { new.clone() } else { vec![categories.id(slot)] };
            planned.categories = distinct(place.all().flat_map(ids).chain(new.clone()));
            if place.by == Placer::Person {
                (planned.by, planned.confidence) = (Placer::Person, Some(100));
            }
        }
        self.prune(|category| categories.slot(&category.id).is_some());
        self.dropped = replaced.into_iter().map(|slot| categories.id(slot)).collect();
        self.dropped.retain(|id| self.categories.iter().all(|category| category.id != *id));
        self.dropped.sort();
        Ok(())
    }

    /// Gives a new group that is much the same as a replaced category that one's id and words.
    fn keep_identities(
        &mut self,
        places: &[Option<Place>],
        lineages: &[Vec<Slot>],
        replaced: &FxHashSet<Slot>,
    ) {
        let before = self.before;
        let mut after = Categories::default();
        after.record(&Sorted { categories: self.categories.clone(), ..Sorted::default() });
        let new_lineages = after.lineages();
        let (mut old_sizes, mut new_sizes) = (vec![0; lineages.len()], vec![0; new_lineages.len()]);
        let mut shared = BTreeMap::<(Slot, Slot), u32>::new();
        for (document, planned) in &self.places {
            let old =
                places[document.index()].as_ref().and_then(|place| before.standing(place.main?));
            let old = old.map_or(&[][..], |slot| &lineages[slot]);
            let new = planned.categories.first().and_then(|id| after.slot(id));
            old.iter().for_each(|&old| old_sizes[old] += 1);
            for &new in new.map_or(&[][..], |slot| &new_lineages[slot]) {
                new_sizes[new] += 1;
                old.iter().for_each(|&old| *shared.entry((old, new)).or_default() += 1);
            }
        }
        let overlap = |((old, new), shared): ((Slot, Slot), u32)| {
            (shared as f32 / (old_sizes[old] + new_sizes[new] - shared) as f32, old, new)
        };
        let mut pairs: Vec<_> = shared.into_iter().map(overlap).collect();
        pairs.retain(|(overlap, old, _)| {
            *overlap >= SAME && replaced.contains(old) && before.id(*old) != OFFERED
        });
        pairs.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (mut renamed, mut taken) = (FxHashMap::default(), FxHashSet::default());
        for (_, old, new) in pairs {
            if !renamed.contains_key(&after.id(new)) && taken.insert(old) {
                renamed.insert(after.id(new), before.id(old));
                let Category { parents, profile, origin, .. } =
                    std::mem::take(&mut self.categories[new]);
                self.categories[new] =
                    Category { parents, profile, origin, ..before[old].category.clone() };
            }
        }
        let parents = self.categories.iter_mut().flat_map(|category| &mut category.parents);
        for id in parents.chain(self.places.values_mut().flat_map(|place| &mut place.categories)) {
            renamed.get(id).into_iter().for_each(|old| id.clone_from(old));
        }
    }
}
