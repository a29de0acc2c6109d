//! `topicary build`: inputs to a hierarchy, corrected by any edits, in any format.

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
    add_edits(&mut project.edits, args.edits.read()?);
    args.output.check()?;
    let destinations =
        Destinations { export: args.output.file(), project: args.save_project.as_deref() };
    destinations.check(&args.input.inputs, &inputs.locations, args.edits.files())?;
    if destinations.project.is_some() {
        inputs.hold()?;
    }

    let mut engine = engine::with(&inputs, args.settings.model.as_ref())?;
    let (settings, edits) = (project.settings.clone(), project.edits.clone());
    engine::build(&mut engine, Build { settings, edits, ..Build::default() })?;

    if let Some(path) = destinations.project {
        save::project(path, &project, &inputs)?;
    }
    args.output.write(&engine, project)?;
    destinations.note_export(&args.input.inputs)
}
