//! Turns a model as it is published into files a fifth of the size.

use crate::matrix::Matrix;
use crate::network::INNER;
use crate::tensors::{Reader, Writer};
use crate::vocabulary::Vocabulary;
use crate::{BadModel, MAX_TOKENS, Script, WIDTH};

/// The files that an [`Encoder`](crate::Encoder) loads.
pub struct Packed {
    /// The layers.
    pub network: Vec<u8>,
    /// The tokens. A WordPiece vocabulary is one part, and a Unigram one has a part for each script.
    pub vocabularies: Vec<(Script, Vec<u8>)>,
}

/// Packs the contents of a model's `model.safetensors` and `tokenizer.json`.
pub fn pack(weights: &[u8], tokenizer: &[u8]) -> Result<Packed, BadModel> {
    let published = Reader::new(weights)?;
    let mut file = Writer::default();
    copy_norm(&published, "embeddings.LayerNorm", &mut file, "norm")?;
    file.short_floats("positions", &positions(&published)?);
    let is_present = |at: &usize| published.has(&format!("encoder.layer.{at}.output.dense.bias"));
    for at in (0..).take_while(is_present) {
        pack_layer(&published, at, &mut file)?;
    }
    let table = published.floats("embeddings.word_embeddings.weight", None)?;
    Ok(Packed { network: file.finish(), vocabularies: Vocabulary::write(tokenizer, &table)? })
}

/// Every token is of the first type, so that type's row is added here once.
fn positions(published: &Reader) -> Result<Vec<f32>, BadModel> {
    let types = published.floats("embeddings.token_type_embeddings.weight", Some(2 * WIDTH))?;
    let rows = published.floats("embeddings.position_embeddings.weight", None)?;
    let sums = rows.iter().zip(types[..WIDTH].iter().cycle()).map(|(row, kind)| row + kind);
    Ok(sums.take(MAX_TOKENS * WIDTH).collect())
}

fn pack_layer(published: &Reader, at: usize, file: &mut Writer) -> Result<(), BadModel> {
    let offers = ["attention.self.query", "attention.self.key", "attention.self.value"];
    let matrices: [(_, &[_], _, _); 4] = [
        ("offer", &offers, WIDTH, WIDTH),
        ("mix", &["attention.output.dense"], WIDTH, WIDTH),
        ("widen", &["intermediate.dense"], WIDTH, INNER),
        ("narrow", &["output.dense"], INNER, WIDTH),
    ];
    for (name, sources, depth, outputs) in matrices {
        let (mut weights, mut biases) = (Vec::new(), Vec::new());
        for source in sources {
            let source = format!("encoder.layer.{at}.{source}");
            weights.extend(published.floats(&format!("{source}.weight"), Some(depth * outputs))?);
            biases.extend(published.floats(&format!("{source}.bias"), Some(outputs))?);
        }
        Matrix::write(file, &format!("{at}.{name}"), &weights, &biases);
    }
    for (name, source) in [("mix_norm", "attention.output"), ("narrow_norm", "output")] {
        let source = format!("encoder.layer.{at}.{source}.LayerNorm");
        copy_norm(published, &source, file, &format!("{at}.{name}"))?;
    }
    Ok(())
}

fn copy_norm(from: &Reader, source: &str, to: &mut Writer, name: &str) -> Result<(), BadModel> {
    for part in ["weight", "bias"] {
        let values = from.floats(&format!("{source}.{part}"), Some(WIDTH))?;
        to.floats(&format!("{name}.{part}"), &values);
    }
    Ok(())
}
