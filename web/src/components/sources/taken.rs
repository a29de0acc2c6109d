use topicary_session::engine::SourceText;
use topicary_session::wording::number;
use yew::prelude::*;

use crate::components::icons::{self, icon_button};
use crate::hooks::{use_answer, use_app};

#[derive(PartialEq, Properties)]
pub struct TextTakenProps {
    pub path: String,
}

/// The documents that a file gave, one at a time.
#[component]
pub fn TextTaken(TextTakenProps { path }: &TextTakenProps) -> Html {
    let app = use_app();
    let place = use_state(|| (app.revision, 0));
    // A file that is read again may give fewer documents.
    let index = if place.0 == app.revision { place.1 } else { 0 };
    let answer = use_answer(&app, SourceText { path: path.clone(), index });
    let Some(taken) = answer.filter(|taken| taken.total > 0 && app.shown.is_some()) else {
        return html! { <p class="hint">{ "Its text shows here once the hierarchy is built." }</p> };
    };
    let step = |by: u32| {
        let (place, next) = (place.setter(), (app.revision, (index + by) % taken.total));
        Some(Callback::from(move |_| place.set(next)))
    };
    html! {
        <div class="source-taken">
            <div class="source-controls">
                <h3>{ "Text taken" }</h3>
                if taken.total > 1 {
                    { icon_button(icons::UP, "Previous document", step(taken.total - 1)) }
                    <span class="hint" role="status">{ format!("{} of {}", number(index + 1), number(taken.total)) }</span>
                    { icon_button(icons::DOWN, "Next document", step(1)) }
                }
            </div>
            <div class="source-text" role="region" aria-label="Text taken" tabindex="0">
                if !taken.title.is_empty() {
                    <h4 dir="auto">{ &taken.title }</h4>
                }
                <p dir="auto">{ &taken.text }</p>
                if taken.is_cut {
                    <span class="hint">{ "It goes on. All of it is analysed." }</span>
                }
                <dl>
                    for (name, value) in &taken.facts {
                        <dt>{ name }</dt><dd dir="auto">{ value }</dd>
                    }
                </dl>
            </div>
        </div>
    }
}
