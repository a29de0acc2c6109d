//! What is typed for a category: its name, its definition and its rule.

use std::rc::Rc;

use topicary_core::curation::{Concept, Edit};
use topicary_session::engine::{CategoryList, CategoryRow, CountMatches, SuggestNames};
use topicary_session::wording::counted;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::outline::{keyed, sibling_named};
use super::task::Task;
use crate::client::Unanswered;
use crate::components::controls::{button, field};
use crate::dom;
use crate::hooks::use_app;

/// Text that is typed over a stored value, and follows that value when it changes.
#[derive(Clone)]
struct Typed {
    text: UseStateHandle<String>,
    /// What the engine has, or has been sent.
    sent: UseStateHandle<String>,
}

#[hook]
fn use_typed(stored: &str) -> Typed {
    let typed =
        Typed { text: use_state_eq(|| stored.into()), sent: use_state_eq(|| stored.into()) };
    let follower = typed.clone();
    use_effect_with(stored.to_owned(), move |stored| match follower.unapplied() {
        // The user has typed on while the engine took the last change.
        Some(_) => follower.sent.set(stored.clone()),
        None => follower.set(stored),
    });
    typed
}

impl Typed {
    fn set(&self, text: &str) {
        self.text.set(text.into());
        self.sent.set(text.into());
    }

    fn oninput(&self) -> Callback<InputEvent> {
        let text = self.text.setter();
        Callback::from(move |event: InputEvent| text.set(dom::value(&event)))
    }

    /// The text, unless it has been sent already.
    fn send(&self) -> Option<String> {
        let text = self.text.trim().to_owned();
        let is_new = text != *self.sent;
        self.set(&text);
        is_new.then_some(text)
    }

    /// Keeps Escape from the dialog while there is new text. The dialog's question would take the
    /// focus, and so apply the text that it asks about.
    fn onescape(&self, then: Callback<()>) -> Callback<KeyboardEvent> {
        let has_new_text = self.unapplied().is_some();
        Callback::from(move |event: KeyboardEvent| {
            if has_new_text && event.key() == "Escape" && !dom::is_composing(&event) {
                event.prevent_default();
                then.emit(());
            }
        })
    }

    fn unapplied(&self) -> Option<&'static str> {
        (self.text.trim() != *self.sent).then_some("")
    }
}

#[derive(PartialEq, Properties)]
pub struct NameProps {
    pub list: Rc<CategoryList>,
    pub at: usize,
    pub task: Task,
    pub onmerge: Callback<Option<Concept>>,
}

#[component]
pub fn Name(NameProps { list, at, task, onmerge }: &NameProps) -> Html {
    let row = &list.rows[*at];
    let typed = use_typed(&row.label);
    let suggested = use_state(|| None::<Vec<String>>);
    let suggest = {
        let (task, key, setter) = (task.clone(), row.key.clone(), suggested.setter());
        move |_| {
            let setter = setter.clone();
            task.ask(SuggestNames(key.clone()), move |names| setter.set(Some(names)));
        }
    };
    let concept = keyed(row);
    let rename = task.on(move |to| Some(Edit::Rename { concept: concept.clone(), to }));
    // A sibling's name is only taken once the user has said that no merge is meant.
    let take = {
        let (typed, list, at, rename) = (typed.clone(), list.clone(), *at, rename.clone());
        Callback::from(move |name: String| match sibling_named(&list.rows, at, &name) {
            _ if name.is_empty() => typed.set(&list.rows[at].label),
            None => rename.emit(name),
            Some(_) => {}
        })
    };
    let (sending, taking) = (typed.clone(), take.clone());
    let onchange = move |_| sending.send().into_iter().for_each(|name| taking.emit(name));
    let restoring = typed.clone();
    let onkeydown = typed.onescape((move |()| restoring.set(&restoring.sent)).into());
    let suggestion = |name: &String| {
        let (typed, chosen, take) = (typed.clone(), name.clone(), take.clone());
        let onclick = move |_| {
            typed.set(&chosen);
            take.emit(chosen.clone());
        };
        html! { <button type="button" class="chip" {onclick}><bdi>{ name }</bdi></button> }
    };
    let twin =
        sibling_named(&list.rows, *at, &typed.sent).filter(|_| *typed.sent != row.label).map(keyed);
    let name = (*typed.sent).clone();
    html! {
        <div class="field" data-unapplied={typed.unapplied()}>
            <input class="input category-name" dir="auto" aria-label="Name" autocomplete="off"
                value={(*typed.text).clone()} oninput={typed.oninput()} {onchange} {onkeydown} />
            if let Some(twin) = twin {
                <div class="modal-question" role="alert">
                    <p dir="auto">{ format!("{twin} stands beside it already.") }</p>
                    { button("is-small", "Keep both", rename.reform(move |_| name.clone())) }
                    { button("is-small is-primary", "Merge them", onmerge.reform(move |_| Some(twin.clone()))) }
                </div>
            } else if let Some(names) = &*suggested {
                <div class="chips" role="group" aria-label="Other names" data-tone="10">
                    <span class="hint">{ if names.is_empty() { "No other name was found." } else { "Or call it" } }</span>
                    { for names.iter().filter(|name| **name != row.label).map(suggestion) }
                </div>
            } else {
                <button type="button" class="link category-suggest" disabled={task.is_working()} onclick={suggest}>
                    { "Suggest other names" }
                </button>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct RowProps {
    pub row: CategoryRow,
    pub task: Task,
}

#[component]
pub fn Definition(RowProps { row, task }: &RowProps) -> Html {
    let typed = use_typed(&row.definition);
    let (sending, concept) = (typed.clone(), keyed(row));
    let define = task
        .on(move |()| Some(Edit::Define { concept: concept.clone(), definition: sending.send()? }));
    let (onchange, onkeydown) = (define.reform(|_| ()), typed.onescape(define));
    field(
        "Definition",
        "",
        "",
        html! {
            <textarea class="input" rows="2" dir="auto" placeholder="What belongs here, and what does not"
                data-unapplied={typed.unapplied()} value={(*typed.text).clone()} oninput={typed.oninput()}
                {onchange} {onkeydown} />
        },
    )
}

#[component]
pub fn Rule(RowProps { row, task }: &RowProps) -> Html {
    let (app, typed) = (use_app(), use_typed(&row.rule));
    let (tally, query) = (use_state_eq(|| None), typed.text.trim().to_owned());
    let setter = tally.setter();
    // The engine answers in order, so the last answer is to the last question.
    use_effect_with((query.clone(), app.ready_revision()), move |(query, revision)| {
        if revision.is_some() && !query.is_empty() {
            let asked = app.client.ask(CountMatches(query.clone()));
            spawn_local(async move { setter.set(Some(asked.await.map_err(Unanswered::reason))) });
        }
    });
    let tally = tally.as_ref().filter(|_| !query.is_empty());
    let hint = match tally {
        None => {
            "Optional. Whatever matches this search goes here, unless you have placed it.".into()
        }
        Some(Ok(count)) => format!("Matches {}.", counted(*count, "document")),
        Some(Err(reason)) => reason.clone(),
    };
    let (sending, concept) = (typed.clone(), keyed(row));
    let onsubmit = task.on(move |event: SubmitEvent| {
        event.prevent_default();
        Some(Edit::Rule { concept: concept.clone(), query: sending.send()? })
    });
    let is_ready = typed.unapplied().is_some() && !matches!(tally, Some(Err(_)));
    html! {
        <form class="field" data-unapplied={typed.unapplied()} {onsubmit}>
            <label class="field-name" for="rule">{ "Rule" }</label>
            <div class="category-rule">
                <input id="rule" class="input" dir="auto" autocomplete="off" placeholder="refund OR \"money back\""
                    value={(*typed.text).clone()} oninput={typed.oninput()} />
                <button class="button" disabled={!is_ready}>{ "Apply" }</button>
            </div>
            <span class="hint" role="status">{ hint }</span>
        </form>
    }
}
