//! Pictures as plain shapes. The page makes elements of them, and this writes them as SVG.

mod boxes;
mod frame;
mod paint;
mod scene;
mod svg;
mod text;

pub use boxes::{concept_box, link_line};
pub use frame::{Frame, Room, Size};
pub use paint::{Paint, TONES, tones};
pub use scene::{Mark, Press, Scene, Shape};
pub use text::{cut, text_width, wrap};
