use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use topicary_core::curation::{self, Curated, Edit};
use topicary_core::{
    Corpus, DocId, Document, Hierarchy, Progress, Settings, build_within, in_corpus_order,
    needs_word_breaks,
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
        engine.browser = None;
        settings.check()?;
        engine.collect_readings();
        if engine.within != self.within {
            (engine.within, engine.built) = (self.within, None);
        }
        if engine.built.as_ref().is_none_or(|(known, _)| known != settings) {
            engine.require_tables(&engine.documents, settings)?;
        }
        let corpus = engine.analyse(settings, exchange.progress)?;
        let built = engine.build(&corpus, settings, exchange.progress)?;
        let Curated { hierarchy, skipped } = curation::apply(built, &*corpus, &self.edits);
        let scope = engine.scope(&corpus);
        let highlighter = Rc::new(IndexHighlighter::new(corpus, &scope, settings)?);
        let browser = Browser::with_highlighter(hierarchy, engine.documents.clone(), highlighter);
        Ok(Summary { skipped, ..engine.browser.insert(browser).summary() })
    }
}

impl Engine {
    fn collect_readings(&mut self) {
        if !self.readings.is_empty() {
            (self.analysed, self.built) = (None, None);
            let mut documents = collect(std::mem::take(&mut self.readings));
            in_corpus_order(&mut documents);
            self.documents = Arc::new(documents);
        }
    }

    fn analyse(&mut self, settings: &Settings, progress: Progress) -> Result<Rc<Corpus>, Failure> {
        let analysed = match self.analysed.take().filter(|(known, _)| known.analyses_like(settings))
        {
            Some(analysed) => analysed,
            None => {
                (self.built, self.themes) = (None, None);
                if !self.tables.has_word_breaks() && needs_word_breaks(&self.documents) {
                    return Err(Failure::NeedsTables(vec![WORD_BREAKS.into()]));
                }
                let corpus =
                    Corpus::analyse(self.documents.clone(), settings, &self.tables, progress)?;
                (settings.clone(), Rc::new(corpus))
            }
        };
        Ok(self.analysed.insert(analysed).1.clone())
    }

    fn build(
        &mut self,
        corpus: &Corpus,
        settings: &Settings,
        progress: Progress,
    ) -> Result<&Hierarchy, Failure> {
        let built = match self.built.take().filter(|(known, _)| known == settings) {
            Some(built) => built,
            None => (
                settings.clone(),
                build_within(corpus, &self.scope(corpus), settings, &self.tables, progress)?,
            ),
        };
        Ok(&self.built.insert(built).1)
    }
}

/// Gets the tables that English text needs, while the user is still choosing files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WarmUp(pub Settings);

impl Command for WarmUp {
    type Answer = ();

    fn run(self, engine: &mut Engine, _: Exchange) -> Result<(), Failure> {
        let text = "The first of the documents that we are waiting for is likely to be in English.";
        engine.require_tables(&[Document::new("", "", text)], &self.0)
    }
}
