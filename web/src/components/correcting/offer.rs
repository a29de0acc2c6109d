//! Documents that may belong in a category too, for the user to move along or not.

use topicary_core::curation::{Concept, Edit, How};
use topicary_session::engine::{Coded, Similar};
use yew::prelude::*;

use super::{caption, place};
use crate::components::controls::button;
use crate::hooks::{use_answer_if, use_app};
use crate::state::{Action, Change};

/// The offer that follows the latest correction.
#[component]
pub fn FollowUp() -> Html {
    let app = use_app();
    let Some(Edit::Assign {
        documents,
        concept: Some(Concept { key, label, .. }),
        how: How::Only,
        ..
    }) = app.corrected.as_deref()
    else {
        return Html::default();
    };
    let question = Similar { documents: documents.clone(), category: key.clone() };
    let offer = html! { <Offer key={app.revision} {question} label={label.clone()} onclose={app.on(|()| Action::DeclineOffer)} /> };
    [offer].into_iter().collect()
}

#[derive(PartialEq, Properties)]
pub struct OfferProps {
    pub question: Similar,
    /// The category's name.
    pub label: String,
    pub onclose: Callback<()>,
}

#[component]
pub fn Offer(OfferProps { question, label, onclose }: &OfferProps) -> Html {
    let (app, declined) = (use_app(), use_state(Vec::<String>::new));
    let is_unasked = !question.documents.is_empty();
    let similar = match use_answer_if(&app, app.is_current().then(|| question.clone())) {
        Some(similar) if !similar.is_empty() => similar,
        _ if is_unasked => return Html::default(),
        Some(_) => {
            return html! { <p class="hint" role="status">{ "No other document seems to belong here." }</p> };
        }
        None => return html! { <p class="hint" role="status">{ "Looking…" }</p> },
    };
    let line = |coded: &Coded| {
        let (id, is_wanted, declined) =
            (coded.id.clone(), !declined.contains(&coded.id), declined.clone());
        let onchange = move |_| {
            let others = declined.iter().filter(|other| **other != id).cloned();
            declined.set(others.chain(is_wanted.then(|| id.clone())).collect());
        };
        html! {
            <li>
                <label class="choice" title={coded.text.clone()}>
                    <input type="checkbox" checked={is_wanted} {onchange} />
                    <bdi class="offer-text">{ caption(coded) }</bdi>
                    <bdi class="hint">{ place(coded) }</bdi>
                </label>
            </li>
        }
    };
    let documents: Vec<_> =
        similar.iter().map(|it| it.id.clone()).filter(|id| !declined.contains(id)).collect();
    let these = match documents.len() {
        1 => "this similar one".into(),
        count => format!("these {count} similar ones"),
    };
    let (is_empty, concept) =
        (documents.is_empty(), Some(Concept::keyed(&question.category, label)));
    let (edit, closing) =
        (Edit::Assign { documents, concept, how: How::Only, checked: false }, onclose.clone());
    let accept = app.on(move |_| {
        closing.emit(());
        Action::Change(Change::AddEdits(vec![edit.clone()], None))
    });
    html! {
        <div class="offer" role="group" aria-label="Similar documents to move">
            <p role="status" dir="auto"><strong>{ format!("Move {these} to “{label}” too?") }</strong></p>
            <ul>{ for similar.iter().map(line) }</ul>
            <div class="actions">
                <button type="button" class="button is-small is-primary" disabled={is_empty} onclick={accept}>{ "Move them" }</button>
                { button("is-small is-quiet", "No, leave them", onclose.reform(|_| ())) }
            </div>
        </div>
    }
}
