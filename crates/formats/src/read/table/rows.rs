//! Makes a document of each row, moving its cells and keeping the way back to them.

use std::sync::Arc;

use topicary_core::{Cell, Document, Field, Row};

use super::{ITEM_SEPARATOR, Table, join_items, roles::Roles};
use crate::read::{Reading, dates, links, markup::strip_tags};

pub(super) fn add_documents(table: Table, roles: &Roles, reading: &mut Reading) {
    if let Some(column) = roles.date {
        note_doubtful_dates(&table, column, roles, reading);
    }
    reading.is_bibliography |= roles.is_bibliography;
    let columns = Arc::new(table.columns);
    let first = reading.documents.len() as u32 + 1;
    let documents = (table.rows.into_iter().zip(first..)).map(|(row, number)| {
        let mut document = Document::default();
        let cells = row.into_iter().enumerate();
        let cells = cells.map(|(at, cell)| place(cell, at, &columns[at], roles, &mut document));
        let cells = cells.collect();
        Document { row: Some(Row { number, columns: Arc::clone(&columns), cells }), ..document }
    });
    reading.documents.extend(documents);
}

/// Puts a cell where its column's role says.
fn place(cell: String, column: usize, name: &str, roles: &Roles, document: &mut Document) -> Cell {
    let is = |role: Option<usize>| role == Some(column);
    let is_text = roles.text.contains(&column);
    if cell.is_empty() {
        return Cell::Value(cell);
    }
    if is(roles.id) {
        document.id = join_items(cell.trim().to_owned(), " ");
    }
    if is_text || is(roles.title) {
        let cell = join_items(cell, if is_text { "\n\n" } else { " " });
        let cleaned = roles.is_bibliography.then(|| clean_abstract(&cell)).filter(|it| *it != cell);
        return match cleaned {
            Some(cleaned) => {
                place_prose(cleaned, is_text, document);
                Cell::Value(cell)
            }
            None => place_prose(cell, is_text, document),
        };
    }
    let value = cell.trim();
    if is(roles.date) {
        document.date = dates::parse(value, roles.date_order);
    }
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
        let values = split_values(value, roles.lists[column]);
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

fn clean_abstract(cell: &str) -> String {
    if cell == "[No abstract available]" { String::new() } else { strip_tags(cell).into_owned() }
}

fn split_values(cell: &str, is_list: bool) -> Vec<String> {
    let separators: &[char] = match is_list {
        _ if cell.ends_with(ITEM_SEPARATOR) => &[ITEM_SEPARATOR],
        true => &[';', '|'],
        false => &[],
    };
    cell.split(separators).map(str::trim).filter(|it| !it.is_empty()).map(str::to_owned).collect()
}

fn note_doubtful_dates(table: &Table, column: usize, roles: &Roles, reading: &mut Reading) {
    let name = &table.columns[column];
    let values = table.values(column);
    if roles.date_order.is_none()
        && let Some(value) = values.clone().find(|value| dates::is_ambiguous(value))
    {
        reading.lose(format!(
            "In “{name}”, {value} could have the day or the month first, so such dates keep only \
             their year. Choose the date order to keep them whole."
        ));
    }
    if let Some(value) = values.into_iter().find(|value| dates::parse(value, None).is_none()) {
        let value = &value[..value.floor_char_boundary(40)];
        reading.notes.push(format!("In “{name}”, “{value}” is not a date, so its row has none."));
    }
}
