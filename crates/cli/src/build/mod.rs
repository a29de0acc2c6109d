//! `topicary build`: inputs to a hierarchy, corrected by any edits, in any format.

mod categories;
mod destinations;
mod edits;
mod output;
mod save;

use std::path::PathBuf;

use topicary_session::engine::Build;

use crate::engine;
use crate::input::{InputArgs, Inputs, add_edits};
use crate::settings::SettingsArgs;
use destinations::Destinations;

#[derive(clap::Args)]
pub struct BuildArgs {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    settings: SettingsArgs,
    #[command(flatten)]
    categories: categories::CategoryArgs,
    #[command(flatten)]
    edits: edits::EditArgs,
    /// Also save the inputs, settings and edits as one file, which the page opens too
    #[arg(long, value_name = "FILE")]
    save_project: Option<PathBuf>,
    #[command(flatten)]
    output: output::OutputArgs,
}

pub fn run(mut args: BuildArgs) -> anyhow::Result<()> {
    args.input.codes = args.categories.learn_from.clone();
    let mut inputs = Inputs::find(&args.input)?;
    let mut project = inputs.project.take().unwrap_or_default();
    project.settings = args.settings.over(project.settings)?;
    args.categories.add_to(&mut project.edits, &project.settings)?;
    add_edits(&mut project.edits, args.edits.read()?);
    args.output.check()?;
    let destinations =
        Destinations { export: args.output.file(), project: args.save_project.as_deref() };
    let flagged = args.edits.files().chain(args.categories.files());
    destinations.check(&args.input.inputs, &inputs.locations, flagged)?;
    if destinations.project.is_some() {
        inputs.hold()?;
    }

    let mut engine = engine::with(&inputs, args.settings.model.as_ref())?;
    let (settings, edits) = (project.settings.clone(), project.edits.clone());
    let mut asked = Build { settings, edits, ..Build::default() };
    args.categories.build(&mut engine, &mut asked)?;
    project.edits = asked.edits;

    if let Some(path) = destinations.project {
        save::project(path, &project, &inputs)?;
    }
    args.output.write(&engine, project)?;
    destinations.note_export(&args.input.inputs)
}
