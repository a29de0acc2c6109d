use topicary_session::wording::counted;
use yew::prelude::*;

use super::modal::Modal;
use super::notices::file_problems;
use super::pickers::Pickers;
use crate::hooks::use_app;
use crate::state::Action;

#[component]
pub fn Sources() -> Html {
    let app = use_app();
    let documents = counted(app.reports.iter().map(|report| report.documents).sum(), "document");
    html! {
        <Modal title="Sources">
            <div class="form">
                <p>{ format!("{documents} from {}.", counted(app.sources.len() as u32, "file")) }</p>
                { file_problems(&app.reports) }
                <Pickers />
                <div class="actions">
                    <button type="button" class="button" onclick={app.on(|_| Action::StartOver)}>{ "Start over" }</button>
                </div>
            </div>
        </Modal>
    }
}
