use serde::{Deserialize, Serialize};

use crate::Row;

/// One record of a collection. Only `title` and `text` are analysed.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Document {
    /// Unique in its collection: the record's own id where it has one.
    pub id: String,
    /// May be empty.
    pub title: String,
    /// Plain text. A blank line ends a paragraph.
    pub text: String,
    /// `YYYY`, `YYYY-MM` or `YYYY-MM-DD`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    /// Where the original can be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// The path of the file that it came from, with `/` between folders.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub source: String,
    /// Metadata, in the order of the source's columns.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fields: Vec<Field>,
    /// The byte offset in `text` at which each page starts.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub page_starts: Vec<u32>,
    /// Its value in the column that was chosen as the category, which is also among `fields`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    /// The table row that it came from. See [`Document::cells`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<Row>,
}

/// A named piece of metadata, such as authors, keywords or a table's column.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Field {
    /// As the source spells it.
    pub name: String,
    /// One value, or several for lists such as authors.
    pub values: Vec<String>,
}

impl Field {
    /// The name of the field that holds the folder of a document's file.
    pub const FOLDER: &str = "folder";
    /// The name of the field that lists the other files that hold the same paper.
    pub const ALSO_IN: &str = "also in";
    /// The name of the field that holds the column of an answer that is a document by itself.
    pub const QUESTION: &str = "question";
}

impl Document {
    /// A document with no metadata.
    pub fn new(id: impl Into<String>, title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { id: id.into(), title: title.into(), text: text.into(), ..Self::default() }
    }

    /// The values of the named field; none if the document lacks it.
    pub fn field(&self, name: &str) -> &[String] {
        self.fields.iter().find(|field| field.name == name).map_or(&[], |field| &field.values)
    }
}
