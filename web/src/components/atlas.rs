use topicary_core::graph::layout::Point;
use topicary_session::browser::{Atlas, Dot};
use topicary_session::figures::{Figure, ring_labels, ring_links, ring_stretch};
use yew::prelude::*;

use super::canvas::{canvas, unless_dragged};
use super::scene::{act, marks};
use crate::hooks::{Bounds, use_answer, use_app, use_pan_zoom, use_size};
use crate::state::Action;

/// How far from a dot a click may land, in pixels.
const REACH: i32 = 14;

/// Every concept and link at once. The largest concepts are named, and zooming in names more.
#[component]
pub fn AtlasView() -> Html {
    let app = use_app();
    let frame = use_node_ref();
    let (width, height) = use_size(&frame);
    let stretch = ring_stretch(width, height);
    let drawing =
        use_answer(&app, Atlas { filter: app.place.filter.clone(), stretch }).unwrap_or_default();
    let Point { x, y } = drawing.radii;
    let view = use_pan_zoom(Bounds {
        corner: Point { x: -x, y: -y },
        size: Point { x: 2 * x, y: 2 * y },
        ..Bounds::default()
    });
    // Thousands of shapes become a few paths, which panning does not touch.
    let ground = use_memo(std::rc::Rc::as_ptr(&drawing), |_| {
        marks(&ring_links(&drawing, 1.0), false, &Callback::noop())
    });

    let onclick = {
        let (app, view, drawing) = (app.clone(), view.clone(), drawing.clone());
        move |event: MouseEvent| {
            let (x, y) = view.locate(&event);
            let distance = |dot: &&Dot| {
                let at = view.project(dot.at);
                (at.x - x as i32).abs() + (at.y - y as i32).abs()
            };
            let nearest =
                drawing.dots.iter().min_by_key(distance).filter(|dot| distance(dot) <= REACH);
            if let Some(dot) = nearest.filter(|_| !view.was_dragged()) {
                app.dispatch(Action::Select(dot.concept.key.clone()));
            }
        }
    };
    let size = Point { x: view.size.0 as i32, y: view.size.1 as i32 };
    let labels = ring_labels(&drawing.dots, &app.place.path, size, |point| view.project(point));
    let acting = app.clone();
    let hear = unless_dragged(&view, move |press| act(&acting, press));
    let figure = Figure::Rings(view.sight().map(|(near, far)| (stretch, near, far)));
    let shapes = html! {
        <g class="atlas">
            <g transform={view.transform()}>{ (*ground).clone() }</g>
            <rect width="100%" height="100%" {onclick} />
            { marks(&labels, false, &hear) }
        </g>
    };
    html! { <div ref={frame} class="atlas-frame">{ canvas(&app, &view, "Graph of the whole hierarchy", shapes, figure) }</div> }
}
