//! Makes elements of the scenes that `topicary_session::figures` draws.

use std::rc::Rc;

use topicary_formats::figure::{Mark, Press, Room, Scene, Shape};
use topicary_session::browser::Condition;
use topicary_session::figures::{Chart, Figure};
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::save_figure::SaveFigure;
use crate::dom;
use crate::hooks::{App, use_app, use_size};
use crate::state::Action;

/// Does what a press asks. Only the graph has anything to unfold, and it hears that itself.
pub fn act(app: &App, press: Press) {
    app.dispatch(match press {
        Press::Select(key) => Action::Select(key),
        Press::Follow(path) => Action::Follow(path),
        Press::Dates(from, to) => Action::ToggleCondition(Condition::Dates { from, to }),
        Press::Value(name, value) => Action::ToggleCondition(Condition::Field { name, value }),
        Press::Unfold(_) => return,
    });
}

/// A mark as a group of shapes. If it can be pressed it is a button, which `hear` hears with
/// whether a pointer did it.
pub fn mark(mark: &Mark, is_entry: bool, hear: &Callback<(Press, bool)>) -> Html {
    let Mark { class, tone, transform, tip, press, is_current, shapes } = mark;
    let content = html! {
        <>{ (!tip.is_empty()).then(|| html! { <title>{ tip }</title> }) }{ for shapes.iter().map(shape) }</>
    };
    let (tone, transform) = (tone.to_string(), (!transform.is_empty()).then(|| transform.clone()));
    let Some(press) = press else {
        let role = (!tip.is_empty()).then_some("img");
        return html! { <g class={*class} data-tone={tone} {transform} {role}>{ content }</g> };
    };
    let (clicked, keyed, hear_key) = (press.clone(), press.clone(), hear.clone());
    // A screen reader's click comes with no press before it.
    let onclick = hear.reform(move |event: MouseEvent| (clicked.clone(), event.detail() > 0));
    let onkeydown = move |event: KeyboardEvent| {
        if dom::activates(&event) {
            event.prevent_default();
            hear_key.emit((keyed.clone(), false));
        }
    };
    html! {
        <g key={format!("{press:?}")} class={*class} data-tone={tone} {transform} role="button"
            tabindex={dom::tab_stop(is_entry)} aria-current={is_current.then_some("true")} {onclick} {onkeydown}>
            { content }
        </g>
    }
}

/// Marks in their order, with the buttons over the rest. A list of buttons alone has keys, and so
/// keeps its focus when it changes.
pub fn marks(all: &[Mark], has_entry: bool, hear: &Callback<(Press, bool)>) -> Html {
    let (buttons, others): (Vec<_>, Vec<_>) = all.iter().partition(|it| it.press.is_some());
    let button = |(at, it): (usize, &Mark)| mark(it, has_entry && at == 0, hear);
    html! {
        <>
            <g>{ for others.into_iter().map(|it| mark(it, false, hear)) }</g>
            <g>{ buttons.into_iter().enumerate().map(button).collect::<Html>() }</g>
        </>
    }
}

fn shape(Shape { tag, attributes, fill, stroke, text }: &Shape) -> Html {
    let mut element = VTag::new(*tag);
    attributes.iter().for_each(|(name, value)| element.add_attribute(name, value.clone()));
    // As properties these are allowed under a strict Content-Security-Policy.
    let colours = format!("--fill:{};--stroke:{}", fill.on_screen(), stroke.on_screen());
    element.add_property("style", colours);
    if !text.is_empty() {
        element.add_child(text.into());
    }
    element.into()
}

/// A scene that is one stop for Tab, with the arrow keys inside it.
pub fn scene(app: &App, scene: &Scene, label: &str) -> Html {
    let app = app.clone();
    let hear = Callback::from(move |(press, _)| act(&app, press));
    html! {
        <svg class="scene" width={scene.width.to_string()} height={scene.height.to_string()} role="group"
            aria-label={label.to_owned()} onkeydown={|event| dom::step_focus(&event, ".scene", "[role=button]")}>
            { marks(&scene.marks, true, &hear) }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChartProps {
    pub chart: Rc<Chart>,
    /// The figure that it is the first chart of, if any, which can be saved from here.
    #[prop_or_default]
    pub figure: Option<Figure>,
    /// Controls that stand beside its title.
    #[prop_or_default]
    pub children: Html,
}

/// A chart with its title and its note, as wide as there is room for.
#[component]
pub fn ChartView(ChartProps { chart, figure, children }: &ChartProps) -> Html {
    let (app, frame) = (use_app(), use_node_ref());
    let width = use_size(&frame).0 as i32;
    html! {
        <div class="chart">
            <div class="chart-head">
                <div>
                    <h3 dir="auto">{ &chart.title }</h3>
                    <p class="hint">{ &chart.note }</p>
                </div>
                { children.clone() }
                if let Some(figure) = figure {
                    <SaveFigure figure={figure.clone()} />
                }
            </div>
            <div ref={frame} class="chart-frame">
                if width > 0 {
                    { scene(&app, &chart.draw(Room { width, height: None }), &chart.title) }
                }
            </div>
        </div>
    }
}
