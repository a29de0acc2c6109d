//! Which columns are a record's title, id and category, and which hold lists.

use super::{ITEM_SEPARATOR, chooser::Chooser, lists::Listing, names, profile::Profile};
use crate::read::words::{includes, letters};

const SALUTATIONS: &str = "mr mrs ms miss mx dr prof rev sir herr frau m mme mlle sr sra dhr mevr";

impl Chooser<'_> {
    pub fn title(&mut self, is_bibliography: bool) -> Option<usize> {
        const ENDINGS: &str = "title subject headline";
        let text = self.nested(names::TEXT, Profile::has_words).or_else(|| self.position("text"));
        let is_survey = self.is_survey();
        // "Subject" may be Maths or Art, and "Title" Mr or Dr.
        let is_choice = |it: Profile| match self.names[it.1].as_str() {
            "title" => {
                it.mostly(|value| value.len() < 12 && includes(SALUTATIONS, &letters(value)))
                    || !it.is_varied()
                        && (is_survey && it.words() < 3.0 || text.is_none() && it.words() < 1.5)
            }
            _ => it.variety() < 0.7 && it.words() < if is_survey { 3.0 } else { 1.5 },
        };
        let has_other_prose =
            |it: Profile| self.free().any(|other| other.1 != it.1 && self.is_open(other));
        let is_phrase = |it: Profile| it.has_words() && it.words() >= 3.0 && it.variety() > 0.8;
        let is_abstract = |it: Profile| {
            self.is_called(it.1, "summary") && it.words() > 30.0 && has_other_prose(it)
        };
        let is_heading = |it: Profile| {
            is_phrase(it)
                && it.words() >= 3.5
                && !self.is_called(it.1, names::NOT_PROSE)
                && !names::is_question(&self.table.columns[it.1])
        };
        let found = (self
            .nested(names::TITLE, |it| Some(it.1) != text && !is_choice(it) && !is_abstract(it)))
        .or_else(|| self.position("title").filter(|&at| !Profile(self.table, at).is_filled()))
        // A review has its own title, and its product's.
        .or_else(|| self.ending(ENDINGS, |it| is_heading(it) && it.measures().capitalised < 0.7))
        .or_else(|| self.ending(ENDINGS, is_heading))
        .or_else(|| {
            // A task or a paper has a name too, but a person's is all capitalised.
            self.ending("name displayname", |it| {
                let is_own =
                    !names::is_authors_name(&self.table.columns[it.1]) && it.words() >= 3.5;
                let is_sentence =
                    it.measures().capitalised < 0.5 && has_other_prose(it) && !is_survey;
                is_phrase(it)
                    && is_own
                    && (is_sentence
                        || is_bibliography && self.is_called(it.1, "name displayname articlename"))
            })
        });
        self.take(found)
    }

    /// With no header to go by, a column of different phrases just before the text.
    pub fn unnamed_title(&mut self, text: &[usize]) -> Option<usize> {
        let before =
            self.free().find(|it| self.table.has_header == Some(false) && text == [it.1 + 1]);
        // One word in lower case is more likely a user's name.
        let is_title = |it: &Profile| it.words() > 1.5 || it.measures().capitalised > 0.5;
        let found = before.filter(|it| it.has_words() && it.variety() > 0.8).filter(is_title);
        self.take(found.map(|it| it.1))
    }

    pub fn id(&mut self) -> Option<usize> {
        let first =
            self.free().next().filter(|it| it.1 == 0 && self.table.has_header == Some(false));
        let found = (self.named("id", |_| true))
            .or_else(|| self.named(names::ID, |it| it.exact_variety() > 0.9))
            .or_else(|| self.ending("id key number", Profile::is_key))
            .or_else(|| first.filter(|it| it.is_key()).map(|it| it.1));
        self.take(found)
    }

    pub fn category(&mut self) -> Option<usize> {
        let is_few = |it: Profile| {
            // A nested "type" that never changes, or a list of them, tells how a value is built.
            let is_structure = !self.leaves[it.1].is_empty()
                && (it.measures().distinct == 1 || it.mostly(|it| it.ends_with(ITEM_SEPARATOR)));
            it.is_filled() && it.variety() <= 0.5 && !is_structure
        };
        let found = (self.named(names::CATEGORY, |it| it.words() < 8.0))
            .or_else(|| self.ending(names::CATEGORY, is_few));
        self.take(found)
    }

    pub fn listing(&self, column: usize) -> Listing {
        if names::is_authors_name(&self.table.columns[column]) {
            Listing::People
        } else if includes(names::LISTS, &self.names[column]) {
            Listing::Several
        } else {
            Listing::One
        }
    }
}
