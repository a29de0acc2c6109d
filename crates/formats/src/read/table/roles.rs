//! Chooses what each column is for: as the user says, else by its name, else by its values.

use super::{
    Table,
    names::{self, Names},
    profile::{Profile, is_figure},
};
use crate::read::{
    Columns, DateOrder, ReadError, dates,
    words::{includes, letters},
};

/// Positions of columns.
#[derive(Debug, Default)]
pub(super) struct Roles {
    pub id: Option<usize>,
    pub title: Option<usize>,
    pub text: Vec<usize>,
    pub date: Option<usize>,
    pub category: Option<usize>,
    pub url: Option<usize>,
    pub doi: Option<usize>,
    pub pmid: Option<usize>,
    /// For each column, whether its cells hold several values.
    pub lists: Vec<bool>,
    pub date_order: Option<DateOrder>,
    pub is_bibliography: bool,
}

impl Roles {
    pub fn choose(table: &Table, wanted: &Columns) -> Result<Self, ReadError> {
        let mut chooser = Chooser::new(table);
        let mut stated =
            |name: &Option<String>| name.as_ref().map(|it| chooser.claim(it)).transpose();
        let (id, title) = (stated(&wanted.id)?, stated(&wanted.title)?);
        let (date, category) = (stated(&wanted.date)?, stated(&wanted.category)?);
        let mut text = Vec::new();
        for name in wanted.text.iter().flatten() {
            text.extend(chooser.claim(name)?.filter(|column| !text.contains(column)));
        }

        let find = |names| chooser.named(names, |_| true);
        let (url, doi, pmid) = (find(names::URL), find(names::DOI), find(names::PMID));
        let has = |names| chooser.names.iter().any(|name| includes(names, name));
        let is_bibliography =
            doi.or(pmid).is_some() || has("authors author au") && has("abstract abstractnote ab");
        let lists = chooser.names.iter().map(|it| includes(names::LISTS, it)).collect();

        let named_text = chooser.named(names::TEXT, Profile::has_words);
        let named_text = named_text.or_else(|| chooser.position("text"));
        let title = title.unwrap_or_else(|| chooser.title(named_text));
        if wanted.text.is_none() {
            text = chooser.text(title.is_some(), is_bibliography);
        }
        let date = date.unwrap_or_else(|| chooser.date());
        let id = id.unwrap_or_else(|| chooser.id());
        let title =
            title.or_else(|| wanted.title.is_none().then(|| chooser.unnamed_title(&text))?);
        let category = category.unwrap_or_else(|| chooser.category());
        let date_order = wanted.date_order.or_else(|| date_order(table, date?));
        Ok(Self {
            id,
            title,
            text,
            date,
            category,
            url,
            doi,
            pmid,
            lists,
            date_order,
            is_bibliography,
        })
    }

    pub fn named(&self, columns: &[String]) -> Columns {
        let name =
            |role: Option<usize>| Some(role.map(|at| columns[at].clone()).unwrap_or_default());
        Columns {
            id: name(self.id),
            title: name(self.title),
            text: Some(self.text.iter().map(|&at| columns[at].clone()).collect()),
            date: name(self.date),
            category: name(self.category),
            header: None,
            date_order: self.date_order,
        }
    }
}

/// The order that a column's dates show, unless they disagree.
fn date_order(table: &Table, column: usize) -> Option<DateOrder> {
    let mut shown = table.values(column).filter_map(dates::order_shown_by);
    let first = shown.next()?;
    shown.all(|order| order == first).then_some(first)
}

struct Chooser<'a> {
    table: &'a Table,
    /// In normal form.
    names: Vec<String>,
    taken: Vec<bool>,
}

impl<'a> Chooser<'a> {
    fn new(table: &'a Table) -> Self {
        let mut names: Vec<String> = table.columns.iter().map(|it| letters(it)).collect();
        // In Web of Science's tables, the column ID holds keywords.
        if ["pt", "ti"].iter().all(|tag| names.iter().any(|name| name == tag)) {
            names
                .iter_mut()
                .filter(|name| *name == "id")
                .for_each(|name| *name = "keywords".into());
        }
        Self { table, taken: vec![false; names.len()], names }
    }

    /// The column that the user named; none for an empty name.
    fn claim(&mut self, name: &str) -> Result<Option<usize>, ReadError> {
        if name.is_empty() {
            return Ok(None);
        }
        let columns = &self.table.columns;
        let numbered = name.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let found = (columns.iter().position(|column| column == name))
            .or_else(|| self.position(&letters(name)))
            .or(numbered.filter(|&at| at < columns.len()));
        let missing = || ReadError::NoColumn { name: name.into(), columns: columns.join(", ") };
        found.map(|at| self.take(Some(at))).ok_or_else(missing)
    }

    fn position(&self, normal_name: &str) -> Option<usize> {
        self.names.iter().position(|name| name == normal_name)
    }

    fn take(&mut self, column: Option<usize>) -> Option<usize> {
        column.inspect(|&at| self.taken[at] = true)
    }

    fn free(&self) -> impl Iterator<Item = Profile<'a>> {
        (0..self.names.len()).filter(|&at| !self.taken[at]).map(|at| Profile(self.table, at))
    }

    /// The free column with the best of these names, among those whose values suit.
    fn named(&self, names: Names, suits: impl Fn(Profile<'a>) -> bool) -> Option<usize> {
        names.split(' ').find_map(|name| {
            let is_it = |it: &Profile<'a>| self.names[it.1] == name && it.is_filled() && suits(*it);
            self.free().find(is_it).map(|it| it.1)
        })
    }

    /// The first free column with one of these names as its last word, such as "Order date".
    fn ending(&self, names: Names, suits: impl Fn(Profile<'a>) -> bool) -> Option<usize> {
        let last_word = |at: usize| names::words(&self.table.columns[at]).next_back();
        let is_named = |it: &Profile| last_word(it.1).is_some_and(|it| includes(names, &it));
        self.free().filter(is_named).find(|&it| suits(it)).map(|it| it.1)
    }

    fn title(&mut self, text: Option<usize>) -> Option<usize> {
        let found = (self.named(names::TITLE, |it| Some(it.1) != text))
            .or_else(|| self.position("title").filter(|&at| !self.taken[at]))
            .or_else(|| self.ending("title subject headline", Profile::is_prose));
        self.take(found)
    }

    /// With no header to go by, a column of different phrases just before the text.
    fn unnamed_title(&mut self, text: &[usize]) -> Option<usize> {
        let before =
            self.free().find(|it| self.table.has_header == Some(false) && text == [it.1 + 1]);
        self.take(before.filter(|it| it.has_words() && it.variety() > 0.8).map(|it| it.1))
    }

    fn text(&mut self, has_title: bool, is_bibliography: bool) -> Vec<usize> {
        let is_metadata = |it: &Profile| {
            [names::LISTS, names::NOT_PROSE].iter().any(|names| includes(names, &self.names[it.1]))
        };
        let candidates = || self.free().filter(|it| !is_metadata(it));
        let prose = || candidates().filter(|it| it.is_prose()).map(|it| it.1).collect::<Vec<_>>();
        let plain = "text fulltext body content abstract abstractnote ab";
        let chosen = if is_bibliography {
            let abstracts = "abstract abstractnote ab text fulltext summary description";
            self.named(abstracts, |_| true).into_iter().collect()
        } else if let Some(column) = self.named(plain, Profile::has_words) {
            vec![column]
        } else if let Some(column) =
            self.named(names::TEXT, Profile::is_prose).filter(|_| has_title)
        {
            vec![column]
        } else {
            // A survey has a column for each open question.
            let mut chosen = prose();
            if chosen.is_empty() {
                let wordiest = candidates()
                    .filter(|it| !has_title && it.has_words())
                    .map(|it| (it.mean_words(), it.1))
                    .max_by(|a, b| a.0.total_cmp(&b.0));
                let named = self.named(names::TEXT, Profile::has_words);
                let empty = self.position("text").filter(|&at| !self.taken[at]);
                chosen.extend(named.or(empty).or(wordiest.map(|it| it.1)));
            }
            chosen
        };
        chosen.iter().for_each(|&at| self.taken[at] = true);
        chosen
    }

    fn date(&mut self) -> Option<usize> {
        let is_spelled = |value: &str| {
            value.contains(['-', '/', '.', ' '])
                && value.len() >= 8
                && (is_figure(value) || value.split(' ').count() <= 4)
                && dates::parse(value, None).is_some()
                && value.parse::<f64>().is_err()
        };
        let found = (self.named(names::DATE, Profile::has_dates))
            .or_else(|| self.ending(names::DATE, Profile::has_dates))
            .or_else(|| self.free().find(|it| it.mostly(is_spelled)).map(|it| it.1));
        self.take(found)
    }

    fn id(&mut self) -> Option<usize> {
        let first =
            self.free().next().filter(|it| it.1 == 0 && self.table.has_header == Some(false));
        let found = (self.named("id", |_| true))
            .or_else(|| self.named(names::ID, |it| it.variety() > 0.9))
            .or_else(|| self.ending("id key number", Profile::is_key))
            .or_else(|| first.filter(|it| it.is_key()).map(|it| it.1));
        self.take(found)
    }

    fn category(&mut self) -> Option<usize> {
        let found = (self.named(names::CATEGORY, |it| it.mean_words() < 8.0))
            .or_else(|| self.ending(names::CATEGORY, |it| it.is_filled() && it.variety() <= 0.5));
        self.take(found)
    }
}
