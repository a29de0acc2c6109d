use std::rc::Rc;

use super::work::Work;

/// The work's earlier and its undone states.
#[derive(Clone, Default, PartialEq)]
pub struct History {
    /// Each with a description of the step that leads from it, or for `undone` to it.
    earlier: Vec<Rc<(Work, String)>>,
    undone: Vec<Rc<(Work, String)>>,
}

impl History {
    pub fn can_undo(&self, work: &Work) -> bool {
        !self.earlier.is_empty() || work.own_edits().next().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Notes the state that a step leaves.
    pub(super) fn note(&mut self, before: Work, step: String) {
        self.earlier.push(Rc::new((before, step)));
        self.undone.clear();
    }

    /// Describes what was undone. A project that was just opened undoes its edits one by one.
    pub(super) fn undo(&mut self, work: &mut Work) -> Option<String> {
        let without_last = || {
            let (at, last) = work.own_edits().next_back()?;
            Some((Work { edits: work.edits[..at].into(), ..work.clone() }, last.to_string()))
        };
        let step = self.earlier.pop().map(Rc::unwrap_or_clone).or_else(without_last)?;
        Some(take(step, work, &mut self.undone))
    }

    pub(super) fn redo(&mut self, work: &mut Work) -> Option<String> {
        Some(take(Rc::unwrap_or_clone(self.undone.pop()?), work, &mut self.earlier))
    }
}

/// Makes `state` the work. The name is no step, and stays.
fn take(
    (state, step): (Work, String),
    work: &mut Work,
    back: &mut Vec<Rc<(Work, String)>>,
) -> String {
    let state = Work { name: work.name.clone(), ..state };
    back.push(Rc::new((std::mem::replace(work, state), step.clone())));
    step
}
