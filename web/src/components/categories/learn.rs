use topicary_core::curation::Edit;
use topicary_session::engine::{CodedColumn, CodedColumns};
use topicary_session::wording::{counted, number};
use yew::prelude::*;

use super::ListProps;
use super::own_list::{replace_categories, replacing_hint};
use crate::components::concept::nothing;
use crate::components::controls::radio;
use crate::hooks::{use_answer, use_app};

/// Takes the categories from a column that is partly filled in, and fills in the rest.
#[component]
pub fn Learn(ListProps { list }: &ListProps) -> Html {
    let (app, chosen) = (use_app(), use_state(|| list.column.clone()));
    let Some(columns) = use_answer(&app, CodedColumns) else { return Html::default() };
    let Some(column) =
        columns.iter().find(|it| Some(&it.name) == chosen.as_ref()).or(columns.first())
    else {
        return nothing("No column of these documents has a few repeated values to learn from.");
    };
    let documents = app.summary().map_or(0, |summary| summary.documents);
    let choice = |CodedColumn { name, filled, values }: &CodedColumn| {
        let (setter, own) = (chosen.setter(), name.clone());
        let facts = format!(
            "{}, in {} of {}",
            counted(*values, "value"),
            number(*filled),
            counted(documents, "document")
        );
        html! {
            <li>
                { radio("column", name.clone(), *name == column.name, (move |_| setter.set(Some(own.clone()))).into()) }
                <span class="hint">{ facts }</span>
            </li>
        }
    };
    let edit = Edit::LearnFrom { column: column.name.clone(), values: Vec::new() };
    html! {
        <div class="sheet-form">
            <p>{ "If you have coded some rows yourself, choose that column. Its values become the categories \
                  and stay as they are, and the empty rows are sorted by their example." }</p>
            <ul class="learn-columns" aria-label="Columns">{ for columns.iter().map(choice) }</ul>
            <div class="actions">
                <button type="button" class="button is-primary" onclick={replace_categories(&app, edit)}>
                    { format!("Learn from “{}”", column.name) }
                </button>
                { replacing_hint(list, if list.column.is_none() { ", apart from any that you listed" } else { "" }) }
            </div>
        </div>
    }
}
