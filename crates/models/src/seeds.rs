//! The texts whose vectors come with a packed model, so that no build has to work them out.

use topicary_core::meaning::Model;
use topicary_core::{Tables, heading_texts, translation};

pub struct Seed {
    pub file_name: &'static str,
    pub texts: fn() -> Vec<String>,
}

const HEADINGS: Seed = Seed { file_name: "headings.vectors", texts: heading_texts };
const ENGLISH_WORDS: Seed = Seed { file_name: "english-words.vectors", texts: english_words };

impl Seed {
    pub fn of(model: Model) -> &'static [Self] {
        match model {
            Model::English => &[HEADINGS],
            Model::Multilingual => &[HEADINGS, ENGLISH_WORDS],
        }
    }
}

fn english_words() -> Vec<String> {
    translation::english_words(&Tables::embedded()).expect("the tables have the English one")
}
