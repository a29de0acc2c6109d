use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::icons::{self, icon_button};
use crate::dom;
use crate::hooks::use_app;
use crate::state::Action;

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    pub title: AttrValue,
    /// `is-wide` makes room for tables.
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// The frame of every dialog. Escape and its button close it, and the focus goes back.
#[component]
pub fn Modal(ModalProps { title, class, children }: &ModalProps) -> Html {
    let app = use_app();
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog: Option<HtmlDialogElement> = node.cast();
        let opener = dialog.as_ref().and_then(|dialog| dom::focused_beside(dialog));
        dialog.map(|dialog| dialog.show_modal());
        // The page is inert until the dialog has left it.
        move || yew::platform::spawn_local(async { dom::focus(opener) })
    });
    html! {
        <dialog ref={node} class={classes!("modal", class.clone())} aria-label={title}
            onclose={app.on(|_| Action::CloseDialog)}>
            <div class="modal-head">
                <h2 dir="auto">{ title }</h2>
                { icon_button(icons::CLOSE, "Close", Some(app.on(|_| Action::CloseDialog))) }
            </div>
            <div class="modal-body">{ children }</div>
        </dialog>
    }
}
