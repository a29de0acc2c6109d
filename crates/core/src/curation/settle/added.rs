//! Places for the documents that have none: a new batch, or all of them under a new list.

use rustc_hash::{FxHashMap, FxHashSet};

use super::classes::Sorting;
use super::plan::{Plan, Planned, clear_groups};
use crate::curation::edit::count_documents;
use crate::curation::kept::{Categories, Key, Origin, Place, Slot};
use crate::curation::{Category, Curator, OFFERED, Placer, Profile, Sorted};
use crate::sorting::{self, Batch, Class, Depth};
use crate::texts::is_blank;
use crate::{BuildError, DocId, Hierarchy, Progress};

/// Fewer documents than this that fit nothing are not grouped.
const FEWEST_LEFT: usize = 12;
/// More new documents than this are a collection of their own, and are grouped as one.
const FLOOD: usize = 400;
/// A batch's groups are named against this many other documents.
const CONTEXT: usize = 1_000;

impl Curator<'_> {
    /// None if every document has a place. No document that has one is moved.
    pub(in crate::curation) fn sort_added(
        &self,
        categories: &Categories,
        places: &[Option<Place>],
        progress: Progress,
    ) -> Result<Option<Sorted>, BuildError> {
        let is_guessed = |place: &Place| place.by != Placer::Column && place.guessed.is_some();
        let is_first = !categories.places.values().any(is_guessed);
        let is_unread = |at: usize| is_first && categories.place(self.key(DocId::at(at))).is_none();
        if places.iter().all(Option::is_some) && !(0..places.len()).any(is_unread) {
            return Ok(None);
        }
        let has_place = |document: &DocId| places[document.index()].is_some();
        let (old, mut new): (Vec<DocId>, Vec<DocId>) =
            self.shuffled().iter().copied().partition(has_place);
        let says = format!("Sort {}", count_documents(new.len()));
        let inherited = self.inherit(categories, &mut new, &self.sortable(places));

        let mut plan = Plan::new(*self, categories);
        let mut sorting = plan.sorting(places, new);
        let groups = if is_first {
            Vec::new()
        } else {
            let class =
                |id: DocId| places[id.index()].as_ref()?.main.map(|it| categories.merged(it));
            let old = old.into_iter().map(|document| (document, class(document))).collect();
            plan.offer_new_subjects(old, &mut sorting, progress)?
        };
        if !sorting.task.wanted.is_empty() {
            plan.sort(sorting, progress)?;
        }
        plan.offer_the_rest(groups, is_first, progress)?;
        if is_first {
            plan.furnish(places, progress)?;
        } else {
            plan.sort_into_subthemes(places, progress)?;
        }
        plan.places.extend(inherited);
        Ok(Some(Sorted { says, automatic: true, ..plan.finish(progress)? }))
    }

    /// Non-answers such as "n/a" stay apart, unless the user has a category for them.
    pub(super) fn sortable(&self, places: &[Option<Place>]) -> impl Fn(DocId) -> bool {
        // A stray one among a category's answers does not make it such a category.
        let mut leads = FxHashMap::<Slot, isize>::default();
        for (document, place) in (0..).map(DocId).zip(places) {
            if let Some(slot) = place.as_ref().filter(|it| !it.by.is_guess()).and_then(|it| it.main)
            {
                *leads.entry(slot).or_default() +=
                    if is_blank(self.corpus(), document) { 1 } else { -1 };
            }
        }
        let takes_blanks = leads.values().any(|&lead| lead > 0);
        move |document| match takes_blanks {
            true => self.corpus().length(document) > 0,
            false => !is_blank(self.corpus(), document),
        }
    }

    /// A document goes where its copy is, and a non-answer nowhere. If that copy is gone, it is the
    /// same document under a new id, and a person's word on it still holds.
    fn inherit(
        &self,
        categories: &Categories,
        new: &mut Vec<DocId>,
        is_sortable: &dyn Fn(DocId) -> bool,
    ) -> Vec<(DocId, Planned)> {
        let present: FxHashSet<Key> = self.shuffled().iter().map(|&it| self.key(it)).collect();
        let wanted: FxHashSet<u64> = new.iter().map(|&it| self.key(it).content()).collect();
        let mut copies = FxHashMap::<u64, Vec<(bool, Placer, Key)>>::default();
        for &key in categories.places.keys().filter(|key| wanted.contains(&key.content())) {
            let copy = categories.place(key).map(|place| (!present.contains(&key), place.by, key));
            copies.entry(key.content()).or_default().extend(copy);
        }
        copies.values_mut().for_each(|copies| copies.sort_unstable());
        let mut inherited = Vec::new();
        new.retain(|&document| {
            let copies = copies.get_mut(&self.key(document).content());
            let Some(copies) = copies.filter(|copies| !copies.is_empty()) else {
                let nowhere = Planned { by: Placer::Sorting, ..Planned::default() };
                let has_words = is_sortable(document);
                inherited.extend((!has_words).then_some((document, nowhere)));
                return has_words;
            };
            let last = copies.len() - 1;
            let (is_gone, by, key) = if copies[last].0 { copies[last] } else { copies[0] };
            if is_gone && last > 0 {
                copies.pop();
            } else {
                copies[last].0 = false;
            }
            let place = &categories.places[&key];
            inherited.push((
                document,
                Planned {
                    categories: place.all().map(|slot| categories.id(slot)).collect(),
                    by: if is_gone || by.is_guess() { by } else { Placer::Sorting },
                    confidence: Some(if is_gone {
                        place.confidence
                    } else {
                        place.confidence.min(99)
                    }),
                },
            ));
            false
        });
        inherited
    }
}

impl Plan<'_> {
    /// Adds a class for each subject that the old documents lack, and gives their ids.
    fn offer_new_subjects(
        &mut self,
        old: Vec<(DocId, Option<usize>)>,
        sorting: &mut Sorting,
        progress: Progress,
    ) -> Result<Vec<String>, BuildError> {
        let (reader, task) = (self.curator.reader(), &mut sorting.task);
        let key = (Batch { old, new: task.wanted.clone() }, reader.meanings.is_some());
        let find = || sorting::new_groups(reader, &key.0, progress);
        let groups = self.curator.memory.new_groups.try_get(&key, find)?;
        let grouped: FxHashSet<DocId> = groups.iter().flatten().copied().collect();
        task.wanted.retain(|document| !grouped.contains(document));
        let mut ids = Vec::new();
        for group in groups.iter() {
            // No category's id has a line break, and these are replaced before they are stored.
            let id = format!("\n{}", ids.len());
            let place = Planned { categories: vec![id.clone()], ..Planned::default() };
            self.places.extend(group.iter().map(|&document| (document, place.clone())));
            task.known.extend(group.iter().map(|&document| (document, task.classes.len())));
            task.classes.push(Class::default());
            sorting.ids.push(id.clone());
            ids.push(id);
        }
        Ok(ids)
    }

    /// Names the new subjects, and groups what fits nothing.
    fn offer_the_rest(
        &mut self,
        groups: Vec<String>,
        is_first: bool,
        progress: Progress,
    ) -> Result<(), BuildError> {
        let (curator, mut members) = (self.curator, self.members());
        let groups: Vec<Vec<DocId>> = groups.iter().filter_map(|id| members.remove(id)).collect();
        let fits_nothing = self.places.iter().filter(|(_, place)| place.categories.is_empty());
        let left: Vec<DocId> = fits_nothing.map(|(&document, _)| document).collect();
        if groups.is_empty() && left.len() < FEWEST_LEFT {
            return Ok(());
        }
        let mut unplaced = [groups.concat(), left.clone()].concat();
        unplaced.sort_unstable();
        let found = if unplaced.len() - left.len() > FLOOD || left.len() > FLOOD {
            curator.themes_of(&unplaced, None, progress)?
        } else {
            let context =
                curator.shuffled().iter().take(if is_first { usize::MAX } else { CONTEXT });
            let namer =
                curator.namer(self.places.keys().chain(context).copied().collect(), progress)?;
            let label = |slot| self.before[slot].category.label.clone();
            let mut taken: Vec<String> = self.before.shown().map(label).collect();
            let mut nodes = namer.themes(&groups, &namer.scope, &taken, true);
            if left.len() >= FEWEST_LEFT {
                taken.extend(nodes.iter().map(|node| node.label.clone()));
                nodes.extend(clear_groups(&namer, &left, &namer.scope, &taken));
            }
            Hierarchy { nodes, ..Hierarchy::default() }
        };
        let label = if is_first { "Not in your list" } else { "New in this batch" }.into();
        let (id, origin) = (OFFERED.into(), Origin::Added);
        self.categories.push(Category { id, label, origin, ..Category::default() });
        unplaced.iter().for_each(|document| _ = self.places.remove(document));
        self.adopt(&found, &unplaced, Some(OFFERED), Origin::Theme);
        for place in self.places.values_mut().filter(|place| place.categories == [OFFERED]) {
            *place = Planned { by: Placer::Sorting, ..Planned::default() };
        }
        self.prune(|_| false);
        self.weigh(progress)
    }

    /// After a list's first sorting: what each category's documents are like, and its subthemes.
    fn furnish(&mut self, places: &[Option<Place>], progress: Progress) -> Result<(), BuildError> {
        let (curator, categories) = (self.curator, self.before);
        for (document, place) in (0..).map(DocId).zip(places) {
            if let Some(Place { main: Some(slot), by: Placer::Column, .. }) = *place {
                let (categories, by) = (vec![categories.id(slot)], Placer::Sorting);
                self.places.insert(document, Planned { categories, by, confidence: Some(99) });
            }
        }
        let (children, lineages) = (categories.children(), categories.lineages());
        let mut sets: Vec<(String, Vec<DocId>)> = self.members().into_iter().collect();
        sets.retain(|(id, _)| categories.slot(id).is_some_and(|slot| children[slot].is_empty()));
        let class_of = |&document: &DocId| {
            let id = self.places.get(&document)?.categories.first()?;
            Some((document, sets.binary_search_by_key(&id, |(id, _)| id).ok()?))
        };
        let known: Vec<(DocId, usize)> = curator.shuffled().iter().filter_map(class_of).collect();
        let above = vec![Vec::new(); sets.len()];
        let found = sorting::agreement(curator.reader(), &known, &above, Depth::SHORT, progress)?;
        let namer = curator.namer(curator.corpus().document_ids(), progress)?;
        for ((id, documents), likeness) in sets.iter().zip(found.likenesses) {
            let Some(slot) = categories.slot(id).filter(|_| !likeness.words.is_empty()) else {
                continue;
            };
            let label = |&slot: &Slot| categories[slot].category.label.clone();
            let labels: Vec<String> = lineages[slot].iter().map(label).collect();
            let profile = curator.profile(&labels[0], &namer.described(documents));
            self.profiles.push((id.clone(), Profile { likeness, ..profile }));
            self.find_subthemes(&namer, id, &labels, documents);
        }
        for slot in categories.shown().filter(|&slot| !children[slot].is_empty()) {
            let is_inside = |id| categories.slot(id).is_some_and(|it| lineages[it].contains(&slot));
            let inside = sets.iter().filter(|(id, _)| is_inside(id)).flat_map(|(_, own)| own);
            let theme = namer.described(&Vec::from_iter(inside.copied()));
            let Category { id, label, profile, .. } = &categories[slot].category;
            self.profiles
                .extend(profile.is_empty().then(|| (id.clone(), curator.profile(label, &theme))));
        }
        Ok(())
    }
}
