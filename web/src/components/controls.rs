//! The buttons and form controls that several panels share.

use yew::prelude::*;

use super::icons::{self, icon};
use crate::dom;

pub fn button(class: &'static str, label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class={classes!("button", class)} {onclick}>{ label }</button> }
}

/// A link that unfolds and folds what follows it.
pub fn unfolder(label: &'static str, is_open: &UseStateHandle<bool>) -> Html {
    html! {
        <button type="button" class="link relatives-toggle" aria-expanded={dom::flag(**is_open)}
            onclick={amend(is_open, |is_open, _| *is_open ^= true)}>
            { label }{ icon(if **is_open { icons::UP } else { icons::DOWN }) }
        </button>
    }
}

pub fn checkbox(label: String, checked: bool, onchange: Callback<Event>) -> Html {
    html! { <label class="choice"><input type="checkbox" {checked} {onchange} />{ label }</label> }
}

pub fn radio(name: &'static str, label: String, checked: bool, onchange: Callback<Event>) -> Html {
    html! { <label class="choice"><input type="radio" {name} {checked} {onchange} /><bdi>{ label }</bdi></label> }
}

/// A control with its name, its present value in words, and a line of help.
pub fn field(name: &'static str, value: &str, hint: &str, control: Html) -> Html {
    html! {
        <label class="field">
            <span class="field-name">{ name }<span aria-hidden="true">{ value }</span></span>
            { control }
            <span class="hint">{ hint }</span>
        </label>
    }
}

pub fn problem(message: Option<&String>) -> Html {
    html! { <div role="alert">{ message.map(|message| html! { <p class="problem" dir="auto">{ message }</p> }) }</div> }
}

/// A listener that changes a dialog's draft.
pub fn amend<T: Clone + 'static, E>(
    draft: &UseStateHandle<T>,
    change: impl Fn(&mut T, E) + 'static,
) -> Callback<E> {
    let draft = draft.clone();
    Callback::from(move |event| {
        let mut changed = (*draft).clone();
        change(&mut changed, event);
        draft.set(changed);
    })
}
