use topicary_session::engine::{Category, Compare};
use topicary_session::wording::{number, percent};
use yew::prelude::*;

use super::concept::{chip, count, nothing};
use super::select::field_select;
use crate::hooks::{use_answer, use_app};

/// Sets the hierarchy against the user's own folders or categories.
#[component]
pub fn ComparisonView() -> Html {
    let app = use_app();
    let chosen = use_state(String::new);
    let Some(compared) =
        use_answer(&app, Compare { source: (*chosen).clone(), filter: app.place.filter.clone() })
    else {
        return nothing("Comparing…");
    };
    if compared.sources.is_empty() {
        return nothing("No folder or column divides these documents into categories.");
    }
    let row = |Category { name, documents, nearest, shared }: &Category| {
        html! {
            <tr>
                <th scope="row"><bdi>{ name }</bdi>{ " " }{ count(*documents) }</th>
                <td>{ nearest.as_ref().map_or("None".into(), |concept| chip(&app, concept)) }</td>
                <td>{ format!("{} ({})", number(*shared), percent(*shared, *documents)) }</td>
            </tr>
        }
    };
    html! {
        <div class="comparison">
            <div class="groups-head">
                { field_select("Compare with", &compared.sources, &compared.source, (move |name| chosen.set(name)).into()) }
                <p class="hint">{ &compared.extent }</p>
            </div>
            <dl>
                for [name, value, hint] in &compared.measures {
                    <div><dt>{ name }</dt><dd>{ value }</dd><dd class="hint">{ hint }</dd></div>
                }
            </dl>
            <table aria-label="The nearest concept to each category">
                <thead>
                    <tr>
                        for heading in ["Your category", "Nearest concept", "In both"] {
                            <th scope="col">{ heading }</th>
                        }
                    </tr>
                </thead>
                <tbody>{ for compared.categories.iter().map(row) }</tbody>
            </table>
        </div>
    }
}
