//! Holds the documents and what was made of them, and redoes only the stages that a change needs.

mod build;
mod categories;
mod chosen;
mod compare;
mod curate;
mod describe;
mod export;
mod highlight;
mod intake;
mod meaning;
mod names;
mod quotes;
mod read;
mod scope;
mod similar;
mod snapshot;
mod sources;
mod themes;

use std::sync::{Arc, OnceLock};

pub use build::{Build, WarmUp};
pub use categories::{
    Accuracy, CategoryList, CategoryRow, Coded, CodedColumn, CodedColumns, CodedPage, Coding,
    CountMatches, Labelled, ListCategories, ReadCategories, Regroup, Similar, SuggestNames, Which,
    read_categories,
};
pub use compare::{Category, Compare, Compared};
pub use curate::{Propose, ReadEdits, read_edits};
pub use export::Export;
pub use intake::Limits;
pub use meaning::AllowModel;
pub(crate) use names::Typed;
pub use names::{ListNames, ListedName, Mentioned, NameList, NameMentions};
pub use quotes::{Quotation, Quoted, Quotes};
pub use read::{OpenPrebuilt, ReadSource, Report};
pub use scope::{PrepareSearch, ScopeOf};
pub use similar::FindSimilar;
pub use sources::{JoinSources, SourceText, Taken};
pub use themes::{Annotate, Annotations, FindRelatives, Linked, Relatives, Run, Theme};
use topicary_core::curation::{Curator, Edit, Kept, Memory};
use topicary_core::meaning::Model;
use topicary_core::names::Names;
use topicary_core::translation::Translator;
use topicary_core::{BuildError, Builder, Corpus, DocId, Document, Settings, Table, Tables};
use topicary_formats::read::Status;

use self::intake::Intake;
use crate::browser::{Chosen, Lack};
use crate::{Browser, Failure};

/// One collection, from its files to the hierarchy that is shown.
pub struct Engine {
    tables: Tables,
    /// The next build makes these files the collection.
    intake: Intake,
    documents: Arc<Vec<Document>>,
    /// Their files that were not read whole, and how far each was.
    unread: Vec<(String, Status)>,
    /// Each stage's result, with the settings that it was made with.
    analysed: Option<(Settings, Builder)>,
    /// Of the analysed corpus.
    memory: Memory,
    built: Option<Latest>,
    /// Of the analysed documents, found when they are first needed.
    names: OnceLock<Result<Names, BuildError>>,
    browser: Option<Browser>,
    /// See [`Build::within`].
    within: Option<Vec<DocId>>,
    /// Concepts of earlier hierarchies that filters have named.
    chosen: Vec<Arc<Chosen>>,
    /// The model that it has been told to do without, and why.
    withheld: Option<(Model, Lack)>,
    translator: Translator,
    snapshots: snapshot::Snapshots,
}

/// What the latest build was made with.
struct Latest {
    settings: Settings,
    /// As it settled them.
    edits: Vec<Edit>,
    kept: Option<Kept>,
}

/// What [`Failure::NeedsTables`] calls the word breaks: see [`Engine::set_word_breaks`].
const WORD_BREAKS: &str = "word-breaks";
const NOT_BUILT: &str = "No hierarchy has been built yet.";

impl Engine {
    /// An engine with no documents. It asks for any table that it needs and `tables` lacks.
    pub fn new(tables: Tables, limits: Limits) -> Self {
        Self {
            tables,
            intake: Intake::new(limits),
            documents: Arc::default(),
            unread: Vec::new(),
            analysed: None,
            memory: Memory::default(),
            built: None,
            names: OnceLock::new(),
            browser: None,
            within: None,
            chosen: Vec::new(),
            withheld: None,
            translator: Translator::default(),
            snapshots: Default::default(),
        }
    }

    /// The word tables that it has.
    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    /// Takes a word table that [`Failure::NeedsTables`] named.
    pub fn add_table(&mut self, file_name: &str, bytes: Vec<u8>) -> Result<(), Failure> {
        let table = Table::ALL.into_iter().find(|table| table.file_name() == file_name);
        Ok(self.tables.insert(table.ok_or("There is no such word table.")?, bytes)?)
    }

    /// Takes what finds the words in Chinese, Japanese and Thai.
    pub fn set_word_breaks(&mut self, word_ends: fn(&str) -> Vec<usize>) {
        self.tables.set_word_breaks(Box::new(word_ends));
    }

    /// The browser over the latest hierarchy.
    pub fn browser(&self) -> Result<&Browser, Failure> {
        Ok(self.browser.as_ref().ok_or(NOT_BUILT)?)
    }

    /// The analysed documents.
    pub fn corpus(&self) -> Result<&Corpus, Failure> {
        Ok(self.builder()?.corpus())
    }

    fn latest(&self) -> Result<&Latest, Failure> {
        Ok(self.built.as_ref().ok_or(NOT_BUILT)?)
    }

    /// The project's own categories, if the latest hierarchy is made of them.
    fn shown_categories(&self) -> Result<Option<&Kept>, Failure> {
        Ok(self.latest()?.kept.as_ref().filter(|kept| kept.is_shown))
    }

    /// As the latest build had it.
    fn curator(&self) -> Result<Curator<'_>, Failure> {
        self.curator_with(&self.latest()?.settings)
    }

    fn curator_with<'a>(&'a self, settings: &'a Settings) -> Result<Curator<'a>, Failure> {
        let Self { memory, tables, within, .. } = self;
        Ok(Curator {
            builder: self.builder()?,
            memory,
            settings,
            tables,
            within: within.as_deref(),
        })
    }

    fn builder(&self) -> Result<&Builder, Failure> {
        Ok(&self.analysed.as_ref().ok_or(NOT_BUILT)?.1)
    }

    /// Fails with the names of the tables that it lacks.
    pub fn require_tables(&self) -> Result<(), Failure> {
        let missing = self.tables.missing();
        let names: Vec<String> = missing.iter().map(|table| table.file_name().into()).collect();
        if names.is_empty() { Ok(()) } else { Err(Failure::NeedsTables(names)) }
    }
}
