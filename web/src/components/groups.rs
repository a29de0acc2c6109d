use topicary_session::browser::{About, Concept, Condition, Fields, Group, Groups};
use topicary_session::wording::{counted, number, percent, permille};
use yew::prelude::*;

use super::concept::{chip, count, nothing, tone};
use super::select::field_select;
use crate::hooks::{use_answer, use_app};
use crate::state::Action;

/// Compares groups of documents: the share of each that the selection and its children have.
#[component]
pub fn GroupsView() -> Html {
    let app = use_app();
    let fields = use_answer(&app, Fields).unwrap_or_default();
    let chosen = use_state(|| None::<String>);
    let field = chosen.as_ref().or(fields.names.first()).cloned().unwrap_or_default();
    let comparison = use_answer(&app, Groups { field: field.clone(), selection: app.selection() });
    let about = use_answer(&app, About(app.selection())).unwrap_or_default();
    let Some(comparison) = comparison else { return Html::default() };

    let groups = &comparison.groups;
    let selected = about.as_ref().as_ref().map(|about| {
        (about.concept.clone(), groups.iter().map(|group| group.selected).collect::<Vec<_>>())
    });
    let rows = || selected.iter().chain(&comparison.rows);
    let shares = rows().flat_map(|(_, counts)| counts.iter().zip(groups));
    let largest = shares.map(|(&count, group)| permille(count, group.size)).max().unwrap_or(0);

    let head = |Group { value, size, .. }: &Group| {
        let condition = Condition::Field { name: field.clone(), value: value.clone() };
        html! {
            <th scope="col">
                <button type="button" title={format!("Filter by {value}")}
                    onclick={app.on(move |_| Action::ToggleCondition(condition.clone()))}>
                    <bdi>{ value }</bdi>{ " " }{ count(*size) }
                </button>
            </th>
        }
    };
    let cell = |(&count, group): (&u32, &Group)| {
        html! {
            <td title={format!("{} of {}", number(count), counted(group.size, "document"))}
                ~style={format!("--share:{}", permille(permille(count, group.size), largest))}>
                { if count == 0 { "–".into() } else { percent(count, group.size) } }
            </td>
        }
    };
    let row = |(concept, counts): &(Concept, Vec<u32>)| {
        html! {
            <tr data-tone={tone(concept)} class={(app.place.path.last() == Some(&concept.key)).then_some("is-selected")}>
                <th scope="row">{ chip(&app, concept) }</th>
                { for counts.iter().zip(groups).map(cell) }
            </tr>
        }
    };
    let hint = match comparison.more {
        0 => "The share of each group's documents that stands under each concept.".into(),
        more => format!(
            "The share of each group's documents. Use Filter to compare {}.",
            counted(more, "smaller group")
        ),
    };
    html! {
        <div class="groups">
            <div class="groups-head">
                { field_select("Group by", &fields.names, &field, (move |name| chosen.set(Some(name))).into()) }
                <p class="hint">{ hint }</p>
            </div>
            if groups.is_empty() {
                { nothing("None of these documents has that field.") }
            } else {
                <table aria-label={format!("Concepts by {field}")}>
                    <thead><tr><th scope="col">{ "Concept" }</th>{ for groups.iter().map(head) }</tr></thead>
                    <tbody>{ for rows().map(row) }</tbody>
                </table>
            }
        </div>
    }
}
