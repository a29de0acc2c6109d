//! What the user's own categories ask of the state. They are kept in the list of edits.

use std::rc::Rc;

use topicary_core::Method;
use topicary_core::curation::{Concept, Edit, How, Settled};
use topicary_session::wording::counted;

use super::{Change, Dialog, Lens, Place, Sheet, State};

impl State {
    fn kept_for(&self) -> Option<Method> {
        self.summary()?.kept_for
    }

    /// Whether the hierarchy on show is made of the project's own categories.
    pub fn shows_kept(&self) -> bool {
        self.kept_for() == Some(self.place.lens.method) && self.place.within.is_none()
    }

    /// Whether it is made of those, or of the themes that a first correction would keep.
    pub fn shows_categories(&self) -> bool {
        let is_whole = self.place.within.is_none() && self.query().is_empty();
        self.shows_kept()
            || self.kept_for().is_none() && is_whole && self.place.lens.method != Method::Terms
    }

    pub(super) fn show_categories(&mut self, sheet: Sheet) {
        let themed = Some(self.place.lens.method).filter(|method| *method != Method::Terms);
        self.look_at_all(self.kept_for().or(themed).unwrap_or_default());
        self.dialog = Some(Dialog::Categories(sheet));
    }

    /// A list or a column stands for Overview's themes.
    pub(super) fn replace_categories(&mut self, edit: Edit) {
        self.look_at_all(Method::Overview);
        self.change(Change::AddEdits(vec![edit], None));
        self.dialog = Some(Dialog::Categories(Sheet::Arrange));
    }

    fn look_at_all(&mut self, method: Method) {
        let lens = Lens { method, ..self.place.lens.without_query() };
        if lens != self.place.lens || self.place.within.is_some() {
            self.place = self.place.moved_to(Place { lens, ..Place::default() });
        }
    }

    pub(super) fn accept(&mut self, groups: Vec<Concept>) {
        let done = match &*groups {
            [only] => format!("{only} is now one of your categories."),
            many => format!("{} groups are now among your categories.", many.len()),
        };
        let edits = groups.into_iter().map(|concept| Edit::Move { concept, parent: None });
        self.change(Change::AddEdits(edits.collect(), None));
        self.say_with_undo(done);
    }

    pub(super) fn correct(&mut self, edit: Edit) {
        let Edit::Assign { documents, concept, how, .. } = &edit else { return };
        let documents = counted(documents.len() as u32, "document");
        let done = match (how, concept) {
            (How::Confirm, _) => format!("Confirmed {documents}."),
            (_, None) => format!("Put {documents} in no category."),
            (How::Only, Some(to)) => format!("Moved {documents} to {to}."),
            (How::Also, Some(to)) => format!("Also put {documents} in {to}."),
            (How::Not, Some(from)) => format!("Took {documents} out of {from}."),
        };
        self.change(Change::AddEdits(vec![edit.clone()], None));
        self.corrected = Some(Rc::new(edit));
        if self.dialog.is_none() {
            self.say_with_undo(done);
        }
    }

    /// What a build has worked out belongs to the step that caused it.
    pub(super) fn take_settled(&mut self, Settled { from, edits }: Settled) {
        let stay = self.work.edits.iter().take(from).cloned();
        self.work.edits = stay.chain(edits.into_iter().map(Rc::new)).collect();
    }
}
