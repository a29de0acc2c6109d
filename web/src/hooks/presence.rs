use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

/// Whether the component is still there. An answer that comes after it has gone must do nothing.
#[hook]
pub fn use_presence() -> Rc<Cell<bool>> {
    let is_present = use_memo((), |()| Cell::new(true));
    let leaving = is_present.clone();
    use_effect_with((), move |()| move || leaving.set(false));
    is_present
}
