//! What a person who checks the documents' places is shown.

use std::collections::BTreeMap;

use super::kept::{Place, Slot};
use super::settle::{is_guest, own_documents};
use super::{Code, Codes, Curator, Kept, Placer};
use crate::sorting::{self, Class, Depth, Resemblance, Task};
use crate::{BuildError, DocId, Hierarchy, NodeId, Progress};

/// How many documents are offered to follow a correction, and how many are considered.
const MOST_SIMILAR: usize = 20;
const CANDIDATES: usize = 4_000;
/// How many documents stand for a category.
const STANDING_FOR: usize = 30;
/// Other names are sought for this many of a category's documents, among this many of all.
const NAMED_FROM: [usize; 2] = [200, 800];

impl Kept {
    fn guess(&self, document: DocId) -> Option<&Place> {
        self.places[document.index()].as_ref().filter(|place| place.by.is_guess())
    }

    fn main(&self, document: DocId) -> Option<Slot> {
        let slot = self.places[document.index()].as_ref()?.main?;
        self.categories.standing(slot).map(|slot| self.categories.main(slot))
    }

    /// Those of `documents` whose place is a guess, the least sure first. Those that fit nothing
    /// come last, since they can be seen together under the remainder or in their new groups.
    pub fn doubtful(&self, documents: &[DocId]) -> Vec<DocId> {
        let slots = 0..self.categories.entries.len();
        let is_offered: Vec<bool> = slots.map(|slot| self.categories.is_offered(slot)).collect();
        let fits_nothing = |id: DocId| self.main(id).is_none_or(|slot| is_offered[slot]);
        let rank = |&id: &DocId| self.guess(id).map(|it| (fits_nothing(id), it.confidence, id));
        let mut ranks: Vec<_> = documents.iter().filter_map(rank).collect();
        ranks.sort_unstable();
        ranks.into_iter().map(|(_, _, document)| document).collect()
    }
}

impl Curator<'_> {
    /// The documents (ascending) in a random order, which stays as others come and go.
    pub fn in_random_order(&self, documents: &[DocId]) -> Vec<DocId> {
        self.shuffled().iter().copied().filter(|it| documents.binary_search(it).is_ok()).collect()
    }

    /// The documents whose place is a guess, in a random order that stays as they are checked.
    pub fn sample(&self, kept: &Kept) -> Vec<DocId> {
        self.shuffled().iter().copied().filter(|&document| kept.guess(document).is_some()).collect()
    }

    /// Guesses that are like the documents that were just `moved` to a category, or with none,
    /// like that category. The most alike come first.
    pub fn similar(
        &self,
        kept: &Kept,
        moved: &[DocId],
        category: &str,
        progress: Progress,
    ) -> Result<Vec<DocId>, BuildError> {
        let categories = &kept.categories;
        let Some(slot) = categories.slot(category).map(|slot| categories.main(slot)) else {
            return Ok(Vec::new());
        };
        let left = |document: &DocId| kept.places[document.index()].as_ref()?.guessed;
        let left: Vec<_> =
            moved.iter().map(|it| left(it).map(|slot| categories.main(slot))).collect();
        let is_inside: Vec<bool> =
            categories.lineages().iter().map(|it| it.contains(&slot)).collect();
        let is_there = |document: &DocId| kept.main(*document).is_some_and(|main| is_inside[main]);
        let (mut target, mut others): (Vec<DocId>, Vec<DocId>) =
            self.shuffled().iter().copied().partition(is_there);
        target.truncate(STANDING_FOR);
        others.retain(|&document| kept.guess(document).is_some());
        if others.len() > CANDIDATES {
            // The same mistake is likeliest where this one was made.
            others.sort_by_cached_key(|&document| !left.contains(&kept.main(document)));
            others.truncate(CANDIDATES);
        }
        let mut candidates = BTreeMap::<Option<Slot>, Vec<DocId>>::new();
        others.into_iter().for_each(|it| candidates.entry(kept.main(it)).or_default().push(it));
        let category = &categories[slot].category;
        let asked = Resemblance {
            moved: &moved[..moved.len().min(STANDING_FOR)],
            name: &format!("{} {}", category.label, category.definition),
            target: &target,
            candidates: &candidates.into_values().collect::<Vec<_>>(),
        };
        sorting::similar(self.reader(), &asked, MOST_SIMILAR, progress)
    }

    /// For each document, the ids of the `most` categories that it is likeliest to belong in.
    pub fn alternatives(
        &self,
        kept: &Kept,
        documents: &[DocId],
        most: usize,
        progress: Progress,
    ) -> Result<Vec<Vec<String>>, BuildError> {
        let mut members = BTreeMap::<Slot, Vec<DocId>>::new();
        for &document in self.shuffled().iter().filter(|it| !documents.contains(it)) {
            let own = kept.main(document).map(|slot| members.entry(slot).or_default());
            own.filter(|own| own.len() < STANDING_FOR)
                .into_iter()
                .for_each(|own| own.push(document));
        }
        members.retain(|&slot, _| !kept.categories.is_offered(slot));
        let category = |slot: &Slot| &kept.categories[*slot].category;
        let class = |slot| Class { names: vec![category(slot).label.clone()], ..Class::default() };
        let known =
            members.values().zip(0..).flat_map(|(own, at)| own.iter().map(move |&it| (it, at)));
        let task = Task {
            classes: members.keys().map(class).collect(),
            known: known.collect(),
            wanted: documents.to_vec(),
            ..Task::default()
        };
        let ids: Vec<&String> = members.keys().map(|slot| &category(slot).id).collect();
        let nearest = sorting::nearest(self.reader(), &task, most, progress)?;
        Ok(nearest
            .into_iter()
            .map(|classes| classes.into_iter().map(|at| ids[at].clone()).collect())
            .collect())
    }

    /// At most `most` names for these documents (ascending), apart from those that are `taken`.
    pub fn other_names(
        &self,
        documents: &[DocId],
        taken: &[String],
        most: usize,
        progress: Progress,
    ) -> Result<Vec<String>, BuildError> {
        let mut own = self.in_random_order(documents);
        own.truncate(NAMED_FROM[0]);
        let scope = self.shuffled().iter().take(NAMED_FROM[1]).chain(&own).copied().collect();
        Ok(self.namer(scope, progress)?.labels(documents, taken, most))
    }

    /// Each document's finest theme, where no categories are kept. Its confidence is the chance
    /// that the other documents would put it there.
    pub fn codes(&self, hierarchy: &Hierarchy, progress: Progress) -> Result<Codes, BuildError> {
        let themes = own_documents(hierarchy);
        let mut of_document = vec![Code::default(); self.corpus().documents().len()];
        for (at, (theme, own)) in themes.iter().enumerate() {
            for &document in own {
                let label = &mut of_document[document.index()].label;
                if label.is_none() || !is_guest(hierarchy, *theme, document) {
                    *label = Some(at);
                }
            }
        }
        let labelled = |&document: &DocId| Some((document, of_document[document.index()].label?));
        let known: Vec<(DocId, usize)> = self.shuffled().iter().filter_map(labelled).collect();
        let above = |(own, _): &(NodeId, _)| {
            let is_above =
                |at: &usize| themes[*at].0 != *own && hierarchy.is_under(*own, themes[*at].0);
            (0..themes.len()).filter(is_above).collect()
        };
        let above: Vec<Vec<usize>> = themes.iter().map(above).collect();
        let found = sorting::agreement(self.reader(), &known, &above, Depth::Light, progress)?;
        for (&(document, at), chance) in known.iter().zip(found.chances) {
            let confidence = (chance * 100.0) as u8;
            of_document[document.index()] =
                Code { label: Some(at), confidence, by: Placer::Grouping };
        }
        let labels = themes.iter().map(|(id, _)| hierarchy.node(*id).label.clone()).collect();
        Ok(Codes { labels, of_document })
    }
}
