use serde::{Deserialize, Serialize};

use super::Language;
use crate::BuildError;

/// How concepts are found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Named groups of documents, with a hierarchy of terms inside each.
    #[default]
    Overview,
    /// Term subsumption (Sanderson & Lawrie).
    Terms,
    /// Themes of passages (Njike-Fotzo & Gallinari).
    Themes,
}

/// How [`Method::Themes`] links its concepts: the paper's methods 1, 2 and 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Linking {
    /// Through the term hierarchy of their keywords.
    Words,
    /// By counting the documents that they share.
    #[default]
    Counts,
    /// By counting documents attached by expectation maximisation.
    Em,
}

/// Which rules find and link terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    /// Topicary's own.
    #[default]
    Standard,
    /// Sanderson & Lawrie's published rules alone.
    Paper,
}

/// Everything that a user can choose. The page, the element and the command share it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Settings {
    /// How concepts are found.
    pub method: Method,
    /// How themes are linked.
    pub linking: Linking,
    /// Which rules find and link terms.
    pub preset: Preset,
    /// If not empty, only the documents that best match it are used: see [`crate::index::Query`].
    pub query: String,
    /// How many of a query's results are used.
    pub top_documents: u32,
    /// From -2 (broadest levels, fewest concepts) to 2 (finest, most).
    pub detail: i8,
    /// The percentage of a child's documents that must mention its parent, from 50 to 100.
    pub strictness: u8,
    /// How many terms are selected. By default it follows the collection's size and `detail`.
    pub max_terms: Option<u32>,
    /// Words and phrases that never become concepts.
    pub stop_words: Vec<String>,
    /// Words and phrases that become concepts if any document has them.
    pub required_terms: Vec<String>,
    /// An ISO 639-1 code that overrides the language detected for each document.
    pub language: Option<String>,
    /// Whether a model of what texts mean helps. Without it, words alone decide.
    pub meaning: bool,
    /// `en` adds an English name to each concept that has one in another language.
    pub names_in: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            method: Method::default(),
            linking: Linking::default(),
            preset: Preset::default(),
            query: String::new(),
            top_documents: 500,
            detail: 0,
            strictness: 80,
            max_terms: None,
            stop_words: Vec::new(),
            required_terms: Vec::new(),
            language: None,
            meaning: true,
            names_in: None,
        }
    }
}

impl Settings {
    /// Whether a corpus analysed with `self` also serves `other`, so only later stages run again.
    pub fn analyses_like(&self, other: &Self) -> bool {
        self.preset == other.preset
            && self.language == other.language
            && self.stop_words == other.stop_words
            && self.required_terms == other.required_terms
    }

    /// Names the first setting that is out of its range.
    pub fn check(&self) -> Result<(), BuildError> {
        let bad = |name, value: i64, expected| {
            Err(BuildError::BadSetting { name, value: value.to_string(), expected })
        };
        let is_english = |name: &str| Language::named(name) == Some(Language::ENGLISH);
        if !(-2..=2).contains(&self.detail) {
            bad("Detail", self.detail.into(), "from -2 to 2")
        } else if !(50..=100).contains(&self.strictness) {
            bad("Strictness", self.strictness.into(), "from 50 to 100")
        } else if self.top_documents == 0 {
            bad("The number of top documents", 0, "at least 1")
        } else if self.max_terms == Some(0) {
            bad("The number of terms", 0, "at least 1")
        } else if let Some(name) = self.names_in.as_ref().filter(|name| !is_english(name)) {
            let (value, expected) = (format!("“{name}”"), "en: only English names can be added");
            Err(BuildError::BadSetting { name: "The language of names", value, expected })
        } else {
            self.chosen_language().map(drop)
        }
    }

    pub(crate) fn chosen_language(&self) -> Result<Option<Language>, BuildError> {
        let named = |name: &String| {
            Language::named(name).ok_or_else(|| BuildError::BadSetting {
                name: "The language",
                value: format!("“{name}”"),
                expected: "the code of a supported language, such as en, de or zh",
            })
        };
        self.language.as_ref().map(named).transpose()
    }
}
