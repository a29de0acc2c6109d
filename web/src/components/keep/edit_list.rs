use topicary_formats::write::Format;
use topicary_session::engine::{Export, ReadEdits};
use topicary_session::wording::counted;
use web_sys::File;
use yew::prelude::*;

use super::export::{File as Output, download};
use super::tools::undo_and_redo;
use crate::client::Unanswered;
use crate::components::controls::{button, problem};
use crate::components::icons::{self, icon_button};
use crate::components::modal::Modal;
use crate::dom;
use crate::hooks::{App, use_app};
use crate::state::{Action, Change, Dialog, Operation};

/// How many edits are listed at first, and how many more on request. A thesaurus has thousands.
const PAGE: usize = 100;

/// Every edit in order, with the reason beside each that does not apply.
#[component]
pub fn EditList() -> Html {
    let app = use_app();
    let (length, trouble) = (use_state(|| PAGE), use_state(|| None));
    let picker = use_node_ref();
    let edits: Vec<_> = app.work.own_edits().collect();
    let skipped =
        app.summary().filter(|_| app.is_current()).map_or(&[][..], |summary| &summary.skipped);

    let row = |number: usize| {
        let (at, edit) = edits[number];
        let reason = skipped
            .binary_search_by_key(&at, |skipped| skipped.edit)
            .ok()
            .map(|at| &skipped[at].reason);
        let remove = app.remove(move || Change::RemoveEdit(at));
        html! {
            <li class={classes!(reason.map(|_| "is-skipped"))}>
                <div dir="auto">
                    { edit.to_string() }
                    { reason.map(|reason| html! { <p>{ format!("Does not apply. {reason}") }</p> }) }
                </div>
                { icon_button(icons::CLOSE, &format!("Remove edit {}", number + 1), Some(remove)) }
            </li>
        }
    };
    let onchange = {
        let (app, trouble) = (app.clone(), trouble.setter());
        move |event: Event| {
            let file = dom::picked_files(&event).pop();
            let (app, trouble) = (app.clone(), trouble.clone());
            yew::platform::spawn_local(async move { trouble.set(import(&app, file).await.err()) });
        }
    };
    let export = |format, suffix| {
        let (app, trouble) = (app.clone(), trouble.setter());
        Callback::from(move |_| {
            let request = Export { format, edits: app.work.edit_list(), ..Export::default() };
            let (app, trouble) = (app.clone(), trouble.clone());
            let file = Output { request, suffix, as_png: false };
            yew::platform::spawn_local(
                async move { trouble.set(download(&app, file).await.err()) },
            );
        })
    };
    let summary = match (edits.len() as u32, skipped.len()) {
        (0, _) => "No edits yet. Select a concept and choose Edit, or press F2.".into(),
        (count, 0) => format!("{}, applied again after every rebuild.", counted(count, "edit")),
        (count, idle) => {
            format!("{}, of which {idle} cannot apply to this hierarchy.", counted(count, "edit"))
        }
    };
    let more = *length + PAGE;
    html! {
        <Modal title="Edits">
            <div class="form">
                <div class="edits-head"><p role="status">{ summary }</p>{ undo_and_redo(&app) }</div>
                if !edits.is_empty() {
                    <ol class="edits" aria-label="Edits">{ for (0..edits.len().min(*length)).map(row) }</ol>
                }
                if edits.len() > *length {
                    { button("is-small", "Show more", (move |_| length.set(more)).into()) }
                }
                { problem(trouble.as_ref()) }
                <div class="edits-tools">
                    { button("is-small", "Add a concept", app.open(Dialog::Edit(Operation::Add))) }
                    { button("is-small", "Import a thesaurus or edits", dom::open_picker(&picker)) }
                    if !edits.is_empty() {
                        { button("is-small", "Export as a thesaurus", export(Format::Thesaurus, "thesaurus")) }
                        { button("is-small", "Export edits", export(Format::Edits, "edits")) }
                    }
                    <input ref={picker} type="file" hidden=true {onchange} />
                </div>
                <p class="hint">{ "A thesaurus is VOSviewer's table of “label” and “replace by”." }</p>
            </div>
        </Modal>
    }
}

async fn import(app: &App, file: Option<File>) -> Result<(), String> {
    let Some(file) = file else { return Ok(()) };
    let read = app.client.ask_with(ReadEdits {}, Some(&file), Callback::noop()).await;
    let edits = read.map_err(Unanswered::reason)?;
    if edits.is_empty() {
        return Err("There are no edits in that file.".into());
    }
    app.dispatch(Action::Change(Change::AddEdits(edits, None)));
    Ok(())
}
