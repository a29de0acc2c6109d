use topicary_core::curation::{Concept, Edit, OFFERED};
use topicary_session::engine::CategoryRow;
use web_sys::Element;
use yew::prelude::*;

use super::ListProps;
use super::editor::Editor;
use super::folding::Folding;
use super::outline::keyed;
use super::task::{Task, use_task};
use crate::components::concept::{count, nothing};
use crate::components::controls::amend;
use crate::components::dragging::{CATEGORY, drag_start, drop_target};
use crate::components::icons::{self, icon};
use crate::components::modal::use_guard;
use crate::dom;
use crate::hooks::use_app;

/// Every category as an outline to drag in, beside all that can be done to one.
#[component]
pub fn Arrange(ListProps { list }: &ListProps) -> Html {
    let (app, task, guard, frame) = (use_app(), use_task(), use_guard(), use_node_ref());
    let rows = &list.rows;
    let position = |key: &String| rows.iter().position(|row| row.key == *key);
    let chosen =
        use_state_eq(|| app.place.path.iter().rfind(|key| position(key).is_some()).cloned());
    let at = chosen.as_ref().and_then(position).unwrap_or(0);
    let (now, drawn) = (chosen.clone(), (*chosen).clone());
    // An edit's category is shown once the engine has answered, unless another was chosen meanwhile.
    let choose = Callback::from(move |key| {
        if *now == drawn {
            now.set(Some(key));
        }
    });

    let revealed = frame.clone();
    use_effect_with(at, move |_| {
        let (tree, row) =
            (dom::find(&revealed, "[role=tree]"), dom::find(&revealed, "[aria-selected=true]"));
        tree.zip(row).inspect(|(tree, row)| dom::reveal(tree, row));
    });

    let folding = use_state(Folding::default);
    let line = |(position, is_open): (usize, Option<bool>)| {
        let (row, list) = (&rows[position], list.clone());
        let fold = is_open.map(|is_open| {
            (
                is_open,
                amend(&folding, move |folding, _| folding.set(&list.rows, position, !is_open)),
            )
        });
        let key = row.key.clone();
        let select = amend(&chosen, move |chosen, ()| *chosen = Some(key.clone()));
        let onclick = guard.reform(move |_| select.clone());
        line(&task, row, position == at, fold, onclick)
    };
    let keyed = frame.clone();
    let onkeydown = move |event: KeyboardEvent| match event.key().as_str() {
        "F2" => dom::focus(dom::find(&keyed, ".category-editor .input")),
        key @ ("ArrowLeft" | "ArrowRight") => {
            let (row, is_open): (Element, _) = (event.target_unchecked_into(), key == "ArrowLeft");
            if row.get_attribute("aria-expanded").as_deref() == Some(dom::flag(is_open)) {
                dom::find_all(&row, ".category-fold").iter().for_each(dom::click);
            }
        }
        _ if dom::activates(&event) => {
            event.prevent_default();
            dom::click(&event.target_unchecked_into());
        }
        _ => dom::step_focus(&event, "[role=tree]", "[role=treeitem]"),
    };
    // A name or a definition is applied by leaving its field, so Escape only does that.
    let left = frame.clone();
    let leave_field = move |event: KeyboardEvent| {
        let field: Element = event.target_unchecked_into();
        let is_typed = field.matches("textarea, .category-name").unwrap_or(false);
        if event.key() == "Escape" && is_typed && !dom::is_composing(&event) {
            event.prevent_default();
            dom::focus(dom::find(&left, "[role=tree] [aria-selected=true]"));
        }
    };
    let to_top =
        drop_target(CATEGORY, task.on(|(concept, _)| Some(Edit::Move { concept, parent: None })));
    html! {
        <div ref={frame} class="arrange" onkeydown={leave_field}>
            <div class="arrange-tree">
                <div class="arrange-head">
                    <p class="arrange-top hint" data-drop="" ondragover={&to_top} ondragleave={&to_top} ondrop={&to_top}>
                        { "Drag to move or merge. Drop here for the top level." }
                    </p>
                    if rows.iter().any(|row| row.depth > 0 && !row.is_subtheme) {
                        <button type="button" class="link" onclick={amend(&folding, |folding, _| folding.toggle_all())}>
                            { if folding.is_all_folded { "Unfold" } else { "Fold" } }
                        </button>
                    }
                </div>
                if rows.is_empty() {
                    { nothing("There are no categories yet. Add one, or give a list of your own.") }
                } else {
                    <div role="tree" aria-label="Categories" {onkeydown}>
                        { folding.shown(rows, at).into_iter().map(line).collect::<Html>() }
                    </div>
                }
                { task.progress() }
                <NewCategory task={task.clone()} choose={&choose} />
            </div>
            { for rows.get(at).map(|row| html! { <Editor key={row.key.as_str()} list={list.clone()} {at} {choose} /> }) }
        </div>
    }
}

/// `fold` tells whether the rows under it are shown, if it has any, and turns that.
fn line(
    task: &Task,
    row: &CategoryRow,
    is_chosen: bool,
    fold: Option<(bool, Callback<MouseEvent>)>,
    onclick: Callback<MouseEvent>,
) -> Html {
    let (is_open, turn) = fold.unzip();
    let is_movable = row.key != OFFERED;
    let target = |edit: fn(Concept, Concept) -> Edit| {
        let own = keyed(row);
        let dropped = move |(other, _): (Concept, _)| {
            (other.key != own.key).then(|| edit(other, own.clone()))
        };
        is_movable.then(|| drop_target(CATEGORY, task.on(dropped)))
    };
    let under = target(|concept, parent| Edit::Move { concept, parent: Some(parent) });
    let into = target(|concept, into| Edit::Merge { concept, into });
    let class = classes!(
        "category",
        row.is_subtheme.then_some("is-subtheme"),
        row.is_offered.then_some("is-offered")
    );
    html! {
        <div key={row.key.as_str()} {class} role="treeitem" aria-level={(row.depth + 1).to_string()}
            aria-expanded={is_open.map(dom::flag)}
            aria-selected={dom::flag(is_chosen)} tabindex={dom::tab_stop(is_chosen)} ~style={format!("--depth:{}", row.depth)}
            draggable={dom::flag(is_movable)} data-drop="" ondragstart={drag_start(CATEGORY, &keyed(row))}
            ondragover={under.clone()} ondragleave={under.clone()} ondrop={under} {onclick}>
            <span class="category-fold" onclick={turn}>
                { icon(is_open.map_or(icons::GRIP, |is_open| if is_open { icons::DOWN } else { icons::RIGHT })) }
            </span>
            <span class="category-label" dir="auto">{ &row.label }</span>
            if !row.rule.is_empty() {
                <span title="Has a rule">{ icon(icons::SEARCH) }</span>
            }
            <span class="category-merge" data-drop="" aria-hidden="true" ondragover={into.clone()} ondragleave={into.clone()} ondrop={into}>
                { "Merge" }
            </span>
            { " " }{ count(row.count) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct NewCategoryProps {
    task: Task,
    choose: Callback<String>,
}

#[component]
fn NewCategory(NewCategoryProps { task, choose }: &NewCategoryProps) -> Html {
    let name = use_state(String::new);
    let onsubmit = {
        let (task, choose, name) = (task.clone(), choose.clone(), name.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let (choose, concept) = (choose.clone(), Concept::named(&*name));
            name.set(String::new());
            task.edit(Edit::Add { concept, parent: None, query: String::new() }, move |edit| {
                if let Edit::Add { concept, .. } = edit {
                    choose.emit(concept.key.clone());
                }
            });
        }
    };
    let setter = name.setter();
    html! {
        <form class="arrange-add" {onsubmit}>
            <input class="input" dir="auto" aria-label="New category" placeholder="New category" autocomplete="off"
                value={(*name).clone()} oninput={move |event: InputEvent| setter.set(dom::value(&event))} />
            <button class="button" disabled={name.trim().is_empty()}>{ "Add" }</button>
        </form>
    }
}
