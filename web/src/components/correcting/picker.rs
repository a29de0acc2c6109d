use std::ops::Range;
use std::rc::Rc;

use topicary_core::curation::{Concept, OFFERED};
use topicary_session::engine::CategoryList;
use yew::prelude::*;

use crate::dom;

const MOST_LISTED: usize = 200;

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    /// Tells its list from another picker's.
    pub id: &'static str,
    pub label: &'static str,
    pub list: Rc<CategoryList>,
    /// The name of a last choice, which is no category.
    #[prop_or_default]
    pub none: Option<&'static str>,
    /// The positions of rows that are left out.
    #[prop_or_default]
    pub except: Range<usize>,
    pub onchoose: Callback<Option<Concept>>,
}

/// Gives the focus to the first picker in `frame`, in place of what the key would do.
pub fn focus_picker(frame: &NodeRef, event: &KeyboardEvent) {
    event.prevent_default();
    dom::focus(dom::find(frame, ".picker input"));
}

/// A choice: the category, its name and those of the categories above it.
type Choice = (Option<Concept>, String, String);

/// Chooses a category from the list, by typing or pointing.
#[component]
pub fn Picker(props: &PickerProps) -> Html {
    let &PickerProps { id, label, .. } = props;
    let (typed, active) = (use_state_eq(String::new), use_state_eq(|| 0_usize));
    let (is_open, panel) = (use_state_eq(|| false), use_node_ref());
    let choices = Rc::new(choices(props));
    let found = if *is_open { matching(&choices, &typed) } else { Vec::new() };

    let scrolled = panel.clone();
    use_effect_with((*active, *is_open), move |_| {
        let option = dom::find(&scrolled, "[aria-selected=true]");
        scrolled.cast().zip(option).inspect(|(list, option)| dom::reveal(list, option));
    });
    let open = {
        let (typed, active, is_open) = (typed.setter(), active.setter(), is_open.setter());
        Callback::from(move |text: Option<String>| {
            is_open.set(text.is_some());
            typed.set(text.unwrap_or_default());
            active.set(0);
        })
    };
    // Matched afresh, because Enter can come before the list has caught up with the typing.
    let choose = {
        let (choices, typed, open, onchoose) =
            (choices.clone(), typed.clone(), open.clone(), props.onchoose.clone());
        Callback::from(move |at: usize| {
            if let Some((concept, ..)) = matching(&choices, &typed).get(at) {
                open.emit(None);
                onchoose.emit(concept.clone());
            }
        })
    };
    let onkeydown = {
        let (active, is_open, open, choose) =
            (active.clone(), is_open.clone(), open.clone(), choose.clone());
        let total = found.len().max(1);
        move |event: KeyboardEvent| {
            match event.key().as_str() {
                _ if dom::is_composing(&event) => return,
                "ArrowDown" if !*is_open => open.emit(Some(String::new())),
                "ArrowDown" => active.set((*active + 1) % total),
                "ArrowUp" => active.set((*active + total - 1) % total),
                "Enter" if *is_open => choose.emit(*active),
                "Escape" if *is_open => open.emit(None),
                _ => return,
            }
            event.prevent_default();
            event.stop_propagation();
        }
    };
    let option = |(at, (_, name, above)): (usize, &&Choice)| {
        html! {
            <li id={format!("{id}-{at}")} role="option" aria-selected={dom::flag(at == *active)} onclick={choose.reform(move |_| at)}>
                <bdi>{ name }</bdi>{ " " }<bdi class="hint">{ above }</bdi>
            </li>
        }
    };
    let kept = typed.clone();
    html! {
        <div class="picker">
            <input class="input" role="combobox" aria-label={label} placeholder={label} autocomplete="off" spellcheck="false"
                dir="auto" value={(*typed).clone()} aria-autocomplete="list" aria-controls={id}
                aria-expanded={dom::flag(!found.is_empty())}
                aria-activedescendant={(*active < found.len()).then(|| format!("{id}-{}", *active))}
                oninput={open.reform(|event: InputEvent| Some(dom::value(&event)))} {onkeydown}
                onclick={open.reform(move |_| Some((*kept).clone()))}
                onfocus={open.reform(|_| Some(String::new()))} onblur={open.reform(|_| None)} />
            <div class="picker-panel" hidden={!*is_open} onmousedown={|event: MouseEvent| event.prevent_default()}>
                <ul ref={panel} {id} role="listbox" aria-label="Categories" tabindex="-1" hidden={found.is_empty()}>
                    { for found.iter().enumerate().map(option) }
                </ul>
                if found.is_empty() {
                    <p class="hint" role="alert">{ "No category has that name." }</p>
                }
            </div>
        </div>
    }
}

fn choices(PickerProps { list, none, except, .. }: &PickerProps) -> Vec<Choice> {
    let (mut above, mut choices) = (Vec::new(), Vec::new());
    for (at, row) in list.rows.iter().enumerate() {
        above.truncate(row.depth as usize);
        if !except.contains(&at) && row.key != OFFERED {
            choices.push((
                Some(Concept::keyed(&row.key, &row.label)),
                row.label.clone(),
                above.join(" › "),
            ));
        }
        above.push(&*row.label);
    }
    choices.extend(none.map(|name| (None, name.into(), String::new())));
    choices
}

/// Whole names first, then those that start with what is typed.
fn matching<'a>(choices: &'a [Choice], typed: &str) -> Vec<&'a Choice> {
    let typed = typed.trim().to_lowercase();
    let rank = |choice: &'a Choice| {
        let name = choice.1.to_lowercase();
        name.find(&typed).map(|at| ((name != typed, at > 0), choice))
    };
    let mut found: Vec<_> = choices.iter().filter_map(rank).collect();
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().map(|(_, choice)| choice).take(MOST_LISTED).collect()
}
