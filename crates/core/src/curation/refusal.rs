use super::MOST_CATEGORIES;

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
    /// The edit is for categories, and the concept is a term.
    #[error("“{0}” is not a category. A term holds exactly the documents that contain it.")]
    NoCategory(String),
    /// A label that several categories have cannot say where a document belongs.
    #[error("Several categories are called “{0}”. Give the key of one.")]
    Ambiguous(String),
    /// No document has this id.
    #[error("No document has the id “{0}”.")]
    NoDocument(String),
    /// The column to learn from is missing or empty.
    #[error("No document has a value in a column called “{0}”.")]
    NoColumn(String),
    /// A list or a column has this many categories.
    #[error("That would make {0} categories, and the most is {MOST_CATEGORIES}.")]
    TooMany(usize),
    /// There is nothing to keep.
    #[error("These documents fall into no themes. Add more, or give a list of your own.")]
    NoThemes,
    /// The edit needs categories, and none can be kept from this view.
    #[error(
        "There are no categories yet. Keep the themes of the whole collection, or give a list."
    )]
    NothingKept,
    /// There is nothing to split into.
    #[error("These documents are too few or too alike to fall into groups.")]
    NoGroups,
    /// The theme is not one of the whole collection, or other categories are kept.
    #[error("“{0}” is a theme of this view alone. Edit the categories of the whole collection.")]
    Passing(String),
}

fn describe_cycle(path: &[String]) -> String {
    match path {
        [top, .., bottom] => {
            format!("“{bottom}” already stands under “{top}” ({})", path.join(" › "))
        }
        _ => "a concept cannot stand under itself".into(),
    }
}
