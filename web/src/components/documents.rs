use yew::prelude::*;

use super::concordance::ConcordanceList;
use super::details::{ConceptDetails, DetailsProps};
use super::document_list::DocumentList;
use super::reader::Reader;
use super::tabs::tabs;
use crate::dom;
use crate::hooks::use_app;
use crate::state::{Action, List};

const LISTS: [&str; 2] = ["Best first", "In context"];

/// The selected concept and its documents, with the reader over them.
#[component]
pub fn Documents(&DetailsProps { passing }: &DetailsProps) -> Html {
    let app = use_app();
    let frame = use_node_ref();
    let is_reading = app.place.document.is_some();

    // The row that opened the reader takes the focus back, unless the user has put it elsewhere.
    let opener = use_mut_ref(|| None);
    let (remembered, closed) = (opener.clone(), frame.clone());
    let remember =
        move |event: FocusEvent| drop(remembered.replace(Some(event.target_unchecked_into())));
    use_effect_with(is_reading, move |&is_reading| {
        if !is_reading && closed.cast().is_some_and(|frame| dom::focused_beside(&frame).is_none()) {
            dom::focus(opener.take());
        }
    });

    let has_terms = !app.place.path.is_empty() || !app.query().is_empty();
    let chosen = usize::from(has_terms && app.place.list == List::Context);
    html! {
        <section ref={frame} class="documents" aria-label="Documents">
            <div class="documents-browse" inert={is_reading} onfocusin={remember}>
                <ConceptDetails {passing} />
                if has_terms {
                    { tabs("List", "list", &LISTS, chosen, app.on(|at: usize| Action::ShowList([List::Best, List::Context][at]))) }
                }
                <div id="list" class="documents-list" role={has_terms.then_some("tabpanel")}
                    aria-label={has_terms.then_some(LISTS[chosen])}>
                    if chosen == 0 { <DocumentList /> } else { <ConcordanceList /> }
                </div>
            </div>
            if let Some(id) = &app.place.document {
                <Reader id={id.clone()} />
            }
        </section>
    }
}
