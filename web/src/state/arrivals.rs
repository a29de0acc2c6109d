//! How files join the sources: the user's, and the host page's.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use topicary_session::admission::{Admission, admit};

use super::changing::named;
use super::{History, Next, Place, Project, State, Status};
use crate::source::Source;

pub(super) const RESTARTED: &str = "The build started again, with the new files as well.";

impl State {
    pub(super) fn add_sources(&mut self, files: Vec<Source>) {
        if files.is_empty() {
            self.say("There are no files in what you added.");
        } else if self.record.is_sample() || files.iter().any(Source::is_project) {
            self.leave(Next::Files(files));
        } else {
            self.arrivals.push_back(Rc::new(files));
        }
    }

    /// The files that must have digests before the first arrivals can be told from the sources.
    pub fn undigested(&self) -> Vec<Source> {
        let Some(added) = self.arrivals.front() else { return Vec::new() };
        let sizes = |files: &[Source]| files.iter().map(Source::size).collect::<HashSet<_>>();
        let (known_sizes, added_sizes) = (sizes(&self.work.sources), sizes(added));
        let mut namesakes = HashMap::<_, u32>::new();
        added.iter().for_each(|file| *namesakes.entry(&file.read.path).or_default() += 1);
        let known = self.work.sources.iter().filter(|file| added_sizes.contains(&file.size()));
        let added = added
            .iter()
            .filter(|file| known_sizes.contains(&file.size()) || namesakes[&file.read.path] > 1);
        known.chain(added).filter(|file| file.digest().is_none()).cloned().collect()
    }

    /// Files that come while a project is being opened wait for it.
    pub(super) fn admit_arrivals(&mut self) {
        while self.next.is_none()
            && self.undigested().is_empty()
            && let Some(added) = self.arrivals.pop_front()
        {
            self.admit(&added);
        }
    }

    fn admit(&mut self, added: &[Source]) {
        let new = new_among(&self.work.sources, added);
        let known = added.len() - new.len();
        if new.is_empty() {
            let verb = if known == 1 { "is" } else { "are" };
            return self.say(format!("{} {verb} in this project already.", named(added)));
        }
        let given: HashSet<_> = added.iter().map(|file| &file.read.path).collect();
        let renamed: Vec<_> = new.iter().filter(|file| !given.contains(&file.read.path)).collect();
        let remark = match (renamed.len(), known) {
            (0, 0) => None,
            (0, _) => Some(format!("Added {}. The project had the rest already.", named(&new))),
            (1, _) => {
                Some(format!("Added {}, beside the other file of that name.", named(renamed)))
            }
            _ => Some(format!("Added {} beside others of the same names.", named(renamed))),
        };
        let is_first = self.project == Project::None;
        let is_restart = self.is_busy() && !self.work.sources.is_empty();
        self.step_sources(format!("Add {}", named(&new)), [&self.work.sources[..], &new].concat());
        match remark {
            Some(remark) if is_first => self.say(remark),
            Some(remark) => self.say_with_undo(remark),
            None if is_restart => self.say(RESTARTED),
            None => {}
        }
    }

    pub(super) fn await_sources(&mut self, again: bool) {
        let before = std::mem::take(&mut self.work.sources);
        if !again {
            self.set_aside = Rc::default();
        } else if !before.is_empty() {
            self.set_aside = before;
        }
        (self.history, self.last_built, self.edited) = (History::default(), None, None);
        self.place =
            self.place.moved_to(Place { lens: self.place.lens.clone(), ..Place::default() });
        self.stop(Status::Busy(None, 0));
        self.reports = Rc::default();
    }

    /// What the visitor added stays, and so do the columns that they chose.
    pub(super) fn take_host_sources(&mut self, mut sources: Vec<Source>) {
        let before = [&std::mem::take(&mut self.set_aside)[..], &self.work.sources].concat();
        let (hosts, own): (Vec<_>, Vec<_>) = before.into_iter().partition(|file| file.is_hosts);
        let options: HashMap<_, _> =
            hosts.into_iter().map(|file| (file.read.path, file.read.options)).collect();
        for source in &mut sources {
            source.is_hosts = true;
            source.read.options = options.get(&source.read.path).cloned().unwrap_or_default();
        }
        // The host's files are all wanted, and only told apart.
        let files = [sources, own].concat();
        let distinct: Vec<_> = files.iter().map(|file| (&*file.read.path, file.id)).collect();
        self.work.sources = Rc::new(admitted(&files, admit(&[], &distinct)));
        self.history = History::default();
        if !self.work.sources.is_empty() {
            self.mark_changed();
        }
    }
}

fn new_among(known: &[Source], added: &[Source]) -> Vec<Source> {
    fn described(files: &[Source]) -> Vec<(&str, (u64, Option<u64>))> {
        files.iter().map(|file| (&*file.read.path, (file.size(), file.digest()))).collect()
    }
    admitted(added, admit(&described(known), &described(added)))
}

fn admitted(files: &[Source], admissions: Vec<Admission>) -> Vec<Source> {
    let new = files.iter().cloned().zip(admissions).filter_map(|(mut file, admission)| {
        let Admission::New(path) = admission else { return None };
        file.read.rename(path);
        Some(file)
    });
    new.collect()
}
