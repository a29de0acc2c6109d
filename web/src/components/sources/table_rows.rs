//! Which of a table's rows are its header and its data.

use topicary_formats::read::{Columns, TablePreview};
use yew::prelude::*;

use crate::components::controls::checkbox;
use crate::components::late_input::LateInput;
use crate::dom;

/// The reader's own choice shows where `wanted` has none. Nothing, if the format names its columns.
pub fn row_choice(table: &TablePreview, wanted: &Columns, set: &Callback<Columns>) -> Html {
    let Some(found_header) = table.chosen.header else { return Html::default() };
    let has_header = wanted.header.unwrap_or(found_header || wanted.header_rows.is_some());
    let header = wanted.header_rows.or(table.chosen.header_rows).filter(|_| has_header);
    // Once the header has moved, the reader's first row is out of date.
    let is_moved = header != table.chosen.header_rows;
    let first = wanted.first_row.or(table.chosen.first_row.filter(|_| !is_moved));
    let last = wanted.last_row.or(table.chosen.last_row);

    // Under another header the columns have other names, so their choice starts afresh.
    let Columns { first_row, last_row, date_order, each_answer, .. } = *wanted;
    let afresh = Columns { first_row, last_row, date_order, each_answer, ..Columns::default() };
    let header_end = |label, end: usize| {
        let afresh = afresh.clone();
        let moved = move |row: u32| {
            let [top, bottom] = header.unwrap_or([row; 2]);
            if end == 0 {
                [row, row.saturating_add(bottom.saturating_sub(top))]
            } else {
                [top.min(row), row]
            }
        };
        let choose = set.reform(move |row: Option<u32>| Columns {
            header_rows: row.map(moved),
            ..afresh.clone()
        });
        row_number(label, header.map(|rows| rows[end]), choose)
    };
    let (from, to) = (wanted.clone(), wanted.clone());
    let set_first = set.reform(move |first_row| Columns { first_row, ..from.clone() });
    let set_last = set.reform(move |last_row| Columns { last_row, ..to.clone() });
    let toggled = Columns { header: Some(!has_header), ..afresh.clone() };

    let edge = |(at, (number, cells)): (usize, &(u32, String))| {
        let start = first.or(header.map(|[_, bottom]| bottom.saturating_add(1))).unwrap_or(0);
        let (role, class) = match header {
            Some([top, bottom]) if (top..=bottom).contains(number) => ("Header", "is-header"),
            _ if (start..=last.unwrap_or(u32::MAX)).contains(number) => ("Data", "is-analysed"),
            _ => ("Left out", ""),
        };
        let follows_gap = at > 0 && table.edges[at - 1].0 + 1 < *number;
        html! {
            <tr class={classes!(follows_gap.then_some("follows-gap"))}>
                <th scope="row">{ number }</th>
                <td {class}>{ role }</td>
                <td {class}><div dir="auto">{ cells }</div></td>
            </tr>
        }
    };
    html! {
        <details class="source-rows">
            <summary>{ "Header and data rows" }</summary>
            <div class="source-table">
                <div class="source-controls">
                    { checkbox("A row names the columns".into(), has_header, set.reform(move |_| toggled.clone())) }
                    if has_header {
                        { header_end("Header from row", 0) }
                        { header_end("Header to row", 1) }
                    }
                    { row_number("Data from row", first, set_first) }
                    { row_number("Data to row", last, set_last) }
                </div>
                <div class="source-preview" role="region" aria-label="First and last rows" tabindex="0">
                    <table><tbody>{ for table.edges.iter().enumerate().map(edge) }</tbody></table>
                </div>
            </div>
        </details>
    }
}

/// Emptied, it leaves the choice to the reader.
fn row_number(label: &'static str, row: Option<u32>, choose: Callback<Option<u32>>) -> Html {
    let onchange =
        choose.reform(|event: Event| dom::value(&event).parse().ok().filter(|&it| it > 0));
    html! {
        <label class="choice">
            { label }
            <LateInput min="1" placeholder="auto" value={row.map(|row| row.to_string()).unwrap_or_default()} {onchange} />
        </label>
    }
}
