use topicary_session::browser::{OpenDocument, Opened, Paragraph};
use topicary_session::engine::Annotations;
use topicary_session::wording::counted;
use web_sys::Element;
use yew::prelude::*;

use super::annotations::{annotated, use_annotations};
use super::concept::{entry_chip, highlighted, nothing};
use super::correcting::{Placing, focus_picker};
use super::icons::{self, icon, icon_button};
use super::similar::SimilarDocuments;
use crate::dom;
use crate::hooks::{App, use_answer, use_app};
use crate::state::Action;

/// A document under more concepts than this lists them only on request.
const CONCEPTS_SHOWN: usize = 12;

#[derive(PartialEq, Properties)]
pub struct ReaderProps {
    pub id: String,
}

/// One document, opened at its best passage.
#[component]
pub fn Reader(ReaderProps { id }: &ReaderProps) -> Html {
    let app = use_app();
    let page = use_node_ref();
    let answer = use_answer(
        &app,
        OpenDocument { id: id.clone(), selection: app.selection(), at: app.place.at },
    );
    let opened = answer.as_deref().and_then(Option::as_ref);
    let (annotations, themes) = use_annotations(&app, opened);

    use_effect_with(page.clone(), |page| dom::focus(page.cast()));
    let focus =
        opened.and_then(|opened| opened.paragraphs.iter().find(|paragraph| paragraph.is_focus));
    let shown = page.clone();
    use_effect_with(
        (
            opened.map(|opened| opened.id.clone()),
            focus.map(|focus| focus.bytes.start),
            annotations.is_some(),
        ),
        move |_| {
            let Some(frame) = shown.cast::<Element>() else { return };
            frame.set_scroll_top(0);
            let passage =
                dom::find(&shown, ".is-focus mark").or_else(|| dom::find(&shown, ".is-focus"));
            let top = |element: &Element| element.get_bounding_client_rect().top() as i32;
            let depth = passage.map_or(0, |passage| top(&passage) - top(&frame));
            // The title stays in sight unless the passage would not be.
            if depth > frame.client_height() * 3 / 4 {
                frame.set_scroll_top(depth - frame.client_height() / 4);
            }
        },
    );

    let step = |id: Option<&String>| {
        id.cloned().map(|id| app.on(move |_| Action::OpenDocument(id.clone(), None)))
    };
    let (closing, frame, read) = (app.clone(), use_node_ref(), page.clone());
    let keyed = frame.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            closing.dispatch(Action::CloseDocument);
        } else if event.key() == "m" && dom::is_plain(&event) && !dom::is_typing(&event) {
            focus_picker(&keyed, &event);
        }
    };
    html! {
        <div ref={frame} class="reader" {onkeydown}>
            <div class="reader-bar">
                { icon_button(icons::BACK, "Back to the list", Some(app.on(|_| Action::CloseDocument))) }
                <span class="reader-running-head" dir="auto" aria-hidden="true">
                    { for opened.iter().flat_map(|opened| &opened.title).map(|span| span.text.as_str()) }
                </span>
                { icon_button(icons::UP, "Previous document", step(opened.and_then(|opened| opened.previous.as_ref()))) }
                { icon_button(icons::DOWN, "Next document", step(opened.and_then(|opened| opened.next.as_ref()))) }
            </div>
            if app.can_correct() {
                <Placing id={id.clone()} onpicked={move |()| dom::focus(read.cast())} />
            }
            <article ref={page} class="reader-page" tabindex="0" aria-label="Document">
                if let Some(opened) = opened {
                    <h2 dir="auto">{ highlighted(&opened.title) }</h2>
                    { provenance(opened) }
                    { concepts(&app, opened) }
                    { themes }
                    if app.has_engine() {
                        <SimilarDocuments key={opened.id.as_str()} id={opened.id.clone()} />
                    }
                    { part(&app, opened, opened.earlier, "Earlier text") }
                    <div class="reader-text">{ for opened.paragraphs.iter().enumerate().map(|(at, _)| paragraph(&app, &opened.paragraphs, at, annotations.as_deref())) }</div>
                    { part(&app, opened, opened.later, "Read on") }
                } else if answer.is_some() {
                    { nothing("That document is not in this collection.") }
                }
            </article>
        </div>
    }
}

fn provenance(opened: &Opened) -> Html {
    html! {
        <>
            <p class="reader-source">
                for fact in opened.date.iter().chain([&opened.source]).filter(|fact| !fact.is_empty()) {
                    <bdi>{ fact }</bdi>
                }
                if let Some(url) = &opened.url {
                    <a href={url.clone()} target="_blank" rel="noopener noreferrer">{ "Original" }{ icon(icons::LINK) }</a>
                }
            </p>
            if !opened.fields.is_empty() {
                <dl class="reader-fields">
                    for field in &opened.fields {
                        <div><dt dir="auto">{ &field.name }</dt><dd dir="auto">{ field.values.join("; ") }</dd></div>
                    }
                </dl>
            }
        </>
    }
}

fn concepts(app: &App, Opened { concepts, .. }: &Opened) -> Html {
    html! {
        <details class="reader-concepts" open={concepts.len() <= CONCEPTS_SHOWN}>
            <summary>{ format!("Stands under {}", counted(concepts.len() as u32, "concept")) }</summary>
            <div class="chips">{ for concepts.iter().map(|entry| entry_chip(app, entry)) }</div>
        </details>
    }
}

/// A button that leads to another part of a long text.
fn part(app: &App, opened: &Opened, at: Option<u32>, name: &'static str) -> Html {
    let id = opened.id.clone();
    html! {
        if at.is_some() {
            <button type="button" class="button" onclick={app.on(move |_| Action::OpenDocument(id.clone(), at))}>{ name }</button>
        }
    }
}

fn paragraph(
    app: &App,
    paragraphs: &[Paragraph],
    at: usize,
    annotations: Option<&Annotations>,
) -> Html {
    let Paragraph { spans, is_focus, page, .. } = &paragraphs[at];
    let turns_page = at == 0 || paragraphs[at - 1].page != *page;
    html! {
        <>
            if let Some(page) = page.filter(|_| turns_page) {
                <p class="reader-page-number">{ format!("Page {page}") }</p>
            }
            if let Some(annotations) = annotations {
                { annotated(app, annotations, &paragraphs[at], at == 0) }
            } else {
                <p dir="auto" class={is_focus.then_some("is-focus")}>{ highlighted(spans) }</p>
            }
        </>
    }
}
