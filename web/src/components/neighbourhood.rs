use topicary_core::graph::layout::{BOX_HEIGHT, Point};
use topicary_formats::figure::Press;
use topicary_session::browser::{Drawing, Neighbourhood, Placed};
use topicary_session::figures::{Figure, graph};
use web_sys::Element;
use yew::prelude::*;

use super::canvas::{canvas, unless_dragged};
use super::scene::{act, marks};
use crate::hooks::{Bounds, use_answer, use_app, use_pan_zoom};

/// The graph around the selection. It grows on demand.
#[component]
pub fn NeighbourhoodView() -> Html {
    let app = use_app();
    // What has been unfolded, and around which selection.
    let unfolded = use_state(|| (None, Vec::new()));
    let selected = app.place.path.last().cloned();
    let keys = if unfolded.0 == selected { unfolded.1.clone() } else { Vec::new() };
    let (path, filter) = (app.place.path.clone(), app.place.filter.clone());
    let whole = app.whole_name().to_owned();
    let figure = Figure::Graph { unfolded: keys.clone(), whole: whole.clone() };
    let drawing = use_answer(&app, Neighbourhood { path, filter, unfolded: keys.clone(), whole })
        .unwrap_or_default();
    let view = use_pan_zoom(bounds(&drawing, keys.last()));

    let acting = app.clone();
    let hear = unless_dragged(&view, move |press| match press {
        Press::Unfold(key) => unfolded.set((selected.clone(), [keys.clone(), vec![key]].concat())),
        press => act(&acting, press),
    });
    let revealing = view.clone();
    let onkeyup =
        move |event: KeyboardEvent| revealing.reveal(&event.target_unchecked_into::<Element>());
    let shapes = html! {
        <g class="graph" transform={view.transform()} {onkeyup}>{ marks(&graph(&drawing).marks, false, &hear) }</g>
    };
    canvas(&app, &view, "Graph of the selection's neighbourhood", shapes, figure)
}

/// Keeps in sight the box that was last unfolded, or else the selected one.
fn bounds(drawing: &Drawing, unfolded: Option<&String>) -> Bounds {
    let is_focus =
        |placed: &&Placed| unfolded.map_or(placed.is_selected, |key| *key == placed.concept.key);
    let focus = drawing.boxes.iter().find(is_focus).map(outlet).unwrap_or_default();

    Bounds { corner: Point::default(), size: drawing.size, focus, legible: 0.8 }
}

/// Where a box's links to its children start.
fn outlet(placed: &Placed) -> Point {
    Point { x: placed.corner.x + placed.width, y: placed.corner.y + BOX_HEIGHT / 2 }
}
