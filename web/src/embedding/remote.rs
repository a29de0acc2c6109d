use js_sys::Array;
use topicary_core::Settings;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::Host;
use crate::hooks::App;
use crate::source::Source;
use crate::state::{Action, State};

/// How the element's attributes and properties reach the reducer.
#[wasm_bindgen]
pub struct Remote {
    dispatcher: UseReducerDispatcher<State>,
    host: Host,
}

#[wasm_bindgen]
impl Remote {
    /// Says that documents are on their way, from the same source `again` or from a new one.
    pub fn wait(&self, again: bool) {
        self.dispatcher.dispatch(Action::AwaitSources { again });
    }

    /// Replaces the documents with those of `[path, blob]` pairs.
    pub fn show(&self, files: &Array) {
        self.dispatcher.dispatch(Action::HostSources(Source::listed(files)));
    }

    /// Says why the documents did not come.
    pub fn fail(&self, message: String) {
        self.dispatcher.dispatch(Action::NoSources(message));
    }

    /// Replaces the settings, and says whether they were sound. If not, it reports why.
    pub fn configure(&self, settings: JsValue) -> bool {
        let settings = serde_wasm_bindgen::from_value::<Settings>(settings)
            .map_err(|error| error.to_string().replacen("Error", "A setting is wrong", 1))
            .and_then(|settings| settings.check().map(|()| settings).map_err(|e| e.to_string()));
        self.obey(settings.map(Action::Configure))
    }

    /// Replaces the edits, and says whether they were sound. If not, it reports why.
    pub fn edit(&self, edits: JsValue) -> bool {
        let edits = serde_wasm_bindgen::from_value(edits)
            .map_err(|error| error.to_string().replacen("Error", "An edit is wrong", 1));
        self.obey(edits.map(Action::HostEdits))
    }

    /// Selects a concept, or the whole collection.
    pub fn select(&self, key: Option<String>) {
        self.dispatcher.dispatch(Action::Follow(key.into_iter().collect()));
    }
}

impl Remote {
    fn obey(&self, action: Result<Action, String>) -> bool {
        let is_sound = action.is_ok();
        self.dispatcher.dispatch(action.unwrap_or_else(|message| {
            super::events::tell_error(&self.host, &message);
            Action::Toast(Some(message))
        }));
        is_sound
    }
}

/// Hands the host its [`Remote`] once the app is drawn.
#[hook]
pub fn use_remote(app: &App) {
    let remote = Remote { dispatcher: app.state.dispatcher(), host: app.host.clone() };
    use_effect_with((), move |()| remote.host.clone().connect(remote.into()));
}
