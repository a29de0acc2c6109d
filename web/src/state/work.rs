use std::rc::Rc;

use topicary_core::Settings;
use topicary_core::curation::Edit;

use super::place::Lens;
use crate::source::Source;

/// What the user has made. A copy shares its parts, so each step of the history is one.
#[derive(Clone, Default, PartialEq)]
pub struct Work {
    /// Empty until the user names the project.
    pub name: String,
    pub sources: Rc<Vec<Source>>,
    /// Without those of the [`Lens`].
    pub settings: Rc<Settings>,
    pub edits: Rc<[Rc<Edit>]>,
    /// The method that was on show at the latest change, which the project opens with.
    pub lens: Lens,
}

impl Work {
    /// What the project is called: by default, after its first file or folder.
    pub fn title(&self) -> String {
        let first = self.sources.first().map_or("Project", |source| &source.read.path);
        let stem = first.split_once('/').or(first.rsplit_once('.')).map_or(first, |(stem, _)| stem);
        let named = [&*self.name, stem].into_iter().find(|name| !name.is_empty());
        named.unwrap_or(first).into()
    }

    pub fn edit_list(&self) -> Vec<Edit> {
        self.edits.iter().map(|edit| Edit::clone(edit)).collect()
    }

    /// The edits that the user made, and not a build, each with its position among all.
    pub fn own_edits(&self) -> impl DoubleEndedIterator<Item = (usize, &Edit)> {
        self.edits.iter().map(|edit| &**edit).enumerate().filter(|(_, edit)| !edit.is_automatic())
    }

    /// Whether both give the same hierarchies before any edit.
    pub(super) fn builds_like(&self, other: &Self) -> bool {
        self.sources == other.sources && self.settings == other.settings
    }
}
