//! What the user sees of a table when correcting how it was read.

use super::{Line, Table, filled, join_items, roles::Roles};
use crate::read::{Columns, TablePreview};

impl Table {
    /// Keeps the file's first and last rows, before any is taken for a title or a footer.
    pub(super) fn remember_edges(&mut self) {
        const EACH_END: usize = 8;
        let (top, rest) = self.rows.split_at(self.rows.len().min(EACH_END));
        let bottom = &rest[rest.len().saturating_sub(EACH_END)..];
        let outline = |row: &Line| {
            let cells: Vec<String> = filled(row).take(8).map(|cell| shorten(cell, 60)).collect();
            (row.number, cells.join(" · "))
        };
        self.edges = top.iter().chain(bottom).map(outline).collect();
    }

    /// With no column chosen.
    #[cfg(feature = "office")]
    pub fn preview_unread(&self, sheet: &str) -> TablePreview {
        self.preview(sheet, None)
    }

    pub(super) fn preview(&self, sheet: &str, roles: Option<&Roles>) -> TablePreview {
        const ROWS: usize = 5;
        let cells =
            |row: &Line| (0..self.columns.len()).map(|at| shorten(row.cell(at), 200)).collect();
        let number = |row: Option<&Line>| Some(row.filter(|_| self.has_header.is_some())?.number);
        let header = number(self.header.first()).zip(number(self.header.last()));
        TablePreview {
            sheet: sheet.to_owned(),
            columns: self.columns.clone(),
            rows: self.rows.iter().take(ROWS).map(cells).collect(),
            prose: roles
                .iter()
                .flat_map(|it| &it.prose)
                .map(|&at| self.columns[at].clone())
                .collect(),
            edges: self.edges.clone(),
            chosen: Columns {
                // The header of a table that was turned is no row, until the user says that it is.
                header: self.has_header.or((!self.edges.is_empty()).then_some(false)),
                header_rows: header.map(Into::into),
                first_row: number(self.rows.first()),
                last_row: number(self.rows.last()),
                ..roles.map(|roles| roles.named(&self.columns)).unwrap_or_default()
            },
        }
    }
}

fn shorten(cell: &str, bytes: usize) -> String {
    let cell = join_items(cell.to_owned(), "; ");
    match cell.floor_char_boundary(bytes) {
        end if end < cell.len() => format!("{}…", &cell[..end]),
        _ => cell,
    }
}
