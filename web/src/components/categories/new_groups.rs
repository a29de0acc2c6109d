use topicary_core::curation::Edit;
use topicary_session::engine::{CategoryRow, ListCategories};
use yew::prelude::*;

use super::outline::{is_new_group, keyed};
use crate::components::concept::count;
use crate::components::controls::button;
use crate::components::notices::notice;
use crate::hooks::{use_answer_if, use_app};
use crate::state::{Action, Change};

/// So many groups have a button of their own.
const NAMED: usize = 6;

/// Offers the groups of added documents that fit no category.
#[component]
pub fn NewGroups() -> Html {
    let (app, is_dismissed) = (use_app(), use_state(|| false));
    let is_wanted =
        app.can_change() && app.shows_kept() && app.query().is_empty() && !*is_dismissed;
    let list = use_answer_if(&app, is_wanted.then_some(ListCategories)).filter(|_| is_wanted);
    let groups: Vec<_> =
        list.iter().flat_map(|list| &list.rows).filter(|row| is_new_group(row)).collect();
    if groups.is_empty() {
        return Html::default();
    }
    let accept = |groups: &[&CategoryRow]| {
        let edits: Vec<_> =
            groups.iter().map(|row| Edit::Move { concept: keyed(row), parent: None }).collect();
        app.remove(move || Change::AddEdits(edits.clone(), None))
    };
    let group = |row: &&CategoryRow| {
        let key = row.key.clone();
        html! {
            <span key={row.key.as_str()} class="new-group">
                <button type="button" title="Show its documents" onclick={app.on(move |_| Action::Follow(vec![key.clone()]))}>
                    <bdi>{ &row.label }</bdi>{ " " }{ count(row.count) }
                </button>
                <button type="button" class="link" aria-label={format!("Accept {}", row.label)} onclick={accept(&[row])}>
                    { "Accept" }
                </button>
            </span>
        }
    };
    let content = html! {
        <div class="chips new-groups" role="group" aria-label="New in this batch">
            <strong>{ "New in this batch" }</strong>
            <>{ groups.iter().take(NAMED).map(group).collect::<Html>() }</>
            if groups.len() > NAMED {
                <span>{ format!("and {} more", groups.len() - NAMED) }</span>
            }
        </div>
    };
    let all = (groups.len() > 1).then(|| button("is-small", "Accept all", accept(&groups)));
    notice("", "note", content, all.unwrap_or_default(), (move |_| is_dismissed.set(true)).into())
}
