//! Where the command's model comes from, and `topicary models`, which gets it beforehand.

use std::path::PathBuf;

use topicary_core::Tables;
use topicary_core::meaning::Model;
use topicary_models::{Files, Folder};

use crate::input::one_of;
use crate::messages::say;

#[derive(clap::Args)]
pub struct ModelsArgs {
    /// Which to fetch
    #[arg(default_value = "english", value_parser = one_of::<Model>(&["english", "multilingual"]))]
    models: Vec<Model>,
    /// Also copy them here, for --model on a computer with no network
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

pub fn run(args: &ModelsArgs) -> anyhow::Result<()> {
    for &model in &args.models {
        let files = find(model)?;
        if let Some(folder) = &args.output {
            files.keep(&folder.join(model.id()))?;
        }
    }
    Ok(())
}

/// Lets `tables` load a model when a build first needs it, from `folder` if there is one.
pub fn offer(tables: &mut Tables, folder: Option<Folder>) {
    tables.set_models(move |model| {
        let files = folder.as_ref().map_or_else(|| find(model), |folder| folder.open(model));
        files.and_then(|files| files.meanings()).inspect_err(warn).ok()
    });
}

fn warn(error: &anyhow::Error) {
    say(format!(
        "warning: The model could not be had, so this is built from words alone. \
         Name one with --model, or do without by --meaning off.\n  {error:#}"
    ));
}

fn find(model: Model) -> anyhow::Result<Files> {
    #[cfg(feature = "fetch")]
    return topicary_models::fetched(model, &|news| say(news));
    #[cfg(not(feature = "fetch"))]
    topicary_models::cached(model)
}
