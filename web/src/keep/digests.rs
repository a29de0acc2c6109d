use yew::platform::spawn_local;
use yew::prelude::*;

use crate::hooks::App;
use crate::state::Action;

/// Reads those added files that may be sources already, so that the reducer can tell.
#[hook]
pub fn use_digests(app: &App) {
    let app = app.clone();
    use_effect_with(app.undigested(), move |files| {
        let files = files.clone();
        if !files.is_empty() {
            spawn_local(async move {
                for file in files {
                    file.take_digest(&app.host).await;
                }
                app.dispatch(Action::Digested);
            });
        }
    });
}
