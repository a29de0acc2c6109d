//! The flags that choose how a hierarchy is built.

use clap::builder::BoolishValueParser;
use topicary_core::{Linking, Method, Preset, Settings};
use topicary_models::Folder;

use crate::input::one_of;

/// A flag that is not given leaves the project's setting, or the default.
#[derive(clap::Args)]
#[command(next_help_heading = "Settings")]
pub struct SettingsArgs {
    /// How concepts are found [default: overview]
    #[arg(long, value_parser = one_of::<Method>(&["overview", "terms", "themes"]))]
    method: Option<Method>,
    /// How the themes method links its concepts [default: counts]
    #[arg(long, value_parser = one_of::<Linking>(&["words", "counts", "em"]))]
    linking: Option<Linking>,
    /// Which rules find and link terms; paper is the published ones alone [default: standard]
    #[arg(long, value_parser = one_of::<Preset>(&["standard", "paper"]))]
    preset: Option<Preset>,
    /// Use only the documents that best match: words, "a phrase", -excluded, AND, OR, NOT, (), stem*, title:
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    query: Option<String>,
    /// How many of a query's results to use [default: 500]
    #[arg(long, value_name = "N|all", value_parser = number_or_all)]
    top: Option<u32>,
    /// From -2 (broadest) to 2 (finest) [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    detail: Option<i8>,
    /// How many of a child's documents must mention its parent, from 50 to 100 [default: 80]
    #[arg(long, value_name = "PERCENT")]
    strictness: Option<u8>,
    /// How many terms to select [default: by the collection's size]
    #[arg(long, value_name = "N")]
    max_terms: Option<u32>,
    /// Words and phrases that never become concepts, with commas between
    #[arg(long, value_name = "WORDS", value_delimiter = ',')]
    stop_words: Option<Vec<String>>,
    /// Words and phrases that become concepts if any document has them, with commas between
    #[arg(long, value_name = "WORDS", value_delimiter = ',')]
    required_terms: Option<Vec<String>>,
    /// The documents' language, such as de [default: detected for each]
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// Use a model of what texts mean, fetched on first use; off builds from words alone [default: on]
    #[arg(long, value_name = "on|off", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    meaning: Option<bool>,
    /// With en, a machine adds an English name to each concept in another language
    #[arg(long, value_name = "LANGUAGE")]
    names_in: Option<String>,
    /// Take the model from this folder, and fetch nothing
    #[arg(long, value_name = "FOLDER", value_parser = |path: &str| Folder::new(path))]
    pub model: Option<Folder>,
}

impl SettingsArgs {
    /// `base` with the given flags in place of its own values.
    pub fn over(&self, base: Settings) -> anyhow::Result<Settings> {
        let settings = Settings {
            method: self.method.unwrap_or(base.method),
            linking: self.linking.unwrap_or(base.linking),
            preset: self.preset.unwrap_or(base.preset),
            query: self.query.clone().unwrap_or(base.query),
            top_documents: self.top.unwrap_or(base.top_documents),
            detail: self.detail.unwrap_or(base.detail),
            strictness: self.strictness.unwrap_or(base.strictness),
            max_terms: self.max_terms.or(base.max_terms),
            stop_words: self.stop_words.clone().unwrap_or(base.stop_words),
            required_terms: self.required_terms.clone().unwrap_or(base.required_terms),
            language: self.language.clone().or(base.language),
            meaning: self.meaning.unwrap_or(base.meaning),
            names_in: self.names_in.clone().or(base.names_in),
        };
        settings.check()?;
        Ok(settings)
    }
}

fn number_or_all(text: &str) -> Result<u32, std::num::ParseIntError> {
    if text == "all" { Ok(u32::MAX) } else { text.parse() }
}
