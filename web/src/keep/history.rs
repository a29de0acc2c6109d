use std::rc::Rc;

use topicary_core::curation::Edit;

type List = Rc<[Rc<Edit>]>;

/// The list of edits, with its earlier and its undone states.
#[derive(Clone, Default, PartialEq)]
pub struct History {
    list: List,
    /// Each with a description of the step that leads from it, or for `undone` to it.
    earlier: Vec<(List, Rc<str>)>,
    undone: Vec<(List, Rc<str>)>,
}

impl History {
    pub fn of(edits: Vec<Edit>) -> Self {
        Self { list: edits.into_iter().map(Rc::new).collect(), ..Self::default() }
    }

    pub fn list(&self) -> &[Rc<Edit>] {
        &self.list
    }

    pub fn to_vec(&self) -> Vec<Edit> {
        self.list.iter().map(|edit| Edit::clone(edit)).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty() || !self.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn add(&mut self, edits: Vec<Edit>) {
        let step = match &*edits {
            [only] => only.to_string(),
            many => format!("Import {} edits", many.len()),
        };
        self.step(self.list.iter().cloned().chain(edits.into_iter().map(Rc::new)).collect(), step);
    }

    pub fn remove(&mut self, at: usize) {
        if let Some(edit) = self.list.get(at) {
            let step = format!("Remove the edit ‘{edit}’");
            self.step([&self.list[..at], &self.list[at + 1..]].concat().into(), step);
        }
    }

    /// Describes what was undone. A project that was just opened undoes its edits one by one.
    pub fn undo(&mut self) -> Option<Rc<str>> {
        let without_last = || {
            let (last, rest) = self.list.split_last()?;
            Some((rest.into(), last.to_string().into()))
        };
        let (list, step) = self.earlier.pop().or_else(without_last)?;
        self.undone.push((std::mem::replace(&mut self.list, list), step.clone()));
        Some(step)
    }

    pub fn redo(&mut self) -> Option<Rc<str>> {
        let (list, step) = self.undone.pop()?;
        self.earlier.push((std::mem::replace(&mut self.list, list), step.clone()));
        Some(step)
    }

    fn step(&mut self, list: List, step: String) {
        self.earlier.push((std::mem::replace(&mut self.list, list), step.into()));
        self.undone.clear();
    }
}
