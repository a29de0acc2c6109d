use std::cell::Cell;

use topicary_core::NodeKind;
use topicary_core::curation::Edit;
use topicary_session::browser::{About, Concept, Details};
use yew::prelude::*;

use super::edit_form::{Form, keyed};
use crate::client::Unanswered;
use crate::components::controls::{amend, button, checkbox, field, problem, radio};
use crate::components::finder::Finder;
use crate::components::modal::Modal;
use crate::dom;
use crate::hooks::{App, use_answer, use_app, use_presence};
use crate::state::{Action, Change, Operation};

type Draft = UseStateHandle<Form>;

#[derive(PartialEq, Properties)]
pub struct EditProps {
    pub operation: Operation,
}

/// Makes one edit to the selected concept, or with none adds a concept at the top level.
#[component]
pub fn EditDialog(props: &EditProps) -> Html {
    let app = use_app();
    let draft: Draft = use_state(|| Form::new(props.operation));
    let (frame, is_sent, is_open) = (use_node_ref(), use_mut_ref(|| false), use_presence());
    let answer = use_answer(&app, About(app.selection()));

    // The dialog's first control has the focus otherwise. Once a concept is chosen, Enter applies.
    let opened = frame.clone();
    use_effect_with((answer.is_some(), draft.other.is_some()), move |&(_, has_other)| {
        let is_switching = dom::find(&opened, "[name=operation]:focus").is_some();
        let first = dom::find(&opened, ".input, .edit-fields :checked").filter(|_| !has_other);
        if !is_switching && dom::find(&opened, "[name=parent]:focus").is_none() {
            let target = first.or_else(|| dom::find(&opened, ".is-primary"));
            yew::platform::spawn_local(async { dom::focus(target) });
        }
    });
    let Some(answer) = answer else { return Html::default() };
    let details = (*answer).as_ref().filter(|details| details.concept.kind != NodeKind::Remainder);
    let operation = if details.is_some() { draft.operation } else { Operation::Add };

    let selected = details.map(|details| details.concept.clone());
    let onsubmit = {
        let (app, draft) = (app.clone(), draft.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            if !is_sent.replace(true) {
                // Not as it was last drawn: Enter can come before the typing has been.
                let edit = draft.edit(selected.as_ref());
                let (app, draft, is_sent, is_open) =
                    (app.clone(), draft.clone(), is_sent.clone(), is_open.clone());
                yew::platform::spawn_local(async move {
                    let problem = submit(&app, edit, &draft, &is_open).await.err();
                    is_sent.replace(problem.is_none());
                    draft.set(Form { problem, ..(*draft).clone() });
                });
            }
        }
    };
    let has_parents = details.is_some_and(|details| !details.parents.is_empty());
    let choices =
        Operation::ALL.into_iter().filter(|&it| has_parents || it != Operation::RemoveParent);
    let choice = |it: Operation| {
        radio(
            "operation",
            it.words().0.into(),
            it == operation,
            amend(&draft, move |form, _| *form = Form::new(it)),
        )
    };
    let (name, hint) = operation.words();
    let title = details.map_or(name.into(), |details| format!("Edit “{}”", details.concept.label));
    html! {
        <Modal {title} class="edit-dialog">
            <form ref={frame} class="form" {onsubmit}>
                if details.is_some() {
                    <div class="operations" role="radiogroup" aria-label="Edit">{ for choices.map(choice) }</div>
                }
                <div class="edit-fields" key={name}>{ for fields(operation, &draft, details) }</div>
                <p class="hint">{ hint }</p>
                { problem(draft.problem.as_ref()) }
                <div class="actions">
                    { button("is-quiet", "Cancel", app.on(|_| Action::CloseDialog)) }
                    <button class="button is-primary">{ name }</button>
                </div>
            </form>
        </Modal>
    }
}

/// Closing the dialog before the engine has answered cancels the edit.
async fn submit(
    app: &App,
    edit: Option<Edit>,
    form: &Form,
    is_open: &Cell<bool>,
) -> Result<(), String> {
    let edit = edit.ok_or("Choose the other concept first.")?;
    if matches!(&edit, Edit::Rename { concept, to } if concept.label == *to) {
        app.dispatch(Action::CloseDialog);
        return Ok(());
    }
    let asked = app.client.ask(app.proposal(edit));
    let edit = asked.await.map_err(Unanswered::reason)?;
    if !is_open.get() {
        return Ok(());
    }
    let edited = match &edit {
        Edit::Add { concept, .. } => Some(concept.key.clone()),
        Edit::Merge { .. } => form.other.as_ref().map(|other| other.key.clone()),
        _ => None,
    };
    app.dispatch(Action::CloseDialog);
    app.dispatch(Action::Change(Change::AddEdits(vec![edit], edited)));
    Ok(())
}

fn fields(operation: Operation, draft: &Draft, details: Option<&Details>) -> Vec<Html> {
    let label = details.map_or("", |details| &details.concept.label);
    let name = |title, initial: &str| {
        let value = draft.name.clone().unwrap_or_else(|| initial.into());
        let oninput = amend(draft, |form, event: InputEvent| form.name = Some(dom::value(&event)));
        field(title, "", "", text_input(value, oninput))
    };
    let to_top =
        |words: String| checkbox(words, draft.to_top, amend(draft, |form, _| form.to_top ^= true));
    let mut fields = match operation {
        Operation::Rename => vec![name("New name", label)],
        Operation::Merge => vec![other("Merge into", draft)],
        Operation::Hide => {
            let toggle = amend(draft, |form, _| form.branch ^= true);
            vec![checkbox("Hide everything under it too".into(), draft.branch, toggle)]
        }
        Operation::Move => {
            let parent = if draft.to_top { Html::default() } else { other("New parent", draft) };
            vec![parent, to_top("To the top level".into())]
        }
        Operation::AddParent => vec![other("Further parent", draft)],
        Operation::RemoveParent => {
            let parents = details.iter().flat_map(|details| &details.parents);
            parents.map(|parent| parent_choice(&parent.concept, draft)).collect()
        }
        Operation::Add => {
            let oninput = amend(draft, |form, event: InputEvent| form.query = dom::value(&event));
            let hint =
                "Optional. It then also holds the documents that match: words, or \"a phrase\".";
            let query = field("Search", "", hint, text_input(draft.query.clone(), oninput));
            let level = details.map(|_| to_top(format!("At the top level, not under “{label}”")));
            vec![name("Name", ""), query, level.unwrap_or_default()]
        }
    };
    let entries = details.map_or(0, |details| details.other_entries.len()) + 1;
    if entries > 1 && matches!(operation, Operation::Rename | Operation::Merge | Operation::Hide) {
        let words = format!("In all {entries} themes that have “{label}”");
        fields.push(checkbox(
            words,
            draft.everywhere,
            amend(draft, |form, _| form.everywhere ^= true),
        ));
    }
    fields
}

fn text_input(value: String, oninput: Callback<InputEvent>) -> Html {
    let select_all =
        |event: FocusEvent| event.target_unchecked_into::<web_sys::HtmlInputElement>().select();
    html! { <input class="input" dir="auto" autocomplete="off" {value} {oninput} onfocus={select_all} /> }
}

fn parent_choice(parent: &Concept, draft: &Draft) -> Html {
    let parent = keyed(parent);
    let (label, is_chosen) = (parent.label.clone(), draft.other.as_ref() == Some(&parent));
    radio(
        "parent",
        label,
        is_chosen,
        amend(draft, move |form, _| form.other = Some(parent.clone())),
    )
}

/// Chooses the edit's other concept.
fn other(name: &'static str, draft: &Draft) -> Html {
    let onchoose = amend(draft, |form, concept: Concept| {
        (form.other, form.problem) = (Some(keyed(&concept)), None)
    });
    html! {
        <div class="field">
            <span class="field-name">{ name }</span>
            if let Some(other) = &draft.other {
                <p class="edit-other">
                    <bdi>{ &other.label }</bdi>
                    { button("is-small", "Choose another", amend(draft, |form, _| (form.other, form.problem) = (None, None))) }
                </p>
            } else {
                <Finder id="other" label={name} {onchoose} />
            }
        </div>
    }
}
