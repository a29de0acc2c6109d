//! Keeps the user's place in the site's address, so that Back, Forward and bookmarks work.
//! It goes in the fragment, which browsers send to no server.

use js_sys::JSON;
use topicary_core::Settings;
use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;
use yew::prelude::*;

use crate::dom::{self, from_js, to_js};
use crate::hooks::App;
use crate::state::{Action, Place, Status};

/// Follows the address and writes to it, if the element is the whole site.
#[hook]
pub fn use_address(app: &App) {
    let is_allowed = app.host.standalone();
    let latest = use_mut_ref(|| app.clone());
    latest.replace(app.clone());
    use_effect_with((), move |()| {
        let follow = move || {
            let app = latest.borrow().clone();
            let (place, settings) = parse(&fragment(), &app.settings);
            app.dispatch(Action::Return(place, settings));
        };
        if is_allowed && !fragment().is_empty() {
            follow();
        }
        let listener = is_allowed.then(|| dom::Listener::new(&dom::window(), "popstate", follow));
        move || drop(listener)
    });

    let recorded_moves = use_mut_ref(|| 0);
    let is_due = is_allowed && !app.is_busy() && (app.status != Status::Empty || app.moves > 0);
    let wanted = is_due.then(|| format(&app.place, &app.settings));
    use_effect_with((wanted, app.moves), move |(wanted, moves)| {
        let Some(wanted) = wanted else { return };
        let has_moved = recorded_moves.replace(*moves) != *moves;
        let (history, url) = (dom::window().history().unwrap_throw(), format!("#{wanted}"));
        if *wanted != fragment() {
            // Browsers refuse very frequent changes. The address then lags until the next one.
            let _ = match has_moved {
                true => history.push_state_with_url(&JsValue::NULL, "", Some(&url)),
                false => history.replace_state_with_url(&JsValue::NULL, "", Some(&url)),
            };
        }
    });
}

fn fragment() -> String {
    dom::window().location().hash().unwrap_or_default().trim_start_matches('#').into()
}

pub fn format(place: &Place, settings: &Settings) -> String {
    let parts = UrlSearchParams::new().unwrap_throw();
    let usual = Settings::default();
    let text =
        |value: JsValue| value.as_string().or_else(|| JSON::stringify(&value).ok()?.as_string());
    let optional = [
        ("method", (settings.method != usual.method).then(|| text(to_js(&settings.method)))),
        ("linking", (settings.linking != usual.linking).then(|| text(to_js(&settings.linking)))),
        ("query", (!settings.query.is_empty()).then(|| Some(settings.query.clone()))),
        ("filter", (!place.filter.0.is_empty()).then(|| text(to_js(&place.filter)))),
        ("within", Some(place.within.map(|at| at.to_string()))),
        ("document", Some(place.document.clone())),
    ];
    place.path.iter().for_each(|key| parts.append("concept", key));
    for (name, value) in optional {
        value.flatten().inspect(|value| parts.append(name, value));
    }
    parts.to_string().into()
}

/// The place that a fragment names, and `settings` with its method and query.
pub fn parse(fragment: &str, settings: &Settings) -> (Place, Settings) {
    let parts = UrlSearchParams::new_with_str(fragment).unwrap_throw();
    let place = Place {
        path: parts.get_all("concept").iter().filter_map(|key| key.as_string()).collect(),
        filter: from_js(parts.get("filter").and_then(|json| JSON::parse(&json).ok())),
        document: parts.get("document"),
        at: None,
        within: parts.get("within").and_then(|at| at.parse().ok()),
    };
    let settings = Settings {
        method: from_js(parts.get("method").map(Into::into)),
        linking: from_js(parts.get("linking").map(Into::into)),
        query: parts.get("query").unwrap_or_default(),
        ..settings.clone()
    };
    (place, settings)
}
