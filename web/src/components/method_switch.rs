use topicary_core::{Linking, Method};
use yew::prelude::*;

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
    let link = app.set(|settings, event: Event| {
        let chosen = LINKINGS.iter().find(|(_, name)| *name == dom::value(&event));
        settings.linking = chosen.map(|&(linking, _)| linking).unwrap_or_default();
    });
    html! {
        <div class="method-switch">
            <div class="segmented" role="group" aria-label="Method">
                for (method, name, hint) in METHODS {
                    <button type="button" title={hint} aria-pressed={dom::flag(method == app.settings.method)}
                        onclick={app.set(move |settings, _| settings.method = method)}>
                        { name }
                    </button>
                }
            </div>
            if app.settings.method == Method::Themes {
                <select class="input" aria-label="Linking" onchange={link}>
                    for (linking, name) in LINKINGS {
                        <option selected={linking == app.settings.linking}>{ name }</option>
                    }
                </select>
            }
        </div>
    }
}
