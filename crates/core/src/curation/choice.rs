use serde::{Deserialize, Serialize};

/// What the user wants of a quote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum QuoteChoice {
    /// It is always shown.
    Pin,
    /// It never is, so the next best takes its place.
    Skip,
    /// It is shown if it is among the best.
    Auto,
}
