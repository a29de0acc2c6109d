//! What the Sources panel asks once the files have been read.

use serde::{Deserialize, Serialize};
use topicary_core::{Document, Field};
use topicary_formats::read::join_papers;

use super::{Command, Engine, Exchange, Report};
use crate::Failure;

/// How much of one document's text is sent.
const TEXT_BYTES: usize = 100_000;

/// Joins the papers that several of the files hold, as the next build would.
///
/// Answers with the position and the new report of each file that this changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JoinSources;

impl Command for JoinSources {
    type Answer = Vec<(u32, Report)>;

    fn run(self, engine: &mut Engine, _: Exchange) -> Result<Self::Answer, Failure> {
        let before: Vec<Report> = engine.intake.readings.iter().map(Report::from).collect();
        join_papers(&mut engine.intake.readings);
        let after = (0..).zip(engine.intake.readings.iter().map(Report::from));
        Ok(after.filter(|(at, report)| *report != before[*at as usize]).collect())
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

impl Command for SourceText {
    type Answer = Taken;

    fn run(self, engine: &mut Engine, _: Exchange) -> Result<Taken, Failure> {
        let is_from_it = |it: &&Document| {
            it.source == self.path || it.field(Field::ALSO_IN).contains(&self.path)
        };
        let mut documents: Vec<&Document> = engine.documents.iter().filter(is_from_it).collect();
        let (total, index) = (documents.len() as u32, self.index as usize);
        if self.index >= total {
            return Ok(Taken::default());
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
        Ok(Taken {
            total,
            title: document.title.clone(),
            text: document.text[..document.text.floor_char_boundary(TEXT_BYTES)].to_owned(),
            is_cut: document.text.len() > TEXT_BYTES,
            facts: own.chain(fields).collect(),
        })
    }
}
