//! The whole pipeline after analysis: a query narrows the scope, and a method relates what is in it.

use std::sync::Arc;

use crate::index::{Ranking, Results, search_within};
use crate::levels::{Division, Ground, Grounds};
use crate::meaning::{Meanings, Model};
use crate::nesting::{self, Selection, Units};
use crate::overview::Grouping;
use crate::texts::is_blank;
use crate::themes::Themes;
use crate::{
    BuildError, Corpus, DocId, Hierarchy, Memo, Method, NodeKind, Progress, Settings, Stage,
    Tables, TermId,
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

/// The documents, the level of detail and whose vectors are used. All else that grouping depends on
/// is fixed with the corpus.
type Basis = (Vec<DocId>, i8, Option<Model>);

#[derive(Default)]
struct Stages {
    /// What Overview groups, and what Themes does.
    of_units: Grounds,
    of_parts: Grounds,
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

    /// The latest build with no query, if it was of the whole corpus.
    pub fn latest(&self) -> Option<(Settings, Arc<Built>)> {
        let ((scope, settings), built) = self.stages[0].built.latest()?;
        (scope.len() == self.corpus.documents().len()).then_some((settings, built))
    }

    /// Takes what another builder of the same corpus found in all of it, with no query.
    pub fn remember(&self, settings: Settings, hierarchy: Hierarchy) -> Arc<Built> {
        let key = (self.corpus.document_ids(), settings);
        self.stages[0].built.get(&key, || Built { hierarchy, results: None })
    }

    /// The themes of the documents in `scope` (ascending), whatever the settings' method.
    pub fn themes(
        &self,
        scope: &[DocId],
        settings: &Settings,
        tables: &Tables,
    ) -> Result<Arc<Themes>, BuildError> {
        let scope = answers(&self.corpus, scope);
        self.stages(settings).themes(&self.corpus, &scope, settings, tables, &mut |_, _| {})
    }

    /// One level of about `count` themes of the documents in `scope` (ascending), without terms.
    pub(crate) fn divide(
        &self,
        scope: &[DocId],
        count: usize,
        settings: &Settings,
        tables: &Tables,
        progress: Progress,
    ) -> Result<Hierarchy, BuildError> {
        let units = Units::choose(&self.corpus, &answers(&self.corpus, scope));
        let ground =
            self.stages(settings).ground(&self.corpus, &units, settings, tables, progress)?;
        let grouping = Grouping::find(&self.corpus, &units, ground, Division::Into(count));
        Ok(grouping.map(Grouping::into_outline).unwrap_or_default())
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
        let answers = answers(corpus, &scope);
        let mut hierarchy = if settings.method == Method::Themes {
            let themes = self.themes(corpus, &answers, settings, tables, progress)?;
            progress(Stage::Linking, 0.0);
            themes.hierarchy(corpus, settings)
        } else {
            let units = Units::choose(corpus, &answers);
            let selection = results.as_ref().map(|it| selection(corpus, it)).unwrap_or_default();
            let grouping = (settings.method == Method::Overview)
                .then(|| self.grouping(corpus, &units, settings, tables, progress))
                .transpose()?;
            progress(Stage::Linking, 0.0);
            match grouping.as_deref() {
                Some(Some(grouping)) => {
                    grouping.hierarchy(corpus, &units, &selection, settings, tables)
                }
                _ => nesting::hierarchy(corpus, &units, &selection, settings, tables),
            }
        };
        hierarchy.add_blanks(scope.iter().copied().filter(|it| answers.binary_search(it).is_err()));
        hierarchy.notice = missing_terms(corpus, &hierarchy, settings).or(hierarchy.notice);
        Ok(Built { hierarchy, results })
    }

    fn ground(
        &self,
        corpus: &Corpus,
        units: &Units,
        settings: &Settings,
        tables: &Tables,
        progress: Progress,
    ) -> Result<Arc<Ground>, BuildError> {
        self.of_units.get(corpus, units.scope(), || units.texts(), (settings, tables), progress)
    }

    fn grouping(
        &self,
        corpus: &Corpus,
        units: &Units,
        settings: &Settings,
        tables: &Tables,
        progress: Progress,
    ) -> Result<Arc<Option<Grouping>>, BuildError> {
        self.overview.try_get(&basis(units.scope(), settings, tables), || {
            let ground = self.ground(corpus, units, settings, tables, progress)?;
            progress(Stage::Naming, 0.0);
            Ok(Grouping::find(corpus, units, ground, Division::Nested(settings.detail)))
        })
    }

    fn themes(
        &self,
        corpus: &Corpus,
        scope: &[DocId],
        settings: &Settings,
        tables: &Tables,
        progress: Progress,
    ) -> Result<Arc<Themes>, BuildError> {
        let find = || Themes::find(&self.of_parts, corpus, scope, settings, tables, progress);
        self.themes.try_get(&basis(scope, settings, tables), find)
    }
}

fn basis(scope: &[DocId], settings: &Settings, tables: &Tables) -> Basis {
    (scope.to_vec(), settings.detail, tables.meanings(settings).map(Meanings::model))
}

/// The documents that say something, unless none does.
fn answers(corpus: &Corpus, scope: &[DocId]) -> Vec<DocId> {
    let answers: Vec<DocId> = scope.iter().copied().filter(|&it| !is_blank(corpus, it)).collect();
    if answers.is_empty() { scope.to_vec() } else { answers }
}

/// Why some of the terms that the user asked for are no concepts.
fn missing_terms(corpus: &Corpus, hierarchy: &Hierarchy, settings: &Settings) -> Option<String> {
    if settings.method == Method::Themes && !settings.required_terms.is_empty() {
        return Some("Themes shows no terms. Must-have terms are in Overview and Terms.".into());
    }
    let is_shown = |term: TermId| {
        hierarchy.nodes.iter().any(|node| node.kind == NodeKind::Term && node.terms.contains(&term))
    };
    let is_missing = |typed: &&String| {
        !typed.trim().is_empty() && !corpus.term_spelled(typed).is_some_and(is_shown)
    };
    let missing: Vec<String> = settings
        .required_terms
        .iter()
        .filter(is_missing)
        .map(|it| format!("“{}”", it.trim()))
        .collect();
    (!missing.is_empty()).then(|| {
        format!("No document here has {}, so there is no such concept.", missing.join(" or "))
    })
}

/// A query's terms come from its expansion, and from around its best passages.
fn selection(corpus: &Corpus, results: &Results) -> Selection {
    let passages = results.hits.iter().flat_map(|hit| corpus.around(hit.passage)).collect();
    Selection { favoured: results.terms.clone(), passages: Some(passages), excluded: Vec::new() }
}
