/// Why no hierarchy could be built. Each message is fit to show to a user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BuildError {
    /// There are no documents, or none has a word in it.
    #[error("There is no text to analyse. Add documents that have words in them.")]
    NoText,
    /// No document matches the query.
    #[error("No document matches “{0}”. Try fewer or other words.")]
    NoMatch(String),
    /// The query breaks the rules of its language.
    #[error("The search has a mistake at character {character}, “{near}”. {problem}.")]
    BadQuery {
        /// What is wrong.
        problem: &'static str,
        /// Where, counted from 1.
        character: usize,
        /// The query from there on, or the start of that.
        near: String,
    },
    /// A setting is out of its range.
    #[error("{name} is {value}, but it must be {expected}.")]
    BadSetting {
        /// The setting's name.
        name: &'static str,
        /// What it was set to.
        value: String,
        /// What it may be.
        expected: &'static str,
    },
    /// A word table is damaged, or was needed and not given.
    #[error("The word table {0} is missing or damaged. Reinstall or reload Topicary.")]
    BadTable(&'static str),
    /// It will get further once these texts' vectors are added to its `Meanings`.
    #[error("The meanings of {} texts have yet to be worked out.", .0.len())]
    NeedsVectors(Vec<String>),
}
