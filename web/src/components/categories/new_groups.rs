use topicary_core::curation::OFFERED;
use topicary_session::engine::{CategoryRow, ListCategories};
use yew::prelude::*;

use super::outline::{is_new_group, keyed};
use crate::components::concept::count;
use crate::components::controls::button;
use crate::components::notices::notice;
use crate::hooks::{use_answer_if, use_app};
use crate::state::{Action, Change};

/// So many groups have a button of their own.
const NAMED: usize = 5;

/// Offers the groups of documents that fit no category.
#[component]
pub fn NewGroups() -> Html {
    let (app, dismissed) = (use_app(), use_state(Vec::new));
    let is_wanted = app.can_change() && app.shows_kept() && app.query().is_empty();
    let list = use_answer_if(&app, is_wanted.then_some(ListCategories)).filter(|_| is_wanted);
    let rows = || list.iter().flat_map(|list| &list.rows);
    let groups: Vec<_> = rows().filter(|row| is_new_group(row)).collect();
    // The next batch's groups are news again.
    let keys: Vec<String> = groups.iter().map(|row| row.key.clone()).collect();
    let has_news = keys.iter().any(|key| !dismissed.contains(key));
    let Some(heading) = rows().find(|row| row.key == OFFERED).filter(|_| has_news) else {
        return Html::default();
    };
    let accept = |groups: &[&CategoryRow]| {
        let concepts: Vec<_> = groups.iter().copied().map(keyed).collect();
        app.remove(move || Change::Accept(concepts.clone()))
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
        <div class="chips new-groups" role="group" aria-label={heading.label.clone()}>
            <strong>{ &heading.label }</strong>
            <>{ groups.iter().take(NAMED).map(group).collect::<Html>() }</>
            if groups.len() > NAMED {
                <button type="button" class="link" onclick={app.on(|_| Action::Follow(vec![OFFERED.into()]))}>
                    { format!("and {} more", groups.len() - NAMED) }
                </button>
            }
        </div>
    };
    let all = (groups.len() > 1).then(|| button("is-small", "Accept all", accept(&groups)));
    notice(
        "",
        "note",
        content,
        all.unwrap_or_default(),
        (move |_| dismissed.set(keys.clone())).into(),
    )
}
