//! In the reader: which passage belongs to which theme, and what is more general or more specific.

use std::rc::Rc;

use topicary_core::{Method, Settings};
use topicary_session::browser::{Opened, Paragraph, Span, TONES};
use topicary_session::engine::{Annotate, Annotations, FindRelatives, Linked, Run, Theme};
use yew::prelude::*;

use super::concept::{highlighted, path};
use super::controls::{button, unfolder};
use crate::hooks::{App, use_answer_if, use_app};
use crate::state::Action;

/// The user is asked first where finding themes would keep the engine busy for seconds, or would
/// fetch a model that nothing else has needed.
fn most_unasked(settings: &Settings) -> u32 {
    match (settings.method, settings.meaning) {
        (Method::Themes, _) => u32::MAX,
        (_, false) => 20_000,
        (Method::Overview, true) => 500,
        (Method::Terms, true) => 0,
    }
}

/// The open document's annotations once they are known, and what stands for them above its text.
#[hook]
pub fn use_annotations(app: &App, opened: Option<&Opened>) -> (Option<Rc<Annotations>>, Html) {
    let is_wanted = use_state_eq(|| {
        app.summary().is_some_and(|all| all.documents <= most_unasked(&app.settings()))
    });
    let question = opened.filter(|_| *is_wanted && app.has_engine()).map(|opened| {
        let ends = opened.paragraphs.first().zip(opened.paragraphs.last());
        Annotate {
            id: opened.id.clone(),
            bytes: ends.map_or(0..0, |(a, z)| a.bytes.start..z.bytes.end),
        }
    });
    let answer = use_answer_if(app, question.clone())
        .filter(|answer| Some(&answer.asked) == question.as_ref());
    let heading = match &question {
        Some(Annotate { id, .. }) => html! {
            <div class="reader-themes">
                <div class="chips" role="group" aria-label="Themes of this document">{ theme_chips(app, answer.as_deref()) }</div>
                <RelativeLists id={id.clone()} part={None} />
            </div>
        },
        None if app.has_engine() => button(
            "is-small",
            "Find themes and related documents",
            (move |_| is_wanted.set(true)).into(),
        ),
        None => Html::default(),
    };
    (answer.filter(|annotations| !annotations.runs.is_empty()), heading)
}

fn theme_chips(app: &App, annotations: Option<&Annotations>) -> Html {
    let Some(annotations) = annotations else {
        return html! { <span>{ "Finding themes…" }</span> };
    };
    let count = annotations.themes.len() as u32;
    html! {
        <>
            <span>{ if count == 0 { "In no theme" } else { "Themes" } }</span>
            { for (0..count).map(|at| theme_chip(app, annotations, at)) }
        </>
    }
}

/// A paragraph, cut where a run of another part starts, each piece beside its theme's colour.
pub fn annotated(
    app: &App,
    annotations: &Annotations,
    paragraph: &Paragraph,
    is_first: bool,
) -> Html {
    let (runs, bytes) = (&annotations.runs, &paragraph.bytes);
    // A passage starts at its first word, which may follow a quotation mark or a bullet.
    let spans = paragraph.spans.iter().flat_map(|span| span.text.chars());
    let lead: usize = spans.take_while(|c| !c.is_alphanumeric()).map(char::len_utf8).sum();
    let first = runs.partition_point(|run| run.start <= bytes.start + lead as u32).max(1) - 1;
    let count = runs.partition_point(|run| run.start < bytes.end).max(first + 1);
    let piece = |at: usize| {
        let Run { start, part, theme } = runs[at];
        let from = if at == first { 0 } else { start - bytes.start };
        let to = runs[..count].get(at + 1).map_or(bytes.end, |next| next.start) - bytes.start;
        let is_new = start >= bytes.start || is_first;
        html! {
            <div class="passage" data-tone={tone(theme)}>
                if is_new && annotations.parts > 1 {
                    <div class="passage-head">
                        { theme.map(|theme| theme_chip(app, annotations, theme)) }
                        <RelativeLists id={annotations.asked.id.clone()} part={Some(part)} />
                    </div>
                }
                <p dir="auto" class={paragraph.is_focus.then_some("is-focus")}>
                    { highlighted(&cut(&paragraph.spans, from as usize, to as usize)) }
                </p>
            </div>
        }
    };
    (first..count).map(piece).collect()
}

/// The spans' text between two of its bytes.
fn cut(spans: &[Span], from: usize, to: usize) -> Vec<Span> {
    let mut end = 0;
    let inside = |span: &Span| {
        let start = end;
        end += span.text.len();
        let text = span.text.get(from.max(start) - start..to.clamp(start, end) - start)?;
        (!text.is_empty()).then(|| Span { text: text.into(), marked: span.marked })
    };
    spans.iter().filter_map(inside).collect()
}

fn tone(theme: Option<u32>) -> String {
    theme.map_or(TONES, |at| at as usize % TONES).to_string()
}

/// A button that selects a theme, in the hierarchy of themes.
fn theme_chip(app: &App, annotations: &Annotations, at: u32) -> Html {
    let Theme { key, labels } = &annotations.themes[at as usize];
    let (select, show) =
        (app.select(key), app.set(|settings, ()| settings.method = Method::Themes));
    let onclick = move |event| {
        select.emit(event);
        show.emit(());
    };
    html! {
        <button type="button" class="chip" data-tone={tone(Some(at))} {onclick}
            title={format!("Show in Themes: {}", path(labels))}>
            <bdi>{ labels.last() }</bdi>
        </button>
    }
}

#[derive(PartialEq, Properties)]
struct RelativeListsProps {
    id: String,
    part: Option<u32>,
}

/// A document's or a part's links, which are looked for once the user unfolds them.
#[component]
fn RelativeLists(RelativeListsProps { id, part }: &RelativeListsProps) -> Html {
    let app = use_app();
    let is_open = use_state_eq(|| false);
    let answer =
        use_answer_if(&app, is_open.then(|| FindRelatives { id: id.clone(), part: *part }));
    let name = if part.is_some() {
        "Related passages"
    } else {
        "More general and more specific documents"
    };
    let list = |heading: &'static str, relatives: &[Linked]| {
        html! {
            <>
                <h3>{ heading }</h3>
                if relatives.is_empty() {
                    <p class="hint">{ "None found." }</p>
                } else {
                    <ul aria-label={heading}>{ for relatives.iter().map(|linked| relative(&app, linked)) }</ul>
                }
            </>
        }
    };

    html! {
        <>
            { unfolder(name, &is_open) }
            if let Some(relatives) = answer.filter(|_| *is_open) {
                <div class="relatives">
                    { list("More general", &relatives.more_general) }
                    { list("More specific", &relatives.more_specific) }
                </div>
            }
        </>
    }
}

fn relative(app: &App, Linked { id, title, part, reason }: &Linked) -> Html {
    let (id, at) = (id.clone(), part.as_ref().map(|part| part.0));
    html! {
        <li>
            <button type="button" dir="auto" onclick={app.on(move |_| Action::OpenDocument(id.clone(), at))}>{ title }</button>
            if let Some((_, opening)) = part {
                <div class="relative-opening" dir="auto">{ opening }</div>
            }
            <div class="hint">{ reason }</div>
        </li>
    }
}
