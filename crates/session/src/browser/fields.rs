use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use topicary_core::{DocId, Language};

use super::highlight::fold_case;
use super::{Browser, Condition, Question, Selection};

const VALUES_SHOWN: usize = 50;
/// How many documents are looked at to judge whether a field makes good groups.
const SAMPLE: usize = 2000;

/// A field that every document has without saying so: the file that it came from.
pub const SOURCE_FIELD: &str = "Source file";
/// Another: the language that it was read in.
const LANGUAGE_FIELD: &str = "Language";

static LANGUAGE_NAMES: LazyLock<BTreeMap<Language, String>> =
    LazyLock::new(|| Language::all().map(|language| (language, language.name().into())).collect());

/// What the documents can be filtered and grouped by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fields;

/// The answer to [`Fields`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FieldList {
    /// The fields' names, those that divide the documents into few groups first.
    pub names: Vec<String>,
    /// How many of the first have a value that several documents share. An id has none.
    pub grouping: usize,
    /// The earliest date and the latest.
    pub dates: Option<(String, String)>,
}

impl Question for Fields {
    type Answer = FieldList;

    fn answer(self, browser: &Browser) -> FieldList {
        let documents = || browser.scope().iter().map(|id| &browser.documents[id.index()]);
        let mut names = Vec::from_iter(browser.has_batches().then_some(SOURCE_FIELD));
        names.extend(browser.has_several_languages().then_some(LANGUAGE_FIELD));
        for field in documents().flat_map(|document| &document.fields) {
            if !names.contains(&&*field.name) {
                names.push(&field.name);
            }
        }
        let step = browser.scope().len().div_ceil(SAMPLE).max(1);
        let sample: Vec<DocId> = browser.scope().iter().copied().step_by(step).collect();
        let rank = |name| {
            let tally = browser.tally(name, &sample);
            let size = |at: usize| tally.get(at).map_or(0, |(count, _)| count.0);
            // The second largest group is small for constants and rare fields too.
            (size(0) < 2, Reverse(size(1)), name)
        };
        let mut ranked: Vec<_> = names.into_iter().map(rank).collect();
        ranked.sort();
        let dates = || documents().filter_map(|document| document.date.as_ref());
        FieldList {
            grouping: ranked.iter().filter(|(is_unique, ..)| !is_unique).count(),
            names: ranked.into_iter().map(|(.., name)| name.into()).collect(),
            dates: dates().min().cloned().zip(dates().max().cloned()),
        }
    }
}

/// A field's commonest values in the selection, as if the field itself were not filtered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FieldValues {
    /// The field's name.
    pub field: String,
    /// Only values that hold this are wanted.
    pub typed: String,
    /// The documents to count.
    pub selection: Selection,
}

/// The answer to [`FieldValues`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Values {
    /// The commonest values.
    pub values: Vec<Value>,
    /// How many more there are.
    pub more: u32,
}

/// A value of a field.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Value {
    /// The value.
    pub text: String,
    /// How many documents have it.
    pub count: u32,
}

impl Question for FieldValues {
    type Answer = Values;

    fn answer(mut self, browser: &Browser) -> Values {
        let is_own = |condition: &Condition| matches!(condition, Condition::Field { name, .. } if *name == self.field);
        self.selection.filter.0.retain(|condition| !is_own(condition));
        let typed = fold_case(self.typed.trim());
        let mut tally = browser.tally(&self.field, &browser.selected(&self.selection));
        tally.retain(|(_, text)| typed.is_empty() || fold_case(text).contains(&typed));
        let shown = tally.iter().take(VALUES_SHOWN);
        Values {
            values: shown
                .map(|&(Reverse(count), text)| Value { text: text.into(), count })
                .collect(),
            more: tally.len().saturating_sub(VALUES_SHOWN) as u32,
        }
    }
}

impl Browser {
    /// A column, as in rows that were exported, comes before the field that goes without saying.
    pub(super) fn values_of(&self, id: DocId, field: &str) -> &[String] {
        let document = &self.documents[id.index()];
        match document.field(field) {
            [] if field == SOURCE_FIELD => std::slice::from_ref(&document.source),
            [] if field == LANGUAGE_FIELD => {
                let language = self.highlighter.language(id);
                language.map_or(&[], |it| std::slice::from_ref(&LANGUAGE_NAMES[&it]))
            }
            values => values,
        }
    }

    pub(super) fn has_several_languages(&self) -> bool {
        let mut languages = self.scope().iter().map(|&id| self.highlighter.language(id));
        languages.next().is_some_and(|first| languages.any(|language| language != first))
    }

    /// Whether the documents come from several files, of which some hold more than one.
    pub(super) fn has_batches(&self) -> bool {
        let mut sources = self.documents.iter().map(|document| &document.source);
        let mut met = HashSet::new();
        sources.any(|source| !met.insert(source))
            && self.documents.iter().any(|document| document.source != self.documents[0].source)
    }

    /// How many of the documents have each value of a field, the commonest first.
    pub(super) fn tally(&self, field: &str, documents: &[DocId]) -> Vec<(Reverse<u32>, &str)> {
        let mut counts: HashMap<&str, (u32, Option<DocId>)> = HashMap::new();
        for &id in documents {
            for value in self.values_of(id, field) {
                let (count, last) = counts.entry(value).or_default();
                *count += u32::from(last.replace(id) != Some(id));
            }
        }
        let mut tally: Vec<_> =
            counts.into_iter().map(|(value, (count, _))| (Reverse(count), value)).collect();
        tally.sort();
        tally
    }
}
