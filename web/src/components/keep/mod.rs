//! Correcting the hierarchy, keeping the project and taking results away.

mod edit_dialog;
mod edit_form;
mod edit_list;
mod export;
mod project;
mod report;
mod saved_projects;
mod tools;

pub use edit_dialog::EditDialog;
pub use edit_list::EditList;
pub use export::ExportDialog;
pub use project::{ProjectButton, ProjectDialog, StorageWarning, UnsavedDialog};
pub use report::{report_buttons, selection_button};
pub use saved_projects::SavedProjects;
pub use tools::{SkippedEdits, edit_button, tools, undo_and_redo};
