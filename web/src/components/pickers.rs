//! The ways to add documents, other than dropping them.

use topicary_session::engine::WarmUp;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::hooks::{App, use_app};
use crate::source::Source;
use crate::state::{Action, Dialog, Status};

/// Starts the engine and fetches its tables while the user is still deciding.
pub fn warm_up(app: &App) {
    if app.status == Status::Empty && !app.client.was_started() {
        drop(app.client.ask(WarmUp((*app.settings).clone())));
    }
}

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
    html! {
        <div class="pickers">
            <button type="button" class="button is-primary" onclick={open(&files)}>{ "Choose files" }</button>
            <button type="button" class="button" onclick={open(&folder)}>{ "Choose a folder" }</button>
            <button type="button" class="button" onclick={app.on(|_| Action::OpenDialog(Dialog::Paste))}>
                { "Paste text" }
            </button>
            <input ref={files} type="file" multiple=true hidden=true onchange={&onchange} />
            <input ref={folder} type="file" webkitdirectory=true hidden=true {onchange} />
        </div>
    }
}
