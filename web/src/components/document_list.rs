use topicary_session::browser::{DocumentPage, Listed};
use yew::prelude::*;

use super::concept::{highlighted, nothing};
use super::dragging::{DOCUMENTS, drag_start};
use super::virtual_list::{VirtualList, Window, row};
use crate::hooks::{use_answer, use_app};
use crate::state::Action;

const ROW_HEIGHT: u32 = 96;
/// For short answers: one line, with room for the odd one of two.
const SHORT_ROW_HEIGHT: u32 = 38;
const SHORT_BYTES: usize = 110;

/// The selection's documents, best first, each with its best passage.
#[component]
pub fn DocumentList() -> Html {
    let app = use_app();
    let window = use_state_eq(Window::default);
    let Window { start, length } = *window;
    let page = use_answer(&app, DocumentPage { selection: app.selection(), start, length });
    let is_short = use_mut_ref(|| false);
    let Some(page) = page else { return Html::default() };
    if page.total == 0 {
        return nothing("No document here passes the filters.");
    }
    if page.start == 0 {
        is_short.replace(are_short(&page.documents));
    }
    let is_short = *is_short.borrow();
    let row_height = if is_short { SHORT_ROW_HEIGHT } else { ROW_HEIGHT };
    let listed = |(position, document): (u32, &Listed)| {
        let id = document.id.clone();
        let content = html! {
            <button type="button" class={classes!("listed", is_short.then_some("is-short"))}
                draggable={app.can_correct().then_some("true")} ondragstart={drag_start(DOCUMENTS, &vec![id.clone()])}
                onclick={app.on(move |_| Action::OpenDocument(id.clone(), None))}>
                <span class="listed-title" dir="auto">{ highlighted(&document.title) }</span>
                { " " }<span class="count">
                    if document.is_by_meaning {
                        <span class="listed-by-meaning" title="It has none of the words that you typed">{ "by meaning" }</span>{ " " }
                    }
                    { document.date.as_deref() }
                </span>{ " " }
                <span class="listed-excerpt" dir="auto">{ highlighted(&document.excerpt) }</span>
            </button>
        };
        row(position, page.total, content)
    };
    html! {
        <VirtualList label="Documents" of={app.selection()} total={page.total} {row_height}
            start={page.start} on_window={move |wanted| window.set(wanted)}>
            { (page.start..).zip(&page.documents).map(listed).collect::<Html>() }
        </VirtualList>
    }
}

/// Whether most have no title and little text.
fn are_short(documents: &[Listed]) -> bool {
    let length =
        |document: &Listed| document.excerpt.iter().map(|span| span.text.len()).sum::<usize>();
    let short = documents.iter().filter(|it| it.title.is_empty() && length(it) <= SHORT_BYTES);
    short.count() * 3 >= documents.len() * 2
}
