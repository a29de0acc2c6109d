use yew::prelude::*;

use super::paste::Paste;
use super::settings::SettingsDialog;
use super::sources::Sources;
use crate::hooks::use_app;
use crate::state::Dialog;

/// The open dialog, if there is one.
#[component]
pub fn Dialogs() -> Html {
    match &use_app().dialog {
        None => Html::default(),
        Some(Dialog::Paste) => html! { <Paste /> },
        Some(Dialog::Settings) => html! { <SettingsDialog /> },
        Some(Dialog::Sources) => html! { <Sources /> },
    }
}
