//! Where each document is. A person's word comes first, then the column, then a rule, then a guess.

use super::kept::{Categories, Place, Placing, Slot};
use super::sets::distinct;
use super::{Category, Checks, Concept, Curator, How, Placer, Refusal, Sorted};
use crate::DocId;

/// The project's categories, and where its documents are.
pub struct Kept {
    pub(super) categories: Categories,
    /// By document. None for one that has yet to be sorted.
    pub(super) places: Vec<Option<Place>>,
    /// Whether the hierarchy is made of them. They stand for the themes of one method.
    pub is_shown: bool,
}

/// Where one document is.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing<'a> {
    /// The main one first. A subtheme counts as its category.
    pub categories: Vec<&'a Category>,
    /// Who put it there.
    pub by: Placer,
    /// The chance in percent that the main one is right.
    pub confidence: u8,
}

/// Each document's main concept, as rows give it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Codes {
    /// The concepts' labels.
    pub labels: Vec<String>,
    /// By document.
    pub of_document: Vec<Code>,
}

/// One document's main concept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Code {
    /// A position in [`Codes::labels`]; none if no concept fits.
    pub label: Option<usize>,
    /// The chance in percent that it is right.
    pub confidence: u8,
    /// Who chose it.
    pub by: Placer,
}

impl Kept {
    /// The shown category with this id.
    pub fn category(&self, id: &str) -> Option<&Category> {
        let slot =
            self.categories.slot(id).filter(|&at| self.categories.standing(at) == Some(at))?;
        Some(&self.categories[slot].category)
    }

    /// Whether the category with this id is a new group that waits to be accepted.
    pub fn is_offered(&self, id: &str) -> bool {
        self.categories.slot(id).is_some_and(|slot| self.categories.is_offered(slot))
    }

    /// The column that is learnt from.
    pub fn column(&self) -> Option<&str> {
        self.categories.column.as_ref().map(|(name, _)| &**name)
    }

    /// The method whose themes the categories stand for.
    pub fn method(&self) -> crate::Method {
        self.categories.method.unwrap_or_default()
    }

    /// How the random sample has fared.
    pub fn checks(&self) -> Checks {
        self.categories.checks
    }

    /// Where a document is.
    pub fn standing(&self, document: DocId) -> Standing<'_> {
        let place = self.places[document.index()].clone().unwrap_or_default();
        let slots = self.categories.mains(&place);
        let categories = slots.iter().map(|&slot| &self.categories[slot].category).collect();
        Standing { categories, by: place.by, confidence: place.confidence }
    }

    /// A new group is nobody's main concept until it is accepted.
    pub fn codes(&self) -> Codes {
        let categories = &self.categories;
        let label = |slot: Slot| {
            categories
                .standing(slot)
                .filter(|&at| !categories.is_offered(at))
                .map(|at| categories.main(at))
        };
        let labels: Vec<Option<Slot>> = (0..categories.entries.len()).map(label).collect();
        let code = |place: &Place| Code {
            label: place.all().find_map(|slot| labels[slot]),
            confidence: place.confidence,
            by: place.by,
        };
        Codes {
            labels: categories.entries.iter().map(|entry| entry.category.label.clone()).collect(),
            of_document: self
                .places
                .iter()
                .map(|it| it.as_ref().map(code).unwrap_or_default())
                .collect(),
        }
    }
}

impl Categories {
    /// A place's shown categories, each once. A subtheme counts as its category.
    pub(super) fn mains(&self, place: &Place) -> Vec<Slot> {
        distinct(place.all().filter_map(|slot| self.standing(slot)).map(|slot| self.main(slot)))
    }
}

impl Curator<'_> {
    /// The places of `documents` (ascending). None for one that needs a guess and has had none.
    pub(super) fn places(
        &self,
        categories: &Categories,
        documents: &[DocId],
    ) -> Vec<Option<Place>> {
        let stored = |&document: &DocId| categories.place(self.key(document)).cloned();
        let mut places: Vec<Option<Place>> = documents.iter().map(stored).collect();
        let lineages = categories.lineages();
        // A guess still says where inside the category the document is.
        let overrule = |place: &mut Place, slot: Slot, by: Placer| {
            let slot = categories.merged(slot);
            let inside =
                place.main.filter(|&main| lineages[categories.merged(main)].contains(&slot));
            (place.main, place.by, place.confidence) = (inside.or(Some(slot)), by, 100);
            place.others.clear();
        };
        if let Some((name, slots)) = &categories.column {
            let column = self.column(name);
            let slots: Vec<Option<Slot>> =
                column.values.iter().map(|it| slots.get(it).copied()).collect();
            for (document, place) in documents.iter().zip(&mut places) {
                let values = column.of_document.get(document.index()).iter();
                let mut coded = values.filter_map(|&value| slots[value as usize]);
                let Some(first) = coded.next() else { continue };
                let place = place.get_or_insert_default();
                if place.by != Placer::Person {
                    overrule(place, first, Placer::Column);
                    (place.guessed, place.others) = (place.main, coded.collect());
                }
            }
        }
        let mut rules: Vec<Slot> = categories.shown().collect();
        rules.retain(|&slot| !categories[slot].category.rule.is_empty());
        rules.sort_by_key(|&slot| {
            (categories[slot].shares_matches, usize::MAX - lineages[slot].len())
        });
        for slot in rules {
            for document in &self.matches(&categories[slot].category.rule).0 {
                let at = documents.binary_search(document).ok();
                let Some(place) = at.and_then(|at| places[at].as_mut()) else { continue };
                let takes = !categories[slot].shares_matches || place.main.is_none();
                if place.by.is_guess() && takes {
                    overrule(place, slot, Placer::Rule);
                } else if place.by.is_guess() || place.by == Placer::Rule {
                    place.others.push(slot);
                }
            }
        }
        places
    }

    /// Pins the documents with these ids to what a correction makes of their places.
    pub(super) fn assign(
        &self,
        categories: &Categories,
        ids: &[String],
        concept: Option<&Concept>,
        how: How,
        checked: bool,
    ) -> Result<Sorted, Refusal> {
        let chosen = concept.map(|concept| categories.find_one(concept)).transpose()?;
        let find = |id: &String| self.document(id).ok_or_else(|| Refusal::NoDocument(id.clone()));
        let mut documents = ids.iter().map(find).collect::<Result<Vec<_>, _>>()?;
        documents.sort_unstable();
        documents.dedup();
        let (mut placing, mut checks) = (Placing::default(), Checks::default());
        let lineages = categories.lineages();
        for (&document, place) in documents.iter().zip(self.places(categories, &documents)) {
            let place = place.unwrap_or_default();
            let had = distinct(place.all().filter_map(|slot| categories.standing(slot)));
            let is_inside = |slot: &Slot| chosen.is_some_and(|it| lineages[*slot].contains(&it));
            // Naming the category that it is in leaves it in its subtheme.
            let finest =
                had.iter().copied().find(|&slot| Some(categories.main(slot)) == chosen).or(chosen);
            let slots = match how {
                How::Only => Vec::from_iter(finest),
                How::Also => distinct(had.iter().copied().chain(finest)),
                How::Not => had
                    .iter()
                    .copied()
                    .filter(|slot| chosen.is_some() && !is_inside(slot))
                    .collect(),
                How::Confirm => had.clone(),
            };
            if place.by.is_guess() {
                let main = |slots: &[Slot]| slots.first().map(|&slot| categories.main(slot));
                checks.right += u32::from(main(&had) == main(&slots));
                checks.of += 1;
            }
            if place.by == Placer::Person && slots == had {
                continue;
            }
            let ids = slots.into_iter().map(|slot| categories.id(slot)).collect();
            placing.put(self.key(document), ids, Placer::Person, 100);
        }
        Ok(Sorted {
            places: placing.finish(),
            checks: checked.then_some(checks),
            ..Sorted::default()
        })
    }
}
