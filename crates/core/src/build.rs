//! The whole pipeline after analysis: a query narrows the scope, and a method relates what is in it.

use std::sync::Arc;

use crate::index::{Ranking, Results, search_within};
use crate::nesting::{self, Selection, Units};
use crate::overview::Grouping;
use crate::themes::Themes;
use crate::{
    BuildError, Corpus, DocId, Hierarchy, Memo, Method, Progress, Settings, Stage, Tables,
};

/// The hierarchy of a whole corpus or, if the settings have a query, of its best results.
pub fn build(
    corpus: &Corpus,
    settings: &Settings,
    tables: &Tables,
    progress: Progress,
) -> Result<Hierarchy, BuildError> {
    let built = Stages::default().build(corpus, &corpus.document_ids(), settings, tables, progress);
    Ok(built?.hierarchy)
}

/// A hierarchy, with the search that it was built from.
pub struct Built {
    /// What was built.
    pub hierarchy: Hierarchy,
    /// None unless the settings have a query.
    pub results: Option<Results>,
}

/// Builds one corpus again and again, and repeats only the stages that a change comes before.
pub struct Builder {
    corpus: Arc<Corpus>,
    /// With no query and with one, so that clearing a query builds nothing.
    stages: [Stages; 2],
}

/// The documents and the level of detail. All else that grouping depends on is fixed with the corpus.
type Basis = (Vec<DocId>, i8);

#[derive(Default)]
struct Stages {
    overview: Memo<Basis, Option<Grouping>>,
    themes: Memo<Basis, Themes>,
    built: Memo<(Vec<DocId>, Settings), Built>,
}

impl Builder {
    /// A builder that has built nothing yet.
    pub fn new(corpus: Corpus) -> Self {
        Self { corpus: Arc::new(corpus), stages: Default::default() }
    }

    /// Another builder of the same corpus, whose work leaves what `other` remembers alone.
    pub(crate) fn sharing(other: &Self) -> Self {
        Self { corpus: other.corpus.clone(), stages: Default::default() }
    }

    /// What it builds from.
    pub fn corpus(&self) -> &Arc<Corpus> {
        &self.corpus
    }

    /// As [`build`], of the documents in `scope` (ascending) alone.
    pub fn build(
        &self,
        scope: &[DocId],
        settings: &Settings,
        tables: &Tables,
        progress: Progress,
    ) -> Result<Arc<Built>, BuildError> {
        let stages = self.stages(settings);
        let build = || stages.build(&self.corpus, scope, settings, tables, progress);
        stages.built.try_get(&(scope.to_vec(), settings.clone()), build)
    }

    /// The themes of the documents in `scope` (ascending), whatever the settings' method.
    pub fn themes(&self, scope: &[DocId], settings: &Settings, tables: &Tables) -> Arc<Themes> {
        self.stages(settings).themes(&self.corpus, scope, settings, tables, &mut |_, _| {})
    }

    fn stages(&self, settings: &Settings) -> &Stages {
        &self.stages[usize::from(has_query(settings))]
    }
}

/// What the settings' query finds in `scope`, if they have one.
pub(crate) fn results(
    corpus: &Corpus,
    scope: &[DocId],
    settings: &Settings,
    tables: &Tables,
    progress: Progress,
) -> Result<Option<Results>, BuildError> {
    let limit = settings.top_documents as usize;
    let search = || {
        let ranking = Ranking::with(tables.meanings(settings));
        search_within(corpus, scope, &settings.query, limit, ranking, progress)
    };
    has_query(settings).then(search).transpose()
}

pub(crate) fn has_query(settings: &Settings) -> bool {
    !settings.query.trim().is_empty()
}

impl Stages {
    fn build(
        &self,
        corpus: &Corpus,
        scope: &[DocId],
        settings: &Settings,
        tables: &Tables,
        progress: Progress,
    ) -> Result<Built, BuildError> {
        settings.check()?;
        let results = results(corpus, scope, settings, tables, progress)?;
        let scope = results.as_ref().map_or_else(|| scope.to_vec(), Results::scope);
        let hierarchy = if settings.method == Method::Themes {
            let themes = self.themes(corpus, &scope, settings, tables, progress);
            progress(Stage::Linking, 0.0);
            themes.hierarchy(corpus, settings)
        } else {
            let units = Units::choose(corpus, &scope);
            let selection = results.as_ref().map(|it| selection(corpus, it)).unwrap_or_default();
            let group = || Grouping::find(corpus, &units, settings, tables, progress);
            let grouping = (settings.method == Method::Overview)
                .then(|| self.overview.get(&(scope, settings.detail), group));
            progress(Stage::Linking, 0.0);
            match grouping.as_deref() {
                Some(Some(grouping)) => {
                    grouping.hierarchy(corpus, &units, &selection, settings, tables)
                }
                _ => nesting::hierarchy(corpus, &units, &selection, settings, tables),
            }
        };
        Ok(Built { hierarchy, results })
    }

    fn themes(
        &self,
        corpus: &Corpus,
        scope: &[DocId],
        settings: &Settings,
        tables: &Tables,
        progress: Progress,
    ) -> Arc<Themes> {
        let find = || Themes::find(corpus, scope, settings, tables, progress);
        self.themes.get(&(scope.to_vec(), settings.detail), find)
    }
}

/// A query's terms come from its expansion, and from around its best passages.
fn selection(corpus: &Corpus, results: &Results) -> Selection {
    let passages = results.hits.iter().flat_map(|hit| corpus.around(hit.passage)).collect();
    Selection { favoured: results.terms.clone(), passages: Some(passages), excluded: Vec::new() }
}
