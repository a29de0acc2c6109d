//! `topicary read`: the documents, as JSON Lines.

use std::io::{self, BufWriter, Write};

use topicary_core::Tables;
use topicary_session::{Engine, Limits};

use crate::input::{InputArgs, Inputs};

#[derive(clap::Args)]
pub struct ReadArgs {
    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &ReadArgs) -> anyhow::Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    let mut engine = Engine::new(Tables::default(), Limits::NONE);
    Inputs::find(&args.input)?.read().give_to(&mut engine)?;
    for mut document in engine.take_documents()? {
        document.row = None;
        serde_json::to_writer(&mut output, &document).map_err(io::Error::from)?;
        output.write_all(b"\n")?;
    }
    Ok(output.flush()?)
}
