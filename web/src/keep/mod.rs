//! Carries the work between the state and the outside: project files, the browser's storage and
//! files that are being added.

mod digests;
mod file;
mod leaving;
mod opening;
mod saving;

pub use self::file::save_to_file;
pub use self::opening::stored_without_sources;
use crate::hooks::App;

#[yew::hook]
pub fn use_keeping(app: &App) {
    saving::use_saving(app);
    opening::use_opening(app);
    digests::use_digests(app);
    leaving::use_leaving_guard(app);
}
