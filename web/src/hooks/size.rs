use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

/// An element's inner width and height in pixels; zero until it is laid out, and while hidden.
#[hook]
pub fn use_size(node: &NodeRef) -> (u32, u32) {
    let size = use_state_eq(|| (0, 0));
    let setter = size.setter();
    use_effect_with(node.clone(), move |node| {
        let element: Element = node.cast().unwrap_throw();
        let measured = element.clone();
        let measure = Closure::<dyn Fn()>::new(move || {
            setter.set((measured.client_width() as u32, measured.client_height() as u32));
        });
        let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(&element);
        move || {
            observer.disconnect();
            drop(measure);
        }
    });
    *size
}
