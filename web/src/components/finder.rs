use topicary_session::browser::{Concept, Find, Found};
use yew::prelude::*;

use super::concept::{count, path, tone};
use super::icons::{self, icon};
use crate::dom;
use crate::hooks::{use_answer, use_app, use_presence};
use crate::state::Action;

#[derive(PartialEq, Properties)]
pub struct FinderProps {
    /// Tells its list from another finder's.
    #[prop_or("found")]
    pub id: &'static str,
    #[prop_or("Find a concept")]
    pub label: &'static str,
    /// By default, the concept is selected.
    #[prop_or_default]
    pub onchoose: Option<Callback<Concept>>,
}

/// Finds a concept by typing, and shows where each match stands.
#[component]
pub fn Finder(&FinderProps { id, label, ref onchoose }: &FinderProps) -> Html {
    let app = use_app();
    let (typed, active) = (use_state_eq(String::new), use_state_eq(|| 0_usize));
    let list = use_node_ref();
    let question = Find { typed: (*typed).clone(), filter: app.place.filter.clone() };
    let answer = use_answer(&app, question);
    let is_open = !typed.trim().is_empty();
    let found = answer.filter(|_| is_open).unwrap_or_default();

    let scrolled = list.clone();
    use_effect_with(*active, move |_| {
        let option = dom::find(&scrolled, "[aria-selected=true]");
        scrolled.cast().zip(option).inspect(|(list, option)| dom::reveal(list, option));
    });

    let choose = {
        let onchoose = onchoose
            .clone()
            .unwrap_or_else(|| app.on(|concept: Concept| Action::Select(concept.key)));
        let typed = typed.setter();
        Callback::from(move |concept| {
            onchoose.emit(concept);
            typed.set(String::new());
        })
    };
    // Asked afresh, because Enter can come before the list has caught up with the typing.
    let enter = {
        let (typed, choose, is_present) = (typed.clone(), choose.clone(), use_presence());
        move |at: usize| {
            let (text, moves) = ((*typed).clone(), app.moves);
            let asked =
                app.client.ask(Find { typed: text.clone(), filter: app.place.filter.clone() });
            let (app, typed, choose, is_present) =
                (app.clone(), typed.clone(), choose.clone(), is_present.clone());
            yew::platform::spawn_local(async move {
                let found = asked.await.unwrap_or_default();
                let is_wanted = is_present.get() && app.moves == moves && *typed == text;
                if let Some(Found { concept, .. }) = found.get(at).filter(|_| is_wanted) {
                    choose.emit(concept.clone());
                }
            });
        }
    };
    let onkeydown = {
        let (typed, active, total) = (typed.setter(), active.clone(), found.len());
        move |event: KeyboardEvent| {
            match event.key().as_str() {
                _ if dom::is_composing(&event) => return,
                "ArrowDown" if total > 0 => active.set((*active + 1) % total),
                "ArrowUp" if total > 0 => active.set((*active + total - 1) % total),
                "Enter" => enter(*active),
                "Escape" if is_open => typed.set(String::new()),
                _ => return,
            }
            event.prevent_default();
        }
    };
    let oninput = {
        let (typed, active) = (typed.setter(), active.setter());
        move |event: InputEvent| {
            typed.set(dom::value(&event));
            active.set(0);
        }
    };
    let option = |(at, found): (usize, &Found)| {
        let concept = found.concept.clone();
        html! {
            <li id={format!("{id}-{at}")} role="option" aria-selected={dom::flag(at == *active)}
                data-tone={tone(&found.concept)} onclick={choose.reform(move |_| concept.clone())}>
                <span class="found-name">
                    <bdi>{ &found.concept.label }</bdi>
                    { found.alias.as_ref().map(|alias| format!(" ({alias})")) }{ " " }{ count(found.concept.count) }
                </span>
                for labels in &found.paths {
                    <span class="found-path" dir="auto">{ path(labels) }</span>
                }
                if found.paths.is_empty() {
                    <span class="found-path">{ "Top level" }</span>
                }
            </li>
        }
    };
    html! {
        <div class="finder">
            { icon(icons::SEARCH) }
            <input class="input" role="combobox" aria-label={label} placeholder="Find a concept"
                autocomplete="off" spellcheck="false" dir="auto" value={(*typed).clone()}
                aria-autocomplete="list" aria-controls={id} aria-expanded={dom::flag(!found.is_empty())}
                aria-activedescendant={(*active < found.len()).then(|| format!("{id}-{}", *active))}
                {oninput} {onkeydown} />
            <div class="popover-panel" hidden={!is_open} onmousedown={|event: MouseEvent| event.prevent_default()}>
                <ul ref={list} {id} role="listbox" aria-label="Concepts found" hidden={found.is_empty()}>
                    { for found.iter().enumerate().map(option) }
                </ul>
                if found.is_empty() {
                    <p class="nothing" role="alert">{ "No concept has that name." }</p>
                }
            </div>
        </div>
    }
}
