use topicary_session::browser::Selection;
use web_sys::Element;
use yew::prelude::*;

use crate::dom;
use crate::hooks::use_size;

/// Browsers lay out nothing much taller. A longer list scrolls faster instead.
const TALLEST: f64 = 8e6;
/// Rows are asked for in blocks of this many, with one to spare at each end.
const BLOCK: u32 = 10;

/// The rows that a list wants.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub start: u32,
    pub length: u32,
}

impl Default for Window {
    fn default() -> Self {
        Self { start: 0, length: 3 * BLOCK }
    }
}

#[derive(PartialEq, Properties)]
pub struct VirtualListProps {
    pub label: AttrValue,
    /// When it changes, the list goes back to its top.
    pub of: Selection,
    pub total: u32,
    pub row_height: u32,
    /// The position of the first child.
    pub start: u32,
    pub on_window: Callback<Window>,
    /// Rows from [`row`].
    pub children: Html,
}

/// A list of rows of one height that draws only those in sight.
#[component]
pub fn VirtualList(props: &VirtualListProps) -> Html {
    let frame = use_node_ref();
    let height = f64::from(use_size(&frame).1);
    let scrolled = use_state_eq(|| 0);

    let (restarted, setter) = (frame.clone(), scrolled.setter());
    use_effect_with(props.of.clone(), move |_| {
        restarted.cast::<Element>().inspect(|frame| frame.set_scroll_top(0));
        setter.set(0);
    });

    let row_height = f64::from(props.row_height);
    let full = f64::from(props.total) * row_height;
    let speed = if full > TALLEST { (full - height) / (TALLEST - height) } else { 1.0 };
    let top = f64::from(*scrolled) * speed;
    let window = Window {
        start: ((top / row_height) as u32 / BLOCK).saturating_sub(1) * BLOCK,
        length: ((height / row_height) as u32).div_ceil(BLOCK).max(1) * BLOCK
            + 2 * BLOCK
            + BLOCK / 2,
    };
    let on_window = props.on_window.clone();
    use_effect_with(window, move |&window| on_window.emit(window));

    let offset = f64::from(props.start) * row_height - top + f64::from(*scrolled);
    let style = format!(
        "height:{}px;--row:{}px;--offset:{}px",
        full.min(TALLEST) as u32,
        props.row_height,
        offset as i32
    );
    html! {
        <div ref={frame} class="virtual-list"
            onscroll={move |event: Event| scrolled.set(event.target_unchecked_into::<Element>().scroll_top())}
            onkeydown={|event| dom::step_focus(&event, "ol", "button")}>
            <div ~style={style}><ol aria-label={&props.label}>{ props.children.clone() }</ol></div>
        </div>
    }
}

/// One row of a [`VirtualList`], which tells screen readers where in the whole list it is.
pub fn row(position: u32, total: u32, content: Html) -> Html {
    html! {
        <li key={position} aria-posinset={(position + 1).to_string()} aria-setsize={total.to_string()}>{ content }</li>
    }
}
