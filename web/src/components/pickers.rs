//! The ways to add documents, other than dropping them.

use yew::prelude::*;

use super::controls::button;
use super::modal::use_guarded;
use crate::dom;
use crate::hooks::use_app;
use crate::source::Source;
use crate::state::{Action, Dialog};

/// Buttons to choose files, to choose a folder and to paste text.
#[component]
pub fn Pickers() -> Html {
    let app = use_app();
    let (files, folder) = (use_node_ref(), use_node_ref());

    let onchange =
        app.on(|event: Event| Action::AddSources(Source::chosen(dom::picked_files(&event))));
    // It takes the place of any dialog that these buttons are in.
    let paste = use_guarded(app.on(|()| Action::OpenDialog(Dialog::Paste)));
    html! {
        <div class="pickers">
            { button("is-primary", "Choose files", dom::open_picker(&files)) }
            { button("", "Choose a folder", dom::open_picker(&folder)) }
            { button("", "Paste text", paste) }
            <input ref={files} type="file" multiple=true hidden=true onchange={&onchange} />
            <input ref={folder} type="file" webkitdirectory=true hidden=true {onchange} />
        </div>
    }
}
