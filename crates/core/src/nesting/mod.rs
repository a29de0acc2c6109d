//! Which terms are worth showing, and the hierarchy that subsumption makes of them (Sanderson &
//! Lawrie, sections 2.2 to 2.4).

mod contrast;
mod evidence;
mod hierarchy;
mod select;
mod topicality;
mod units;

pub use hierarchy::hierarchy;
pub use select::Selection;
pub use units::Units;
