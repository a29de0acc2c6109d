use serde::{Deserialize, Serialize};

/// A step of a build, in the order that they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// Splitting documents into passages and words.
    Words,
    /// Finding nouns and noun phrases.
    Terms,
    /// Fetching a model of what texts mean.
    Model,
    /// Working out what texts mean, with a model.
    Meaning,
    /// Grouping documents or passages into themes.
    Grouping,
    /// Naming the themes.
    Naming,
    /// Sorting documents into kept categories.
    Sorting,
    /// Linking concepts from general to specific.
    Linking,
}

/// Told the current stage and the share of it that is done, from 0 to 1.
pub type Progress<'a> = &'a mut dyn FnMut(Stage, f32);
