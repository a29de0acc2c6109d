use std::sync::Arc;

use serde::{Deserialize, Serialize};
use topicary_core::curation::{Curated, Edit, Kept};
use topicary_core::{
    Builder, Corpus, DocId, Progress, Settings, in_corpus_order, needs_word_breaks,
};
use topicary_formats::read::Status;

use super::highlight::IndexHighlighter;
use super::{Engine, Latest, WORD_BREAKS};
use crate::browser::{Context, Filter, Summary};
use crate::{Browser, Failure};

/// Builds the hierarchy of the files read since the last build, or else of the same documents.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Build {
    /// How to build it.
    pub settings: Settings,
    /// How to correct it. Changing these alone builds nothing again.
    pub edits: Vec<Edit>,
    /// Builds from these documents alone, as [`ScopeOf`](super::ScopeOf) gave them.
    pub within: Option<Vec<DocId>>,
    /// What a report or a picture calls those.
    pub part: String,
    /// The filter in force, whose concepts keep their documents in the new hierarchy.
    pub filter: Filter,
}

impl Engine {
    /// Builds a hierarchy, corrects it, and keeps a browser over it.
    pub fn build(&mut self, asked: Build, progress: Progress) -> Result<Summary, Failure> {
        self.collect_readings()?;
        self.keep_chosen(&asked, progress)?;
        let Build { settings, edits, within, part, .. } = asked;
        self.analyse(&settings, progress)?;
        let context =
            Context { settings: Some(settings.clone()), part, chosen: self.chosen.clone() };
        let (settings, lack) = self.make_do(settings);
        let (corpus, count) = (self.builder()?.corpus().clone(), self.documents.len());
        self.within = within.map(|mut within| {
            within.retain(|document| document.index() < count);
            within
        });
        let curated = self.curator_with(&settings)?.curate(&edits, progress)?;
        let Curated { mut hierarchy, edits, built, skipped, settled, kept } = curated;
        self.group_names(&mut hierarchy, &settings, &edits)?;
        self.translate(&mut hierarchy, &settings, progress)?;
        let kept_for = kept.as_ref().map(Kept::method);
        let highlighter = Box::new(IndexHighlighter { corpus, built });
        let browser = Browser::with_highlighter(hierarchy, self.documents.clone(), highlighter)
            .in_context(context, &edits);
        self.built = Some(Latest { settings, edits, kept });
        Ok(Summary { lack, skipped, settled, kept_for, ..self.browser.insert(browser).summary() })
    }

    /// The first half of a build: drops the latest hierarchy and brings [`Self::corpus`] up to date.
    pub fn analyse(&mut self, settings: &Settings, progress: Progress) -> Result<(), Failure> {
        (self.browser, self.built) = (None, None);
        settings.check()?;
        self.collect_readings()?;
        self.require_tables()?;
        self.analysed.take_if(|(known, _)| !known.analyses_like(settings));
        if self.analysed.is_none() {
            if !self.tables.has_word_breaks() && needs_word_breaks(&self.documents) {
                return Err(Failure::NeedsTables(vec![WORD_BREAKS.into()]));
            }
            let corpus = Corpus::analyse(self.documents.clone(), settings, &self.tables, progress)?;
            self.memory = Default::default();
            self.names.take();
            self.analysed = Some((settings.clone(), Builder::new(corpus)));
            self.choose_model();
            self.use_snapshot();
        }
        Ok(())
    }

    fn collect_readings(&mut self) -> Result<(), Failure> {
        if !self.intake.is_empty() {
            (self.analysed, self.built, self.browser) = (None, None, None);
            self.chosen.clear();
            let unread = self.intake.readings.iter().filter(|it| it.status != Status::Read);
            self.unread = unread.map(|it| (it.path.clone(), it.status)).collect();
            self.unread.sort_by(|a, b| a.0.cmp(&b.0));
            let mut documents = self.take_documents()?;
            in_corpus_order(&mut documents);
            self.documents = Arc::new(documents);
        }
        Ok(())
    }
}

/// Gets the tables that a build needs, while the user is still choosing files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WarmUp(pub Settings);
