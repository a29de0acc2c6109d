mod answer;
mod app;
mod pan_zoom;
mod presence;
mod shortcuts;
mod size;

pub use answer::{after_the_menus, use_answer, use_answer_if};
pub use app::{App, use_app};
pub use pan_zoom::{Bounds, PanZoom, use_pan_zoom};
pub use presence::use_presence;
pub use shortcuts::use_shortcuts;
pub use size::use_size;
