//! `topicary evaluate`: the papers' measures of the hierarchy that `build` would make.

mod judgements;
mod ranking;
mod report;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use topicary_core::evaluation::{Categories, Measures, PathLengths, Trial};
use topicary_core::index::Ranking;
use topicary_core::{BuildError, Corpus, Hierarchy, Settings, Tables, build, parallel};
use topicary_session::engine::Build;

use crate::engine;
use crate::input::{InputArgs, Inputs};
use crate::messages::say;
use crate::settings::SettingsArgs;
use judgements::Query;
use ranking::{Gains, ranked};

#[derive(clap::Args)]
pub struct EvaluateArgs {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    settings: SettingsArgs,
    #[command(flatten)]
    against: Against,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Measures")]
struct Against {
    /// Compare with a table: in each row an id, then its categories from general to specific
    /// [default: the input's category column, or else its folders]
    #[arg(long, value_name = "FILE", group = "reference")]
    categories: Option<PathBuf>,
    /// Compare with the input's folders
    #[arg(long, group = "reference")]
    folders: bool,
    /// Compare with these fields of the input, from general to specific, with commas between
    #[arg(long, value_name = "NAMES", value_delimiter = ',', group = "reference")]
    fields: Option<Vec<String>>,
    /// Measure path lengths instead, for these queries: records with an id and a text
    #[arg(long, value_name = "FILE", requires = "qrels", conflicts_with_all = ["reference", "query"])]
    queries: Option<PathBuf>,
    /// The queries' relevant documents: in each row a query's id, a document's id and a grade
    #[arg(long, value_name = "FILE", requires = "queries")]
    qrels: Option<PathBuf>,
    /// Measure the queries' ranked lists instead: nDCG@10, beside that of BM25 alone
    #[arg(long, requires = "queries")]
    ranking: bool,
    /// How the figures are written
    #[arg(long, value_enum, default_value_t)]
    format: report::Format,
}

pub fn run(args: &EvaluateArgs) -> anyhow::Result<()> {
    let mut inputs = Inputs::find(&args.input)?;
    let project = inputs.project.take().unwrap_or_default();
    let settings = args.settings.over(project.settings)?;
    let mut engine = engine::with(&inputs, args.settings.model.as_ref())?;
    engine.analyse(&settings, &mut |_, _| {})?;

    let against = &args.against;
    let text = if let Some((queries, qrels)) = against.queries.as_ref().zip(against.qrels.as_ref())
    {
        let (corpus, tables) = (engine.corpus()?, engine.tables());
        let queries = judgements::queries(queries, qrels, corpus.documents())?;
        if against.ranking {
            let gains = Gains::of(corpus, &queries, tables.meanings(&settings))?;
            against.format.write(&gains, report::gains)?
        } else {
            let lengths = path_lengths(corpus, &queries, &settings, tables)?;
            against.format.write(&lengths, report::path_lengths)?
        }
    } else {
        let reference = against.reference(engine.corpus()?)?;
        engine::build(&mut engine, Build { settings, edits: project.edits, ..Build::default() })?;
        let (corpus, hierarchy) = (engine.corpus()?, engine.browser()?.hierarchy());
        let measures = Measures::of(hierarchy, corpus, reference.as_ref());
        against.format.write(&measures, |measures| report::measures(measures, hierarchy))?
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

impl Against {
    fn reference(&self, corpus: &Corpus) -> anyhow::Result<Option<Hierarchy>> {
        let documents = corpus.documents();
        if let Some(path) = &self.categories {
            return judgements::categories(path, documents).map(Some);
        }
        let asked = self
            .fields
            .clone()
            .map(Categories::Fields)
            .or(self.folders.then_some(Categories::Folders));
        let Some(source) = asked.or_else(|| Categories::available(documents).into_iter().next())
        else {
            say("The input has no categories or folders to compare with. Give --categories.");
            return Ok(None);
        };
        for name in self.fields.iter().flatten() {
            let is_known = documents.iter().any(|document| !document.field(name).is_empty());
            anyhow::ensure!(
                is_known,
                "No document has a field named “{name}”. `topicary read` shows their fields."
            );
        }
        let reference = source.hierarchy(documents);
        anyhow::ensure!(!reference.nodes.is_empty(), "The input's {source} hold no categories.");
        say(format!("Comparing with the input's {}.", source.to_string().escape_debug()));
        Ok(Some(reference))
    }
}

fn path_lengths(
    corpus: &Corpus,
    queries: &[Query],
    settings: &Settings,
    tables: &Tables,
) -> anyhow::Result<PathLengths> {
    let trial = |query: &Query| {
        let ranking = Ranking::with(tables.meanings(settings));
        let ranking = ranked(corpus, query, settings.top_documents as usize, ranking)?;
        let settings = Settings { query: query.text.clone(), ..settings.clone() };
        Ok(Trial::new(
            &build(corpus, &settings, tables, &mut |_, _| {})?,
            &ranking,
            &query.relevant,
        ))
    };
    corpus.prepare_search();
    let outcomes = parallel::map(queries.len(), |at| trial(&queries[at]));
    let matched =
        outcomes.into_iter().filter(|outcome| !matches!(outcome, Err(BuildError::NoMatch(_))));
    let trials: Vec<Trial> = matched.collect::<Result<_, BuildError>>()?;
    PathLengths::of(&trials)
        .context("No query led to a relevant document, so there is no path to measure.")
}
