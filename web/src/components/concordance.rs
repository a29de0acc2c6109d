use topicary_session::browser::{Concordance, Line, Lines};
use yew::prelude::*;

use super::concept::nothing;
use super::virtual_list::{VirtualList, Window, row};
use crate::hooks::{App, use_answer, use_app};
use crate::state::Action;

const ROW_HEIGHT: u32 = 30;

/// Keyword in context: every mention on a line of its own, lined up on the keyword.
#[component]
pub fn ConcordanceList() -> Html {
    let app = use_app();
    let window = use_state_eq(Window::default);
    let Window { start, length } = *window;
    let Some(lines) = use_answer(&app, Concordance { selection: app.selection(), start, length })
    else {
        return Html::default();
    };
    if lines.total == 0 {
        return nothing(match app.has_engine() {
            true => "These documents do not name it in so many words.",
            false => "No text that came with this hierarchy names it.",
        });
    }
    mention_list(&app, &lines, (move |wanted| window.set(wanted)).into())
}

/// Lines of the selection's documents, each of which opens the reader at its place.
pub fn mention_list(app: &App, lines: &Lines, on_window: Callback<Window>) -> Html {
    let line = |(position, line): (u32, &Line)| {
        let (id, at) = (line.document.clone(), line.at);
        let content = html! {
            <button type="button" class="context" dir="auto"
                onclick={app.on(move |_| Action::OpenDocument(id.clone(), Some(at)))}>
                <span class="context-before"><span>{ &line.before }</span></span>
                <mark>{ &line.keyword }</mark>
                <span class="context-after">{ &line.after }</span>
            </button>
        };
        row(position, lines.total, content)
    };
    html! {
        <VirtualList label="Mentions" of={app.selection()} total={lines.total} row_height={ROW_HEIGHT}
            start={lines.start} {on_window}>
            { (lines.start..).zip(&lines.lines).map(line).collect::<Html>() }
        </VirtualList>
    }
}
