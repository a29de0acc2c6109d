//! Changes of the work. Each is saved, and each but the name is a step that can be undone.

use std::collections::HashSet;
use std::rc::Rc;

use topicary_core::Settings;
use topicary_core::curation::Edit;
use topicary_session::wording::counted;

use super::{Change, History, Lens, Project, State, Work};
use crate::source::{Source, SourceId};

impl State {
    pub(super) fn change(&mut self, change: Change) {
        match change {
            Change::AddEdits(edits, edited) => {
                let step = match &*edits {
                    [only] => only.to_string(),
                    many => format!("Make {} edits", many.len()),
                };
                let edits = self.work.edits.iter().cloned().chain(edits.into_iter().map(Rc::new));
                self.step(step, Work { edits: edits.collect(), ..self.work.clone() });
                self.edited = edited;
            }
            Change::Accept(groups) => self.accept(groups),
            Change::Correct(edit) => self.correct(*edit),
            Change::ReplaceCategories(edit) => self.replace_categories(*edit),
            Change::RemoveEdit(at) if at < self.work.edits.len() => {
                let mut edits = self.work.edits.to_vec();
                let step = format!("Remove the edit ‘{}’", edits.remove(at));
                self.step(step, Work { edits: edits.into(), ..self.work.clone() });
            }
            Change::RemoveEdit(_) => {}
            Change::RemoveSources(ids) => self.remove_sources(&ids.into_iter().collect()),
            Change::ReadWith(ids, options) => {
                let ids: HashSet<_> = ids.into_iter().collect();
                let mut sources = self.work.sources.to_vec();
                for source in sources.iter_mut().filter(|source| ids.contains(&source.id)) {
                    source.read.options = (*options).clone();
                }
                if sources == *self.work.sources {
                    return self.read_again();
                }
                let changed = sources.iter().filter(|source| ids.contains(&source.id));
                self.step_sources(format!("Read {} otherwise", named(changed)), sources);
            }
            Change::Name(name) if name.trim() == self.work.name => {}
            Change::Name(name) => {
                self.work.name = name.trim().into();
                self.mark_changed();
            }
            Change::Undo => {
                if let Some(step) = self.history.undo(&mut self.work) {
                    self.mark_changed();
                    self.say(format!("Undone: {step}."));
                }
            }
            Change::Redo => {
                if let Some(step) = self.history.redo(&mut self.work) {
                    self.mark_changed();
                    self.say(format!("Done again: {step}."));
                }
            }
            Change::GoBack => {
                if let Some((_, lens)) = &self.last_built {
                    self.place.lens = lens.clone();
                }
                if let Some(work) = self.fallback() {
                    self.step("Return to the last hierarchy".into(), work);
                }
            }
        }
    }

    /// The work with the sources and settings of the last hierarchy, if it has others now.
    pub fn fallback(&self) -> Option<Work> {
        let (built, _) = self.last_built.as_ref()?;
        let (sources, settings) = (built.sources.clone(), built.settings.clone());
        (!built.builds_like(&self.work)).then(|| Work { sources, settings, ..self.work.clone() })
    }

    pub fn can_go_back(&self) -> bool {
        self.fallback().is_some()
            || self.last_built.as_ref().is_some_and(|(_, lens)| *lens != self.place.lens)
    }

    pub(super) fn set_settings(&mut self, settings: Settings) {
        let settings = self.look_through(settings);
        if settings != self.work.settings {
            self.step("Change the settings".into(), Work { settings, ..self.work.clone() });
        }
    }

    /// The host page's settings are no step of the visitor's, and no step leads back past them.
    pub(super) fn configure(&mut self, settings: Settings) {
        let settings = self.look_through(settings);
        if settings != self.work.settings {
            (self.work.settings, self.history) = (settings, History::default());
        }
    }

    /// A host that hands back what it was told changes nothing, so the visitor can still undo.
    pub(super) fn take_host_edits(&mut self, edits: Vec<Edit>) {
        if !edits.iter().eq(self.work.edits.iter().map(|edit| &**edit)) {
            self.work.edits = edits.into_iter().map(Rc::new).collect();
            self.history = History::default();
        }
    }

    /// Takes the lens from the settings, and gives the rest.
    fn look_through(&mut self, settings: Settings) -> Rc<Settings> {
        let (lens, rest) = Lens::split(settings);
        self.place.lens = lens;
        Rc::new(rest)
    }

    fn remove_sources(&mut self, ids: &HashSet<SourceId>) {
        let (gone, kept): (Vec<_>, Vec<_>) =
            self.work.sources.iter().cloned().partition(|source| ids.contains(&source.id));
        if !gone.is_empty() {
            let gone = named(&gone);
            self.step_sources(format!("Remove {gone}"), kept);
            self.say_with_undo(format!("Removed {gone}."));
        }
    }

    pub(super) fn step_sources(&mut self, step: String, sources: Vec<Source>) {
        self.step(step, Work { sources: Rc::new(sources), ..self.work.clone() });
    }

    /// The first step starts the project, and is not undone.
    fn step(&mut self, step: String, work: Work) {
        let before = std::mem::replace(&mut self.work, work);
        if self.project != Project::None {
            self.history.note(before, step);
        }
        self.toast = None;
        self.mark_changed();
    }

    pub(super) fn mark_changed(&mut self) {
        (self.corrected, self.edited) = (None, None);
        self.work.lens = self.place.lens.without_query();
        self.mark_unsaved();
    }

    pub(super) fn mark_unsaved(&mut self) {
        self.record.changes += 1;
        self.project = Project::Unsaved;
    }
}

/// One source by its name, or several by their number.
pub(super) fn named<'a>(sources: impl IntoIterator<Item = &'a Source>) -> String {
    match sources.into_iter().collect::<Vec<_>>()[..] {
        [only] => format!("“{}”", only.read.path),
        ref many => counted(many.len() as u32, "file"),
    }
}
