//! A sentence encoder: a text goes in, and 384 numbers that stand for its meaning come out.
//!
//! It runs BERT models of the MiniLM shape, with any number of layers, after [`pack`] has made them
//! small. A text's vector depends on nothing but the text: not on the texts beside it, the
//! processor, or whether the code is native or wasm.

mod attention;
mod floats;
mod kernel;
mod matrix;
mod network;
mod pack;
mod rows;
mod script;
mod tensors;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use kernel::Kernel;
pub use pack::{Packed, pack};
pub use script::Script;

use crate::network::Network;
use crate::vocabulary::Vocabulary;

/// How many numbers a vector has.
pub const WIDTH: usize = 384;
/// A text is cut after this many tokens, counting the marks of its start and end.
pub const MAX_TOKENS: usize = 256;
/// Texts share a pass up to this many tokens: enough to repay reading the weights, and few enough
/// to stay in the processor's cache.
const PASS_TOKENS: usize = 144;

/// A direction. Its largest number is 127 or -127.
pub type Vector = [i8; WIDTH];

/// A model's file is not what it should be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The model is damaged, or of a kind that Topicary cannot run: {0}.")]
pub struct BadModel(String);

impl BadModel {
    fn because(reason: impl ToString) -> Self {
        Self(reason.to_string())
    }
}

/// A model that is ready to run.
pub struct Encoder {
    network: Network,
    vocabulary: Vocabulary,
    kernel: Kernel,
}

impl Encoder {
    /// Loads [`Packed::network`] and some of [`Packed::vocabularies`], starting with the first.
    pub fn new(network: &[u8], vocabularies: &[&[u8]], kernel: Kernel) -> Result<Self, BadModel> {
        let (network, vocabulary) = (Network::read(network)?, Vocabulary::read(vocabularies)?);
        Ok(Self { network, vocabulary, kernel })
    }

    /// The scripts whose vocabularies these texts need. With those, any others change nothing.
    pub fn scripts_of(&self, texts: &[impl AsRef<str>]) -> Vec<Script> {
        self.vocabulary.scripts_of(&mut texts.iter().map(AsRef::as_ref))
    }

    /// The text as the model's token numbers.
    pub fn tokens(&self, text: &str) -> Vec<u32> {
        self.vocabulary.tokens(text)
    }

    /// A vector for each text.
    pub fn encode(&self, texts: &[impl AsRef<str>]) -> Vec<Vector> {
        self.encode_tokens(&texts.iter().map(|text| self.tokens(text.as_ref())).collect::<Vec<_>>())
    }

    fn encode_tokens(&self, mut texts: &[Vec<u32>]) -> Vec<Vector> {
        let mut vectors = Vec::with_capacity(texts.len());
        let mut scratch = network::Scratch::default();
        while !texts.is_empty() {
            let mut tokens = 0;
            let fitting = texts.iter().take_while(|text| {
                tokens += text.len();
                tokens <= PASS_TOKENS
            });
            let pass;
            (pass, texts) = texts.split_at(fitting.count().max(1));
            vectors.extend(self.network.run(pass, &self.vocabulary, &self.kernel, &mut scratch));
        }
        vectors
    }
}
