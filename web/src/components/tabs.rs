use web_sys::Element;
use yew::prelude::*;

use crate::dom;

/// A row of tabs. `choose` hears the position of the one that is chosen, by click or arrow key.
/// The panel that they switch should have the id `panel`.
pub fn tabs(
    label: &'static str,
    panel: &'static str,
    names: &[&'static str],
    chosen: usize,
    choose: Callback<usize>,
) -> Html {
    let (count, stepping) = (names.len(), choose.clone());
    let onkeydown = move |event: KeyboardEvent| {
        let next = match event.key().as_str() {
            _ if !dom::is_plain(&event) => return,
            "ArrowRight" => (chosen + 1) % count,
            "ArrowLeft" => (chosen + count - 1) % count,
            _ => return,
        };
        let row = event.target_unchecked_into::<Element>().parent_element();
        dom::focus(row.and_then(|row| dom::find_all(&row, "button").into_iter().nth(next)));
        stepping.emit(next);
    };
    html! {
        <div class="tabs" role="tablist" aria-label={label} {onkeydown}>
            for (at, name) in names.iter().enumerate() {
                <button type="button" role="tab" aria-selected={dom::flag(at == chosen)} aria-controls={panel}
                    tabindex={dom::tab_stop(at == chosen)} onclick={choose.reform(move |_| at)}>
                    { *name }
                </button>
            }
        </div>
    }
}
