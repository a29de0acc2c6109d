//! The whole pipeline after analysis: a query narrows the scope, and a method relates what is in it.

use crate::index::search_within;
use crate::terms::{self, Selection, Units};
use crate::themes::Themes;
use crate::{
    BuildError, Corpus, DocId, Hierarchy, Method, Progress, Settings, Stage, Tables, overview,
};

/// The hierarchy of a whole corpus or, if the settings have a query, of its best results.
pub fn build(
    corpus: &Corpus,
    settings: &Settings,
    tables: &Tables,
    progress: Progress,
) -> Result<Hierarchy, BuildError> {
    build_within(corpus, &corpus.document_ids(), settings, tables, progress)
}

/// As [`build`], of the documents in `scope` (ascending) alone.
pub fn build_within(
    corpus: &Corpus,
    scope: &[DocId],
    settings: &Settings,
    tables: &Tables,
    progress: Progress,
) -> Result<Hierarchy, BuildError> {
    settings.check()?;
    let (scope, selection) = if settings.query.trim().is_empty() {
        (scope.to_vec(), Selection::default())
    } else {
        let results =
            search_within(corpus, scope, &settings.query, settings.top_documents as usize)?;
        let passages = results.hits.iter().flat_map(|hit| corpus.around(hit.passage)).collect();
        (
            results.scope(),
            Selection { favoured: results.terms, passages: Some(passages), ..Selection::default() },
        )
    };
    if settings.method == Method::Themes {
        let themes = Themes::find(corpus, &scope, settings, tables, progress);
        progress(Stage::Linking, 0.0);
        return Ok(themes.hierarchy(corpus, settings));
    }
    let units = Units::choose(corpus, &scope);
    if settings.method == Method::Overview
        && let Some(overview) =
            overview::hierarchy(corpus, &units, &selection, settings, tables, progress)
    {
        return Ok(overview);
    }
    progress(Stage::Linking, 0.0);
    Ok(terms::hierarchy_of(corpus, &units, &selection, settings, tables))
}
