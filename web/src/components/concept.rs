//! Pieces that show a concept or highlighted text, shared by the panels.

use topicary_session::browser::{Concept, Entry, Span};
use topicary_session::wording::number;
use yew::prelude::*;

use crate::hooks::App;

/// The value of `data-tone`, which sets a concept's colours.
pub fn tone(concept: &Concept) -> String {
    concept.tone.to_string()
}

/// A concept's name and count, as a button that selects it.
pub fn chip(app: &App, concept: &Concept) -> Html {
    chip_named(app, concept, &concept.label, None)
}

/// A [`chip`] under another name, and with a tooltip.
pub fn chip_named(app: &App, concept: &Concept, name: &str, title: Option<String>) -> Html {
    html! {
        <button type="button" class="chip" data-tone={tone(concept)} {title} onclick={app.select(&concept.key)}>
            <bdi>{ name }</bdi>{ " " }{ count(concept.count) }
        </button>
    }
}

/// A [`chip`] whose tooltip gives its path.
pub fn entry_chip(app: &App, Entry { concept, above }: &Entry) -> Html {
    chip_named(
        app,
        concept,
        &concept.label,
        (!above.is_empty()).then(|| format!("Under {}", path(above))),
    )
}

pub fn path(labels: &[String]) -> String {
    labels.join(" › ")
}

pub fn count(value: u32) -> Html {
    html! { <span class="count">{ number(value) }</span> }
}

pub fn highlighted(spans: &[Span]) -> Html {
    let piece = |span: &Span| match span.marked {
        true => html! { <mark>{ &span.text }</mark> },
        false => Html::from(&span.text),
    };
    spans.iter().map(piece).collect()
}

/// What a panel shows when it has nothing to show.
pub fn nothing(message: &'static str) -> Html {
    html! { <p class="nothing">{ message }</p> }
}

/// The English name that a machine chose for a concept, if it has one.
pub fn english_name(concept: &Concept) -> Html {
    html! {
        if let Some(english) = &concept.english {
            <span class="english-name" lang="en" title="A machine's translation">
                <span aria-hidden="true">{ "≈ " }</span>
                <span class="unseen">{ ", by machine translation " }</span>{ english }
            </span>
        }
    }
}
