use yew::prelude::*;

use super::icons::icon;
use crate::dom;

#[derive(PartialEq, Properties)]
pub struct PopoverProps {
    pub icon: &'static str,
    pub label: AttrValue,
    pub children: Html,
}

/// A button that opens a panel below it. Escape, or a press or Tab outside, closes it.
#[component]
pub fn Popover(props: &PopoverProps) -> Html {
    let is_open = use_state_eq(|| false);
    let (frame, button) = (use_node_ref(), use_node_ref());
    let onclick = {
        let (is_open, button) = (is_open.clone(), button.clone());
        move |_| {
            // Safari does not focus a button that is clicked.
            dom::focus(button.cast());
            is_open.set(!*is_open);
        }
    };
    let onkeydown = {
        let (is_open, button) = (is_open.clone(), button.clone());
        move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                is_open.set(false);
                dom::focus(button.cast());
            }
        }
    };
    let onfocusout = {
        let (is_open, frame) = (is_open.setter(), frame.clone());
        move |event| {
            if dom::focus_leaves(&frame, &event) {
                is_open.set(false);
            }
        }
    };
    html! {
        <div ref={frame} class="popover" {onkeydown} {onfocusout}>
            <button ref={button} type="button" class="button is-quiet" aria-expanded={dom::flag(*is_open)} {onclick}>
                { icon(props.icon) }<span class="tool-label">{ &props.label }</span>
            </button>
            if *is_open {
                <div class="popover-panel" role="group" aria-label={&props.label} tabindex="-1">
                    { props.children.clone() }
                </div>
            }
        </div>
    }
}
