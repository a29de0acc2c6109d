use yew::prelude::*;

use super::icons::{self, logo, tool_button};
use super::keep::{self, ProjectButton};
use super::method_switch::MethodSwitch;
use super::query::QueryBox;
use crate::hooks::use_app;
use crate::state::{Dialog, Project, Status};

#[component]
pub fn Header() -> Html {
    let app = use_app();
    let is_site = app.host.standalone();
    let is_empty = app.status == Status::Empty && app.project == Project::None;
    html! {
        <div class={classes!("header", is_empty.then_some("is-bare"))} role={is_site.then_some("banner")}>
            <div class="brand" role={is_site.then_some("heading")} aria-level={is_site.then_some("1")}>
                { logo() }<span>{ "Topicary" }</span>
            </div>
            if !is_empty && app.has_engine() {
                <QueryBox />
                <MethodSwitch />
                <div class="header-tools">
                    if is_site {
                        <ProjectButton />
                    }
                    if app.can_change() {
                        { tool_button(icons::FILES, "Sources", app.open(Dialog::Sources)) }
                        { tool_button(icons::SETTINGS, "Settings", app.open(Dialog::Settings)) }
                    }
                    { keep::tools(&app) }
                </div>
            }
        </div>
    }
}
