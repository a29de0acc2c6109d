use topicary_session::browser::{Concept, MenuColumns};
use yew::prelude::*;

use super::breadcrumbs::Breadcrumbs;
use super::categories::{NewGroups, categories_button};
use super::documents::Documents;
use super::filter_chips::FilterChips;
use super::filter_panel::FilterPanel;
use super::finder::Finder;
use super::further_parents::FurtherParents;
use super::icons;
use super::keep::SkippedEdits;
use super::menus::Menus;
use super::notices::Notices;
use super::pictures::Pictures;
use super::popover::Popover;
use super::query::scope_bar;
use crate::dom;
use crate::hooks::{use_answer, use_app};
use crate::state::{Action, Pane};

const PANES: [(Pane, &str, &str); 3] = [
    (Pane::Menus, "Concepts", "menus"),
    (Pane::Picture, "Graph", "graph"),
    (Pane::Documents, "Documents", "documents"),
];

/// Menus, picture and documents, over one selection.
#[component]
pub fn Workspace() -> Html {
    let app = use_app();
    let lengthened = use_state(Vec::new);
    let (path, filter) = (app.place.path.clone(), app.place.filter.clone());
    let answer = use_answer(&app, MenuColumns { path, filter, lengthened: (*lengthened).clone() });
    let top =
        use_memo((), |()| app.summary().map(|summary| summary.top.clone()).unwrap_or_default());
    let columns = answer.unwrap_or(top);

    let trail: Vec<String> = columns.trail.iter().map(|step| step.key.clone()).collect();
    let is_broken = !app.is_busy() && columns.asked == app.place.path && trail != app.place.path;
    let (settling, asked) = (app.clone(), columns.asked.clone());
    use_effect_with(is_broken.then_some((asked, trail)), move |paths| {
        if let Some((asked, whole)) = paths.clone() {
            settling.dispatch(Action::Settle { asked, whole });
        }
    });

    let toolbar = use_node_ref();
    let finding = toolbar.clone();
    let onchoose = app.on(move |concept: Concept| {
        // On a narrow screen the finder covers the path for as long as it has the focus.
        dom::focus(dom::find(&finding, ".breadcrumbs").filter(|path| path.client_width() == 0));
        Action::Select(concept.key)
    });

    let lengthen = move |key| lengthened.set([(*lengthened).clone(), vec![key]].concat());
    let has_metadata = app.summary().is_some_and(|summary| summary.has_dates || summary.has_fields);
    let panes: Vec<_> = PANES.into_iter().filter(|(.., name)| app.look.shows(name)).collect();
    let (current, _, name) =
        *panes.iter().find(|(pane, ..)| *pane == app.place.pane).unwrap_or(&panes[0]);
    html! {
        <div class="workspace" data-pane={name} inert={app.is_busy()}>
            <div ref={toolbar} class="toolbar">
                <Breadcrumbs trail={columns.trail.clone()} />
                <Finder {onchoose} />
                { categories_button(&app) }
                if has_metadata {
                    <Popover icon={icons::FILTER} label="Filter"><FilterPanel /></Popover>
                }
            </div>
            <FurtherParents />
            { scope_bar(&app) }
            <FilterChips passing={columns.passing} combined={columns.combined.clone()} />
            <Notices />
            <SkippedEdits />
            <NewGroups />
            <div class="panes">
                if app.look.shows("menus") {
                    <Menus columns={columns.clone()} {lengthen} />
                }
                if app.look.shows("graph") {
                    <Pictures />
                }
                if app.look.shows("documents") {
                    <Documents passing={columns.passing} />
                }
            </div>
            if panes.len() > 1 {
                <div class="pane-switch" role="group" aria-label="Pane">
                    for (pane, label, _) in panes {
                        <button type="button" aria-pressed={dom::flag(pane == current)}
                            onclick={app.on(move |_| Action::ShowPane(pane))}>
                            { label }
                        </button>
                    }
                </div>
            }
        </div>
    }
}
