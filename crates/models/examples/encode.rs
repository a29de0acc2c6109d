//! For the benchmark: `encode english|multilingual [KERNEL] < texts.json` writes the texts' tokens
//! and vectors as JSON, with the names of the kernels that this processor can run. One thread works.

use std::{env, io};

use serde_json::json;
use topicary_encoder::Kernel;

fn main() -> anyhow::Result<()> {
    let model = serde_json::from_value(json!(env::args().nth(1)))?;
    let is_named = |kernel: &Kernel| env::args().nth(2).is_some_and(|name| name == kernel.name());
    let kernel = Kernel::available().into_iter().find(is_named).unwrap_or_else(Kernel::fastest);
    let encoder = topicary_models::cached(model)?.encoder(kernel)?;

    let texts: Vec<String> = serde_json::from_reader(io::stdin().lock())?;
    let tokens: Vec<_> = texts.iter().map(|text| encoder.tokens(text)).collect();
    let vectors: Vec<_> = encoder.encode(&texts).into_iter().map(Vec::from).collect();
    let kernels: Vec<_> = Kernel::available().iter().map(Kernel::name).collect();
    let (tokens, vectors) = (serde_json::to_string(&tokens)?, serde_json::to_string(&vectors)?);
    println!(r#"{{"kernels":{kernels:?},"tokens":{tokens},"vectors":{vectors}}}"#);
    Ok(())
}
