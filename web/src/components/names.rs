//! People, places and organisations, and their mentions.

use topicary_core::Entity;
use topicary_core::curation::Edit;
use topicary_formats::write::Format;
use topicary_session::engine::{ListNames, ListedName, NameList, NameMentions};
use topicary_session::wording::{counted, number};
use yew::prelude::*;

use super::concept::{count, nothing};
use super::concordance::mention_list;
use super::icons::{self, icon_button};
use super::keep::selection_button;
use super::select::select;
use super::virtual_list::Window;
use crate::dom;
use crate::hooks::{use_answer, use_app};
use crate::state::{Action, Change};

/// How many names of each type are shown at first.
const LENGTH: u32 = 30;

/// The selection's names by type, or the mentions of the one that is open.
#[component]
pub fn NamesView() -> Html {
    let app = use_app();
    let (typed, length, open) = (use_state(String::new), use_state(|| LENGTH), &app.place.name);
    let asked = ListNames { selection: app.selection(), typed: (*typed).clone(), length: *length };
    let lists = use_answer(&app, asked);

    // The focus goes into the mentions, and back to the name that opened them.
    let (frame, opener) = (use_node_ref(), use_mut_ref(|| None));
    let (shown, remembered) = (frame.clone(), opener.clone());
    use_effect_with(open.is_some(), move |&is_open| match is_open {
        true => dom::focus(dom::find(&shown, ".mentions .icon-button")),
        false => dom::focus(remembered.take()),
    });

    let name =
        |(at, ListedName { label, variants, count: documents, .. }): (usize, &ListedName)| {
            let (app, opener, chosen) = (app.clone(), opener.clone(), label.clone());
            let onclick = move |event: MouseEvent| {
                let pressed: web_sys::Element = event.target_unchecked_into();
                opener.replace(pressed.closest("button").ok().flatten());
                app.dispatch(Action::OpenName(Some(chosen.clone())));
            };
            let title = (!variants.is_empty()).then(|| format!("Also {}", variants.join(", ")));
            html! {
                <li>
                    <button type="button" tabindex={dom::tab_stop(at == 0)} {title} {onclick}>
                        <bdi>{ label }</bdi>{ " " }{ count(*documents) }
                    </button>
                </li>
            }
        };
    let list = |NameList { entity, names, more }: &NameList| {
        let length = length.clone();
        html! {
            <div key={entity.plural()}>
                <h3>{ entity.plural() }{ " " }{ count(names.len() as u32 + more) }</h3>
                <ol aria-label={entity.plural()} onkeydown={|event| dom::step_focus(&event, "ol", "button")}>
                    { for names.iter().enumerate().map(name) }
                </ol>
                if *more > 0 {
                    <button type="button" class="link" onclick={move |_| length.set(*length * 2)}>
                        { format!("Show more ({} left)", number(*more)) }
                    </button>
                }
            </div>
        }
    };
    let filled: Vec<_> =
        lists.iter().flat_map(|lists| lists.iter()).filter(|it| !it.names.is_empty()).collect();
    let typing = typed.setter();
    html! {
        <div ref={frame} class="names">
            <div class="names-lists" inert={open.is_some()}>
                <div class="chart-head">
                    <p class="hint">{ "Each with the number of these documents that mention it, in any spelling." }</p>
                    <input class="input" type="search" aria-label="Find a name" placeholder="Find a name"
                        oninput={move |event: InputEvent| typing.set(dom::value(&event))} />
                    { selection_button(&app, "Names by theme (CSV)", Format::NamesCsv, "names") }
                </div>
                if lists.is_some() && filled.is_empty() {
                    { nothing(if typed.trim().is_empty() {
                        "No names were found. They are told by their capital letters."
                    } else {
                        "No name in these documents has those letters."
                    }) }
                }
                <div class="names-columns">{ filled.into_iter().map(list).collect::<Html>() }</div>
            </div>
            if let Some(name) = open {
                <Mentions name={name.clone()} close={app.on(|_| Action::OpenName(None))} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct MentionsProps {
    name: String,
    close: Callback<MouseEvent>,
}

#[component]
fn Mentions(MentionsProps { name, close }: &MentionsProps) -> Html {
    let app = use_app();
    let window = use_state_eq(Window::default);
    let Window { start, length } = *window;
    let asked = NameMentions { name: name.clone(), selection: app.selection(), start, length };
    let answer = use_answer(&app, asked).unwrap_or_default();
    let found = answer.as_ref().as_ref();
    let retyped = name.clone();
    let retype = app.on(move |entity| {
        Action::Change(Change::AddEdits(vec![Edit::Entity { name: retyped.clone(), entity }], None))
    });
    let types = Entity::ALL.map(|entity| (entity, entity.singular().to_owned()));
    html! {
        <div class="mentions">
            <div class="chart-head">
                { icon_button(icons::BACK, "Back to the names", Some(close.clone())) }
                <div>
                    <h3 dir="auto">{ name }</h3>
                    if let Some(found) = found {
                        <p class="hint">
                            { format!("{} in {}.", counted(found.lines.total, "mention"), counted(found.name.count, "document")) }
                            { (!found.name.variants.is_empty()).then(|| format!(" Also as {}.", found.name.variants.join(", "))) }
                        </p>
                    }
                </div>
                if let Some(found) = found.filter(|_| app.can_change()) {
                    { select("Type", types.into(), &found.name.entity, retype) }
                }
            </div>
            if let Some(found) = found {
                <div class="mentions-list">{ mention_list(&app, &found.lines, (move |wanted| window.set(wanted)).into()) }</div>
            }
        </div>
    }
}
