//! Edits of format version 1, which knew a theme by its name, its size and a sample of it.
//!
//! The sample is the theme's lowest hashes, so it also tells of many documents that they were not
//! in the theme. The rest are sorted, up to the theme's size. What no edited theme takes is grouped
//! afresh, and from then on everything is kept.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::plan::Plan;
use crate::curation::concept::unused;
use crate::curation::fingerprint::{Sample, hash};
use crate::curation::kept::{Categories, Origin};
use crate::curation::sets::without;
use crate::curation::{Category, Concept, Curator, Edit, Fingerprint, Sorted};
use crate::sorting::{self, Class, Task};
use crate::{BuildError, DocId, Progress, parallel};

/// A theme that has this share of another's documents contains it.
const CONTAINS: f32 = 0.8;
const BALANCING_ROUNDS: usize = 60;

struct Theme {
    id: String,
    label: String,
    print: Fingerprint,
    parent: Option<usize>,
    /// Ascending, once it has been carved out of its parent.
    documents: Vec<DocId>,
}

impl Theme {
    fn size(&self) -> u32 {
        self.print.inside.size
    }

    /// Its own size, then its parent's, and so on to the whole collection's.
    fn sizes(&self) -> Vec<u64> {
        let rings = [&self.print.inside].into_iter().chain(&self.print.around);
        let widen = |sum: &mut u64, ring: &Sample| {
            *sum += u64::from(ring.size);
            Some(*sum)
        };
        rings.scan(0, widen).collect()
    }

    fn is_inside(&self, other: &Self) -> bool {
        let share = share_in(&self.print.inside, &other.print.inside);
        let by_size = || self.sizes().ends_with(&other.sizes());
        self.size() < other.size() && share.map_or_else(by_size, |share| share >= CONTAINS)
    }
}

/// The share of one set's documents that the other had, of those that its sample can tell of.
fn share_in(one: &Sample, other: &Sample) -> Option<f32> {
    let told: Vec<bool> = one.hashes.iter().filter_map(|&hash| other.had(hash)).collect();
    (!told.is_empty()).then(|| told.iter().filter(|&&had| had).count() as f32 / told.len() as f32)
}

struct Migration<'a> {
    curator: Curator<'a>,
    /// By document.
    hashes: Vec<u32>,
    themes: Vec<Theme>,
}

impl Curator<'_> {
    /// Makes `edits` name the categories that it gives. None if they know none of the documents.
    pub(in crate::curation) fn migrate(
        &self,
        edits: &mut [Edit],
        progress: Progress,
    ) -> Result<Option<Sorted>, BuildError> {
        let mut concepts: Vec<&mut Concept> =
            edits.iter_mut().flat_map(Edit::concepts_mut).collect();
        if concepts.iter().all(|concept| concept.fingerprint.is_none()) {
            return Ok(None);
        }
        let documents = self.corpus().documents();
        let hashes = parallel::map(documents.len(), |at| hash(&documents[at]));
        let mut present = hashes.clone();
        present.sort_unstable();
        let is_present = |print: &Fingerprint| {
            print.inside.hashes.iter().any(|it| present.binary_search(it).is_ok())
        };
        concepts.retain(|concept| concept.fingerprint.as_deref().is_some_and(is_present));
        if concepts.is_empty() {
            return Ok(None);
        }
        let mut migration = Migration { curator: *self, hashes, themes: Vec::new() };
        let mut terms = Vec::new();
        for concept in concepts {
            let print = *concept.fingerprint.take().unwrap_or_default();
            if print.term.is_empty() {
                concept.key = migration.theme_for(concept, print);
            } else {
                terms.push((concept, print));
            }
        }
        let before = Categories::default();
        let plan = migration.plan(&before, progress)?;
        for (concept, print) in terms {
            let inside = migration.home_of(&plan, &print).map_or(String::new(), |id| id + "/");
            concept.key = inside + &print.term;
        }
        let (says, method) =
            ("Keep the themes of an earlier release".into(), self.of_whole().method);
        let sorted =
            Sorted { says, automatic: true, method: Some(method), ..plan.finish(progress)? };
        Ok(Some(sorted).filter(|sorted| !sorted.categories.is_empty()))
    }
}

impl<'a> Migration<'a> {
    /// The id of the theme that a concept names. Edits from different days may name one twice.
    fn theme_for(&mut self, concept: &Concept, print: Fingerprint) -> String {
        let is_same = |theme: &&Theme| {
            let least = if theme.id == concept.key { 0.5 } else { CONTAINS };
            let (one, other) = (&theme.print.inside, &print.inside);
            [share_in(one, other), share_in(other, one)]
                .iter()
                .all(|share| share.unwrap_or(0.0) >= least)
                && (theme.print.around.len() == print.around.len() || theme.id == concept.key)
        };
        if let Some(theme) = self.themes.iter().find(is_same) {
            return theme.id.clone();
        }
        let id = unused(&concept.key, |id| self.themes.iter().any(|theme| theme.id == id));
        let label = concept.label.clone();
        self.themes.push(Theme {
            id: id.clone(),
            label,
            print,
            parent: None,
            documents: Vec::new(),
        });
        id
    }

    fn plan(&mut self, before: &'a Categories, progress: Progress) -> Result<Plan<'a>, BuildError> {
        self.themes.sort_by_key(|theme| Reverse(theme.size()));
        for at in 0..self.themes.len() {
            self.themes[at].parent =
                (0..at).rfind(|&other| self.themes[at].is_inside(&self.themes[other]));
        }
        let all = self.curator.corpus().document_ids();
        self.carve(None, &all, progress)?;
        for at in 0..self.themes.len() {
            self.carve(Some(at), &self.themes[at].documents.clone(), progress)?;
        }

        let (mut plan, namer) =
            (Plan::new(self.curator, before), self.curator.namer(all, progress)?);
        for theme in &self.themes {
            plan.categories.push(Category {
                id: theme.id.clone(),
                label: theme.label.clone(),
                parents: Vec::from_iter(theme.parent.map(|parent| self.themes[parent].id.clone())),
                origin: Origin::Theme,
                profile: self.curator.profile(&theme.label, &namer.described(&theme.documents)),
                ..Category::default()
            });
        }
        let tops = self.themes.iter().filter(|theme| theme.print.around.len() <= 1);
        let rest = tops.fold(namer.scope.clone(), |rest, theme| without(&rest, &theme.documents));
        if !rest.is_empty() {
            let (Curator { builder, tables, .. }, settings) =
                (self.curator, self.curator.of_whole());
            plan.adopt(
                &builder.build(&rest, &settings, tables, progress)?.hierarchy,
                &rest,
                None,
                Origin::Theme,
            );
        }
        // The fresh themes may become parents of the edited ones, and so come first.
        plan.categories.rotate_left(self.themes.len());
        for (at, theme) in (plan.categories.len() - self.themes.len()..).zip(&self.themes) {
            if theme.parent.is_none() && theme.print.around.len() > 1 {
                // Its parent was never edited, so it goes under the fresh theme that has its documents.
                let parent = holders(&plan, &theme.documents).into_iter().next();
                plan.categories[at].parents.extend(parent);
            }
            for &document in &theme.documents {
                let place = plan.places.entry(document).or_default();
                let stays =
                    |id: &String| self.themes.iter().any(|it| it.id == *id && !theme.is_inside(it));
                place.categories.retain(stays);
                place.categories.push(theme.id.clone());
            }
        }
        plan.prune(|category| self.themes.iter().any(|theme| theme.id == category.id));
        plan.weigh(progress)?;
        let members = plan.members();
        for Theme { id, label, .. } in &self.themes {
            members
                .get(id)
                .inspect(|own| plan.find_subthemes(&namer, id, std::slice::from_ref(label), own));
        }
        Ok(plan)
    }

    /// Shares out `scope` among the themes that stand directly under `parent`, and a rest.
    fn carve(
        &mut self,
        parent: Option<usize>,
        scope: &[DocId],
        progress: Progress,
    ) -> Result<(), BuildError> {
        let siblings: Vec<usize> =
            (0..self.themes.len()).filter(|&at| self.themes[at].parent == parent).collect();
        let Some(&first) = siblings.first() else { return Ok(()) };
        let was = parent.map_or_else(
            || self.themes[first].sizes().pop().unwrap_or(0),
            |at| self.themes[at].size().into(),
        );
        let mut shares: Vec<f32> =
            siblings.iter().map(|&at| self.themes[at].size() as f32 / was.max(1) as f32).collect();
        let rest = 1.0 - shares.iter().sum::<f32>();
        shares.extend((rest > 0.02).then_some(rest));

        // Those themes were found by words, so words find them again best.
        let mut task = Task { is_listed: true, ..Task::default() };
        task.classes.resize(shares.len(), Class::default());
        let mut excluded = Vec::new();
        for &document in self.curator.shuffled().iter().filter(|it| scope.binary_search(it).is_ok())
        {
            let had: Vec<Option<bool>> =
                siblings.iter().map(|&at| self.had(at, document)).collect();
            let holders: Vec<usize> =
                (0..had.len()).filter(|&class| had[class] == Some(true)).collect();
            holders.iter().for_each(|&class| self.themes[siblings[class]].documents.push(document));
            if let Some(&class) = holders.last() {
                task.known.push((document, class));
            } else if had.iter().all(Option::is_some)
                && shares.len() > had.len()
                && scope.len() as u64 <= was
            {
                task.known.push((document, had.len()));
            } else {
                task.wanted.push(document);
                excluded.push(had);
            }
        }
        let total: f32 = shares.iter().sum();
        let mut room: Vec<f32> =
            shares.iter().map(|share| share / total * scope.len() as f32).collect();
        task.known.iter().for_each(|&(_, class)| room[class] -= 1.0);
        // Where documents have come since, those that no sample has are still mostly of the rest.
        if shares.len() > siblings.len() {
            let outside = task
                .wanted
                .iter()
                .zip(&excluded)
                .filter(|(_, had)| had.iter().all(Option::is_some));
            task.known.extend(outside.map(|(&document, _)| (document, siblings.len())));
        }
        if !task.wanted.is_empty() {
            let mut odds = sorting::odds(self.curator.reader(), &task, progress)?;
            let newness = libm::logf((1.0 - was as f32 / scope.len() as f32).max(1e-9));
            for (odds, had) in odds.iter_mut().zip(&excluded) {
                odds.iter_mut()
                    .zip(had)
                    .for_each(|(odds, had)| *odds += had.map_or(0.0, |_| newness));
            }
            for (&document, class) in task.wanted.iter().zip(balanced(&odds, &room)) {
                siblings
                    .get(class)
                    .into_iter()
                    .for_each(|&at| self.themes[at].documents.push(document));
            }
        }
        siblings.into_iter().for_each(|at| self.themes[at].documents.sort_unstable());
        Ok(())
    }

    /// What the samples of a theme, and of the edited ones under it, tell of a document.
    fn had(&self, theme: usize, document: DocId) -> Option<bool> {
        let mut children =
            (theme + 1..self.themes.len()).filter(|&at| self.themes[at].parent == Some(theme));
        let below = children.any(|child| self.had(child, document) == Some(true));
        below
            .then_some(true)
            .or_else(|| self.themes[theme].print.inside.had(self.hashes[document.index()]))
    }

    /// The finest category that has most of a term's sample.
    fn home_of(&self, plan: &Plan, print: &Fingerprint) -> Option<String> {
        let is_sampled = |it: &&DocId| print.inside.had(self.hashes[it.index()]) == Some(true);
        let sampled: Vec<DocId> = plan.places.keys().filter(is_sampled).copied().collect();
        holders(plan, &sampled).pop()
    }
}

/// The categories that have more than half of some documents, the broadest first.
fn holders(plan: &Plan, documents: &[DocId]) -> Vec<String> {
    let mut counts = FxHashMap::<&String, usize>::default();
    for id in documents.iter().filter_map(|document| plan.places.get(document)?.categories.first())
    {
        *counts.entry(id).or_default() += 1;
    }
    for category in plan.categories.iter().rev() {
        let count = counts.get(&category.id).copied().unwrap_or(0);
        category
            .parents
            .first()
            .into_iter()
            .for_each(|parent| *counts.entry(parent).or_default() += count);
    }
    let ids = plan.categories.iter().map(|category| &category.id);
    ids.filter(|id| counts.get(id).is_some_and(|count| 2 * count > documents.len()))
        .cloned()
        .collect()
}

/// Each document's likeliest class, once the classes' odds are shifted so that each has about the
/// number that it has room for.
fn balanced(odds: &[Vec<f32>], room: &[f32]) -> Vec<usize> {
    let mut shifts = vec![0.0; room.len()];
    let shifted = |odds: &Vec<f32>, shifts: &[f32]| -> Vec<f32> {
        odds.iter().zip(shifts).map(|(a, b)| a + b).collect()
    };
    for _ in 0..BALANCING_ROUNDS {
        let mut sizes = vec![0.1; room.len()];
        for odds in odds {
            let chances = sorting::chances(&shifted(odds, &shifts), 1.0);
            sizes.iter_mut().zip(chances).for_each(|(size, chance)| *size += chance);
        }
        for ((shift, size), room) in shifts.iter_mut().zip(sizes).zip(room) {
            *shift += libm::logf((room.max(0.0) + 0.1) / size).clamp(-0.25, 0.25);
        }
    }
    odds.iter().map(|odds| sorting::top(&shifted(odds, &shifts))).collect()
}
