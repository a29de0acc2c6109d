use yew::prelude::*;

use super::busy::Busy;
use super::dialogs::Dialogs;
use super::header::Header;
use super::keep::StorageWarning;
use super::model_notice::ModelNotice;
use super::notices::{Announcer, Toast};
use super::trouble::Trouble;
use super::welcome::Welcome;
use super::workspace::Workspace;
use crate::Host;
use crate::address::use_address;
use crate::client::Client;
use crate::dom;
use crate::embedding::{use_host_events, use_remote};
use crate::hooks::{App, use_shortcuts};
use crate::keep::use_keeping;
use crate::look::Look;
use crate::pipeline::use_pipeline;
use crate::source::Source;
use crate::state::{Action, Project, State, Status};

#[derive(PartialEq, Properties)]
pub struct RootProps {
    pub host: Host,
    pub look: Look,
}

/// Owns the state and the engine, and takes files dropped anywhere.
#[component]
pub fn Root(RootProps { host, look }: &RootProps) -> Html {
    let state = use_reducer(State::default);
    let dispatcher = state.dispatcher();
    let on_crash = Callback::from(move |cause| dispatcher.dispatch(Action::Crashed(cause)));
    let client = use_memo((), |()| Client::new(host.clone(), on_crash));
    let app = App { state, client: (*client).clone(), host: host.clone(), look: look.clone() };
    use_pipeline(&app);
    use_keeping(&app);
    use_address(&app);
    use_remote(&app);
    use_host_events(&app);
    let frame = use_node_ref();
    use_shortcuts(&app, &frame);

    let overlay = use_state_eq(|| None);
    let ondrag = {
        let (app, overlay) = (app.clone(), overlay.setter());
        Callback::from(move |event: DragEvent| overlay.set(drag(&app, &event, &overlay)))
    };

    let screen = match &app.status {
        Status::Empty if !app.can_change() => {
            html! { <p class="screen">{ "There are no documents to show." }</p> }
        }
        Status::Empty if app.project == Project::None => html! { <Welcome /> },
        Status::Busy(..) => html! { <Busy /> },
        Status::Empty | Status::Cancelled | Status::Failed(_) => html! { <Trouble /> },
        Status::Ready => Html::default(),
    };
    let workspace = app.shown.iter().map(|shown| html! { <Workspace key={shown.generation} /> });
    html! {
        <ContextProvider<App> context={app.clone()}>
            <div ref={frame} class={classes!("app", *overlay)}
                ondragenter={&ondrag} ondragover={&ondrag} ondragleave={&ondrag} ondrop={&ondrag}>
                if look.shows("header") {
                    <Header />
                }
                if app.has_engine() {
                    <StorageWarning />
                    <ModelNotice />
                }
                <div class="stage" role={host.standalone().then_some("main")}>
                    { workspace.collect::<Html>() }
                    { screen }
                    if app.dialog.is_none() {
                        <Toast />
                    }
                    <Announcer />
                </div>
                if app.has_engine() {
                    <Dialogs />
                }
            </div>
        </ContextProvider<App>>
    }
}

/// The class of what covers the app: files hover over it, or a dropped folder is being listed.
type Overlay = Option<&'static str>;

/// Follows a drag.
fn drag(app: &App, event: &DragEvent, overlay: &UseStateSetter<Overlay>) -> Overlay {
    let transfer = dom::dragged(event, "Files")?;
    // Even a drop that is refused must not make the browser leave the page for the file.
    event.prevent_default();
    match event.type_().as_str() {
        _ if !app.can_change() => {
            transfer.set_drop_effect("none");
            None
        }
        "drop" => {
            let (app, dropped) = (app.clone(), Source::dropped(&app.host, &transfer));
            let overlay = overlay.clone();
            yew::platform::spawn_local(async move {
                app.dispatch(Action::AddDropped(app.turn, dropped.await));
                overlay.set(None);
            });
            Some("is-listing")
        }
        "dragleave" => event.related_target().map(|_| "is-dragging"),
        _ => {
            if app.status == Status::Empty {
                app.warm_up();
            }
            Some("is-dragging")
        }
    }
}
