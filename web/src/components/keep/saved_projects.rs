use yew::prelude::*;

use super::project::storage_caution;
use crate::components::controls::button;
use crate::components::icons::{self, icon_button};
use crate::dom;
use crate::hooks::use_app;
use crate::state::{Action, Listed, Next};

/// The projects in this browser, for the first screen.
#[component]
pub fn SavedProjects() -> Html {
    let app = use_app();
    // The project that the user is being asked about.
    let (doomed, frame) = (use_state(|| None::<String>), use_node_ref());
    let (asking, has_asked) = (frame.clone(), use_mut_ref(|| false));
    use_effect_with(((*doomed).clone(), app.storage.listed.len()), move |(doomed, _)| {
        if has_asked.replace_with(|asked| *asked || doomed.is_some()) || doomed.is_some() {
            dom::focus(dom::find(&asking, ".is-quiet").or_else(|| dom::find(&asking, "button")));
        }
    });

    let row = |Listed { id, name, description }: &Listed| {
        let ask = |id: Option<String>| {
            let doomed = doomed.setter();
            Callback::from(move |_| doomed.set(id.clone()))
        };
        let (host, opened, deleted) = (app.host.clone(), id.clone(), id.clone());
        let delete = ask(None).reform(move |event| {
            host.shelf().inspect(|shelf| shelf.remove(&deleted));
            event
        });
        html! {
            <li key={id.as_str()}>
                if doomed.as_ref() == Some(id) {
                    <p role="alert">{ format!("Delete “{name}”, with its copy of the files and its edits?") }</p>
                    { button("is-quiet", "Keep", ask(None)) }
                    { button("is-danger", "Delete", delete) }
                } else {
                    <button type="button" class="saved-project"
                        onclick={app.on(move |_| Action::Leave(Next::Stored(opened.clone(), None)))}>
                        <strong><bdi>{ name }</bdi></strong>{ " " }<span class="hint">{ description }</span>
                    </button>
                    { icon_button(icons::BIN, &format!("Delete {name}"), Some(ask(Some(id.clone())))) }
                }
            </li>
        }
    };
    html! {
        if !app.storage.listed.is_empty() {
            <section ref={frame} class="saved-projects" aria-label="Your projects">
                <h3>{ "Your projects" }</h3>
                <ul>{ app.storage.listed.iter().map(row).collect::<Html>() }</ul>
                { storage_caution(&app) }
            </section>
        }
    }
}
