use yew::prelude::*;

use super::concordance::ConcordanceList;
use super::correcting::{CodingList, FollowUp};
use super::details::{ConceptDetails, DetailsProps};
use super::document_list::DocumentList;
use super::reader::Reader;
use super::summary::SummaryView;
use super::tabs::tabs;
use crate::hooks::use_app;
use crate::state::{Action, List};

/// The selected concept and its documents, with the reader over them.
#[component]
pub fn Documents(&DetailsProps { passing }: &DetailsProps) -> Html {
    let app = use_app();
    let is_reading = app.place.document.is_some();

    let has_terms = !app.place.path.is_empty() || !app.query().is_empty();
    let all = [
        (List::Summary, "Summary", true),
        (List::Best, if has_terms { "Best first" } else { "Documents" }, true),
        (List::Context, "In context", has_terms),
        (List::Correct, "Correct", app.can_correct()),
    ];
    let offered = all.into_iter().filter(|&(.., is_offered)| is_offered);
    let (lists, names): (Vec<_>, Vec<_>) = offered.map(|(list, name, _)| (list, name)).unzip();
    let has_quotes = app.has_engine() && app.summary().is_some_and(|summary| summary.concepts > 0);
    let usual = usize::from(has_terms || !has_quotes);
    let chosen = lists.iter().position(|&list| list == app.place.list).unwrap_or(usual);
    let list = match lists[chosen] {
        List::Summary => html! { <SummaryView /> },
        List::Context => html! { <ConcordanceList /> },
        List::Correct => html! { <CodingList /> },
        List::Best | List::Usual => html! { <DocumentList /> },
    };
    html! {
        <section class="documents" aria-label="Documents">
            <div class="documents-main">
                <div class="documents-browse" inert={is_reading}>
                    <ConceptDetails {passing} />
                    { tabs("List", "list", &names, chosen, app.on(move |at: usize| Action::ShowList(lists[at]))) }
                    <div id="list" class="documents-list" role="tabpanel" aria-label={names[chosen]}>{ list }</div>
                </div>
                if let Some(id) = &app.place.document {
                    <Reader id={id.clone()} />
                }
            </div>
            if app.dialog.is_none() {
                <FollowUp />
            }
        </section>
    }
}
