use topicary_core::{Linking, Method};
use yew::prelude::*;

use super::select::bare_select;
use crate::dom;
use crate::hooks::use_app;

const METHODS: [(Method, &str, &str); 3] = [
    (Method::Overview, "Overview", "Named themes, with the terms inside each"),
    (Method::Terms, "Terms", "Words and phrases, from general to specific"),
    (Method::Themes, "Themes", "Themes of passages, linked from general to specific"),
];
const LINKINGS: [(Linking, &str); 3] = [
    (Linking::Counts, "Linked by documents"),
    (Linking::Words, "Linked by words"),
    (Linking::Em, "Linked by estimates (EM)"),
];

#[component]
pub fn MethodSwitch() -> Html {
    let app = use_app();
    let link = app.set(|settings, linking| settings.linking = linking);
    let linkings = LINKINGS.map(|(linking, name)| (linking, name.into())).into();
    html! {
        <div class="method-switch">
            <div class="segmented" role="group" aria-label="Method">
                for (method, name, hint) in METHODS {
                    <button type="button" title={hint} aria-pressed={dom::flag(method == app.place.lens.method)}
                        onclick={app.set(move |settings, _| settings.method = method)}>
                        { name }
                    </button>
                }
            </div>
            if app.place.lens.method == Method::Themes {
                { bare_select("Linking".into(), linkings, &app.place.lens.linking, link) }
            }
        </div>
    }
}
