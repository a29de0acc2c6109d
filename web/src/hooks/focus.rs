use web_sys::Element;
use yew::prelude::*;

use crate::dom;

/// Gives the focus to `frame` whenever `changes` has left it nowhere, as a button does that removes
/// or disables itself. The frame needs a `tabindex`.
#[hook]
pub fn use_kept_focus<T: PartialEq + 'static>(frame: &NodeRef, changes: T) {
    let (frame, is_first) = (frame.clone(), use_mut_ref(|| true));
    use_effect_with(changes, move |_| {
        let Some(frame) = frame.cast::<Element>().filter(|_| !is_first.replace(false)) else {
            return;
        };
        if dom::focused_beside(&frame).is_none_or(|focused| focused.has_attribute("disabled")) {
            dom::focus(Some(frame));
        }
    });
}
