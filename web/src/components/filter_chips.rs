use topicary_session::browser::Condition;
use topicary_session::wording::{counted, number};
use yew::prelude::*;

use super::icons::{self, icon};
use crate::hooks::use_app;
use crate::state::Action;

#[derive(PartialEq, Properties)]
pub struct FilterChipsProps {
    /// How many documents pass the filter.
    pub passing: u32,
    /// The key of each concept in the filter, and what to call it now.
    pub combined: Vec<(String, String)>,
}

/// The conditions in force, each a button that lifts it.
#[component]
pub fn FilterChips(FilterChipsProps { passing, combined }: &FilterChipsProps) -> Html {
    let app = use_app();
    if app.place.filter.0.is_empty() {
        return Html::default();
    }
    let total = app.summary().map_or(0, |summary| summary.documents);
    let chip = |condition: &Condition| {
        let (relation, mut subject) = describe(condition);
        if let Condition::Concept { key, .. } = condition
            && let Some((_, name)) = combined.iter().find(|(known, _)| known == key)
        {
            subject.clone_from(name);
        }
        let condition = condition.clone();
        html! {
            <button type="button" class="chip is-condition" aria-label={format!("Remove filter: {relation} {subject}")}
                onclick={app.on(move |_| Action::ToggleCondition(condition.clone()))}>
                <span>{ relation }</span>{ " " }<bdi>{ subject }</bdi>{ icon(icons::CLOSE) }
            </button>
        }
    };
    html! {
        <div class="filter-chips" role="group" aria-label="Filters">
            <span aria-live="polite">{ format!("{} of {}", number(*passing), counted(total, "document")) }</span>
            { for app.place.filter.0.iter().map(chip) }
            <button type="button" class="link" onclick={app.on(|_| Action::ClearFilter)}>{ "Clear filters" }</button>
        </div>
    }
}

fn describe(condition: &Condition) -> (String, String) {
    let (relation, subject) = match condition {
        Condition::Concept { label, wanted, .. } => {
            (if *wanted { "and" } else { "not" }, label.clone())
        }
        Condition::Field { name, value } => (name.as_str(), value.clone()),
        Condition::Dates { from, to } if from == to => ("in", to.clone()),
        Condition::Dates { from, to } if from.is_empty() => ("until", to.clone()),
        Condition::Dates { from, to } if to.is_empty() => ("from", from.clone()),
        Condition::Dates { from, to } => ("from", format!("{from} to {to}")),
    };
    (relation.into(), subject)
}
