//! Dragging inside the app. What is dragged travels as JSON, under a type that says what it is.

use js_sys::JSON;
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::Element;
use yew::prelude::*;

use crate::dom;

/// A category, as an edit names it.
pub const CATEGORY: &str = "application/x-topicary-category";
/// A list of documents' ids.
pub const DOCUMENTS: &str = "application/x-topicary-documents";

pub fn drag_start<T: Serialize + Clone + 'static>(
    kind: &'static str,
    dragged: &T,
) -> Callback<DragEvent> {
    let dragged = dragged.clone();
    Callback::from(move |event: DragEvent| {
        if let (Some(transfer), Ok(json)) =
            (event.data_transfer(), JSON::stringify(&dom::to_js(&dragged)))
        {
            transfer.set_data(kind, &String::from(json)).ok();
        }
    })
}

/// The listener for `dragover`, `dragleave` and `drop`. It sets `data-over` on the `data-drop` element, and
/// tells `dropped` whether a modifier key was held.
pub fn drop_target<T: DeserializeOwned + Default + 'static>(
    kind: &'static str,
    dropped: Callback<(T, bool)>,
) -> Callback<DragEvent> {
    Callback::from(move |event: DragEvent| {
        let Some(transfer) = dom::dragged(&event, kind) else {
            return;
        };
        let target = event.target_dyn_into::<Element>();
        if let Some(target) = target.and_then(|it| it.closest("[data-drop]").ok()?) {
            target.toggle_attribute_with_force("data-over", event.type_() == "dragover").ok();
        }
        event.prevent_default();
        event.stop_propagation();
        if event.type_() == "drop" {
            let value = transfer.get_data(kind).and_then(|json| JSON::parse(&json));
            dropped.emit((
                dom::from_js(value.ok()),
                event.ctrl_key() || event.alt_key() || event.shift_key(),
            ));
        }
    })
}
