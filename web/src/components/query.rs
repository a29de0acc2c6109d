//! Narrowing the collection: the search box, and a concept opened as a hierarchy of its own.

use topicary_core::NodeKind;
use topicary_core::index::Query;
use topicary_session::browser::Details;
use topicary_session::engine::PrepareSearch;
use topicary_session::wording::{counted, number};
use yew::prelude::*;

use super::icons::{self, icon, icon_button};
use crate::dom;
use crate::hooks::{App, use_app};
use crate::state::{Action, Scope, Status};

/// How many of a theme's keywords stand for it in a query. Its name may be in no document.
const THEME_WORDS: usize = 3;

#[component]
pub fn QueryBox() -> Html {
    let app = use_app();
    let (typed, input) = (use_state_eq(String::new), use_node_ref());
    let follower = typed.setter();
    use_effect_with(app.query().to_owned(), move |query| follower.set(query.clone()));

    let onsubmit = {
        let (app, typed) = (app.clone(), typed.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            app.dispatch(Action::Search(typed.trim().into()));
        }
    };
    let clear = {
        let (app, typed, input) = (app.clone(), typed.setter(), input.clone());
        move |_| {
            typed.set(String::new());
            if !app.query().is_empty() {
                app.dispatch(Action::Search(String::new()));
            }
            dom::focus(input.cast());
        }
    };
    let preparing = app.clone();
    let onfocus = move |_| {
        if preparing.status == Status::Ready {
            drop(preparing.client.ask(PrepareSearch));
        }
    };
    let setter = typed.setter();
    html! {
        <form class="header-query" role="search" aria-label="Documents" {onsubmit}>
            { icon(icons::SEARCH) }
            <input ref={input} class="input" type="search" aria-label="Search the documents" dir="auto"
                placeholder="Search: words, \"a phrase\", OR" enterkeyhint="search" autocomplete="off"
                value={(*typed).clone()} {onfocus} oninput={move |event: InputEvent| setter.set(dom::value(&event))} />
            if !typed.is_empty() || !app.query().is_empty() {
                { icon_button(icons::CLOSE, "Clear the search", Some(clear.into())) }
            }
        </form>
    }
}

/// How many documents match the search, and a way to use them all.
pub fn matches_note(app: &App) -> Html {
    let Some((summary, sentences)) = app.summary().and_then(|it| Some((it, it.results()?))) else {
        return Html::default();
    };
    let all = summary.matches.unwrap_or(0) + summary.by_meaning;
    html! {
        <p class="details-words">
            { sentences }{ " " }
            if summary.is_cut() {
                <button type="button" class="link" onclick={app.set(move |settings, _| settings.top_documents = all)}>
                    { format!("Use all {}", number(all)) }
                </button>
            }
        </p>
    }
}

/// The buttons that narrow the collection by the selected concept.
pub fn narrowing_buttons(app: &App, Details { concept, aliases, keywords, .. }: &Details) -> Html {
    let words = match concept.kind {
        NodeKind::Term | NodeKind::Custom => {
            Query::any_of([&concept.label].into_iter().chain(aliases).map(String::as_str))
        }
        NodeKind::Theme => Query::escaped(&keywords[..keywords.len().min(THEME_WORDS)].join(" ")),
        NodeKind::Names | NodeKind::Remainder => String::new(),
    };
    let is_new = !app.query().contains(&words);
    let hint = format!("Add {words} to the search");
    let searching = app.clone();
    let add = app.on(move |_| Action::Search(Query::narrowed(searching.query(), &words)));

    let opened = concept.clone();
    let open = app.on(move |_| Action::OpenScope(opened.clone()));
    html! {
        <>
            if is_new {
                <button type="button" class="button is-small" title={hint} onclick={add}>
                    { icon(icons::SEARCH) }{ "Add to search" }
                </button>
            }
            if concept.count > 1 {
                <button type="button" class="button is-small" onclick={open}
                    title="Build a new hierarchy from these documents alone">
                    { icon(icons::FIT) }{ "Open as a hierarchy" }
                </button>
            }
        </>
    }
}

/// Says which concept's documents are in use, and leads back out.
pub fn scope_bar(app: &App) -> Html {
    let Some(Scope { label, count, opened_from }) = app.scope() else { return Html::default() };
    let outer = opened_from.within.as_ref();
    html! {
        <div class="filter-chips" role="group" aria-label="Opened concept">
            <span>{ "Inside " }<bdi>{ label }</bdi>{ format!(": {}", counted(*count, "document")) }</span>
            <button type="button" class="link" onclick={app.on(|_| Action::LeaveScope)}>
                { format!("Back to {}", outer.map_or("the whole collection", |scope| &scope.label)) }
            </button>
        </div>
    }
}
