//! Keeps the user's project and place in the site's address, so that Back, Forward, reloads and
//! bookmarks work. They go in the fragment, which browsers send to no server.

use js_sys::JSON;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;
use yew::prelude::*;

use crate::dom::{self, from_js, to_js};
use crate::hooks::App;
use crate::state::{Action, Lens, Next, Place};

/// Follows the address and writes to it, if the element is the whole site.
#[hook]
pub fn use_address(app: &App) {
    let is_allowed = app.host.standalone();
    let dispatcher = app.state.dispatcher();
    // The first address is followed before any is written.
    let is_following = use_state(|| false);
    let started = is_following.setter();
    use_effect_with((), move |()| {
        if is_allowed && !fragment().is_empty() {
            // Someone else's address shows its place once the same files are added.
            let (project, place) = parse(&fragment());
            dispatcher.dispatch(Action::Return(None, place.clone()));
            dispatcher.dispatch(Action::Return(project, place));
        }
        started.set(is_allowed);
        let follow = move || {
            let (project, place) = parse(&fragment());
            dispatcher.dispatch(match fragment().is_empty() {
                true => Action::Leave(Next::Nothing),
                false => Action::Return(project, place),
            });
        };
        let listener = is_allowed.then(|| dom::Listener::new(&dom::window(), "popstate", follow));
        move || drop(listener)
    });

    let recorded_moves = use_mut_ref(|| 0);
    let is_due = *is_following && app.next.is_none();
    let wanted = is_due.then(|| format(app.record.id.as_deref(), &app.place));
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

pub fn format(project: Option<&str>, place: &Place) -> String {
    /// A name as it is and anything else as JSON, unless it is the default.
    fn part<T: Default + PartialEq + Serialize>(value: &T) -> Option<String> {
        let value = (*value != T::default()).then(|| to_js(value))?;
        value.as_string().or_else(|| JSON::stringify(&value).ok()?.as_string())
    }
    let first = [
        ("project", part(&project)),
        ("method", part(&place.lens.method)),
        ("linking", part(&place.lens.linking)),
        ("query", part(&place.lens.query)),
    ];
    let last = [
        ("filter", part(&place.filter)),
        ("picture", part(&place.picture)),
        ("field", part(&place.field)),
        ("name", part(&place.name)),
        ("list", part(&place.list)),
        ("pane", part(&place.pane)),
        ("within", part(&place.within)),
        ("document", part(&place.document)),
        ("at", part(&place.at).filter(|_| place.document.is_some())),
    ];
    let path = place.path.iter().map(|key| ("concept", Some(key.clone())));
    let parts = UrlSearchParams::new().unwrap_throw();
    for (name, value) in first.into_iter().chain(path).chain(last) {
        value.inspect(|value| parts.append(name, value));
    }
    parts.to_string().into()
}

/// The project and the place that a fragment names.
pub fn parse(fragment: &str) -> (Option<String>, Place) {
    fn name<T: Default + DeserializeOwned>(part: Option<String>) -> T {
        from_js(part.map(Into::into))
    }
    fn json<T: Default + DeserializeOwned>(part: Option<String>) -> T {
        from_js(part.and_then(|json| JSON::parse(&json).ok()))
    }
    let parts = UrlSearchParams::new_with_str(fragment).unwrap_throw();
    let place = Place {
        lens: Lens {
            method: name(parts.get("method")),
            linking: name(parts.get("linking")),
            query: name(parts.get("query")),
        },
        within: json(parts.get("within")),
        path: parts.get_all("concept").iter().filter_map(|key| key.as_string()).collect(),
        filter: json(parts.get("filter")),
        document: parts.get("document"),
        at: json(parts.get("at")),
        picture: name(parts.get("picture")),
        field: parts.get("field"),
        name: parts.get("name"),
        list: name(parts.get("list")),
        pane: name(parts.get("pane")),
    };
    (parts.get("project"), place)
}
