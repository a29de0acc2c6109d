//! The user's own categories, from flags.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use topicary_core::curation::{Concept, Edit, OFFERED, Regrouping};
use topicary_core::{Method, Settings};
use topicary_formats::write::one_line;
use topicary_session::Engine;
use topicary_session::browser::Summary;
use topicary_session::engine::{Build, read_categories};
use topicary_session::wording::counted;

use crate::engine::{self, show_progress};
use crate::messages::{say, status};

/// How many of a regrouping's moves are told.
const FLOWS_TOLD: usize = 10;

#[derive(clap::Args)]
#[command(next_help_heading = "Your own categories")]
pub struct CategoryArgs {
    /// Make the themes the project's own: from then on no document moves unless you move it
    #[arg(long)]
    keep_categories: bool,
    /// Sort into a list of names, a table with definitions or examples, SKOS, or a project's categories
    #[arg(long, value_name = "FILE")]
    sort_into: Option<PathBuf>,
    /// Learn the categories from a column that is partly filled in, and keep its values
    #[arg(long, value_name = "COLUMN")]
    pub learn_from: Option<String>,
    /// Accept the groups that are new in this batch, or not in your list, as categories
    #[arg(long)]
    accept_new: bool,
    /// Find new groups in place of the kept categories
    #[arg(long, conflicts_with_all = ["split_category", "sort_again"], group = "regrouping")]
    regroup: bool,
    /// Find new groups inside one category
    #[arg(long, value_name = "LABEL", conflicts_with = "sort_again", group = "regrouping")]
    split_category: Option<String>,
    /// About how many groups --regroup or --split-category makes
    #[arg(long, value_name = "N", requires = "regrouping")]
    #[arg(value_parser = clap::value_parser!(u32).range(2..=200))]
    about: Option<u32>,
    /// Sort every unchecked document again, with what the corrections teach
    #[arg(long)]
    sort_again: bool,
}

impl CategoryArgs {
    /// The files that are read, and so must not be written.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.sort_into.iter()
    }

    /// Adds what the flags ask for, unless the list has it already.
    pub fn add_to(&self, edits: &mut Vec<Edit>, settings: &Settings) -> anyhow::Result<()> {
        let has_own = self.sort_into.is_some() || self.learn_from.is_some();
        ensure!(
            !has_own || settings.method == Method::Overview,
            "Your own categories stand in place of Overview's themes: add --method overview."
        );
        let latest = |edits: &[Edit], is_it: fn(&&Edit) -> bool| edits.iter().rfind(is_it).cloned();
        if let Some(path) = &self.sort_into {
            let name = || path.display().to_string();
            let categories =
                read_categories(&fs::read(path).with_context(name)?).with_context(name)?;
            let edit = Edit::SortInto { categories };
            if latest(edits, |edit| matches!(edit, Edit::SortInto { .. })).as_ref() != Some(&edit) {
                edits.push(edit);
            }
        }
        if let Some(column) = &self.learn_from {
            let known =
                latest(edits, |it| matches!(it, Edit::SortInto { .. } | Edit::LearnFrom { .. }));
            if !matches!(known, Some(Edit::LearnFrom { column: known, .. }) if known == *column) {
                edits.push(Edit::LearnFrom { column: column.clone(), values: Vec::new() });
            }
        }
        edits.extend(self.keep_categories.then_some(Edit::Keep));
        Ok(())
    }

    /// Builds, and leaves in `asked` the edits to store.
    pub fn build(&self, engine: &mut Engine, asked: &mut Build) -> anyhow::Result<()> {
        if let Some(column) = &self.learn_from {
            check_column(engine, &asked.settings, column)?;
        }
        settle(engine, asked)?;
        if let Some(regrouping) = self.regrouping() {
            let preview = engine.regroup(&regrouping, &mut show_progress);
            status("");
            let preview = preview?;
            let moved = preview.flows.iter().map(|flow| flow.count).sum();
            say(format!("{}: {} moved.", preview.edit, counted(moved, "document")));
            for flow in preview.flows.iter().take(FLOWS_TOLD) {
                let [from, to] =
                    [&flow.from, &flow.to].map(|it| if it.is_empty() { "no category" } else { it });
                say(one_line(&format!("  {} from {from} to {to}", flow.count)));
            }
            asked.edits.extend([Edit::Keep, preview.edit]);
            settle(engine, asked)?;
        }
        self.treat_offers(engine, asked)
    }

    fn regrouping(&self) -> Option<Regrouping> {
        let within = self.split_category.as_ref().map(Concept::named);
        let group = (self.regroup || within.is_some())
            .then_some(Regrouping::Group { within, about: self.about });
        group.or(self.sort_again.then_some(Regrouping::Sort))
    }

    fn treat_offers(&self, engine: &mut Engine, asked: &mut Build) -> anyhow::Result<()> {
        let mut rows = engine.list_categories()?.rows;
        let heading = rows.iter().find(|row| row.key == OFFERED).map(|row| row.label.clone());
        rows.retain(|row| row.is_offered && row.depth == 1 && row.key != OFFERED);
        let Some(heading) = heading.filter(|_| !rows.is_empty()) else { return Ok(()) };
        let names: Vec<String> =
            rows.iter().map(|row| format!("{} ({})", row.label, row.count)).collect();
        let way_on =
            if self.accept_new { "" } else { " Add --accept-new to make them categories." };
        say(one_line(&format!("{heading}: {}.{way_on}", names.join(", "))));
        if self.accept_new {
            let concepts = rows.into_iter().map(|row| Concept::keyed(row.key, row.label));
            asked.edits.extend(concepts.map(|concept| Edit::Move { concept, parent: None }));
            settle(engine, asked)?;
        }
        Ok(())
    }
}

fn settle(engine: &mut Engine, asked: &mut Build) -> anyhow::Result<()> {
    let Summary { settled, .. } = engine::build(engine, asked.clone())?;
    settled.iter().for_each(|settled| settled.apply_to(&mut asked.edits));
    Ok(())
}

/// A mistyped column must not pass for a result.
fn check_column(engine: &mut Engine, settings: &Settings, column: &str) -> anyhow::Result<()> {
    let analysed = engine.analyse(settings, &mut show_progress);
    status("");
    analysed?;
    let found = engine.coded_column(column)?;
    if found.values == 0 {
        let names: Vec<String> =
            engine.coded_columns()?.into_iter().map(|it| format!("“{}”", it.name)).collect();
        let others = if names.is_empty() {
            String::new()
        } else {
            format!(" These have: {}.", names.join(", "))
        };
        bail!(one_line(&format!("No document has a value in a column called “{column}”.{others}")));
    }
    ensure!(
        found.values as usize <= topicary_core::curation::MOST_CATEGORIES,
        "The column “{}” has too many values to be categories: the most is {}.",
        one_line(column),
        topicary_core::curation::MOST_CATEGORIES
    );
    Ok(())
}
