use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::Meanings;
use crate::{Corpus, Language};

/// A sentence encoder that Topicary can use. The vectors of two models cannot be compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Model {
    /// all-MiniLM-L6-v2.
    #[default]
    English,
    /// paraphrase-multilingual-MiniLM-L12-v2.
    Multilingual,
}

impl Model {
    /// Every model.
    pub const ALL: [Self; 2] = [Self::English, Self::Multilingual];

    /// The English model, unless more than a stray few of the documents are in other languages.
    pub fn suiting(corpus: &Corpus) -> Self {
        const STRAY_PERCENT: usize = 3;
        let languages = &corpus.text.languages;
        let foreign = languages.iter().filter(|&&language| language != Language::ENGLISH).count();
        let is_stray = 100 * foreign <= STRAY_PERCENT * languages.len()
            || (foreign <= 2 && 2 * foreign < languages.len());
        if is_stray { Self::English } else { Self::Multilingual }
    }

    /// What its packed files and stored vectors are kept under. The number goes up with any change
    /// to the packing or the arithmetic, so that old vectors never meet new ones.
    pub fn id(self) -> &'static str {
        match self {
            Self::English => "english-1",
            Self::Multilingual => "multilingual-1",
        }
    }
}

type Load = dyn Fn(Model) -> Option<Meanings> + Send + Sync;

/// Each model's store, loaded when it is first needed.
#[derive(Default)]
pub(crate) struct Models {
    load: Option<Box<Load>>,
    loaded: [OnceLock<Option<Meanings>>; Model::ALL.len()],
}

impl Models {
    pub fn new(load: Box<Load>) -> Self {
        Self { load: Some(load), ..Self::default() }
    }

    pub fn get(&self, model: Model) -> Option<&Meanings> {
        self.loaded[model as usize].get_or_init(|| self.load.as_ref()?(model)).as_ref()
    }
}
