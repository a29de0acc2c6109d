use topicary_session::browser::{Condition, FieldValues, Fields, Value, is_range, typed_date};
use topicary_session::wording::counted;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::concept::{count, nothing};
use super::late_input::LateInput;
use super::select::field_select;
use crate::dom;
use crate::hooks::{App, use_answer, use_app};
use crate::state::Action;

/// Filters by a range of dates and by the values of any field.
#[component]
pub fn FilterPanel() -> Html {
    let app = use_app();
    let fields = use_answer(&app, Fields).unwrap_or_default();
    let (chosen, typed) = (use_state(|| None::<String>), use_state(String::new));
    let field = chosen.as_ref().or(fields.names.first()).cloned().unwrap_or_default();
    let question =
        FieldValues { field: field.clone(), typed: (*typed).clone(), selection: app.selection() };
    let values = use_answer(&app, question);

    let choice = |Value { text, count: documents }: &Value| {
        let condition = Condition::Field { name: field.clone(), value: text.clone() };
        html! {
            <label key={text.as_str()} class="choice">
                <input type="checkbox" checked={app.place.filter.0.contains(&condition)}
                    onchange={app.on(move |_| Action::ToggleCondition(condition.clone()))} />
                <bdi>{ text }</bdi>{ " " }{ count(*documents) }
            </label>
        }
    };
    let narrow = typed.setter();
    html! {
        <div class="filter-panel">
            { fields.dates.as_ref().map(|extent| date_range(&app, extent)) }
            if let Some(values) = values.filter(|_| !fields.names.is_empty()) {
                { field_select("Field", &fields.names, &field, (move |name| chosen.set(Some(name))).into()) }
                <input class="input" type="search" aria-label="Find a value" placeholder="Find a value" dir="auto"
                    oninput={move |event: InputEvent| narrow.set(dom::value(&event))} />
                <div class="filter-values">{ values.values.iter().map(choice).collect::<Html>() }</div>
                { values.values.is_empty().then(|| nothing("No such value among these documents.")) }
                if values.more > 0 {
                    <p class="hint">{ format!("Type to find {}.", counted(values.more, "rarer value")) }</p>
                }
            }
        </div>
    }
}

fn date_range(app: &App, (earliest, latest): &(String, String)) -> Html {
    let range = app.place.filter.0.iter().find_map(|condition| match condition {
        Condition::Dates { from, to } => Some([from.clone(), to.clone()]),
        _ => None,
    });
    let range = range.unwrap_or_default();
    let end = |at: usize, label: &'static str, example: &String| {
        let (app, old) = (app.clone(), range.clone());
        let onchange = move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let mut range = old.clone();
            let problem = match typed_date(&input.value()) {
                None => "There is no such date. Write the year first: 2024, 2024-03 or 2024-03-15.",
                Some(date) => {
                    range[at] = date;
                    if is_range(&range[0], &range[1]) {
                        ""
                    } else {
                        "The range would end before it starts."
                    }
                }
            };
            input.set_custom_validity(problem);
            input.report_validity();
            if problem.is_empty() && range != old {
                let [from, to] = range;
                app.dispatch(Action::ToggleCondition(Condition::Dates { from, to }));
            }
        };
        html! {
            <label class="field-select">
                <span>{ label }</span>
                <LateInput value={range[at].clone()} placeholder={example.clone()} {onchange} />
            </label>
        }
    };
    html! { <div class="date-range">{ end(0, "From", earliest) }{ end(1, "To", latest) }</div> }
}
