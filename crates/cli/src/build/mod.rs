//! `topicary build`: inputs to a hierarchy, corrected by any edits, in any format.

mod edits;
mod output;
mod save;

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::sync::Arc;

use topicary_core::{Corpus, Stage, curation, in_corpus_order, parallel};
use topicary_formats::project::Project;

use crate::input::{InputArgs, Inputs};
use crate::settings::SettingsArgs;

#[derive(clap::Args)]
pub struct BuildArgs {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    settings: SettingsArgs,
    #[command(flatten)]
    edits: edits::EditArgs,
    /// Also save the inputs, settings and edits as one file, which the page opens too
    #[arg(long, value_name = "FILE")]
    save_project: Option<PathBuf>,
    #[command(flatten)]
    output: output::OutputArgs,
}

pub fn run(args: &BuildArgs) -> anyhow::Result<()> {
    let mut inputs = Inputs::find(&args.input)?;
    let mut project = inputs.project.take().unwrap_or_default();
    project.settings = args.settings.over(project.settings)?;
    project.edits.extend(args.edits.read()?);
    args.output.check(&args.input.inputs)?;
    if let Some(path) = &args.save_project {
        save::check_project_path(path)?;
        inputs.hold()?;
    }

    let (documents, tables) = parallel::join(|| inputs.read(&args.input), crate::tables::all);
    let mut documents = documents?;
    if let Some(path) = &args.save_project {
        save::project(path, &project, &inputs)?;
    }
    drop(inputs);
    in_corpus_order(&mut documents);

    let Project { settings, edits, .. } = &project;
    let progress = &mut show_progress;
    let built =
        Corpus::analyse(Arc::new(documents), settings, &tables, progress).and_then(|corpus| {
            Ok((topicary_core::build(&corpus, settings, &tables, progress)?, corpus))
        });
    status("");
    let (mut hierarchy, corpus) = built?;
    if let Some(notice) = &hierarchy.notice {
        eprintln!("{notice}");
    }
    if !edits.is_empty() {
        let curated = curation::apply(&hierarchy, &corpus, edits);
        edits::report(edits, &curated.skipped);
        hierarchy = curated.hierarchy;
    }
    // The process is about to end, and freeing its many strings one by one would only delay that.
    args.output.write(&hierarchy, &ManuallyDrop::new(corpus), project)
}

fn show_progress(stage: Stage, done: f32) {
    status(&format!("{stage:?} {:.0}%", done * 100.0));
}

/// A line that the next one replaces, and that a log never gets.
fn status(line: &str) {
    if io::stderr().is_terminal() {
        eprint!("\r{line:24}\r");
    }
}
