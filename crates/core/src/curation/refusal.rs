/// Why an edit does not apply. Each message is fit to show to a user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// No concept answers to the edit's description of it.
    #[error("“{0}” is not a concept of this hierarchy.")]
    Missing(String),
    /// An earlier edit took the concept out.
    #[error("An earlier edit hides “{0}”.")]
    Hidden(String),
    /// The labels on the way down from the concept to the parent that it was to get.
    #[error("That would make a cycle: {}.", describe_cycle(.0))]
    Cycle(Vec<String>),
    /// The link that was to be removed is not there.
    #[error("“{child}” does not stand directly under “{parent}”.")]
    NotUnder {
        /// The concept's label.
        child: String,
        /// The supposed parent's label.
        parent: String,
    },
    /// The remainder follows from the other concepts.
    #[error("“{0}” only gathers the documents that no concept holds, so it cannot be edited.")]
    Remainder(String),
    /// A label has nothing but white space.
    #[error("A concept needs a name.")]
    NoLabel,
    /// The list adds the same concept twice.
    #[error("An earlier edit already adds “{0}”.")]
    AddedTwice(String),
}

fn describe_cycle(path: &[String]) -> String {
    match path {
        [top, .., bottom] => {
            format!("“{bottom}” already stands under “{top}” ({})", path.join(" › "))
        }
        _ => "a concept cannot stand under itself".into(),
    }
}
