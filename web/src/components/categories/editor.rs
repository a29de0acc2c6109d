//! All that can be done to one category.

use std::rc::Rc;

use topicary_core::curation::{Concept, Edit, OFFERED};
use topicary_session::browser::Selection;
use topicary_session::engine::{CategoryList, Coding, Similar, Which};
use topicary_session::wording::counted;
use yew::prelude::*;

use super::fields::{Definition, Name, Rule};
use super::outline::{branch, is_new_group, keyed};
use super::regroup::Split;
use super::task::use_task;
use crate::components::controls::button;
use crate::components::correcting::{Offer, Picker, caption};
use crate::hooks::{use_answer, use_app};
use crate::state::Action;

const EXAMPLES: u32 = 5;

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub list: Rc<CategoryList>,
    /// The category's position in the list.
    pub at: usize,
    /// Hears the key of another category to show.
    pub choose: Callback<String>,
}

#[component]
pub fn Editor(EditorProps { list, at, choose }: &EditorProps) -> Html {
    let (app, task) = (use_app(), use_task());
    let (row, is_seeking) = (&list.rows[*at], use_state(|| false));
    if row.key == OFFERED {
        return html! {
            <section class="category-editor" aria-label={row.label.clone()}>
                <p>{ "These groups of documents fit none of your categories. Choose one to accept it, \
                      merge it into a category or dismiss it." }</p>
            </section>
        };
    }
    let edit = |make: fn(Concept) -> Edit| {
        let concept = keyed(row);
        task.on(move |_| Some(make(concept.clone())))
    };
    let concept = keyed(row);
    let onmove = task.on(move |parent| Some(Edit::Move { concept: concept.clone(), parent }));
    let (merging, concept, choose) = (task.clone(), keyed(row), choose.clone());
    let onmerge = Callback::from(move |into: Option<Concept>| {
        let Some(into) = into else { return };
        let (key, choose) = (into.key.clone(), choose.clone());
        merging.edit(Edit::Merge { concept: concept.clone(), into }, move |_| choose.emit(key));
    });
    let (showing, key) = (app.clone(), row.key.clone());
    let show = move |_| {
        showing.dispatch(Action::CloseDialog);
        showing.dispatch(Action::Follow(vec![key.clone()]));
    };
    let seek = |wanted: bool| {
        let setter = is_seeking.setter();
        Callback::from(move |()| setter.set(wanted))
    };
    html! {
        <section class="category-editor" aria-label={row.label.clone()}>
            if is_new_group(row) {
                <div class="categories-standing is-offer">
                    <p>{ "This group is only an offer. It is no document's main concept until you accept it." }</p>
                    { button("is-primary", "Accept", edit(|concept| Edit::Move { concept, parent: None })) }
                </div>
            }
            <Name list={list.clone()} at={*at} task={task.clone()} onmerge={&onmerge} />
            <Definition row={row.clone()} task={task.clone()} />
            <Rule row={row.clone()} task={task.clone()} />
            <div class="category-places">
                <Picker id="under" label="Move under…" list={list.clone()} none={(row.depth > 0).then_some("The top level")}
                    except={branch(&list.rows, *at)} onchoose={onmove} />
                <Picker id="into" label="Merge into…" list={list.clone()} except={*at..*at + 1} onchoose={onmerge} />
            </div>
            { task.progress() }
            <Split within={keyed(row)} />
            <div class="actions">
                <button type="button" class="button is-small" onclick={show}>
                    { format!("Show its {}", counted(row.count, "document")) }
                </button>
                if list.is_kept {
                    { button("is-small", "Find more for it", seek(true).reform(|_| ())) }
                }
                { button("is-small", if row.is_offered { "Dismiss" } else { "Hide" }, edit(|concept| Edit::Hide { concept, branch: false })) }
            </div>
            if *is_seeking {
                <Offer question={Similar { documents: Vec::new(), category: row.key.clone() }}
                    label={row.label.clone()} onclose={seek(false)} />
            } else {
                <Examples category={row.key.clone()} />
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct ExamplesProps {
    category: String,
}

#[component]
fn Examples(ExamplesProps { category }: &ExamplesProps) -> Html {
    let app = use_app();
    let which =
        Which::Typical(Selection { concept: Some(category.clone()), ..Selection::default() });
    let page = use_answer(&app, Coding { which, start: 0, length: EXAMPLES, alternatives: 0 })
        .unwrap_or_default();
    html! {
        if !page.documents.is_empty() {
            <div class="category-examples">
                <h3>{ "For example" }</h3>
                <ul>{ for page.documents.iter().map(|coded| html! { <li dir="auto" title={coded.text.clone()}>{ caption(coded) }</li> }) }</ul>
            </div>
        }
    }
}
