use std::rc::Rc;

use topicary_session::browser::{About, Fields, Groups};
use topicary_session::figures::{Figure, by_group};
use yew::prelude::*;

use super::concept::nothing;
use super::scene::ChartView;
use super::select::field_select;
use crate::hooks::{use_answer, use_app};
use crate::state::Action;

/// Compares groups of documents: the share of each that the selection and its children have.
#[component]
pub fn GroupsView() -> Html {
    let app = use_app();
    let fields = use_answer(&app, Fields).unwrap_or_default();
    let names = &fields.names[..fields.grouping];
    let chosen = app.place.field.as_ref().filter(|field| names.contains(field));
    let field = chosen.or(names.first()).cloned().unwrap_or_default();
    let comparison = use_answer(&app, Groups { field: field.clone(), selection: app.selection() });
    let about = use_answer(&app, About(app.selection())).unwrap_or_default();
    let Some(comparison) = comparison else { return Html::default() };
    if names.is_empty() && !fields.names.is_empty() {
        return nothing("No field makes groups: each document has a value of its own.");
    }
    let chart = by_group(&comparison, &field, about.as_ref().as_ref().map(|about| &about.concept));
    let figure = (!chart.is_empty()).then(|| Figure::ByGroup(field.clone()));
    html! {
        <div class="charts groups">
            <ChartView chart={Rc::new(chart)} {figure}>
                { field_select("Group by", names, &field, app.on(Action::GroupBy)) }
            </ChartView>
            if comparison.groups.is_empty() {
                { nothing("None of these documents has that field.") }
            } else if comparison.more > 0 {
                <p class="hint">{ "Use Filter to compare the others." }</p>
            }
        </div>
    }
}
