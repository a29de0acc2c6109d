//! In the reader: the documents that are most like the open one.

use topicary_session::browser::{Listed, Span};
use topicary_session::engine::FindSimilar;
use yew::prelude::*;

use super::controls::unfolder;
use crate::hooks::{use_answer_if, use_app};
use crate::state::Action;

#[derive(PartialEq, Properties)]
pub struct SimilarProps {
    pub id: String,
}

/// They are looked for once the user unfolds them. Give it the id as its key.
#[component]
pub fn SimilarDocuments(SimilarProps { id }: &SimilarProps) -> Html {
    let app = use_app();
    let is_open = use_state_eq(|| false);
    let answer = use_answer_if(&app, is_open.then(|| FindSimilar(id.clone())));
    let item = |Listed { id, title, excerpt, .. }: &Listed| {
        let id = id.clone();
        html! {
            <li>
                <button type="button" dir="auto" onclick={app.on(move |_| Action::OpenDocument(id.clone(), None))}>
                    { plain(if title.is_empty() { excerpt } else { title }) }
                </button>
                if !title.is_empty() {
                    <div class="relative-opening" dir="auto">{ plain(excerpt) }</div>
                }
            </li>
        }
    };
    let list = match answer.as_deref().map(Vec::as_slice) {
        None => html! { <p class="hint" role="status">{ "Looking…" }</p> },
        Some([]) => {
            html! { <p class="hint" role="status">{ "No other document is like this one." }</p> }
        }
        Some(similar) => {
            html! { <ul aria-label="Similar documents">{ for similar.iter().map(item) }</ul> }
        }
    };

    html! {
        <div class="reader-themes">
            { unfolder("Similar documents", &is_open) }
            if *is_open {
                <div class="relatives">{ list }</div>
            }
        </div>
    }
}

fn plain(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.as_str()).collect()
}
