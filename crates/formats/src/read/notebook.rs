//! A Jupyter notebook's Markdown cells, without its code and outputs.

use serde::Deserialize;

use super::{Format, ReadError, markdown, prose::Prose};

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Source,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Source {
    Whole(String),
    Lines(Vec<String>),
}

pub(super) fn read(json: &str) -> Result<Prose, ReadError> {
    let Notebook { cells } =
        serde_json::from_str(json).map_err(|error| ReadError::damaged(Format::Notebook, error))?;
    let prose = cells.into_iter().filter(|cell| cell.cell_type == "markdown");
    let sources: Vec<String> = prose
        .map(|cell| match cell.source {
            Source::Whole(text) => text,
            Source::Lines(lines) => lines.concat(),
        })
        .collect();
    if sources.is_empty() {
        return Err(ReadError::Unsupported("It has only code, which is not read."));
    }
    Ok(markdown::read(&sources.join("\n\n")))
}
