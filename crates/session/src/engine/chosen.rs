//! Keeps the documents of the concepts that a filter names, when their hierarchy gives way to another.

use std::sync::Arc;

use topicary_core::Progress;

use super::{Build, Engine};
use crate::Failure;
use crate::browser::{Chosen, Filter};

impl Engine {
    /// Comes before the build. After a reload, it first builds the hierarchies that they are of.
    pub(super) fn keep_chosen(&mut self, asked: &Build, progress: Progress) -> Result<(), Failure> {
        for concept in asked.filter.concepts() {
            let Some(origin) = concept.origin.filter(|&origin| *origin != asked.settings) else {
                continue;
            };
            if !self.browser.as_ref().is_some_and(|shown| shown.is_origin_of(concept)) {
                if self.chosen.iter().any(|chosen| chosen.is(concept)) {
                    continue;
                }
                let earlier =
                    Build { settings: origin.clone(), filter: Filter::default(), ..asked.clone() };
                match self.build(earlier, progress) {
                    // The condition then says that its concept is gone.
                    Err(Failure::Refused(_)) => continue,
                    outcome => outcome?,
                };
            }
            let chosen = self.browser()?.combined_node(concept).map(|node| Chosen {
                origin: origin.clone(),
                key: concept.key.into(),
                label: node.label.clone(),
                documents: node.documents.clone(),
            });
            self.chosen.retain(|known| !known.is(concept));
            self.chosen.extend(chosen.map(Arc::new));
        }
        Ok(())
    }
}
