//! The ways to add documents, other than dropping them.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::button;
use super::modal::use_guarded;
use crate::hooks::use_app;
use crate::source::Source;
use crate::state::{Action, Dialog};

/// Buttons to choose files, to choose a folder and to paste text.
#[component]
pub fn Pickers() -> Html {
    let app = use_app();
    let (files, folder) = (use_node_ref(), use_node_ref());
    let open = |input: &NodeRef| {
        let input = input.clone();
        Callback::from(move |_| {
            input.cast::<HtmlInputElement>().iter().for_each(|input| input.click())
        })
    };
    let onchange = app.on(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let sources = input.files().map(|files| Source::chosen(&files)).unwrap_or_default();
        // Or choosing the same file again would fire no event.
        input.set_value("");
        Action::AddSources(sources)
    });
    // It takes the place of any dialog that these buttons are in.
    let paste = use_guarded(app.on(|()| Action::OpenDialog(Dialog::Paste)));
    html! {
        <div class="pickers">
            { button("is-primary", "Choose files", open(&files)) }
            { button("", "Choose a folder", open(&folder)) }
            { button("", "Paste text", paste) }
            <input ref={files} type="file" multiple=true hidden=true onchange={&onchange} />
            <input ref={folder} type="file" webkitdirectory=true hidden=true {onchange} />
        </div>
    }
}
