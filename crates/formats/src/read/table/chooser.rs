//! Finds columns by their names and values, and hands each out once.

use super::{
    Table,
    names::{self, Names},
    profile::{Profile, wordiest},
};
use crate::read::{
    ReadError,
    words::{includes, letters},
};

pub(super) struct Chooser<'a> {
    pub table: &'a Table,
    /// In normal form.
    pub names: Vec<String>,
    /// What counts of a nested name such as `fields.summary`, in normal form; else empty.
    pub leaves: Vec<String>,
    taken: Vec<bool>,
}

impl<'a> Chooser<'a> {
    pub fn new(table: &'a Table) -> Self {
        let name = |(at, name): (usize, &String)| {
            // Over a row of questions, the short name is the one that is the same in any language.
            let short = table.header.first().filter(|_| table.header.len() > 1);
            let short = short.map(|row| row.cell(at)).filter(|short| names::is_known_name(short));
            letters(short.filter(|short| !name.starts_with(short)).unwrap_or(name))
        };
        let mut names: Vec<String> = table.columns.iter().enumerate().map(name).collect();
        // Web of Science's tags, which mean other things elsewhere.
        if ["pt", "ti"].iter().all(|tag| names.iter().any(|name| name == tag)) {
            for (tag, meaning) in [("id", "keywords"), ("pm", "pmid"), ("pd", "publicationdate")] {
                names
                    .iter_mut()
                    .filter(|name| *name == tag)
                    .for_each(|name| *name = meaning.into());
            }
        }
        let leaves = table.columns.iter().map(|name| names::leaf(name)).collect();
        Self { table, taken: vec![false; names.len()], names, leaves }
    }

    /// The column that the user named, by any row of the header; none for an empty name.
    pub fn claim(&mut self, name: &str) -> Result<Option<usize>, ReadError> {
        if name.is_empty() {
            return Ok(None);
        }
        let Table { columns, header, .. } = self.table;
        let normal = letters(name);
        let among = |names: &[String]| names.iter().position(|it| letters(it) == normal);
        let number = name.strip_prefix("Column ").unwrap_or(name).parse::<usize>().ok();
        let found = (columns.iter().position(|column| column == name))
            .or_else(|| among(columns))
            .or(number.and_then(|it| it.checked_sub(1)).filter(|&at| at < columns.len()))
            .or_else(|| header.iter().find_map(|row| among(row)))
            .or_else(|| {
                // The name of a list of objects stands for its wordiest key.
                let is_inside = |it: &Profile| {
                    columns[it.1].strip_prefix(name).is_some_and(|rest| rest.starts_with('.'))
                };
                wordiest(self.free().filter(is_inside))
            });
        let missing = || ReadError::NoColumn { name: name.into(), columns: columns.join(", ") };
        found.map(|at| self.take(Some(at))).ok_or_else(missing)
    }

    pub fn take(&mut self, column: Option<usize>) -> Option<usize> {
        column.inspect(|&at| self.taken[at] = true)
    }

    pub fn free(&self) -> impl Iterator<Item = Profile<'a>> {
        (0..self.names.len()).filter(|&at| !self.taken[at]).map(|at| Profile(self.table, at))
    }

    /// The free column of this name, even if it is empty.
    pub fn position(&self, normal_name: &str) -> Option<usize> {
        self.free().map(|it| it.1).find(|&at| self.names[at] == normal_name)
    }

    pub fn is_called(&self, column: usize, names: Names) -> bool {
        includes(names, &self.names[column]) || includes(names, &self.leaves[column])
    }

    /// The free column with the best of these names, among those whose values suit.
    pub fn named(&self, names: &str, suits: impl Fn(Profile<'a>) -> bool) -> Option<usize> {
        names.split(' ').find_map(|name| {
            let is_it = |it: &Profile<'a>| self.names[it.1] == name && it.is_filled() && suits(*it);
            self.free().find(is_it).map(|it| it.1)
        })
    }

    /// As [`Self::named`], or else the least deeply nested one. That must vary, since
    /// `status.description` describes the status.
    pub fn nested(&self, names: &str, suits: impl Fn(Profile<'a>) -> bool) -> Option<usize> {
        self.named(names, &suits).or_else(|| {
            let rank = |it: Profile<'a>| {
                let rank = names.split(' ').position(|name| name == self.leaves[it.1])?;
                let depth = names::depth(&self.table.columns[it.1]);
                (it.is_varied() && suits(it)).then_some((depth, rank, it.1))
            };
            self.free().filter_map(rank).min().map(|(.., column)| column)
        })
    }

    /// The first free column with one of these names as its last word, such as "Order date".
    pub fn ending(&self, names: Names, suits: impl Fn(Profile<'a>) -> bool) -> Option<usize> {
        let last_word = |at: usize| names::words(&self.table.columns[at]).next_back();
        let is_named = |it: &Profile| last_word(it.1).is_some_and(|it| includes(names, &it));
        self.free().filter(is_named).find(|&it| suits(it)).map(|it| it.1)
    }
}
