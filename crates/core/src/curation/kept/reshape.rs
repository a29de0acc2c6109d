//! What the user's edits do to categories. A category holds its own documents and those of the
//! categories under it, so whatever moves takes its documents along.

use super::{Categories, Category, Fate, Origin, Slot};
use crate::curation::concept::{added_key, checked, fold};
use crate::curation::{Concept, Edit, Refusal};

impl Categories {
    /// Tells whether the edit was one of categories. If not, it is one of terms.
    pub fn apply(&mut self, edit: &Edit) -> Result<bool, Refusal> {
        match edit {
            Edit::Rename { concept, to } => {
                let label = checked(to)?;
                self.each(concept, |this, slot| this.rename(slot, &label))
            }
            Edit::Hide { concept, branch } => {
                self.each(concept, |this, slot| this.hide(slot, *branch))
            }
            Edit::Merge { concept, into } => match self.find(into)?.first() {
                Some(&into) => self.each(concept, |this, slot| this.merge(slot, into)),
                None if into.key.is_empty() => {
                    let label = checked(&into.label)?;
                    self.each(concept, |this, slot| this.rename(slot, &label))
                }
                None => Ok(false),
            },
            Edit::Move { concept, parent: None } => self.each(concept, Self::leave_parents),
            Edit::Move { concept, parent: Some(parent) } => self.put_under(concept, parent, true),
            Edit::AddParent { concept, parent } => self.put_under(concept, parent, false),
            Edit::RemoveParent { concept, parent } => self.remove_parent(concept, parent),
            Edit::Add { concept, parent, query } => self.add(concept, parent.as_ref(), query),
            Edit::Define { concept, definition } => {
                let slot = self.find_one(concept)?;
                self.entries[slot].category.definition = definition.trim().into();
                Ok(true)
            }
            Edit::Rule { concept, query } => {
                let slot = self.find_one(concept)?;
                self.entries[slot].category.rule = query.trim().into();
                self.entries[slot].shares_matches = false;
                Ok(true)
            }
            Edit::SortInto { categories } => self.sort_into(categories).map(|()| true),
            Edit::LearnFrom { column, values } => self.learn_from(column, values).map(|()| true),
            Edit::Sorted(sorted) => {
                self.record(sorted);
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    fn each(
        &mut self,
        concept: &Concept,
        change: impl Fn(&mut Self, Slot),
    ) -> Result<bool, Refusal> {
        let slots = self.find(concept)?;
        slots.iter().for_each(|&slot| change(self, slot));
        Ok(!slots.is_empty())
    }

    fn rename(&mut self, slot: Slot, label: &str) {
        let category = &mut self.entries[slot].category;
        category.label = label.into();
        category.aliases.retain(|alias| fold(alias) != fold(label));
        self.labels.entry(fold(label)).or_default().push(slot);
    }

    /// A subtheme that the user takes out of its category is a category from then on.
    fn leave_parents(&mut self, slot: Slot) {
        let entry = &mut self.entries[slot];
        entry.parents.clear();
        if entry.category.origin == Origin::Subtheme {
            entry.category.origin = Origin::Theme;
        }
    }

    /// Subthemes go with their category. Other children move up, unless the branch goes.
    fn hide(&mut self, slot: Slot, branch: bool) {
        self.entries[slot].fate = Fate::Hidden;
        let is_subtheme = |this: &Self, at: Slot| this[at].category.origin == Origin::Subtheme;
        for child in self.children_of(slot) {
            let goes = branch || is_subtheme(self, child) && !is_subtheme(self, slot);
            if goes && self[child].parents.len() == 1 {
                self.hide(child, true);
            } else {
                self.entries[child].parents.retain(|&parent| parent != slot);
                let lifted = if goes { Vec::new() } else { self[slot].parents.clone() };
                lifted.into_iter().for_each(|parent| self.link(child, parent));
            }
        }
    }

    fn children_of(&self, slot: Slot) -> Vec<Slot> {
        self.shown().filter(|&child| self[child].parents.contains(&slot)).collect()
    }

    /// If one of the two stands under the other, the merged category takes the higher place.
    fn merge(&mut self, slot: Slot, into: Slot) {
        if slot == into {
            return;
        }
        if self.is_under(into, slot) {
            let mut others = self[into].parents.clone();
            others.retain(|&parent| !self.is_under(parent, slot));
            self.entries[into].parents = others;
            self[slot].parents.clone().into_iter().for_each(|parent| self.link(into, parent));
            self.entries[into].category.origin = self[slot].category.origin;
        }
        let children = self.children_of(slot);
        self.entries[slot].fate = Fate::MergedInto(into);
        self.entries[slot].parents.clear();
        for child in children {
            self.entries[child].parents.retain(|&parent| parent != slot);
            self.link(child, into);
        }
        let gone = self[slot].clone();
        let entry = &mut self.entries[into];
        let category = &mut entry.category;
        for alias in [gone.category.label].into_iter().chain(gone.category.aliases) {
            if alias != category.label && !category.aliases.contains(&alias) {
                category.aliases.push(alias);
            }
        }
        category.examples.extend(gone.category.examples);
        if category.definition.is_empty() {
            category.definition = gone.category.definition;
        }
        if category.rule.is_empty() {
            (category.rule, entry.shares_matches) = (gone.category.rule, gone.shares_matches);
        } else if !gone.category.rule.is_empty() {
            category.rule = format!("({}) OR ({})", category.rule, gone.category.rule);
        }
    }

    fn put_under(
        &mut self,
        child: &Concept,
        parent: &Concept,
        alone: bool,
    ) -> Result<bool, Refusal> {
        let (children, parents) = (self.find(child)?, self.find(parent)?);
        let Some(&parent) = parents.first() else { return Ok(false) };
        if let Some(path) = children.iter().find_map(|&child| self.path(child, parent)) {
            let labels = path.iter().map(|&slot| self[slot].category.label.clone());
            return Err(Refusal::Cycle(labels.collect()));
        }
        for &child in &children {
            if alone {
                self.leave_parents(child);
            }
            self.link(child, parent);
        }
        Ok(!children.is_empty())
    }

    fn remove_parent(&mut self, child: &Concept, parent: &Concept) -> Result<bool, Refusal> {
        let (mut children, parents) = (self.find(child)?, self.find(parent)?);
        if children.is_empty() || parents.is_empty() {
            return Ok(false);
        }
        children.retain(|&slot| self[slot].parents.iter().any(|it| parents.contains(it)));
        for &slot in &children {
            self.entries[slot].parents.retain(|it| !parents.contains(it));
            if self[slot].parents.is_empty() {
                self.leave_parents(slot);
            }
        }
        let refusal =
            Refusal::NotUnder { child: child.label.clone(), parent: parent.label.clone() };
        if children.is_empty() { Err(refusal) } else { Ok(true) }
    }

    /// A concept that is added under a term is no category.
    fn add(
        &mut self,
        new: &Concept,
        parent: Option<&Concept>,
        query: &str,
    ) -> Result<bool, Refusal> {
        let (label, id) = (checked(&new.label)?, added_key(new));
        if self.slot(&id).is_some() {
            return Err(Refusal::AddedTwice(label));
        }
        let parents = match parent.map(|parent| self.find(parent)).transpose()?.as_deref() {
            None => Vec::new(),
            Some([]) => return Ok(false),
            Some([first, ..]) => vec![self.id(*first)],
        };
        let (rule, origin) = (query.trim().into(), Origin::Added);
        let slot = self.put(Category { id, label, parents, rule, origin, ..Category::default() });
        self.entries[slot].shares_matches = true;
        Ok(true)
    }
}
