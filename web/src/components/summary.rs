//! What the selection is about: its parts as bars, and quotes for each.

use std::rc::Rc;

use topicary_core::curation::{Edit, QuoteChoice};
use topicary_session::browser::{Breakdown, Concept};
use topicary_session::engine::{Quotation, Quoted, Quotes};
use topicary_session::figures::{Figure, summary};
use topicary_session::wording::{number, percent};
use yew::prelude::*;

use super::concept::{nothing, tone};
use super::keep::report_buttons;
use super::scene::ChartView;
use crate::dom;
use crate::hooks::{App, use_answer, use_answer_if, use_app};
use crate::state::{Action, Change};

/// The selection's themes, or its terms, as sorted bars.
#[component]
pub fn Bars() -> Html {
    let app = use_app();
    let parts = use_answer(&app, Breakdown(app.selection())).filter(|it| !it.parts.is_empty());
    let chart = parts.map(|parts| Rc::new(summary(&parts, !app.place.filter.0.is_empty())));
    html! {
        <div class="bars">
            if let Some(chart) = chart {
                <ChartView {chart} figure={Some(Figure::Bars)} />
            }
        </div>
    }
}

/// The bars, and typical quotes for the selection and for each of its themes.
#[component]
pub fn SummaryView() -> Html {
    let app = use_app();
    let parts = use_answer(&app, Breakdown(app.selection())).unwrap_or_default();
    let quoted =
        use_answer_if(&app, app.has_engine().then(|| Quotes(app.selection()))).unwrap_or_default();
    // The list is one stop for Tab, at its first button.
    let section = |(at, Quoted { concept, quotes }): (usize, &Quoted)| {
        let is_whole = parts.concept.as_ref().is_some_and(|whole| whole.key == concept.key);
        html! {
            <li key={concept.key.as_str()} data-tone={tone(concept)}>
                if is_whole {
                    <h3>{ "Typical quotes" }</h3>
                } else {
                    <h3>
                        <button type="button" tabindex={dom::tab_stop(at == 0)} onclick={app.select(&concept.key)}><bdi>{ &concept.label }</bdi></button>
                        <span class="count">{ format!("{} · {}", number(concept.count), percent(concept.count, parts.size)) }</span>
                    </h3>
                }
                { for quotes.iter().enumerate().map(|(at, it)| quote(&app, concept, it, is_whole && at == 0)) }
            </li>
        }
    };
    // At the top the bars stand beside the menu, where there is one and room for them.
    let is_beside_menu = app.place.path.is_empty() && app.look.shows("menus");
    html! {
        <div class={classes!("summary", is_beside_menu.then_some("is-beside-menu"))}>
            if parts.size == 0 && !app.place.filter.0.is_empty() {
                { nothing("The filter lets none of these documents through.") }
            }
            if app.can_change() {
                { report_buttons(&app) }
            }
            <Bars />
            <ol aria-label="Quotes" onkeydown={|event| dom::step_focus(&event, "ol", "button")}>{ quoted.iter().filter(|it| !it.quotes.is_empty()).enumerate().map(section).collect::<Html>() }</ol>
        </div>
    }
}

fn quote(app: &App, concept: &Concept, quotation: &Quotation, is_entry: bool) -> Html {
    let Quotation { document, at, text, source, is_pinned } = quotation;
    let choose = |choice: QuoteChoice| {
        let (concept, document, text) = (concept.key.clone(), document.clone(), text.clone());
        let edit = Edit::Quote { concept, document, text, choice };
        app.on(move |_| Action::Change(Change::AddEdits(vec![edit.clone()], None)))
    };
    let (id, at) = (document.clone(), *at);
    html! {
        <figure class="quote">
            <blockquote dir="auto">{ quotation.line() }</blockquote>
            <figcaption>
                <button type="button" class="quote-source" title="Read the document" tabindex={dom::tab_stop(is_entry)}
                    onclick={app.on(move |_| Action::OpenDocument(id.clone(), Some(at)))}>
                    <bdi>{ source }</bdi>
                </button>
                if app.can_change() {
                    <button type="button" tabindex="-1" title="Keep this quote, here and in the report" aria-pressed={dom::flag(*is_pinned)}
                        onclick={choose(if *is_pinned { QuoteChoice::Auto } else { QuoteChoice::Pin })}>
                        { if *is_pinned { "Pinned" } else { "Pin" } }
                    </button>
                    <button type="button" tabindex="-1" title="Show another quote in its place" onclick={choose(QuoteChoice::Skip)}>
                        { "Swap" }
                    </button>
                }
            </figcaption>
        </figure>
    }
}
