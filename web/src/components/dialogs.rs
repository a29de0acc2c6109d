use yew::prelude::*;

use super::categories::CategoriesDialog;
use super::keep::{EditDialog, EditList, ExportDialog, ProjectDialog, UnsavedDialog};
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
        Some(Dialog::Categories(sheet)) => html! { <CategoriesDialog sheet={*sheet} /> },
        Some(Dialog::Edit(operation)) => html! { <EditDialog operation={*operation} /> },
        Some(Dialog::Edits) => html! { <EditList /> },
        Some(Dialog::Export) => html! { <ExportDialog /> },
        Some(Dialog::Project) => html! { <ProjectDialog /> },
        Some(Dialog::Unsaved) => html! { <UnsavedDialog /> },
        Some(Dialog::Paste) => html! { <Paste /> },
        Some(Dialog::Settings) => html! { <SettingsDialog /> },
        Some(Dialog::Sources) => html! { <Sources /> },
    }
}
