//! Applies one edit at a time: finds its concepts, checks it, and changes the draft.

use rustc_hash::FxHashMap;

use super::concept::{added_key, checked, fold};
use super::draft::Draft;
use super::finder::Finder;
use super::sets::append_new;
use super::{Collection, Concept, Edit, Refusal};
use crate::{Hierarchy, Node, NodeId, NodeKind};

pub(super) struct Editor<'a> {
    draft: Draft,
    finder: Finder<'a>,
    collection: &'a dyn Collection,
    /// Whether labels name terms alone, because the categories have had the edit already.
    terms_only: bool,
}

impl<'a> Editor<'a> {
    pub fn new(built: &'a Hierarchy, collection: &'a dyn Collection) -> Self {
        Self { draft: Draft::new(built), finder: Finder::new(built), collection, terms_only: false }
    }

    pub fn finish(self) -> Hierarchy {
        self.draft.finish(&self.finder.universe)
    }

    pub fn apply_to_terms(&mut self, edit: &Edit) -> Result<(), Refusal> {
        self.terms_only = true;
        let outcome = self.apply(edit);
        self.terms_only = false;
        outcome
    }

    pub fn apply(&mut self, edit: &Edit) -> Result<(), Refusal> {
        match edit {
            Edit::Rename { concept, to } => {
                let label = checked(to)?;
                self.find(concept)?.into_iter().for_each(|id| self.rename(id, &label));
                Ok(())
            }
            Edit::Hide { concept, branch } => {
                self.find(concept)?.into_iter().for_each(|id| self.draft.hide(id, *branch));
                Ok(())
            }
            Edit::Merge { concept, into } => self.merge(concept, into),
            Edit::Move { concept, parent: None } => {
                self.find(concept)?.into_iter().for_each(|id| self.leave_parents(id, None));
                Ok(())
            }
            Edit::Move { concept, parent: Some(parent) } => self.place(concept, parent, true),
            Edit::AddParent { concept, parent } => self.place(concept, parent, false),
            Edit::RemoveParent { concept, parent } => self.remove_parent(concept, parent),
            Edit::Add { concept, parent, query } => self.add(concept, parent.as_ref(), query),
            _ => Ok(()),
        }
    }

    /// At least one concept, the largest first.
    fn find(&self, concept: &Concept) -> Result<Vec<NodeId>, Refusal> {
        let mut found = self.finder.find(concept);
        found.retain(|&id| !self.terms_only || self.draft[id].node.kind == NodeKind::Term);
        let mut shown: Vec<_> = found.iter().filter_map(|&id| self.draft.current(id)).collect();
        shown.sort_by_key(|&id| (std::cmp::Reverse(self.draft[id].node.documents.len()), id));
        shown.dedup();
        let any_shown = !shown.is_empty();
        shown.retain(|&id| self.draft[id].node.kind != NodeKind::Remainder);
        match (shown.is_empty(), concept.label.clone()) {
            (false, _) => Ok(shown),
            (true, label) if any_shown => Err(Refusal::Remainder(label)),
            (true, label) if found.is_empty() => Err(Refusal::Missing(label)),
            (true, label) => Err(Refusal::Hidden(label)),
        }
    }

    /// The theme that a term stands in now.
    fn theme_of(&self, id: NodeId) -> Option<NodeId> {
        self.finder.scope(id).and_then(|(theme, _)| self.draft.current(theme))
    }

    fn in_same_theme(&self, id: NodeId, others: &[NodeId]) -> Option<NodeId> {
        let beside = |&&other: &&NodeId| self.theme_of(other) == self.theme_of(id);
        others.iter().filter(beside).min_by_key(|&&other| other == id).copied()
    }

    fn rename(&mut self, id: NodeId, label: &str) {
        let node = &mut self.draft[id].node;
        let old = std::mem::replace(&mut node.label, label.into());
        self.finder.learn_label(&old, label, id);
        if node.kind == NodeKind::Term {
            append_new(&mut node.aliases, [old]);
        }
        node.aliases.retain(|alias| fold(alias) != fold(label));
    }

    /// By label, as in a thesaurus, terms merge theme by theme, and one that has nothing to merge
    /// with takes the other label.
    fn merge(&mut self, concept: &Concept, into: &Concept) -> Result<(), Refusal> {
        let by_label = into.key.is_empty();
        let label = checked(&into.label)?;
        for id in self.find(concept)? {
            let Some(id) = self.draft.current(id) else { continue };
            let targets = match self.find(into) {
                Err(Refusal::Missing(_)) if by_label => Vec::new(),
                found => found?,
            };
            let anywhere = into.key.starts_with(Node::THEME_PREFIX) || self.theme_of(id).is_none();
            let elsewhere = targets.iter().find(|&&to| anywhere || self.theme_of(to).is_none());
            match self.in_same_theme(id, &targets).or(elsewhere.copied()) {
                Some(target) if target != id => {
                    self.draft.merge(id, target);
                    self.merge_namesakes(target);
                    if by_label && fold(&self.draft[target].node.label) != fold(&label) {
                        self.rename(target, &label);
                    }
                }
                Some(_) if !by_label => {}
                _ => self.rename(id, &label),
            }
        }
        Ok(())
    }

    /// Two themes that become one list each of their common terms once.
    fn merge_namesakes(&mut self, theme: NodeId) {
        if self.draft[theme].node.kind != NodeKind::Theme {
            return;
        }
        let mut first = FxHashMap::default();
        let mut inside: Vec<_> = (0..self.draft.entries.len())
            .map(NodeId::at)
            .filter(|&id| self.theme_of(id) == Some(theme) && self.draft.current(id) == Some(id))
            .filter_map(|id| {
                self.finder.scope(id).map(|(origin, term)| (origin != theme, id, term))
            })
            .collect();
        inside.sort();
        for (_, id, term) in inside {
            let kept = *first.entry(term).or_insert(id);
            if kept != id {
                self.draft.merge(id, kept);
            }
        }
    }

    /// Where both names stand in several themes, each term goes under the parent in its own.
    fn place(&mut self, concept: &Concept, parent: &Concept, alone: bool) -> Result<(), Refusal> {
        let (children, parents) = (self.find(concept)?, self.find(parent)?);
        let beside = |&child: &NodeId| Some((child, self.in_same_theme(child, &parents)?));
        let mut pairs: Vec<_> = children.iter().filter_map(beside).collect();
        if pairs.is_empty() {
            pairs = children.iter().map(|&child| (child, parents[0])).collect();
        }
        let mut outcome = None;
        for (child, parent) in pairs {
            if let Some(path) = self.draft.path(child, parent) {
                let labels = path.iter().map(|&id| self.draft[id].node.label.clone()).collect();
                outcome.get_or_insert(Err(Refusal::Cycle(labels)));
                continue;
            }
            if alone {
                self.leave_parents(child, Some(parent));
            }
            self.draft.link(child, parent, true);
            outcome = Some(Ok(()));
        }
        outcome.unwrap_or(Ok(()))
    }

    fn leave_parents(&mut self, id: NodeId, except: Option<NodeId>) {
        for parent in self.draft[id].parents() {
            if Some(parent) != except {
                self.draft.leave(id, parent);
            }
        }
    }

    fn remove_parent(&mut self, concept: &Concept, parent: &Concept) -> Result<(), Refusal> {
        let (children, parents) = (self.find(concept)?, self.find(parent)?);
        let mut outcome =
            Err(Refusal::NotUnder { child: concept.label.clone(), parent: parent.label.clone() });
        for child in children {
            for parent in self.draft[child].parents().into_iter().filter(|id| parents.contains(id))
            {
                self.draft.leave(child, parent);
                outcome = Ok(());
            }
        }
        outcome
    }

    fn add(&mut self, new: &Concept, parent: Option<&Concept>, query: &str) -> Result<(), Refusal> {
        let label = checked(&new.label)?;
        let key = added_key(new);
        if self.finder.with_key(&key).is_some() {
            return Err(Refusal::AddedTwice(label));
        }
        let parent = parent.map(|parent| self.find(parent)).transpose()?;
        let (mut documents, terms) = if query.trim().is_empty() {
            Default::default()
        } else {
            self.collection.matches(query)
        };
        documents.retain(|id| self.finder.universe.binary_search(id).is_ok());
        documents.sort_unstable();
        let (kind, name) = (NodeKind::Custom, label.clone());
        let node = Node { key: key.clone(), label, kind, terms, documents, ..Node::default() };
        let id = self.draft.add(node);
        self.finder.learn_key(&key, id);
        self.finder.learn_label("", &name, id);
        if let Some(parents) = parent {
            self.draft.link(id, parents[0], true);
        }
        Ok(())
    }
}
