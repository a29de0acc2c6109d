//! The shown hierarchy against the user's own folders or categories.

use serde::{Deserialize, Serialize};
use topicary_core::evaluation::{Categories, CategoryMatch, Measures};

use super::Engine;
use crate::Failure;
use crate::browser::{Concept, Filter};
use crate::wording::counted;

const CATEGORIES_SHOWN: usize = 200;

/// Measures the hierarchy against one of [`Compared::sources`]; by default the first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Compare {
    /// The folders or the field.
    pub source: String,
    /// Which documents are compared.
    pub filter: Filter,
}

/// The answer to [`Compare`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Compared {
    /// The folders and fields that divide the documents. With none, all else is empty too.
    pub sources: Vec<String>,
    /// The one that was used.
    pub source: String,
    /// What was compared, in a sentence.
    pub extent: String,
    /// Each measure's name, its value and how to read it.
    pub measures: Vec<[String; 3]>,
    /// The largest categories, each before those inside it.
    pub categories: Vec<Category>,
}

/// A category, and the concept that is most like it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Category {
    /// Its path.
    pub name: String,
    /// How many documents it has.
    pub documents: u32,
    /// None if no concept holds any of them.
    pub nearest: Option<Concept>,
    /// How many documents both have.
    pub shared: u32,
}

impl Engine {
    /// Measures the latest hierarchy against the user's own categories.
    pub fn compare(&self, asked: Compare) -> Result<Compared, Failure> {
        let (corpus, browser) = (self.corpus()?, self.browser()?);
        let available = Categories::available(corpus.documents());
        let chosen = available.iter().find(|source| source.to_string() == asked.source);
        let Some(source) = chosen.or(available.first()) else { return Ok(Compared::default()) };
        let reference = source.hierarchy(corpus.documents());
        let measures = Measures::of(&browser.filtered(&asked.filter), corpus, Some(&reference));
        let comparison = measures.comparison.unwrap_or_default();

        let (found, chance) = (comparison.similarity, comparison.by_chance);
        let measure =
            |name: &str, value: f64, hint: String| [name.into(), format!("{value:.2}"), hint];
        let alike = |chance: f64| format!("Out of 1; by chance {chance:.2}");
        let category = |nearest: &CategoryMatch| Category {
            name: nearest.category.clone(),
            documents: nearest.documents as u32,
            nearest: nearest.concept.map(|id| browser.concept(id, &asked.filter)),
            shared: nearest.shared as u32,
        };
        let mut extent =
            format!("Over {} with a category.", counted(comparison.documents as u32, "document"));
        if comparison.matches.len() > CATEGORIES_SHOWN {
            extent += &format!(" The first {CATEGORIES_SHOWN} categories are listed.");
        }
        Ok(Compared {
            sources: available.iter().map(Categories::to_string).collect(),
            source: source.to_string(),
            extent,
            measures: vec![
                measure("Inclusion similarity", found.inclusion, alike(chance.inclusion)),
                measure(
                    "Mutual information",
                    found.mutual_information,
                    alike(chance.mutual_information),
                ),
                measure(
                    "Generalisation index",
                    measures.generalisation.index,
                    "Lower is better".into(),
                ),
                measure(
                    "I(T,V)",
                    measures.top_level_information,
                    "How well the top level predicts terms".into(),
                ),
            ],
            categories: comparison.matches.iter().take(CATEGORIES_SHOWN).map(category).collect(),
        })
    }
}
