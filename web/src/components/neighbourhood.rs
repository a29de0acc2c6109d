use topicary_core::graph::layout::{BOX_HEIGHT, Point};
use topicary_session::browser::{Drawing, Edge, Neighbourhood, Placed};
use topicary_session::wording::number;
use yew::prelude::*;

use super::canvas::{canvas, pressable, tooltip};
use super::concept::{caption, tone};
use crate::hooks::{App, Bounds, PanZoom, use_answer, use_app, use_pan_zoom};
use crate::state::Action;

/// The graph around the selection. It grows on demand.
#[component]
pub fn NeighbourhoodView() -> Html {
    let app = use_app();
    // What has been unfolded, and around which selection.
    let unfolded = use_state(|| (None, Vec::new()));
    let selected = app.place.path.last().cloned();
    let keys = if unfolded.0 == selected { unfolded.1.clone() } else { Vec::new() };
    let (path, filter) = (app.place.path.clone(), app.place.filter.clone());
    let drawing = use_answer(
        &app,
        Neighbourhood { path, filter, unfolded: keys.clone(), whole: app.whole_name().into() },
    )
    .unwrap_or_default();
    let view = use_pan_zoom(bounds(&drawing, keys.last()));

    let unfold = Callback::from(move |key| {
        unfolded.set((selected.clone(), [keys.clone(), vec![key]].concat()))
    });
    let shapes = html! {
        <g class="graph" transform={view.transform()}>
            <g>{ for drawing.edges.iter().map(edge) }</g>
            { drawing.boxes.iter().map(|placed| node(&app, &view, placed, &unfold)).collect::<Html>() }
        </g>
    };
    canvas(&app, &view, "Graph of the selection's neighbourhood", shapes)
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

fn edge(edge: &Edge) -> Html {
    html! {
        <g class={classes!("edge", edge.on_trail.then_some("is-on-trail"))} data-tone={edge.tone.to_string()}>
            <path d={edge.path.clone()} />
            <path class="edge-reach" d={edge.path.clone()}>{ tooltip(&edge.reason) }</path>
        </g>
    }
}

fn node(app: &App, view: &PanZoom, placed: &Placed, unfold: &Callback<String>) -> Html {
    let Placed { concept, corner, width, hidden, .. } = placed;
    let (selected, unfolded) = (concept.key.clone(), concept.key.clone());
    let select = app.on(move |()| match selected.as_str() {
        "" => Action::Follow(Vec::new()),
        key => Action::Select(key.into()),
    });
    let (onclick, onkeydown) = pressable(view, select);
    let (onunfold, onunfoldkey) = pressable(view, unfold.reform(move |()| unfolded.clone()));
    let (revealing, outlet) = (view.clone(), outlet(placed));
    let onkeyup = move |_| revealing.reveal(outlet);
    html! {
        <g key={concept.key.as_str()} data-tone={tone(concept)} transform={format!("translate({} {})", corner.x, corner.y)} {onkeyup}>
            <g class={classes!("node", (concept.count == 0).then_some("is-empty"))} role="button" tabindex="-1"
                aria-current={placed.is_selected.then_some("true")} {onclick} {onkeydown}>
                { tooltip(&caption(concept)) }
                <rect width={width.to_string()} height={BOX_HEIGHT.to_string()} rx="13" />
                <circle cx="13" cy="13" r="4" />
                <text x="23" y="17.5">{ &placed.text }</text>
                <text class="count" x={(width - 11).to_string()} y="17.5">{ number(concept.count) }</text>
            </g>
            if *hidden > 0 {
                <g class="unfold" role="button" tabindex="-1" transform={format!("translate({} 13)", width + 20)}
                    onclick={onunfold} onkeydown={onunfoldkey}>
                    { tooltip(&format!("Show more under {} ({} hidden)", concept.label, number(*hidden))) }
                    <rect x="-17" y="-10" width="34" height="20" rx="10" />
                    <text y="4">{ if *hidden > 99 { "99+".into() } else { format!("+{hidden}") } }</text>
                </g>
            }
        </g>
    }
}
