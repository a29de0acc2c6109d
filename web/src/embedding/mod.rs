//! What passes between the app and the page that it is embedded in.

mod events;
mod look;
mod remote;
mod view;

pub use events::use_host_events;
pub use look::Look;
pub use remote::{Remote, use_remote};
pub use view::View;
