//! The one screen for the user's own categories.

mod arrange;
mod editor;
mod fields;
mod folding;
mod learn;
mod new_groups;
mod outline;
mod own_list;
mod regroup;
mod review;
mod task;

use std::rc::Rc;

use topicary_core::curation::Edit;
use topicary_session::engine::{CategoryList, ListCategories};
use topicary_session::wording::number;
use yew::prelude::*;

use self::arrange::Arrange;
use self::learn::Learn;
pub use self::new_groups::NewGroups;
use self::own_list::OwnList;
use self::regroup::RegroupAll;
use self::review::Review;
use self::task::use_task;
use super::busy::stage_name;
use super::controls::{button, problem};
use super::icons::{self, tool_button};
use super::keep::undo_and_redo;
use super::modal::{Modal, use_guard};
use super::tabs::tabs;
use crate::hooks::{App, use_answer, use_app};
use crate::state::{Action, Sheet, Status};

const SHEETS: [(Sheet, &str); 5] = [
    (Sheet::Arrange, "Arrange"),
    (Sheet::Review, "Review"),
    (Sheet::OwnList, "Your own list"),
    (Sheet::Learn, "Learn from a column"),
    (Sheet::Regroup, "Regroup"),
];

#[derive(PartialEq, Properties)]
pub struct ListProps {
    list: Rc<CategoryList>,
}

pub fn categories_button(app: &App) -> Html {
    let open = app.on(|_| Action::ShowCategories(Sheet::Arrange));
    html! { if app.can_change() { { tool_button(icons::TAG, "Categories", open) } } }
}

#[derive(PartialEq, Properties)]
pub struct CategoriesProps {
    pub sheet: Sheet,
}

#[component]
pub fn CategoriesDialog(&CategoriesProps { sheet }: &CategoriesProps) -> Html {
    html! { <Modal title="Categories" class="is-wide categories"><Sheets {sheet} /></Modal> }
}

#[component]
fn Sheets(&CategoriesProps { sheet }: &CategoriesProps) -> Html {
    let (app, guard) = (use_app(), use_guard());
    let list = use_answer(&app, ListCategories);
    let chosen = SHEETS.iter().position(|(it, _)| *it == sheet).unwrap_or(0);
    let showing = app.clone();
    let choose =
        guard.reform(move |at: usize| showing.on(move |()| Action::ShowCategories(SHEETS[at].0)));
    let content = list.clone().map(|list| match sheet {
        Sheet::Arrange => html! { <Arrange {list} /> },
        Sheet::Review => html! { <Review {list} /> },
        Sheet::OwnList => html! { <OwnList {list} /> },
        Sheet::Learn => html! { <Learn {list} /> },
        Sheet::Regroup => html! { <RegroupAll {list} /> },
    });
    html! {
        <>
            <div class="categories-bar">
                { tabs("Categories", "sheet", &SHEETS.map(|(_, name)| name), chosen, choose) }
                { undo_and_redo(&app) }
            </div>
            if let Some(list) = list.filter(|_| matches!(sheet, Sheet::Arrange | Sheet::Review)) {
                <Standing {list} />
            }
            <div id="sheet" class="sheet" role="tabpanel" aria-label={SHEETS[chosen].1} inert={app.status != Status::Ready}>
                { content }
            </div>
            { interruption(&app) }
        </>
    }
}

/// Whether the categories are the project's own, and who has placed the documents.
#[component]
fn Standing(ListProps { list }: &ListProps) -> Html {
    let task = use_task();
    if list.is_kept {
        let categories = list.rows.iter().filter(|row| !row.is_subtheme && !row.is_offered).count();
        let kept = match categories {
            1 => "1 category is".into(),
            _ => format!("{} categories are", number(categories as u32)),
        };
        let tally = [
            ("Placed by you", list.given),
            ("By Topicary", list.guessed),
            ("In no category", list.unsorted),
        ];
        return html! {
            <div class="categories-standing hint">
                <p>{ format!("{kept} kept. Nothing moves unless you move it.") }</p>
                <dl>
                    for (name, documents) in tally {
                        <div><dt>{ name }</dt><dd>{ number(documents) }</dd></div>
                    }
                </dl>
            </div>
        };
    }
    let keep = task.on(|_| Some(Edit::Keep));
    html! {
        <div class="categories-standing is-offer">
            <div>
                <p>{ "These themes are found afresh whenever the documents change. Keep them, and added \
                      documents are sorted into them while the old ones stay where they are." }</p>
                { task.progress() }
            </div>
            { button("is-primary", "Keep these categories", keep) }
        </div>
    }
}

/// The dialog covers the page's own account of a build.
fn interruption(app: &App) -> Html {
    let undo = || button("", "Undo the change", app.undo());
    let again = || button("is-primary", "Build again", app.on(|_| Action::Retry));
    let content = match &app.status {
        Status::Ready | Status::Empty => return Html::default(),
        Status::Busy(stage, percent) => html! {
            <>
                <p role="status">{ stage_name(*stage) }</p>
                <progress max="100" value={percent.to_string()} aria-label="Progress" />
                { button("", "Cancel", app.on(|_| Action::Cancel)) }
            </>
        },
        Status::Cancelled => {
            html! { <><p role="status">{ "Cancelled" }</p>{ again() }{ undo() }</> }
        }
        Status::Failed(why) => html! { <>{ problem(Some(why)) }{ again() }{ undo() }</> },
    };
    html! { <div class="categories-interruption"><div class="card">{ content }</div></div> }
}
