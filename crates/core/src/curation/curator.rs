use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::concept::{added_key, unused};
use super::replay::Replay;
use super::{CurationError, Edit, Kept, Memory, Refusal};
use crate::build::{has_query, results};
use crate::index::Query;
use crate::sorting::Reader;
use crate::{
    BuildError, Builder, Built, Corpus, DocId, Hierarchy, Method, Node, Progress, Settings, Tables,
};

/// Makes of a corpus and a list of edits what the user sees.
#[derive(Clone, Copy)]
pub struct Curator<'a> {
    /// Finds the themes and terms.
    pub builder: &'a Builder,
    /// Made for that builder's corpus, and for no other.
    pub memory: &'a Memory,
    /// How to build.
    pub settings: &'a Settings,
    /// The word tables and the model.
    pub tables: &'a Tables,
    /// If given, fresh themes are found in these documents (ascending) alone.
    pub within: Option<&'a [DocId]>,
}

/// A hierarchy with the edits applied.
pub struct Curated {
    /// What the user sees.
    pub hierarchy: Hierarchy,
    /// The list, once it is settled.
    pub edits: Vec<Edit>,
    /// The search that it was built from.
    pub built: Arc<Built>,
    /// The edits that do not apply to it, in order, by their positions once settled.
    pub skipped: Vec<Skipped>,
    /// What must be stored for the next build to give the same.
    pub settled: Option<Settled>,
    /// The project's categories, if it has any.
    pub kept: Option<Kept>,
}

/// An edit that stays in the list but has no effect on this hierarchy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    /// Its position in the list.
    pub edit: usize,
    /// Why, in words fit to show to a user.
    pub reason: String,
}

impl Skipped {
    pub(super) fn new(edit: usize, why: &Refusal) -> Self {
        Self { edit, reason: why.to_string() }
    }
}

/// A new end for the list of edits, with what the build had to work out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settled {
    /// How many edits stay as they are.
    pub from: usize,
    /// What follows them.
    pub edits: Vec<Edit>,
}

impl Settled {
    /// Changes the list that the build was given.
    pub fn apply_to(&self, edits: &mut Vec<Edit>) {
        edits.truncate(self.from);
        edits.extend_from_slice(&self.edits);
    }

    fn between(given: &[Edit], settled: &[Edit]) -> Option<Self> {
        let from =
            given.iter().zip(settled).take_while(|(given, settled)| given == settled).count();
        (from < given.len().max(settled.len()))
            .then(|| Self { from, edits: settled[from..].to_vec() })
    }
}

impl<'a> Curator<'a> {
    /// Builds the hierarchy, with the project's categories in place of themes if it has any.
    pub fn curate(&self, edits: &[Edit], progress: Progress) -> Result<Curated, BuildError> {
        let (replay, mut curated) = self.build(edits, progress)?;
        curated.settled = Settled::between(edits, &replay.edits);
        curated.skipped = replay.refused.iter().map(|(at, why)| Skipped::new(*at, why)).collect();
        curated.kept = curated.kept.map(|kept| Kept { categories: replay.categories, ..kept });
        Ok(Curated { edits: replay.edits, ..curated })
    }

    /// Tries a new edit after `earlier` ones. If it applies, it comes back ready to join the list.
    pub fn propose(
        &self,
        earlier: &[Edit],
        mut edit: Edit,
        progress: Progress,
    ) -> Result<Edit, CurationError> {
        if let Edit::Rule { query, .. } = &edit
            && !query.trim().is_empty()
        {
            Query::parse(query)?;
        }
        let categories = self.replay(earlier.to_vec(), progress)?.categories;
        let is_whole = categories.method.map_or(self.is_whole(), |kept| self.shows(kept));
        for concept in edit.concepts_mut() {
            if !is_whole && concept.key.starts_with(Node::THEME_PREFIX) {
                let found = self.found(progress)?;
                let term = super::recall::term_of(&found.hierarchy, &concept.key);
                concept.key = term.ok_or_else(|| Refusal::Passing(concept.label.clone()))?.into();
            }
        }
        if let Edit::Add { concept, .. } = &mut edit {
            let added = |edit: &Edit| match edit {
                Edit::Add { concept, .. } => Some(added_key(concept)),
                _ => None,
            };
            let taken: Vec<String> = earlier.iter().filter_map(added).collect();
            concept.key.clear();
            concept.key = unused(&added_key(concept), |key| {
                taken.iter().any(|it| it == key) || categories.slot(key).is_some()
            });
        }
        let (replay, _) = self.build(&[earlier, std::slice::from_ref(&edit)].concat(), progress)?;
        match replay.refused.into_iter().find(|(at, _)| Some(*at) == replay.last_given) {
            Some((_, refusal)) => Err(refusal.into()),
            None => Ok(edit),
        }
    }

    fn build(&self, edits: &[Edit], progress: Progress) -> Result<(Replay, Curated), BuildError> {
        self.settings.check()?;
        let mut replay = self.replay(self.with_keeping(edits, progress)?, progress)?;
        let is_shown = replay.categories.method.is_some_and(|kept| self.shows(kept));
        let all = self.corpus().document_ids();
        let mut places = replay.categories.method.map(|_| self.places(&replay.categories, &all));
        if let Some(known) = places.as_ref().filter(|_| is_shown)
            && let Some(sorted) = self.sort_added(&replay.categories, known, progress)?
        {
            replay.categories.record(&sorted);
            replay.edits.push(Edit::Sorted(sorted.into()));
            places = Some(self.places(&replay.categories, &all));
        }
        let (built, hierarchy) = match places.as_ref().filter(|_| is_shown) {
            Some(places) => {
                let results = results(self.corpus(), &all, self.settings, self.tables, progress)?;
                let hierarchy = self.show(&replay.categories, places, results.as_ref());
                (Arc::new(Built { hierarchy: Hierarchy::default(), results }), hierarchy)
            }
            None => self.found(progress).map(|built| (built.clone(), built.hierarchy.clone()))?,
        };
        let hierarchy = self.edit_terms(hierarchy, &mut replay, is_shown);
        let kept = places.map(|places| Kept { categories: Default::default(), places, is_shown });
        let (edits, skipped, settled) = Default::default();
        Ok((replay, Curated { hierarchy, edits, built, skipped, settled, kept }))
    }

    pub(super) fn corpus(&self) -> &'a Corpus {
        self.builder.corpus()
    }

    pub(super) fn reader(&self) -> Reader<'a> {
        Reader { corpus: self.corpus(), meanings: self.tables.meanings(self.settings) }
    }

    /// The documents that are built from and searched, in ascending order.
    pub fn scope(&self) -> Vec<DocId> {
        self.within.map_or_else(|| self.corpus().document_ids(), <[_]>::to_vec)
    }

    /// The hierarchy as it is with no edits.
    pub(super) fn found(&self, progress: Progress) -> Result<Arc<Built>, BuildError> {
        self.builder.build(&self.scope(), self.settings, self.tables, progress)
    }

    /// Whether the whole collection is on show.
    pub(super) fn is_whole(&self) -> bool {
        self.within.is_none() && !has_query(self.settings)
    }

    /// Whether categories that stand for a method's themes are on show.
    fn shows(&self, kept: Method) -> bool {
        kept == self.settings.method && self.within.is_none()
    }
}
