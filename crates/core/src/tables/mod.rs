//! Word tables come in as bytes: the page fetches them, and the command embeds them.

mod gazetteer;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

pub(crate) use gazetteer::{Gazetteer, Listing};

use crate::meaning::{Meanings, Model, Models};
use crate::text::{FindWordBreaks, Lexicon, WordBreaks};
use crate::{BuildError, Settings};

/// A file of `crates/core/tables`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Table {
    /// Parts of speech, frequencies and relations of English words.
    English,
    /// Names of people, places and organisations, and the nouns that tell them apart.
    Names,
}

impl Table {
    /// Every table.
    pub const ALL: [Self; 2] = [Self::English, Self::Names];

    /// Its name in the tables' folder.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::English => "english.tsv",
            Self::Names => "names.tsv",
        }
    }

    /// Its bytes, from inside the program.
    #[cfg(any(test, feature = "embedded-tables"))]
    pub fn embedded(self) -> &'static [u8] {
        match self {
            Self::English => include_bytes!("../../tables/english.tsv"),
            Self::Names => include_bytes!("../../tables/names.tsv"),
        }
    }
}

/// The tables that have been loaded.
#[derive(Default)]
pub struct Tables {
    lexicon: Option<Lexicon>,
    gazetteer: Option<Gazetteer>,
    word_breaks: Option<WordBreaks>,
    models: Models,
    model: Option<Model>,
}

impl Tables {
    /// Every table, from inside the program.
    #[cfg(any(test, feature = "embedded-tables"))]
    pub fn embedded() -> Self {
        let mut tables = Self::default();
        for table in Table::ALL {
            tables.insert(table, table.embedded()).expect("the committed tables are whole");
        }
        tables
    }

    /// Loads a table from the bytes of its file.
    pub fn insert(
        &mut self,
        table: Table,
        bytes: impl Into<Cow<'static, [u8]>>,
    ) -> Result<(), BuildError> {
        let damaged = || BuildError::BadTable(table.file_name());
        let text = match bytes.into() {
            Cow::Borrowed(bytes) => str::from_utf8(bytes).ok().map(Cow::Borrowed),
            Cow::Owned(bytes) => String::from_utf8(bytes).ok().map(Cow::Owned),
        };
        match table {
            Table::English => self.lexicon = Some(text.and_then(Lexicon::new).ok_or_else(damaged)?),
            Table::Names => {
                self.gazetteer = Some(text.and_then(|it| Gazetteer::new(&it)).ok_or_else(damaged)?)
            }
        }
        Ok(())
    }

    /// Sets what finds words in Chinese, Japanese and Thai.
    pub fn set_word_breaks(&mut self, breaks: Box<FindWordBreaks>) {
        self.word_breaks = Some(breaks.into());
    }

    /// Whether [`Self::set_word_breaks`] has been called.
    pub fn has_word_breaks(&self) -> bool {
        self.word_breaks.is_some()
    }

    /// Sets where a model's store comes from. `load` runs when that model is first needed, and gives
    /// `None` if it cannot be had.
    pub fn set_models(&mut self, load: impl Fn(Model) -> Option<Meanings> + Send + Sync + 'static) {
        self.models = Models::new(Box::new(load));
        self.model = Some(Model::English);
    }

    /// What texts mean, unless the settings turn that off or the model cannot be had.
    pub fn meanings(&self, settings: &Settings) -> Option<&Meanings> {
        self.meanings_of(self.model.filter(|_| settings.meaning)?)
    }

    /// Sets whose vectors [`Self::meanings`] gives, if any model's. At first it is the English one.
    pub fn use_model(&mut self, model: Option<Model>) {
        self.model = model;
    }

    /// A model's store, whether or not it is the one in use.
    pub fn meanings_of(&self, model: Model) -> Option<&Meanings> {
        self.models.get(model)
    }

    /// The tables to load before a build.
    pub fn missing(&self) -> Vec<Table> {
        let is_missing = |table: &Table| match table {
            Table::English => self.lexicon.is_none(),
            Table::Names => self.gazetteer.is_none(),
        };
        Table::ALL.into_iter().filter(is_missing).collect()
    }

    pub(crate) fn lexicon(&self) -> Result<&Lexicon, BuildError> {
        self.lexicon.as_ref().ok_or(BuildError::BadTable(Table::English.file_name()))
    }

    pub(crate) fn gazetteer(&self) -> Result<&Gazetteer, BuildError> {
        self.gazetteer.as_ref().ok_or(BuildError::BadTable(Table::Names.file_name()))
    }

    pub(crate) fn word_breaks(&self) -> Option<&WordBreaks> {
        self.word_breaks.as_ref()
    }
}
