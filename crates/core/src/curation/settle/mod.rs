//! Works out, once, what the edits leave open. Each result is a [`Sorted`] that joins the list.

mod added;
mod classes;
mod finding;
mod migrate;
mod naming;
mod plan;
mod regroup;

pub(super) use finding::{is_guest, own_documents};
pub use regroup::{Flow, Preview, Regrouping};

use super::kept::{Categories, Origin};
use super::{Curator, Sorted};
use crate::{BuildError, Method, Progress, Settings};
use plan::Plan;

impl Curator<'_> {
    /// The themes of the whole collection as categories, whatever is searched for now.
    pub(super) fn keep(&self, progress: Progress) -> Result<Sorted, BuildError> {
        let settings = self.of_whole();
        let sorted = self.memory.keeping.try_get(&settings, || {
            let (all, none) = (self.corpus().document_ids(), Categories::default());
            let found = self.builder.build(&all, &settings, self.tables, progress)?;
            let mut plan = Plan::new(*self, &none);
            plan.adopt(&found.hierarchy, &all, None, Origin::Theme);
            let says = "Keep these categories".into();
            Ok(Sorted { says, method: Some(settings.method), ..plan.finish(progress)? })
        });
        sorted.map(|sorted| Sorted::clone(&sorted))
    }

    /// The settings under which the whole collection has themes.
    fn of_whole(&self) -> Settings {
        let is_themes = self.settings.method == Method::Themes;
        let method = if is_themes { Method::Themes } else { Method::Overview };
        Settings { method, query: String::new(), ..self.settings.clone() }
    }
}
