use topicary_core::graph::layout::{Point, fit_label};
use topicary_session::browser::{Atlas, AtlasDrawing, Dot};
use yew::prelude::*;

use super::canvas::{canvas, pressable, tooltip};
use super::concept::{caption, tone};
use crate::hooks::{App, Bounds, PanZoom, use_answer, use_app, use_pan_zoom, use_size};
use crate::state::Action;

const LABELS: usize = 90;
/// The width left free for the names at the sides.
const LABEL_ROOM: u32 = 200;
const LABEL_HEIGHT: i32 = 19;
/// How far from a dot a click may land, in pixels.
const REACH: i32 = 14;

/// Every concept and link at once. The largest concepts are named, and zooming in names more.
#[component]
pub fn AtlasView() -> Html {
    let app = use_app();
    let frame = use_node_ref();
    let (width, height) = use_size(&frame);
    let stretch = (width.saturating_sub(LABEL_ROOM) * 10 / height.max(1)).clamp(8, 20) * 10;
    let drawing =
        use_answer(&app, Atlas { filter: app.place.filter.clone(), stretch }).unwrap_or_default();
    let Point { x, y } = drawing.radii;
    let view = use_pan_zoom(Bounds {
        corner: Point { x: -x, y: -y },
        size: Point { x: 2 * x, y: 2 * y },
        ..Bounds::default()
    });
    // Thousands of shapes become a few paths, which panning does not touch.
    let ground = use_memo(std::rc::Rc::as_ptr(&drawing), |_| ground(&drawing));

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
    let shapes = html! {
        <g class="atlas">
            <g transform={view.transform()}>{ (*ground).clone() }</g>
            <rect width="100%" height="100%" {onclick} />
            { labels(&app, &view, &drawing.dots) }
        </g>
    };
    html! { <div ref={frame} class="atlas-frame">{ canvas(&app, &view, "Graph of the whole hierarchy", shapes) }</div> }
}

fn ground(drawing: &AtlasDrawing) -> Html {
    let mut dots = vec![String::new(); drawing.branches.len()];
    for Dot { concept, at } in drawing.dots.iter().filter(|dot| dot.concept.count > 0) {
        dots[usize::from(concept.tone)] += &format!("M{} {}h0", at.x, at.y);
    }
    html! {
        <>
            <path class="atlas-cross-links" d={drawing.cross_links.clone()} />
            for (tone, (branches, dots)) in drawing.branches.iter().zip(dots).enumerate() {
                <g data-tone={tone.to_string()}>
                    <path class="atlas-branches" d={branches.clone()} />
                    <path class="atlas-dots" d={dots} />
                </g>
            }
        </>
    }
}

/// Names the selection's path, then the largest concepts in sight whose names overlap no other.
fn labels(app: &App, view: &PanZoom, dots: &[Dot]) -> Html {
    let is_on_path = |dot: &&Dot| app.place.path.contains(&dot.concept.key);
    let candidates =
        dots.iter().filter(is_on_path).rev().chain(dots.iter().filter(|dot| dot.concept.count > 0));
    let is_inside = |from: i32, to: i32| from >= 0 && to <= view.size.0 as i32;
    let mut taken: Vec<(i32, i32, i32)> = Vec::new();
    let label = |dot: &Dot| {
        let at = view.project(dot.at);
        if !(0..view.size.0 as i32).contains(&at.x) || !(0..view.size.1 as i32).contains(&at.y) {
            return None;
        }
        let (text, width) = fit_label(&dot.concept.label);
        let is_left = if dot.at.x < 0 {
            is_inside(at.x - width - 10, at.x)
        } else {
            !is_inside(at.x, at.x + width + 10)
        };
        let (from, to) =
            if is_left { (at.x - width - 10, at.x + 8) } else { (at.x - 8, at.x + width + 10) };
        if taken
            .iter()
            .any(|&(left, right, y)| left < to && from < right && (y - at.y).abs() < LABEL_HEIGHT)
        {
            return None;
        }
        taken.push((from, to, at.y));
        let key = dot.concept.key.clone();
        let is_selected = app.place.path.last() == Some(&key);
        let (onclick, onkeydown) = pressable(view, app.on(move |()| Action::Select(key.clone())));
        Some(html! {
            <g key={dot.concept.key.as_str()} class={classes!("atlas-label", is_left.then_some("is-left"))}
                role="button" tabindex="-1" data-tone={tone(&dot.concept)} aria-current={is_selected.then_some("true")}
                transform={format!("translate({} {})", at.x, at.y)} {onclick} {onkeydown}>
                { tooltip(&caption(&dot.concept)) }
                <circle r={(3 + (dot.concept.count * 25 / dots[0].concept.count.max(1)).isqrt()).to_string()} />
                <text x={if is_left { "-10" } else { "10" }} y="4">{ text }</text>
            </g>
        })
    };
    candidates.filter_map(label).take(LABELS).collect()
}
