//! The exports that tell of one selection: the report, and the table of names.

use topicary_core::curation::{Edit, Origin};
use topicary_formats::write::{Format, Options};

use super::{Engine, Latest, Quotes};
use crate::Failure;
use crate::browser::Selection;
use crate::report::{self, Making, Subject};

impl Engine {
    /// Fills in the part of the options that the format is written from.
    pub(super) fn describe(
        &self,
        format: Format,
        selection: &Selection,
        options: &mut Options,
    ) -> Result<(), Failure> {
        if format == Format::NamesCsv {
            options.names = self.names_by_theme(selection)?;
            return Ok(());
        }
        let (browser, Latest { settings, edits, kept }) = (self.browser()?, self.latest()?);
        let documents = browser.selected(selection);
        let corrections =
            edits.iter().filter(|it| !(it.is_automatic() || matches!(it, Edit::Quote { .. })));
        let list = self.list_categories()?;
        let origin = |key: &str| Some(kept.as_ref()?.category(key)?.origin);
        let making = Making {
            used_model: self.tables.meanings(settings).is_some(),
            are_listed: list.rows.iter().any(|row| origin(&row.key) == Some(Origin::List)),
            categories: list.is_kept.then_some(list),
            unread: self.unread.clone(),
            edits: corrections.count() as u32,
            copies: (documents.len() - self.corpus()?.distinct(&documents).len()) as u32,
        };
        let (names, quotes) = (self.typed_names()?, self.quotes(&Quotes(selection.clone()))?);
        let subject = Subject { browser, selection, settings, names, quotes, making };
        options.report = report::compose(&subject, options.title.as_deref());
        Ok(())
    }
}
