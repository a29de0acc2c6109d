//! Moving documents in bulk, after a look at what would change.

use std::rc::Rc;

use topicary_core::curation::{Concept, Flow, Preview, Regrouping};
use topicary_session::engine::Regroup;
use topicary_session::wording::{counted, number};
use yew::prelude::*;

use super::ListProps;
use super::task::use_task;
use crate::components::controls::{button, radio};
use crate::dom;
use crate::hooks::use_app;
use crate::state::{Action, Change};

const FLOWS_SHOWN: usize = 40;

#[component]
pub fn RegroupAll(ListProps { list }: &ListProps) -> Html {
    let (keeps_categories, about) = (use_state(|| false), use_state(|| None));
    let choice = |label: &str, keeps: bool| {
        let setter = keeps_categories.setter();
        radio(
            "regrouping",
            label.into(),
            *keeps_categories == keeps,
            (move |_| setter.set(keeps)).into(),
        )
    };
    let asked = match *keeps_categories && list.is_kept {
        true => Regrouping::Sort,
        false => Regrouping::Group { within: None, about: *about },
    };
    html! {
        <div class="sheet-form">
            <p>{ "Nothing changes until you have seen what would, and you can undo it. Documents that you \
                  have placed stay in their categories." }</p>
            <Previewed {asked} label="Show what would change">
                <div class="regroup-choices">
                    <div class="regroup-ask">
                        { choice("Find new groups in everything,", false) }
                        <label class="choice">{ "about" }{ amount(&about) }</label>
                    </div>
                    if list.is_kept {
                        { choice("Keep the categories, and sort again with what my corrections have taught", true) }
                    }
                </div>
            </Previewed>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SplitProps {
    pub within: Concept,
}

#[component]
pub fn Split(SplitProps { within }: &SplitProps) -> Html {
    let about = use_state(|| None);
    html! {
        <Previewed asked={Regrouping::Group { within: Some(within.clone()), about: *about }} label="Preview">
            <label class="choice">{ "Split into about" }{ amount(&about) }</label>
        </Previewed>
    }
}

fn amount(about: &UseStateHandle<Option<u32>>) -> Html {
    let setter = about.setter();
    html! {
        <input class="input regroup-amount" type="number" min="2" max="200" placeholder="any"
            value={about.map(|about| about.to_string()).unwrap_or_default()}
            oninput={move |event: InputEvent| setter.set(dom::value(&event).parse().ok())} />
    }
}

#[derive(PartialEq, Properties)]
struct PreviewedProps {
    asked: Regrouping,
    label: &'static str,
    /// The controls that make up `asked`.
    children: Html,
}

#[component]
fn Previewed(PreviewedProps { asked, label, children }: &PreviewedProps) -> Html {
    let (app, task, frame) = (use_app(), use_task(), use_node_ref());
    // A preview holds only for the question and the work that it was made from.
    let answer = use_state(|| None::<((Regrouping, u32), Rc<Preview>)>);
    let basis = (asked.clone(), app.revision);
    let preview = answer.as_ref().filter(|(known, _)| *known == basis).map(|(_, it)| it.clone());
    let shown = frame.clone();
    use_effect_with(preview.is_some(), move |_| dom::focus(dom::find(&shown, ".preview")));

    let (asking, setter) = (task.clone(), answer.setter());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let (basis, setter) = (basis.clone(), setter.clone());
        asking.ask(Regroup(basis.0.clone()), move |preview| {
            setter.set(Some((basis, Rc::new(preview))))
        });
    };
    let result = preview.map(|preview| {
        let (edit, setter) = (preview.edit.clone(), answer.setter());
        let apply = app.on(move |_| Action::Change(Change::AddEdits(vec![edit.clone()], None)));
        html! {
            <div class="preview" role="group" aria-label="What would change" tabindex="-1">
                { changes(&preview) }
                <div class="actions">
                    { button("is-primary", "Make these changes", apply) }
                    { button("is-quiet", "Leave it as it is", (move |_| setter.set(None)).into()) }
                </div>
            </div>
        }
    });
    html! {
        <div ref={frame} class="regroup">
            <form class="regroup-ask" {onsubmit}>
                { children.clone() }
                <button class="button" disabled={task.is_working()}>{ *label }</button>
            </form>
            { task.progress() }
            { result }
        </div>
    }
}

fn changes(Preview { flows, added, removed, .. }: &Preview) -> Html {
    let total = |flows: &[Flow]| counted(flows.iter().map(|flow| flow.count).sum(), "document");
    let names = |title: &'static str, labels: &[String]| {
        html! { if !labels.is_empty() { <p dir="auto"><strong>{ title }</strong>{ labels.join(", ") }</p> } }
    };
    let name = |label: &String| if label.is_empty() { "No category".into() } else { label.clone() };
    let (shown, rest) = flows.split_at(flows.len().min(FLOWS_SHOWN));
    html! {
        <>
            <p><strong>{ format!("{} would move.", total(flows)) }</strong></p>
            { names("New: ", added) }
            { names("Gone: ", removed) }
            if !shown.is_empty() {
                <div class="preview-flows" role="region" aria-label="Moves" tabindex="0">
                    <table>
                        <thead><tr><th>{ "From" }</th><th>{ "To" }</th><th>{ "Documents" }</th></tr></thead>
                        <tbody>
                            for Flow { from, to, count } in shown {
                                <tr><td dir="auto">{ name(from) }</td><td dir="auto">{ name(to) }</td><td>{ number(*count) }</td></tr>
                            }
                        </tbody>
                    </table>
                </div>
            }
            if !rest.is_empty() {
                <p class="hint">{ format!("And {} in smaller moves.", total(rest)) }</p>
            }
        </>
    }
}
