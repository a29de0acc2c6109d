//! What the Sources panel asks once the files have been read.

use serde::{Deserialize, Serialize};
use topicary_core::{Document, Field};
use topicary_formats::read::join_papers;

use super::{Engine, Report};

/// How much of one document's text is sent.
const TEXT_BYTES: usize = 100_000;

/// Joins the papers that several of the files hold, as the next build would.
///
/// Answers with the position and the new report of each file that this changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JoinSources;

impl Engine {
    /// See [`JoinSources`].
    pub fn join_sources(&mut self) -> Vec<(u32, Report)> {
        let before: Vec<Report> = self.intake.readings.iter().map(Report::from).collect();
        let after = (0..).zip(self.reports());
        after.filter(|(at, report)| *report != before[*at as usize]).collect()
    }

    /// What came of each file since the last build, once their papers are joined.
    pub fn reports(&mut self) -> Vec<Report> {
        join_papers(&mut self.intake.readings);
        self.intake.readings.iter().map(Report::from).collect()
    }
}

/// One of the documents that a file gave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SourceText {
    /// The file's path.
    pub path: String,
    /// The document's place in the file, from 0.
    pub index: u32,
}

/// A document as it was read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Taken {
    /// How many the file gave.
    pub total: u32,
    /// Its title.
    pub title: String,
    /// Its text, or the start of a very long one.
    pub text: String,
    /// Whether the text goes on.
    pub is_cut: bool,
    /// Its id, date and other metadata, by name.
    pub facts: Vec<(String, String)>,
}

impl Engine {
    /// A document as it was read.
    pub fn source_text(&self, asked: &SourceText) -> Taken {
        let is_from_it = |it: &&Document| {
            it.source == asked.path || it.field(Field::ALSO_IN).contains(&asked.path)
        };
        let mut documents: Vec<&Document> = self.documents.iter().filter(is_from_it).collect();
        let (total, index) = (documents.len() as u32, asked.index as usize);
        if asked.index >= total {
            return Taken::default();
        }
        // Shorter ids first puts `#9` before `#10`.
        let place = |it: &Document| (it.row.as_ref().map(|row| row.number), it.id.len());
        let (_, document, _) = documents
            .select_nth_unstable_by(index, |a, b| (place(a), &a.id).cmp(&(place(b), &b.id)));
        let own = [
            ("id", Some(&document.id)),
            ("date", document.date.as_ref()),
            ("link", document.url.as_ref()),
        ];
        let own = own.into_iter().filter_map(|(name, value)| Some((name.into(), value?.clone())));
        let fields =
            document.fields.iter().map(|field| (field.name.clone(), field.values.join("; ")));
        Taken {
            total,
            title: document.title.clone(),
            text: document.text[..document.text.floor_char_boundary(TEXT_BYTES)].to_owned(),
            is_cut: document.text.len() > TEXT_BYTES,
            facts: own.chain(fields).collect(),
        }
    }
}
