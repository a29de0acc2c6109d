//! New categories and places while they are being worked out.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::finding::usual_parts;
use super::naming::Namer;
use super::{is_guest, own_documents};
use crate::curation::kept::{Categories, Origin, Placing, Slot};
use crate::curation::{Category, Curator, Placer, Profile, Sorted};
use crate::overview::spanning_terms;
use crate::sorting::{Depth, agreement};
use crate::{BuildError, DocId, Hierarchy, Node, Progress};

/// A category needs this many documents for subthemes to be looked for in it.
const ROOM_FOR_SUBTHEMES: usize = 80;
/// A group that nobody asked for is found from this many of the sample's documents on average, and
/// has this many documents at least.
const SAMPLED_PER_GROUP: usize = 10;
const FEWEST_IN_GROUP: usize = 5;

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
        let (mut ids, mut homes) =
            (FxHashMap::default(), FxHashMap::<DocId, Vec<String>>::default());
        for (theme, own) in own_documents(found) {
            let node = found.node(theme);
            let mut parents: Vec<String> =
                node.parents.iter().filter_map(|it| ids.get(&it.parent).cloned()).collect();
            parents.extend(parent.filter(|_| parents.is_empty()).map(String::from));
            let key = |term| self.curator.corpus().term(term).key.clone();
            let spanning = spanning_terms(found, theme).map(key).collect();
            let id = self.add(Category {
                id: node.key.clone(),
                label: node.label.clone(),
                parents,
                aliases: node.aliases.clone(),
                origin,
                profile: Profile { spanning, ..self.curator.profile(&node.label, node) },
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

    /// Looks for subthemes in the category with this id, by other names than those `above` them.
    pub fn find_subthemes(
        &mut self,
        namer: &Namer,
        id: &str,
        above: &[String],
        documents: &[DocId],
    ) {
        if documents.len() >= ROOM_FOR_SUBTHEMES {
            let nodes = clear_groups(namer, documents, documents, above);
            if nodes.len() > 1 {
                let found = Hierarchy { nodes, ..Hierarchy::default() };
                self.adopt(&found, documents, Some(id), Origin::Subtheme);
            }
        }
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
        let mut planned = Categories::default();
        planned.record(&Sorted { categories: self.categories.clone(), ..Sorted::default() });
        let mut above = vec![Vec::new(); classes.len()];
        for (slot, lineage) in planned.lineages().into_iter().enumerate() {
            let class = |slot: &Slot| classes.get(&planned[*slot].category.id).copied();
            class(&slot)
                .inspect(|&own| above[own] = lineage[1..].iter().filter_map(class).collect());
        }
        let found = agreement(self.curator.reader(), &known, &above, Depth::Light, progress)?;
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

/// The groups among some documents of `whole` that are large enough and have a likely name.
pub(super) fn clear_groups(
    namer: &Namer,
    documents: &[DocId],
    whole: &[DocId],
    taken: &[String],
) -> Vec<Node> {
    let most =
        usual_parts(documents.len()).min(namer.places_of(documents).len() / SAMPLED_PER_GROUP);
    let mut parts = namer.parts(documents, most.max(1));
    parts.retain(|part| part.len() >= FEWEST_IN_GROUP);
    namer.themes(&parts, whole, taken, false)
}
