//! The selection's documents, a line for each, to be ticked and put in other categories.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use topicary_core::curation::{Concept, How};
use topicary_session::engine::{Coded, CodedPage, Coding, ListCategories, Which};
use topicary_session::wording::number;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{Picker, caption, correction, focus_picker, place, who};
use crate::components::concept::nothing;
use crate::components::controls::button;
use crate::components::dragging::{DOCUMENTS, drag_start};
use crate::components::icons::{self, icon};
use crate::components::virtual_list::{VirtualList, Window, position_of, row};
use crate::dom;
use crate::hooks::{App, use_answer, use_app};
use crate::state::Action;

const ROW_HEIGHT: u32 = 38;
/// More than this are better moved by merging, or by a rule.
const MOST_TICKED: u32 = 10_000;

type Ids = Rc<BTreeSet<String>>;

/// The ticked documents, and the position of the one that was ticked last.
#[derive(Clone)]
struct Ticks {
    app: App,
    ids: UseStateHandle<Ids>,
    anchor: UseStateHandle<u32>,
    /// The rows that are drawn.
    page: Rc<CodedPage>,
    /// Counts the clearings, each of which outdates the ranges that are on their way.
    clearings: Rc<Cell<u32>>,
}

impl Ticks {
    fn toggle(&self, id: &str, position: u32) {
        let mut ids = (**self.ids).clone();
        if !ids.remove(id) {
            ids.insert(id.into());
        }
        self.ids.set(Rc::new(ids));
        self.anchor.set(position);
    }

    /// Drawn rows are ticked at once, for the next key to act on. The engine is asked for others.
    fn add_range(&self, Range { start, end }: Range<u32>) {
        let (first, end) = (self.page.start, end.min(self.page.total).max(start));
        let drawn = start
            .checked_sub(first)
            .and_then(|at| self.page.documents.get(at as usize..(end - first) as usize));
        if let Some(documents) = drawn {
            return self.add(documents);
        }
        let asked = self.app.client.ask(stretch(&self.app, start, (end - start).min(MOST_TICKED)));
        let (ticks, clearings) = (self.clone(), self.clearings.get());
        spawn_local(async move {
            let page = asked.await.unwrap_or_default();
            if ticks.clearings.get() == clearings {
                ticks.add(&page.documents);
            }
        });
    }

    fn add(&self, documents: &[Coded]) {
        let added = documents.iter().map(|coded| &coded.id);
        self.ids.set(Rc::new(self.ids.iter().chain(added).cloned().collect()));
    }

    fn clear(&self) {
        self.ids.set(Ids::default());
        self.clearings.set(self.clearings.get() + 1);
    }
}

fn stretch(app: &App, start: u32, length: u32) -> Coding {
    Coding { which: Which::All(app.selection()), start, length, alternatives: 0 }
}

#[component]
pub fn CodingList() -> Html {
    let (app, frame) = (use_app(), use_node_ref());

    let window = use_state_eq(Window::default);
    let page = use_answer(&app, stretch(&app, window.start, window.length));
    let ticks = Ticks {
        app: app.clone(),
        ids: use_state_eq(Ids::default),
        anchor: use_state_eq(|| 0),
        page: page.clone().unwrap_or_default(),
        clearings: use_memo((), |()| Cell::new(0)),
    };
    let cleared = ticks.clone();
    use_effect_with((app.selection(), app.revision), move |_| cleared.clear());
    let (Some(page), Some(list)) = (page, use_answer(&app, ListCategories)) else {
        return Html::default();
    };
    if page.total == 0 {
        return nothing("There are no documents here.");
    }

    let put = |how: How| {
        let (ticks, frame) = (ticks.clone(), frame.clone());
        app.on(move |concept: Option<Concept>| {
            dom::focus(dom::find(&frame, ".coded[tabindex='0']"));
            correction(ticks.ids.iter().cloned().collect(), how, concept)
        })
    };
    let selected = list.rows.iter().find(|row| app.place.path.last() == Some(&row.key));
    let take_out = selected.map(|row| Concept::keyed(&row.key, &row.label)).map(|concept| {
        button("is-small", "Take out", put(How::Not).reform(move |_| Some(concept.clone())))
    });
    let (all, none, total) = (ticks.clone(), ticks.clone(), page.total);
    let onkeydown = {
        let (ticks, frame, page) = (ticks.clone(), frame.clone(), page.clone());
        move |event: KeyboardEvent| {
            let Some(position) =
                position_of(&event.target_unchecked_into()).filter(|_| !event.alt_key())
            else {
                return;
            };
            let Some(coded) =
                position.checked_sub(page.start).and_then(|at| page.documents.get(at as usize))
            else {
                return;
            };
            press(&ticks, &frame, &event, (position, &coded.id), total);
        }
    };
    let line = |(position, coded)| row(position, total, line(&ticks, position, coded));
    html! {
        <div ref={&frame} class="coding" {onkeydown}>
            <div class="coding-bar">
                <div class="coding-ticked">
                    if ticks.ids.is_empty() {
                        <span class="hint" role="status">{ "Tick some, or drag them onto the menu." }</span>
                        if total <= MOST_TICKED {
                            { button("is-small", "Tick all", (move |_| all.add_range(0..total)).into()) }
                        }
                    } else {
                        <span role="status">{ format!("{} ticked", number(ticks.ids.len() as u32)) }</span>
                        { button("is-small", "Confirm", put(How::Confirm).reform(|_| None)) }
                        { take_out }
                        { button("is-small is-quiet", "Untick", (move |_| none.clear()).into()) }
                    }
                </div>
                <fieldset class="correcting-tools" disabled={ticks.ids.is_empty()}>
                    <Picker id="coding-move" label="Move to… (M)" list={list.clone()} none="No category" onchoose={put(How::Only)} />
                    <Picker id="coding-add" label="Also put in…" list={list.clone()} onchoose={put(How::Also)} />
                </fieldset>
            </div>
            <VirtualList label="Documents to correct" of={app.selection()} {total} row_height={ROW_HEIGHT}
                start={page.start} on_window={move |wanted| window.set(wanted)}>
                { (page.start..).zip(&page.documents).map(line).collect::<Html>() }
            </VirtualList>
        </div>
    }
}

/// A key that acts on the ticked documents acts on the focused one if there are none.
fn press(
    ticks: &Ticks,
    frame: &NodeRef,
    event: &KeyboardEvent,
    (position, id): (u32, &str),
    total: u32,
) {
    let targets =
        || if ticks.ids.is_empty() { vec![id.into()] } else { ticks.ids.iter().cloned().collect() };
    match (dom::is_plain(event), event.key().as_str()) {
        (false, "a") => ticks.add_range(0..total),
        (true, "ArrowDown") if event.shift_key() => ticks.add_range(position..position + 2),
        (true, "ArrowUp") if event.shift_key() => {
            ticks.add_range(position.saturating_sub(1)..position + 1)
        }
        (true, "Enter") => ticks.app.dispatch(Action::OpenDocument(id.into(), None)),
        (true, "Escape") => ticks.clear(),
        (true, "y" | "Y") => ticks.app.dispatch(correction(targets(), How::Confirm, None)),
        (true, "0" | "Delete") => ticks.app.dispatch(correction(targets(), How::Only, None)),
        (true, "m" | "M") => {
            ticks.ids.set(Rc::new(targets().into_iter().collect()));
            // The picker is disabled until the tick is drawn, and the next key must find it.
            dom::find(frame, "fieldset").map(|tools| tools.remove_attribute("disabled"));
            focus_picker(frame, event);
        }
        _ => return,
    }
    event.prevent_default();
}

fn line(ticks: &Ticks, position: u32, coded: &Coded) -> Html {
    let is_ticked = ticks.ids.contains(&coded.id);
    let dragged = if is_ticked { (*ticks.ids).clone() } else { Rc::new([coded.id.clone()].into()) };
    let (ticking, id) = (ticks.clone(), coded.id.clone());
    let onclick = move |event: MouseEvent| match event.shift_key() {
        true => ticking.add_range(position.min(*ticking.anchor)..position.max(*ticking.anchor) + 1),
        false => ticking.toggle(&id, position),
    };
    let id = coded.id.clone();
    html! {
        <button type="button" class="coded" role="checkbox" aria-checked={dom::flag(is_ticked)} title={coded.text.clone()}
            draggable="true" ondragstart={drag_start(DOCUMENTS, &dragged)}
            {onclick} ondblclick={ticks.app.on(move |_| Action::OpenDocument(id.clone(), None))}>
            { icon(icons::TICK) }
            <span class="coded-text" dir="auto">{ caption(coded) }</span>{ " " }
            <span class="coded-place">
                <bdi>{ place(coded) }</bdi>{ " " }
                <small>{ who(coded) }</small>
            </span>
        </button>
    }
}
