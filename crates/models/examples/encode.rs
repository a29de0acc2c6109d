//! For the benchmark: `encode english|multilingual < texts.json` writes the texts' tokens and vectors
//! as JSON, with the seconds that each kernel but the plain one took on one thread.

use std::io;
use std::time::Instant;

use serde_json::{Map, json};
use topicary_encoder::Kernel;

fn main() -> anyhow::Result<()> {
    let files = topicary_models::cached(serde_json::from_value(json!(std::env::args().nth(1)))?)?;
    let texts: Vec<String> = serde_json::from_reader(io::stdin().lock())?;
    let mut seconds = Map::new();
    for kernel in Kernel::available().into_iter().skip(1) {
        let encoder = files.encoder(kernel)?;
        let time = |_| {
            let start = Instant::now();
            std::hint::black_box(encoder.encode(&texts));
            start.elapsed()
        };
        seconds
            .insert(kernel.name().into(), json!((0..3).map(time).min().map(|it| it.as_secs_f64())));
    }
    let encoder = files.encoder(Kernel::fastest())?;
    let tokens: Vec<_> = texts.iter().map(|text| encoder.tokens(text)).collect();
    let vectors: Vec<_> = encoder.encode(&texts).into_iter().map(Vec::from).collect();
    let fastest = Kernel::fastest().name();
    println!(
        "{}",
        json!({ "tokens": tokens, "vectors": vectors, "seconds": seconds, "fastest": fastest })
    );
    Ok(())
}
