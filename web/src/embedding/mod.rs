//! What passes between the app and the page that it is embedded in.

mod events;
mod remote;

pub use events::{tell_progress, use_host_events};
pub use remote::{Remote, use_remote};
