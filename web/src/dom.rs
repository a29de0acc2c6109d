//! Small helpers over the DOM and JavaScript's values.

use js_sys::{Object, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;
use web_sys::{
    DataTransfer, Element, Event, EventTarget, File, FocusEvent, HtmlElement, HtmlInputElement,
    KeyboardEvent, Window,
};
use yew::{Callback, DragEvent, MouseEvent, NodeRef, TargetCast};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

/// Listens for an event until it is dropped.
pub struct Listener {
    target: EventTarget,
    kind: &'static str,
    closure: Closure<dyn Fn(Event)>,
}

impl Listener {
    pub fn new(target: &EventTarget, kind: &'static str, hear: impl Fn() + 'static) -> Self {
        Self::with_event(target, kind, move |_| hear())
    }

    pub fn with_event(
        target: &EventTarget,
        kind: &'static str,
        hear: impl Fn(Event) + 'static,
    ) -> Self {
        let closure = Closure::<dyn Fn(Event)>::new(hear);
        target
            .add_event_listener_with_callback(kind, closure.as_ref().unchecked_ref())
            .unwrap_throw();
        Self { target: target.clone(), kind, closure }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let callback = self.closure.as_ref().unchecked_ref();
        self.target.remove_event_listener_with_callback(self.kind, callback).unwrap_throw();
    }
}

/// The value of the input, text area or select that an event comes from.
pub fn value(event: &Event) -> String {
    let value = event.target().and_then(|target| Reflect::get(&target, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

/// A click listener that opens the file picker of a hidden input.
pub fn open_picker(input: &NodeRef) -> Callback<MouseEvent> {
    let input = input.clone();
    Callback::from(move |_| input.cast().iter().for_each(click))
}

/// The files of a picker's `change`. It is emptied, or choosing them again would fire no event.
pub fn picked_files(event: &Event) -> Vec<File> {
    let input: HtmlInputElement = event.target_unchecked_into();
    let list = input.files();
    let files = (0..).map_while(|at| list.as_ref()?.get(at)).collect();
    input.set_value("");
    files
}

/// What is being dragged, if it is of this kind: a media type, or `Files`.
pub fn dragged(event: &DragEvent, kind: &str) -> Option<DataTransfer> {
    event.data_transfer().filter(|it| it.types().includes(&kind.into(), 0))
}

/// The first element inside `within` that matches a selector.
pub fn find(within: &NodeRef, selector: &str) -> Option<Element> {
    within.cast::<Element>()?.query_selector(selector).ok()?
}

/// Every element inside `within` that matches a selector.
pub fn find_all(within: &Element, selector: &str) -> Vec<Element> {
    let found = within.query_selector_all(selector).unwrap_throw();
    (0..found.length()).filter_map(|at| found.get(at)).map(JsCast::unchecked_into).collect()
}

pub fn focus(element: Option<Element>) {
    element.map(|element| element.unchecked_into::<HtmlElement>().focus());
}

pub fn click(element: &Element) {
    element.unchecked_ref::<HtmlElement>().click();
}

/// Scrolls `frame` as little as shows `element`. Unlike `scrollIntoView`, it moves no host page.
pub fn reveal(frame: &Element, element: &Element) {
    let (outer, inner) = (frame.get_bounding_client_rect(), element.get_bounding_client_rect());
    let shift = |before: f64, after: f64| before.min(after.max(0.0));
    frame.scroll_by_with_x_and_y(
        shift(inner.left() - outer.left(), inner.right() - outer.right()),
        shift(inner.top() - outer.top(), inner.bottom() - outer.bottom()),
    );
}

/// On an arrow key, Home or End, moves the focus among the `items` of the `list` that it is in.
pub fn step_focus(event: &KeyboardEvent, list: &str, items: &str) {
    let target: Element = event.target_unchecked_into();
    let Ok(Some(list)) = target.closest(list) else { return };
    let items = find_all(&list, items);
    let at = items.iter().position(|item| *item == target);
    let next = match event.key().as_str() {
        _ if !is_plain(event) => return,
        "ArrowDown" | "ArrowRight" => items.get(at.map_or(0, |at| at + 1)),
        "ArrowUp" | "ArrowLeft" => at.and_then(|at| items.get(at.checked_sub(1)?)),
        "Home" => items.first(),
        "End" => items.last(),
        _ => return,
    };
    event.prevent_default();
    focus(next.cloned());
}

/// A key with one of these held, such as Alt+Left, is the browser's.
pub fn is_plain(event: &KeyboardEvent) -> bool {
    !(event.ctrl_key() || event.meta_key() || event.alt_key())
}

/// Whether a key is an input method's, such as the Enter that confirms Chinese characters.
pub fn is_composing(event: &KeyboardEvent) -> bool {
    // Safari ends the composition first, and tells only by this code.
    event.is_composing() || event.key_code() == 229
}

pub fn is_typing(event: &KeyboardEvent) -> bool {
    event.composed_path().get(0).dyn_ref::<Element>().is_some_and(|target| {
        target
            .matches("input:not([type=checkbox], [type=radio]), textarea, select")
            .unwrap_or(false)
    })
}

/// Whether a key press means "activate", as it would on a button.
pub fn activates(event: &KeyboardEvent) -> bool {
    matches!(event.key().as_str(), "Enter" | " ")
}

/// The `tabindex` of an item in a group that Tab enters at one item, and arrow keys move within.
pub fn tab_stop(is_entry: bool) -> &'static str {
    if is_entry { "0" } else { "-1" }
}

/// An ARIA state.
pub fn flag(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

/// The element that has the focus, if it is in the same shadow root as `node`.
pub fn focused_beside(node: &Element) -> Option<Element> {
    Reflect::get(&node.get_root_node(), &"activeElement".into()).ok()?.dyn_into().ok()
}

/// Whether the focus, on leaving an element inside `container`, leaves that too.
pub fn focus_leaves(container: &NodeRef, event: &FocusEvent) -> bool {
    let next = event.related_target().map(JsCast::unchecked_into);
    container.get().is_some_and(|container| !container.contains(next.as_ref()))
}

/// A value as plain objects and arrays, as `JSON.parse` would give it.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_or_default()
}

pub fn object<const N: usize>(entries: [(&str, JsValue); N]) -> Object {
    let object = Object::new();
    for (name, value) in entries {
        Reflect::set(&object, &name.into(), &value).unwrap_throw();
    }
    object
}

/// The default, if the value is missing or of another shape.
pub fn from_js<T: DeserializeOwned + Default>(value: Option<JsValue>) -> T {
    value.and_then(|value| serde_wasm_bindgen::from_value(value).ok()).unwrap_or_default()
}

pub fn blob_of(text: &str) -> web_sys::Blob {
    web_sys::Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).unwrap_throw()
}

pub async fn bytes_of(blob: &web_sys::Blob) -> Option<Vec<u8>> {
    let buffer = wasm_bindgen_futures::JsFuture::from(blob.array_buffer()).await.ok()?;
    Some(js_sys::Uint8Array::new(&buffer).to_vec())
}
