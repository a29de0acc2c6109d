//! `topicary read`: the documents, as JSON Lines.

use std::io::{self, BufWriter, Write};

use crate::input::{InputArgs, Inputs};

#[derive(clap::Args)]
pub struct ReadArgs {
    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &ReadArgs) -> anyhow::Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    for mut document in Inputs::find(&args.input)?.read(&args.input)? {
        document.row = None;
        serde_json::to_writer(&mut output, &document).map_err(io::Error::from)?;
        output.write_all(b"\n")?;
    }
    Ok(output.flush()?)
}
