use std::collections::HashMap;
use std::rc::Rc;

use topicary_core::curation::{Category, Edit};
use topicary_session::engine::{CategoryList, ReadCategories};
use topicary_session::wording::{counted, number};
use web_sys::{Blob, File};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::ListProps;
use crate::client::Unanswered;
use crate::components::controls::{button, problem};
use crate::components::select::bare_select;
use crate::dom;
use crate::hooks::{App, use_app, use_presence};
use crate::keep::stored_without_sources;
use crate::state::{Action, Change, Listed};

const LISTED: usize = 200;
const EXAMPLE: &str = "Payments\n    Refunds\n    Failed payments\nCards\n    Lost or stolen";

/// What the list was taken from, and what is in it.
type Taken = Option<(String, Result<Rc<Vec<Category>>, String>)>;

/// Takes a list of categories that is typed, in a file or in another project.
#[component]
pub fn OwnList(ListProps { list }: &ListProps) -> Html {
    let (app, picker) = (use_app(), use_node_ref());
    let (text, taken) = (use_state(String::new), use_state(Taken::default));
    let (latest, is_present) = (use_mut_ref(|| None), use_presence());

    let take = {
        let (app, taken, latest) = (app.clone(), taken.setter(), latest.clone());
        Callback::from(move |(origin, blob): (String, Blob)| {
            latest.replace(Some(blob.clone()));
            let (read, taken) = (read(&app, &blob), taken.clone());
            spawn_local(async move {
                let categories = read.await.map(Rc::new).map_err(Unanswered::reason);
                taken
                    .set((blob.size() > 0.0 || !origin.is_empty()).then_some((origin, categories)));
            });
        })
    };
    let setter = text.setter();
    let oninput = take.reform(move |event: InputEvent| {
        setter.set(dom::value(&event));
        (String::new(), dom::blob_of(&dom::value(&event)))
    });
    let take_file =
        take.filter_reform(|file: Option<File>| file.map(|file| (file.name(), file.into())));
    let take_file = Callback::from(move |file| _ = take_file.emit(file));
    let onchange = take_file.reform(|event: Event| dom::picked_files(&event).pop());
    // A file that is dropped here is a list, and must not join the documents.
    let ondrag = take_file.reform(|event: DragEvent| {
        let transfer = dom::dragged(&event, "Files")?;
        event.prevent_default();
        event.stop_propagation();
        transfer.files()?.get(0).filter(|_| event.type_() == "drop")
    });

    // Read afresh, because the click can come before the preview has caught up with the typing.
    let sort = matches!(*taken, Some((_, Ok(_)))).then(|| {
        let app = app.clone();
        Callback::from(move |event| {
            let Some(read) = latest.borrow().as_ref().map(|blob| read(&app, blob)) else { return };
            let (app, is_present) = (app.clone(), is_present.clone());
            spawn_local(async move {
                if let Ok(categories) = read.await
                    && is_present.get()
                {
                    replace_categories(&app, Edit::SortInto { categories }).emit(event);
                }
            });
        })
    });
    html! {
        <div class="own-list" ondragenter={&ondrag} ondragover={&ondrag} ondrop={&ondrag}>
            <div class="own-list-input">
                <label class="field-name" for="names">{ "One name on each line, indented to nest" }</label>
                <textarea id="names" class="input" dir="auto" spellcheck="false" wrap="off" placeholder={EXAMPLE}
                    data-unapplied={(!text.trim().is_empty()).then_some("")} {oninput} />
                <div class="actions">
                    { button("", "Choose a file", dom::open_picker(&picker)) }
                    { other_projects(&app, &take) }
                    <input ref={picker} type="file" hidden=true {onchange} />
                </div>
                <p class="hint">{ "Or drop one here: a list, a table with definitions or examples, a SKOS \
                                   vocabulary, or a project, of which only the categories are taken." }</p>
            </div>
            <div class="own-list-result">
                <div class="own-list-preview" role="region" aria-label="Your list" tabindex="0">
                    { preview(&taken) }
                </div>
                <div class="actions">
                    <button type="button" class="button is-primary" disabled={sort.is_none()} onclick={sort}>
                        { "Sort the documents into these" }
                    </button>
                    { replacing_hint(list, "") }
                </div>
            </div>
        </div>
    }
}

fn read(app: &App, list: &Blob) -> impl Future<Output = Result<Vec<Category>, Unanswered>> + use<> {
    app.client.ask_with(ReadCategories {}, Some(list), Callback::noop())
}

pub(super) fn replace_categories(app: &App, edit: Edit) -> Callback<MouseEvent> {
    app.on(move |_| Action::Change(Change::ReplaceCategories(Box::new(edit.clone()))))
}

/// `but` says what stays.
pub(super) fn replacing_hint(list: &CategoryList, but: &str) -> Html {
    let hint = format!("They take the place of your present categories{but}. You can undo that.");
    html! { if list.is_kept { <p class="hint">{ hint }</p> } }
}

fn other_projects(app: &App, take: &Callback<(String, Blob)>) -> Html {
    let others =
        app.storage.listed.iter().filter(|listed| Some(&listed.id) != app.record.id.as_ref());
    let mut choices: Vec<_> =
        others.map(|listed| (Some(listed.clone()), listed.name.clone())).collect();
    if choices.is_empty() {
        return Html::default();
    }
    choices.insert(0, (None, "From another project…".into()));
    let (app, take) = (app.clone(), take.clone());
    let choose = move |listed: Option<Listed>| {
        let (Some(listed), app, take) = (listed, app.clone(), take.clone()) else { return };
        spawn_local(async move {
            match stored_without_sources(&app.host, &listed.id).await {
                Ok(file) => take.emit((listed.name, file)),
                Err(reason) => app.dispatch(Action::Toast(Some(reason))),
            }
        });
    };
    bare_select("Categories of another project".into(), choices, &None, choose.into())
}

fn preview(taken: &Taken) -> Html {
    let (origin, categories) = match taken {
        None => {
            return html! { <p class="nothing">{ "Each document will get its one best category, or none." }</p> };
        }
        Some((_, Err(reason))) => return problem(Some(reason)),
        Some((origin, Ok(categories))) => (origin, categories),
    };
    // A list names a parent by its id or by its label.
    let mut depths = HashMap::<&str, usize>::new();
    let mut lines = Vec::new();
    for Category { id, label, parents, definition, examples, .. } in categories.iter().take(LISTED)
    {
        let depth =
            parents.first().and_then(|parent| depths.get(&**parent)).map_or(0, |depth| depth + 1);
        depths.extend([(&**id, depth), (&**label, depth)]);
        let examples = (!examples.is_empty()).then(|| counted(examples.len() as u32, "example"));
        lines.push(html! {
            <li dir="auto" ~style={format!("--depth:{depth}")}>
                { label }{ " " }<span class="hint">{ definition }{ " " }{ examples }</span>
            </li>
        });
    }
    let noun = if categories.len() == 1 { "category" } else { "categories" };
    let origin = if origin.is_empty() { String::new() } else { format!(" in {origin}") };
    html! {
        <>
            <p role="status" dir="auto"><strong>{ format!("{} {noun}{origin}", number(categories.len() as u32)) }</strong></p>
            <ul>{ for lines }</ul>
            if categories.len() > LISTED {
                <p class="hint">{ format!("And {} more.", number((categories.len() - LISTED) as u32)) }</p>
            }
        </>
    }
}
