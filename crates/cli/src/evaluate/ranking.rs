//! How well each way of ranking puts a query's relevant documents first.

use serde::Serialize;
use topicary_core::evaluation::ndcg;
use topicary_core::index::{Ranking, search_within};
use topicary_core::meaning::Meanings;
use topicary_core::{BuildError, Corpus, DocId};

use super::judgements::Query;

const DEPTH: usize = 10;

/// Mean nDCG@10, where a query that finds nothing scores 0.
#[derive(Serialize)]
pub struct Gains {
    pub queries: usize,
    pub bm25: f64,
    pub feedback: f64,
    /// None without a model.
    pub meaning: Option<f64>,
}

impl Gains {
    pub fn of(
        corpus: &Corpus,
        queries: &[Query],
        meanings: Option<&Meanings>,
    ) -> Result<Self, BuildError> {
        let mean = |ranking: Ranking| {
            let gain = |query: &Query| {
                Ok(ndcg(&ranked(corpus, query, DEPTH, ranking)?, &query.relevant, DEPTH))
            };
            let total: Result<f64, BuildError> = queries.iter().map(gain).sum();
            total.map(|total| total / queries.len() as f64)
        };
        Ok(Self {
            queries: queries.len(),
            bm25: mean(Ranking::Bm25)?,
            feedback: mean(Ranking::Feedback)?,
            meaning: meanings.map(|it| mean(Ranking::Meaning(it))).transpose()?,
        })
    }
}

/// A query's best documents; none if nothing matches.
pub fn ranked(
    corpus: &Corpus,
    query: &Query,
    limit: usize,
    ranking: Ranking,
) -> Result<Vec<DocId>, BuildError> {
    match search_within(corpus, &corpus.document_ids(), &query.text, limit, ranking, &mut |_, _| {})
    {
        Err(BuildError::NoMatch(_)) => Ok(Vec::new()),
        results => Ok(results?.hits.iter().map(|hit| hit.document).collect()),
    }
}
