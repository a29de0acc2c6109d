//! New categories and places while they are being worked out.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{is_guest, own_documents};
use crate::curation::kept::{Categories, Origin, Placing};
use crate::curation::{Category, Curator, Placer, Profile, Sorted};
use crate::sorting::{Depth, agreement};
use crate::{BuildError, DocId, Hierarchy, Progress, Settings};

/// A category needs this many documents for subthemes to be looked for in it.
const ROOM_FOR_SUBTHEMES: usize = 80;
/// Each category takes its own round of encoding, so with more categories or documents than this
/// the subthemes are found by words.
const MOST_BY_MEANING: (usize, usize) = (16, 5_000);

pub(super) struct Plan<'a> {
    pub curator: Curator<'a>,
    pub before: &'a Categories,
    /// Each after its parents.
    pub categories: Vec<Category>,
    pub places: BTreeMap<DocId, Planned>,
    pub dropped: Vec<String>,
    pub profiles: Vec<(String, Profile)>,
}

#[derive(Clone, Default)]
pub(super) struct Planned {
    /// Ids, the main one first.
    pub categories: Vec<String>,
    pub by: Placer,
    /// In percent. If none is given, it is how well the document agrees with its category's others.
    pub confidence: Option<u8>,
}

pub(super) fn percent(chance: f32) -> u8 {
    (chance * 100.0) as u8
}

impl<'a> Plan<'a> {
    pub fn new(curator: Curator<'a>, before: &'a Categories) -> Self {
        let (categories, dropped, profiles) = Default::default();
        Self { curator, before, categories, places: BTreeMap::new(), dropped, profiles }
    }

    /// Adds a category under an id like its own that is free, and gives that id.
    pub fn add(&mut self, category: Category) -> String {
        let id = self.before.new_id(&category.id, &self.categories);
        self.categories.push(Category { id: id.clone(), ..category });
        id
    }

    /// Makes a hierarchy's themes categories, under `parent`, and puts `documents` in them.
    pub fn adopt(
        &mut self,
        found: &Hierarchy,
        documents: &[DocId],
        parent: Option<&str>,
        origin: Origin,
    ) {
        let corpus = self.curator.corpus();
        let (mut ids, mut homes) =
            (FxHashMap::default(), FxHashMap::<DocId, Vec<String>>::default());
        for (theme, own) in own_documents(found) {
            let node = found.node(theme);
            let mut parents: Vec<String> =
                node.parents.iter().filter_map(|it| ids.get(&it.parent).cloned()).collect();
            parents.extend(parent.filter(|_| parents.is_empty()).map(String::from));
            let terms = node.terms.iter().map(|&term| corpus.term(term).key.clone()).collect();
            let id = self.add(Category {
                id: node.key.clone(),
                label: node.label.clone(),
                parents,
                aliases: node.aliases.clone(),
                origin,
                profile: Profile { keywords: node.keywords.clone(), terms, ..Profile::default() },
                ..Category::default()
            });
            for document in own {
                let home = homes.entry(document).or_default();
                let at = if is_guest(found, theme, document) { home.len() } else { 0 };
                home.insert(at, id.clone());
            }
            ids.insert(theme, id);
        }
        for document in documents {
            let place = self.places.entry(*document).or_default();
            let others = place.categories.iter().filter(|id| Some(id.as_str()) != parent).cloned();
            let home = homes.remove(document).unwrap_or(Vec::from_iter(parent.map(String::from)));
            place.categories = home.into_iter().chain(others).collect();
        }
    }

    /// By category: the documents (ascending) whose main place it is to be.
    pub fn members(&self) -> BTreeMap<String, Vec<DocId>> {
        let mut members = BTreeMap::<&String, Vec<DocId>>::new();
        for (&document, place) in &self.places {
            place
                .categories
                .first()
                .into_iter()
                .for_each(|id| members.entry(id).or_default().push(document));
        }
        members.into_iter().map(|(id, documents)| (id.clone(), documents)).collect()
    }

    /// Looks for subthemes in each of these categories.
    pub fn find_subthemes(
        &mut self,
        sets: &[(String, Vec<DocId>)],
        progress: Progress,
    ) -> Result<(), BuildError> {
        let large = sets.iter().filter(|(_, it)| it.len() >= ROOM_FOR_SUBTHEMES);
        let (count, size) =
            (large.clone().count(), large.clone().map(|it| it.1.len()).sum::<usize>());
        let meaning = self.curator.settings.meaning
            && count <= MOST_BY_MEANING.0
            && size <= MOST_BY_MEANING.1;
        let settings = Settings { meaning, ..self.curator.settings.clone() };
        let (curator, mut lacking) = (Curator { settings: &settings, ..self.curator }, Vec::new());
        for (id, documents) in large {
            match curator.themes_of(documents, None, progress) {
                Ok(found) => self.adopt(&found, documents, Some(id), Origin::Subtheme),
                // One round of encoding serves all the categories.
                Err(BuildError::NeedsVectors(texts)) => lacking.extend(texts),
                Err(error) => return Err(error),
            }
        }
        lacking.sort_unstable();
        lacking.dedup();
        if lacking.is_empty() { Ok(()) } else { Err(BuildError::NeedsVectors(lacking)) }
    }

    /// Gives a confidence to every place that lacks one, and a likeness to those places' categories.
    pub fn weigh(&mut self, progress: Progress) -> Result<(), BuildError> {
        let mut classes = FxHashMap::<String, usize>::default();
        let class_of = |&document: &DocId| {
            let place = self.places.get(&document).filter(|place| place.confidence.is_none())?;
            let next = classes.len();
            Some((document, *classes.entry(place.categories.first()?.clone()).or_insert(next)))
        };
        let known: Vec<(DocId, usize)> =
            self.curator.shuffled().iter().filter_map(class_of).collect();
        if known.is_empty() {
            return Ok(());
        }
        let found =
            agreement(self.curator.reader(), &known, classes.len(), Depth::Light, progress)?;
        for ((document, _), chance) in known.iter().zip(found.chances) {
            self.places.entry(*document).or_default().confidence = Some(percent(chance));
        }
        for category in &mut self.categories {
            if let Some(&class) = classes.get(&category.id) {
                category.profile.likeness = found.likenesses[class].clone();
            }
        }
        Ok(())
    }

    /// Leaves out the new categories that no document has come to.
    pub fn prune(&mut self, stays: impl Fn(&Category) -> bool) {
        let mut used: FxHashSet<String> =
            self.places.values().flat_map(|it| &it.categories).cloned().collect();
        for category in self.categories.iter().rev() {
            if used.contains(&category.id) || stays(category) {
                used.extend(category.parents.iter().chain([&category.id]).cloned());
            }
        }
        self.categories.retain(|category| used.contains(&category.id));
    }

    pub fn finish(mut self, progress: Progress) -> Result<Sorted, BuildError> {
        self.weigh(progress)?;
        let Self { curator, categories, places, dropped, profiles, .. } = self;
        let mut placing = Placing::default();
        for (document, Planned { categories, by, confidence }) in places {
            placing.put(curator.key(document), categories, by, confidence.unwrap_or(0));
        }
        Ok(Sorted { dropped, categories, profiles, places: placing.finish(), ..Sorted::default() })
    }
}
