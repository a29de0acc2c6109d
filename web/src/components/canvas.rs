use topicary_formats::figure::Press;
use topicary_session::figures::Figure;
use yew::prelude::*;

use super::icons::{self, icon_button};
use super::save_figure::SaveFigure;
use crate::dom;
use crate::hooks::{App, PanZoom};

const SHAPE: &str = "[role=button]";

/// An SVG that pans and zooms, with its buttons.
pub fn canvas(
    app: &App,
    view: &PanZoom,
    label: &'static str,
    drawing: Html,
    figure: Figure,
) -> Html {
    let with = |act: fn(&PanZoom)| {
        let view = view.clone();
        Some(Callback::from(move |_| act(&view)))
    };
    let (pointed, keyed, wheeled) = (view.clone(), view.clone(), view.clone());
    let onpointer = Callback::from(move |event| pointed.pointer(&event));
    // Inside another page the plain wheel is that page's, to scroll with.
    let owns_wheel = app.host.standalone();
    let onwheel = move |event: WheelEvent| {
        if owns_wheel || event.ctrl_key() {
            wheeled.wheel(&event);
        }
    };
    html! {
        <>
            <div ref={&view.frame} class="canvas" role="group" tabindex="0" aria-label={label}
                aria-description="Arrow keys pan, plus and minus zoom, and 0 fits. Enter moves in among the concepts."
                onpointerdown={&onpointer} onpointermove={&onpointer} onpointerup={&onpointer}
                onpointercancel={&onpointer} {onwheel} onkeydown={move |event| press(&keyed, &event)}>
                <svg>{ (view.size.0 > 0.0).then_some(drawing) }</svg>
            </div>
            <div class="canvas-tools">
                { icon_button(icons::AND, "Zoom in", with(|view| view.zoom(true))) }
                { icon_button(icons::NOT, "Zoom out", with(|view| view.zoom(false))) }
                { icon_button(icons::FIT, "Fit to view", with(PanZoom::reset)) }
            </div>
            <SaveFigure {figure} />
        </>
    }
}

/// The drawing is one stop for Tab. Enter moves in among its shapes, and Escape moves out.
fn press(view: &PanZoom, event: &KeyboardEvent) {
    let is_inside = view.frame.get() != event.target_dyn_into();
    match event.key().as_str() {
        // A shape that is pressed may leave the drawing, and the focus must not go with it.
        "Escape" | "Enter" | " " if is_inside => dom::focus(view.frame.cast()),
        "Enter" => dom::focus(
            dom::find(&view.frame, "[aria-current]").or_else(|| dom::find(&view.frame, SHAPE)),
        ),
        key if is_inside && key.len() > 1 => dom::step_focus(event, ".canvas", SHAPE),
        _ => view.key(event),
    }
}

/// Hears the presses of marks, apart from the click at the end of a drag.
pub fn unless_dragged(view: &PanZoom, hear: impl Fn(Press) + 'static) -> Callback<(Press, bool)> {
    let view = view.clone();
    Callback::from(move |(press, by_pointer): (Press, bool)| {
        if !(by_pointer && view.was_dragged()) {
            hear(press);
        }
    })
}
