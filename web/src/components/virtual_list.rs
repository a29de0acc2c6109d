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

/// A list of rows of one height that draws only those in sight. It is one stop for Tab.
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

    // The row that the keyboard has asked for, until it is drawn.
    let awaited = use_mut_ref(|| None);
    let (drawn, arrived, first_in_sight) =
        (frame.clone(), awaited.clone(), (top / row_height).ceil() as u32);
    use_effect(move || {
        arrived.borrow_mut().take_if(|position| focus_row(&drawn, *position));
        mark_tab_stop(&drawn, first_in_sight);
    });
    let (keyed, total) = (frame.clone(), props.total);
    let onkeydown = move |event: KeyboardEvent| {
        let Some(next) = stepped(&event, *awaited.borrow(), total, (height / row_height) as u32)
        else {
            return;
        };
        let Some(list) = keyed.cast::<Element>() else { return };
        event.prevent_default();
        let (top, row) = (f64::from(list.scroll_top()) * speed, f64::from(next) * row_height);
        list.set_scroll_top((top.max(row + row_height - height).min(row) / speed).round() as i32);
        awaited.replace((!focus_row(&keyed, next)).then_some(next));
    };
    let focused = frame.clone();
    let onfocusin = move |_| mark_tab_stop(&focused, first_in_sight);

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
            {onkeydown} {onfocusin}>
            <div ~style={style}><ol aria-label={&props.label}>{ props.children.clone() }</ol></div>
        </div>
    }
}

/// The position of the row that a key leads to.
fn stepped(event: &KeyboardEvent, awaited: Option<u32>, total: u32, page: u32) -> Option<u32> {
    let at = awaited.or_else(|| position_of(&event.target_unchecked_into()))?;
    let next = match event.key().as_str() {
        _ if !dom::is_plain(event) => return None,
        "ArrowDown" => at + 1,
        "ArrowUp" => at.saturating_sub(1),
        "PageDown" => at + page,
        "PageUp" => at.saturating_sub(page),
        "Home" => 0,
        "End" => total,
        _ => return None,
    };
    Some(next.min(total.checked_sub(1)?))
}

/// The position of the row that an element is in.
pub fn position_of(element: &Element) -> Option<u32> {
    element.closest("li").ok()??.get_attribute("aria-posinset")?.parse::<u32>().ok()?.checked_sub(1)
}

fn row_at(frame: &NodeRef, position: u32) -> Option<Element> {
    dom::find(frame, &format!("[aria-posinset='{}'] > button", position + 1))
}

/// Whether the row is drawn.
fn focus_row(frame: &NodeRef, position: u32) -> bool {
    row_at(frame, position).inspect(|row| dom::focus(Some(row.clone()))).is_some()
}

/// Tab enters at the row that has the focus, or else at the first in sight.
fn mark_tab_stop(frame: &NodeRef, first_in_sight: u32) {
    let rows = frame.cast().map(|frame| dom::find_all(&frame, "li > button")).unwrap_or_default();
    let stop = dom::find(frame, "li > button:focus").or_else(|| row_at(frame, first_in_sight));
    for row in &rows {
        row.set_attribute("tabindex", dom::tab_stop(stop.as_ref().or(rows.first()) == Some(row)))
            .ok();
    }
}

/// One row of a [`VirtualList`], which tells screen readers where in the whole list it is.
pub fn row(position: u32, total: u32, content: Html) -> Html {
    html! {
        <li key={position} aria-posinset={(position + 1).to_string()} aria-setsize={total.to_string()}>{ content }</li>
    }
}
