//! The measures, as a table to read or as JSON.

use std::fmt::{self, Write};

use serde::Serialize;
use topicary_core::Hierarchy;
use topicary_core::evaluation::{Measures, PathLengths};
use topicary_formats::write::one_line;

use super::ranking::Gains;

/// Smaller p-values are lost in rounding.
const SMALLEST_P: f64 = 1e-12;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

impl Format {
    /// `table` writes them as text.
    pub fn write<T: Serialize>(
        self,
        figures: &T,
        table: impl Fn(&T) -> Result<String, fmt::Error>,
    ) -> anyhow::Result<String> {
        Ok(match self {
            Self::Text => table(figures)?,
            Self::Json => serde_json::to_string_pretty(figures)? + "\n",
        })
    }
}

pub fn gains(gains: &Gains) -> Result<String, fmt::Error> {
    let Gains { queries, bm25, feedback, meaning } = *gains;
    let mut text = format!("nDCG@10: means of {queries} queries\n\n");
    let with_meaning = meaning.map(|gain| ("with feedback and meaning", gain));
    for (name, gain) in
        [("BM25", bm25), ("with feedback", feedback)].into_iter().chain(with_meaning)
    {
        writeln!(text, "{name:26}{gain:.3}")?;
    }
    Ok(text)
}

pub fn path_lengths(lengths: &PathLengths) -> Result<String, fmt::Error> {
    let PathLengths { queries, hierarchy, random, ranked_list } = lengths;
    let mut text = format!("Path to a relevant document: geometric means of {queries} queries\n\n");
    writeln!(text, "{:22}length  unreachable  ratio  longer in  p", "")?;
    for (name, way) in
        [("hierarchy", hierarchy), ("10 random hierarchies", random), ("ranked list", ranked_list)]
    {
        write!(text, "{name:22}{:6.2}  {:10.1}%", way.path_length, 100.0 * way.unreachable)?;
        if name != "hierarchy" {
            let ratio = way.path_length / hierarchy.path_length;
            let p = if way.p_value < SMALLEST_P {
                format!("< {SMALLEST_P:e}")
            } else {
                format!("{:.1e}", way.p_value)
            };
            write!(text, "  {ratio:5.2}  {:9}  {p}", way.longer_in)?;
        }
        text.push('\n');
    }
    Ok(text)
}

pub fn measures(measures: &Measures, hierarchy: &Hierarchy) -> Result<String, fmt::Error> {
    let Measures { concepts, linked, generalisation, top_level_information, comparison } = measures;
    let mut text =
        format!("{concepts} concepts, {linked} of them in {} links\n\n", generalisation.links);
    writeln!(text, "{:26}{:.3}", "generalisation index", generalisation.index)?;
    writeln!(text, "{:26}{top_level_information:.3}", "I(T,V)")?;
    let Some(comparison) = comparison else { return Ok(text) };

    let (found, chance) = (&comparison.similarity, &comparison.by_chance);
    for (name, found, chance) in [
        ("inclusion similarity", found.inclusion, chance.inclusion),
        ("  hierarchy in reference", found.in_reference, chance.in_reference),
        ("  reference in hierarchy", found.in_hierarchy, chance.in_hierarchy),
        ("mutual information", found.mutual_information, chance.mutual_information),
    ] {
        writeln!(text, "{name:26}{found:.3}  (by chance {chance:.3})")?;
    }
    let couples = if comparison.sampled { "a fixed sample" } else { "all" };
    writeln!(text, "\nOver {} documents and {couples} of their couples.\n", comparison.documents)?;
    for nearest in &comparison.matches {
        let concept = nearest.concept.map_or("no concept", |id| &hierarchy.node(id).label);
        let line = format!(
            "{} ({}): {} in {concept} ({})",
            nearest.category, nearest.documents, nearest.shared, nearest.concept_documents
        );
        writeln!(text, "{}", one_line(&line))?;
    }
    Ok(text)
}
