//! Makes a document of each row, moving its cells and keeping the way back to them.

use std::{borrow::Cow, sync::Arc};

use topicary_core::{Cell, Document, Field, Row};

use super::{Line, Table, is_missing, join_items, lists, roles::Roles};
use crate::read::{
    ReadError, Reading, dates,
    fields::add_field,
    limits, links,
    markup::{plain, plain_abstract},
};

pub(super) fn add_documents(
    table: Table,
    roles: &Roles,
    reading: &mut Reading,
) -> Result<(), ReadError> {
    if roles.each_answer && table.cells.saturating_mul(roles.text.len()) > limits::TABLE_CELLS {
        return Err(ReadError::TooManyCells);
    }
    if let Some(column) = roles.date {
        note_doubtful_dates(&table, column, roles, reading);
    }
    reading.is_bibliography |= roles.is_bibliography;
    let columns = Arc::new(table.columns);
    let last = reading.documents.last().and_then(|document| document.row.as_ref());
    let first = last.map_or(0, |row| row.number) + 1;
    reading.documents.reserve(table.rows.len());
    for (line, number) in table.rows.into_iter().zip(first..) {
        let row = Row { number, columns: Arc::clone(&columns), ..Row::default() };
        if roles.each_answer && !roles.text.is_empty() {
            let answers = answers(&line, &row, roles, &reading.path);
            reading.documents.extend(answers);
        } else {
            reading.documents.push(document(line, row, roles));
        }
    }
    Ok(())
}

/// A document for each answer, or one without text, so that the row still comes back.
fn answers(line: &Line, row: &Row, roles: &Roles, path: &str) -> Vec<Document> {
    let mut answered: Vec<usize> =
        roles.text.iter().copied().filter(|&column| !line.value(column).is_empty()).collect();
    answered.extend(roles.text.first().filter(|_| answered.is_empty()));
    let answer = |column: usize| {
        let mut answer =
            document(line.clone(), Row { answer: Some(column as u32), ..row.clone() }, roles);
        if answer.id.is_empty() {
            answer.id = format!("{path}#{}", row.number);
        }
        answer.id += &format!(":{}", column + 1);
        add_field(&mut answer, Field::QUESTION, [&row.columns[column]]);
        answer
    };
    answered.into_iter().map(answer).collect()
}

fn document(line: Line, row: Row, roles: &Roles) -> Document {
    let date = roles.date.and_then(|column| date_of(&line, column, roles));
    let mut document = Document { date, ..Document::default() };
    let place = |(column, cell): (usize, String)| {
        let is_other_answer = row.answer.is_some_and(|own| own as usize != column);
        match roles.text.contains(&column) {
            _ if cell.is_empty() => Cell::Value(cell),
            is_text if (is_text || roles.title == Some(column)) && is_missing(cell.trim()) => {
                Cell::Value(cell)
            }
            true if is_other_answer => Cell::Value(join_items(cell, "\n\n")),
            is_text => place(cell, column, &row.columns[column], is_text, roles, &mut document),
        }
    };
    let cells = line.cells.into_iter().enumerate().map(place).collect();
    Document { row: Some(Row { cells, kinds: line.kinds, ..row }), ..document }
}

fn date_of(line: &Line, column: usize, roles: &Roles) -> Option<String> {
    match roles.year {
        Some(year) => dates::parse_in_year(line.cell(column), line.cell(year), roles.date_order),
        None => dates::parse(line.cell(column), roles.date_order),
    }
}

/// Puts a cell where its column's role says.
fn place(
    cell: String,
    column: usize,
    name: &str,
    is_text: bool,
    roles: &Roles,
    document: &mut Document,
) -> Cell {
    let is = |role: Option<usize>| role == Some(column);
    if is(roles.id) {
        document.id = join_items(cell.trim().to_owned(), " ");
    }
    if is_text || is(roles.title) {
        let cell = join_items(cell, if is_text { "\n\n" } else { " " });
        let cleaned =
            if is_text && roles.has_abstracts { plain_abstract(&cell) } else { plain(&cell) };
        let Cow::Owned(cleaned) = cleaned else { return place_prose(cell, is_text, document) };
        if !cleaned.is_empty() {
            place_prose(
                if is_text { cleaned } else { cleaned.replace("\n\n", " ") },
                is_text,
                document,
            );
        }
        return Cell::Value(cell);
    }
    let value = cell.trim();
    // A DOI outlasts an address, which is often one database's own.
    if is(roles.doi) {
        document.url = links::doi_url(value).or(document.url.take());
    } else if is(roles.pmid) && document.url.is_none() {
        document.url = links::pubmed_url(value);
    } else if is(roles.url) && document.url.is_none() {
        document.url = links::web_url(value);
    }
    let is_placed = is(roles.id) && !is(roles.pmid) || is(roles.date) && document.date.is_some();
    if !value.is_empty() && (!is_placed || is(roles.category)) {
        // Metadata is shown and not analysed, so tags in it are the user's text.
        let shown = if value.contains('<') { value.into() } else { plain(value) };
        let values = lists::split(&shown, roles.listings[column]);
        if is(roles.category) {
            document.category = values.first().cloned();
        }
        document.fields.push(Field { name: name.to_owned(), values });
    }
    Cell::Value(join_items(cell, "; "))
}

fn place_prose(prose: String, is_text: bool, document: &mut Document) -> Cell {
    if !is_text {
        document.title = prose;
        return Cell::Title;
    }
    let length = prose.len();
    if document.text.is_empty() {
        document.text = prose;
    } else {
        document.text.extend(["\n\n", &prose]);
    }
    Cell::Text((document.text.len() - length) as u32, document.text.len() as u32)
}

fn note_doubtful_dates(table: &Table, column: usize, roles: &Roles, reading: &mut Reading) {
    let name = &table.columns[column];
    if roles.date_order.is_none()
        && let Some(value) = table.values(column).find(|value| dates::is_ambiguous(value))
    {
        reading.lose(format!(
            "In “{name}”, {value} could have the day or the month first, so such dates keep only \
             their year. Choose the date order to keep them whole."
        ));
    }
    let is_lost =
        |row: &&Line| !row.value(column).is_empty() && date_of(row, column, roles).is_none();
    if let Some(value) = table.rows.iter().find(is_lost).map(|row| row.cell(column)) {
        let value = &value[..value.floor_char_boundary(40)];
        reading.notes.push(format!("In “{name}”, “{value}” is not a date, so its row has none."));
    }
}
