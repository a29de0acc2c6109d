use std::sync::Arc;

use serde::{Deserialize, Serialize};
use topicary_core::curation::{self, Curated, Edit};
use topicary_core::{
    Builder, Corpus, DocId, Progress, Settings, in_corpus_order, needs_word_breaks,
};
use topicary_formats::read::collect;

use super::highlight::IndexHighlighter;
use super::{Command, Engine, Exchange, WORD_BREAKS};
use crate::browser::Summary;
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
}

impl Command for Build {
    type Answer = Summary;

    fn run(self, engine: &mut Engine, exchange: Exchange) -> Result<Summary, Failure> {
        let settings = &self.settings;
        (engine.browser, engine.built, engine.within) = (None, None, self.within);
        settings.check()?;
        engine.collect_readings()?;
        engine.require_tables(settings)?;
        engine.analyse(settings, exchange.progress)?;
        let builder = engine.builder()?;
        let corpus = builder.corpus().clone();
        let built =
            builder.build(&engine.scope(&corpus), settings, &engine.tables, exchange.progress)?;
        let Curated { hierarchy, skipped } =
            curation::apply(&built.hierarchy, &*corpus, &self.edits);
        engine.built = Some((self.settings, built.clone()));
        let highlighter = Arc::new(IndexHighlighter { corpus, built });
        let browser = Browser::with_highlighter(hierarchy, engine.documents.clone(), highlighter);
        Ok(Summary { skipped, ..engine.browser.insert(browser).summary() })
    }
}

impl Engine {
    fn collect_readings(&mut self) -> Result<(), Failure> {
        let readings = self.intake.take()?;
        if !readings.is_empty() {
            self.analysed = None;
            let mut documents = collect(readings);
            in_corpus_order(&mut documents);
            self.documents = Arc::new(documents);
        }
        Ok(())
    }

    fn analyse(&mut self, settings: &Settings, progress: Progress) -> Result<(), Failure> {
        self.analysed.take_if(|(known, _)| !known.analyses_like(settings));
        if self.analysed.is_none() {
            if !self.tables.has_word_breaks() && needs_word_breaks(&self.documents) {
                return Err(Failure::NeedsTables(vec![WORD_BREAKS.into()]));
            }
            let corpus = Corpus::analyse(self.documents.clone(), settings, &self.tables, progress)?;
            self.analysed = Some((settings.clone(), Builder::new(corpus)));
        }
        Ok(())
    }
}

/// Gets the tables that a build needs, while the user is still choosing files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WarmUp(pub Settings);

impl Command for WarmUp {
    type Answer = ();

    fn run(self, engine: &mut Engine, _: Exchange) -> Result<(), Failure> {
        engine.require_tables(&self.0)
    }
}
