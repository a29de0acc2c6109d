//! Runs through the list of edits, and gives each to the categories, to the terms, or to both.

use super::concept::fold;
use super::editor::Editor;
use super::kept::{Categories, Fate, Origin, Slot};
use super::{Category, Concept, CurationError, Curator, Edit, MOST_CATEGORIES, Refusal, Sorted};
use crate::{BuildError, Hierarchy, Method, Node, NodeKind, Progress};

#[derive(Default)]
pub(super) struct Replay {
    pub categories: Categories,
    /// The list, with what was only asked for now worked out.
    pub edits: Vec<Edit>,
    pub refused: Vec<(usize, Refusal)>,
    /// Where the last edit that was given now stands.
    pub last_given: Option<usize>,
    reshapings: Vec<Reshaping>,
}

/// An edit of a kind that may be for terms.
struct Reshaping {
    at: usize,
    /// Whether the categories took it.
    outcome: Result<bool, Refusal>,
    /// The category that each of its concepts named at the time.
    named: Vec<Option<Slot>>,
}

impl Replay {
    /// Whether an edit asks for what is so already, as when a command is run again.
    fn has_had(&self, edit: &Edit) -> bool {
        let is_given = |it: &&Edit| matches!(it, Edit::SortInto { .. } | Edit::LearnFrom { .. });
        match (edit, &self.categories.column) {
            (Edit::LearnFrom { column, .. }, Some((known, _))) => {
                let latest = self.edits.iter().rfind(is_given);
                column == known && matches!(latest, Some(Edit::LearnFrom { .. }))
            }
            _ => *edit == Edit::Keep && self.categories.method.is_some(),
        }
    }

    fn push(&mut self, edit: Edit) {
        let at = self.edits.len();
        let find = |concept| self.categories.find(concept).ok()?.first().copied();
        let named = edit.concepts().iter().map(find).collect();
        let outcome = self.categories.apply(&edit);
        if !edit.concepts().is_empty() && !is_for_categories(&edit) {
            self.reshapings.push(Reshaping { at, outcome, named });
        } else {
            self.refused.extend(outcome.err().map(|why| (at, why)));
        }
        self.edits.push(edit);
    }
}

fn is_for_categories(edit: &Edit) -> bool {
    matches!(edit, Edit::Define { .. } | Edit::Rule { .. } | Edit::Assign { .. })
}

fn keeps(edit: &Edit) -> bool {
    match edit {
        Edit::Sorted(sorted) => sorted.method.is_some(),
        _ => matches!(edit, Edit::Keep | Edit::SortInto { .. } | Edit::LearnFrom { .. }),
    }
}

/// The categories that a project's edits leave, each after its parents, with no document's place.
pub fn categories_of(edits: &[Edit]) -> Vec<Category> {
    let mut categories = Categories::default();
    for edit in edits {
        // Of a project of version 1, only the names of the themes that it edited are known.
        let is_theme = |it: &Concept| it.fingerprint.as_ref().is_some_and(|it| it.term.is_empty());
        for Concept { key: id, label, .. } in edit.concepts().into_iter().filter(is_theme) {
            let new = categories.slot(&id).is_none().then(|| Category {
                id,
                label,
                ..Category::default()
            });
            categories.record(&Sorted { categories: Vec::from_iter(new), ..Sorted::default() });
        }
        // An edit that does not apply leaves the categories as they were.
        let _ = categories.apply(edit);
    }
    let lineages = categories.lineages();
    let is_own = |slot: &Slot| categories.main(*slot) == *slot && !categories.is_offered(*slot);
    let mut slots: Vec<Slot> = categories.shown().filter(is_own).collect();
    slots.sort_by_key(|&slot| lineages[slot].len());
    let category = |slot: Slot| Category {
        parents: categories[slot]
            .parents
            .iter()
            .map(|&at| categories.id(categories.main(at)))
            .collect(),
        origin: Origin::List,
        ..categories[slot].category.clone()
    };
    slots.into_iter().map(category).collect()
}

impl Curator<'_> {
    /// The first edit of a theme keeps the themes.
    pub(super) fn with_keeping(
        &self,
        edits: &[Edit],
        progress: Progress,
    ) -> Result<Vec<Edit>, BuildError> {
        let mut edits = edits.to_vec();
        let first_keeping = edits.iter().position(keeps).unwrap_or(edits.len());
        if let Some(sorted) = self.migrate(&mut edits[..first_keeping], progress)? {
            edits.insert(0, Edit::Sorted(sorted.into()));
        }
        let can_keep = self.is_whole() && self.settings.method != Method::Terms;
        if edits.is_empty() || !can_keep || edits.iter().any(keeps) {
            return Ok(edits);
        }
        let found = self.found(progress)?;
        let themes = found.hierarchy.nodes.iter().filter(|node| node.kind == NodeKind::Theme);
        let labels: Vec<String> = themes.map(|theme| fold(&theme.label)).collect();
        let is_of_theme = |concept: &Concept| match &*concept.key {
            "" => labels.contains(&fold(&concept.label)),
            key => key.starts_with(Node::THEME_PREFIX) && found.hierarchy.find(key).is_some(),
        };
        let needs_it = |edit: &Edit| {
            let named = edit.concepts();
            // A regrouping was worked out on the themes as if they were kept.
            is_for_categories(edit)
                || matches!(edit, Edit::Sorted(it) if !it.automatic && !it.categories.is_empty())
                || named[usize::from(matches!(edit, Edit::Add { .. }))..].iter().any(is_of_theme)
        };
        if let Some(at) = edits.iter().position(needs_it).filter(|_| !labels.is_empty()) {
            let sorted = Sorted { automatic: true, ..self.keep(progress)? };
            edits.insert(at, Edit::Sorted(sorted.into()));
        }
        Ok(edits)
    }

    pub(super) fn replay(
        &self,
        edits: Vec<Edit>,
        progress: Progress,
    ) -> Result<Replay, BuildError> {
        let mut replay = Replay::default();
        for edit in edits {
            replay.last_given = None;
            if replay.has_had(&edit) {
                continue;
            }
            replay.last_given = Some(replay.edits.len());
            match self.work_out(&edit, &replay.categories, progress) {
                // A correction that was made before.
                Ok(Some(Edit::Sorted(sorted))) if sorted.places.is_empty() => {
                    replay.last_given = None
                }
                Ok(worked_out) => replay.push(worked_out.unwrap_or(edit)),
                Err(CurationError::Build(error)) => return Err(error),
                Err(CurationError::Refused(why)) => {
                    replay.refused.push((replay.edits.len(), why));
                    replay.edits.push(edit);
                }
            }
        }
        Ok(replay)
    }

    /// What takes the place of an edit that needs the documents.
    fn work_out(
        &self,
        edit: &Edit,
        categories: &Categories,
        progress: Progress,
    ) -> Result<Option<Edit>, CurationError> {
        let sorted = match edit {
            Edit::Keep => Some(self.keep(progress)?).filter(|sorted| !sorted.categories.is_empty()),
            Edit::LearnFrom { column, values } => {
                let mut values = [&values[..], &self.column(column).values].concat();
                values.sort();
                values.dedup();
                if values.len() > MOST_CATEGORIES {
                    return Err(Refusal::TooMany(values.len()).into());
                }
                return Ok(Some(Edit::LearnFrom { column: column.clone(), values }));
            }
            _ if is_for_categories(edit) && categories.method.is_none() => {
                return Err(Refusal::NothingKept.into());
            }
            Edit::Assign { documents, concept, how, checked } => {
                let sorted =
                    self.assign(categories, documents, concept.as_ref(), *how, *checked)?;
                Some(Sorted { says: edit.to_string(), ..sorted })
            }
            _ => return Ok(None),
        };
        Ok(Some(Edit::Sorted(sorted.ok_or(Refusal::NoThemes)?.into())))
    }

    /// Applies what the categories left. `is_shown` tells whether the hierarchy is made of them.
    pub(super) fn edit_terms(
        &self,
        mut hierarchy: Hierarchy,
        replay: &mut Replay,
        is_shown: bool,
    ) -> Hierarchy {
        let mut left = Vec::new();
        for Reshaping { at, outcome, named } in std::mem::take(&mut replay.reshapings) {
            let (mut edit, categories) = (replay.edits[at].clone(), &replay.categories);
            let subject = edit.concepts().swap_remove(0);
            let by_label = subject.key.is_empty() && !matches!(edit, Edit::Add { .. });
            let mut concepts = edit.concepts_mut().into_iter().zip(named);
            let is_present =
                concepts.all(|(concept, named)| update(concept, named, categories, is_shown));
            match outcome {
                Ok(false) if is_present => left.push((at, edit, false, true)),
                _ if is_present && !is_shown => left.push((at, edit, false, outcome != Ok(true))),
                Ok(true) if by_label => left.push((at, replay.edits[at].clone(), true, false)),
                Err(Refusal::Hidden(_)) if by_label => left.push((at, edit, true, true)),
                Err(why) => replay.refused.push((at, why)),
                Ok(_) => {}
            }
        }
        if !left.is_empty() {
            if self.is_whole() {
                self.recall(&mut hierarchy, left.iter().flat_map(|it| it.1.concepts()));
            }
            let mut editor = Editor::new(&hierarchy, self);
            for (at, edit, terms_only, must_apply) in left {
                let outcome =
                    if terms_only { editor.apply_to_terms(&edit) } else { editor.apply(&edit) };
                replay.refused.extend(outcome.err().filter(|_| must_apply).map(|why| (at, why)));
            }
            hierarchy = editor.finish();
        }
        replay.refused.sort_by_key(|(at, _)| *at);
        hierarchy
    }
}

/// Makes a concept name what its category has become since. Tells whether that is on show.
fn update(
    concept: &mut Concept,
    named: Option<Slot>,
    categories: &Categories,
    is_shown: bool,
) -> bool {
    if let Some(print) = concept.fingerprint.take().filter(|print| !print.term.is_empty()) {
        concept.key = print.term;
    }
    let Some(slot) = named.or(categories.slot(&concept.key)) else {
        let Some((slot, term)) = categories.term_inside(&concept.key) else { return true };
        let now = &categories[categories.merged(slot)];
        let is_inside = is_shown && now.fate != Fate::Dropped;
        concept.key = if is_inside { format!("{}/{term}", now.category.id) } else { term.into() };
        return !is_inside || now.fate == Fate::Shown;
    };
    if !is_shown {
        return concept.key.is_empty() || categories[slot].category.origin == Origin::Added;
    }
    let now = &categories[categories.merged(slot)];
    if !concept.key.is_empty() || fold(&now.category.label) != fold(&concept.label) {
        concept.key = now.category.id.clone();
    }
    now.fate == Fate::Shown
}
