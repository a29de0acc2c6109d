use yew::prelude::*;

use crate::dom;
use crate::hooks::App;

/// Has the browser ask before a reload or a closed tab takes work that is kept nowhere.
#[hook]
pub fn use_leaving_guard(app: &App) {
    use_effect_with(app.would_lose_work(), |&would_lose| {
        let ask = |event: Event| event.prevent_default();
        let listener =
            would_lose.then(|| dom::Listener::with_event(&dom::window(), "beforeunload", ask));
        move || drop(listener)
    });
}
