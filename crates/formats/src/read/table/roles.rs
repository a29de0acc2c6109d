//! Chooses what each column is for: as the user says, else by its values, with its name as a hint.

use super::{
    Line, Table,
    chooser::Chooser,
    date_column::date_order,
    lists::Listing,
    names,
    profile::{Nature, Profile, is_figure},
    text_columns::names_papers,
};
use crate::read::{Columns, DateOrder, ReadError, Reading, links::find_doi, reading::listed};

/// Positions of columns.
#[derive(Debug, Default)]
pub(super) struct Roles {
    pub id: Option<usize>,
    pub title: Option<usize>,
    pub text: Vec<usize>,
    /// The text, and the other columns that could be.
    pub prose: Vec<usize>,
    pub date: Option<usize>,
    /// A column that may as well be the date.
    rival_date: Option<usize>,
    /// Completes a date that is blank or lacks its year.
    pub year: Option<usize>,
    pub category: Option<usize>,
    pub url: Option<usize>,
    pub doi: Option<usize>,
    pub pmid: Option<usize>,
    /// For each column.
    pub listings: Vec<Listing>,
    pub date_order: Option<DateOrder>,
    pub is_bibliography: bool,
    /// Whether the text is abstracts, which come with publishers' notices.
    pub has_abstracts: bool,
    pub each_answer: bool,
    /// Whether the reader chose the text.
    is_guessed: bool,
    /// Sentences that are not analysed, and whether people wrote them row by row.
    unread: Vec<(usize, bool)>,
}

impl Roles {
    pub fn choose(table: &Table, wanted: &Columns) -> Result<Self, ReadError> {
        let mut chooser = Chooser::new(table);
        let mut stated =
            |name: &Option<String>| name.as_ref().map(|it| chooser.claim(it)).transpose();
        let (id, title) = (stated(&wanted.id)?, stated(&wanted.title)?);
        let (date, category) = (stated(&wanted.date)?, stated(&wanted.category)?);
        let category = category.or(stated(&wanted.codes).unwrap_or_default());
        let mut text = Vec::new();
        for name in wanted.text.iter().flatten() {
            text.extend(chooser.claim(name)?.filter(|column| !text.contains(column)));
        }

        let url = chooser.named(names::URL, |_| true);
        let doi = chooser.nested(names::DOI, |it| it.values().any(|it| find_doi(it).is_some()));
        let pmid = chooser.named(names::PMID, |it| it.mostly(is_figure));
        let is_bibliography = doi.or(pmid).is_some() || names_papers(&chooser);

        let title = title.unwrap_or_else(|| chooser.title(is_bibliography));
        let is_guessed = wanted.text.is_none();
        if is_guessed {
            text = chooser.text(title, is_bibliography);
            text.iter().for_each(|&column| _ = chooser.take(Some(column)));
        }
        // A paper's title under a name of the user's own.
        let is_title = |&column: &usize| {
            is_guessed && is_bibliography && Profile(table, column).words() < 30.0
        };
        let has_room = title.is_none() && wanted.title.is_none() && text.len() > 1;
        let title = if has_room && is_title(&text[0]) { Some(text.remove(0)) } else { title };
        let year = chooser.named(names::YEAR, Profile::has_dates);
        let (date, rival_date) =
            date.map_or_else(|| chooser.date(year.is_some(), &text), |it| (it, None));
        let id = id.unwrap_or_else(|| chooser.id());
        let title =
            title.or_else(|| wanted.title.is_none().then(|| chooser.unnamed_title(&text))?);
        let category = category.unwrap_or_else(|| chooser.category());
        let used: Vec<usize> = title.iter().chain(&text).copied().collect();
        let unread = if is_guessed { chooser.unread(&used) } else { Vec::new() };
        let open = chooser.free().filter(|&it| chooser.is_open(it)).map(|it| it.1);
        let mut prose: Vec<usize> = open.chain(text.iter().copied()).collect();
        prose.sort_unstable();
        // The year in which a ticket is due says nothing of when it was opened.
        let year = year.filter(|_| {
            date.is_some_and(|date| is_bibliography || chooser.is_called(date, names::PUBLISHED))
        });
        Ok(Self {
            id,
            title,
            prose,
            date,
            rival_date,
            year,
            category,
            url,
            doi,
            pmid,
            listings: (0..table.columns.len()).map(|column| chooser.listing(column)).collect(),
            date_order: wanted.date_order.or_else(|| date_order(table, date?)),
            is_bibliography,
            has_abstracts: is_bibliography
                || text.iter().any(|&it| chooser.names[it].contains("abstract")),
            each_answer: wanted.each_answer,
            is_guessed,
            unread: unread.into_iter().map(|it| (it.1, chooser.is_open(it))).collect(),
            text,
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
            date_order: self.date_order,
            each_answer: self.each_answer,
            ..Columns::default()
        }
    }

    /// Says where the reader's own choices may be wrong. `place` names the sheet.
    pub fn note_doubts(&self, table: &Table, place: &str, reading: &mut Reading) {
        let quoted = |&(column, _): &(usize, bool)| format!("“{}”", table.columns[column]);
        if !self.unread.is_empty() {
            let names = listed(self.unread.iter().map(quoted));
            let note = format!(
                "Kept the sentences in {names}{place} as metadata. To analyse them too, choose them \
                 as text."
            );
            reading.note(note, self.unread.iter().any(|&(_, is_open)| is_open));
        }
        if let Some((date, rival)) = self.date.zip(self.rival_date) {
            let [date, rival] = [date, rival].map(|at| &table.columns[at]);
            reading.notes.push(format!(
                "Took the dates from “{date}”{place}. If “{rival}” tells when a record came about, \
                 choose that one."
            ));
        }
        let has_text = |row: &&Line| self.text.iter().any(|&at| !row.value(at).is_empty());
        let (with_text, all) = (table.rows.iter().filter(has_text).count(), table.rows.len());
        if !self.is_guessed || self.is_bibliography {
            return;
        }
        let is_asked = |&at: &usize| {
            let name = &table.columns[at];
            names::is_question(name) || names::has_word(name, names::TEXT)
        };
        if self.text.len() > all.max(3) && !self.text.iter().any(is_asked) {
            reading.doubt(format!(
                "There are more columns of text than rows{place}. If each column is a record, \
                 transpose the table in a spreadsheet."
            ));
        } else if with_text * 2 < all {
            let (lacking, has_titles) =
                (all - with_text, self.title.is_some_and(|it| Profile(table, it).is_filled()));
            let what = if has_titles { "only a title" } else { "no text" };
            let note = format!(
                "{lacking} of the {all} rows{place} have {what}. If the text is in another column, \
                 choose that one."
            );
            reading.note(note, !has_titles);
        } else if let [column] = self.text[..]
            && table.columns.len() > 1
            && all > 10
            && Profile(table, column).nature() == Nature::Brief
            && !names::is_text_name(&table.columns[column])
        {
            reading.doubt(format!(
                "No column{place} has sentences, so “{}” was taken as the text. If that is wrong, \
                 choose the text column or the rows of the header.",
                table.columns[column]
            ));
        }
    }
}
