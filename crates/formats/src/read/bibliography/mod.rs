//! Exports of literature databases and reference managers.

mod bibtex;
mod entries;
mod latex;
mod record;
mod tagged;

pub(super) use bibtex::read as read_bibtex;
pub(super) use latex::to_plain as latex_to_plain;
#[cfg(feature = "office")]
pub(super) use record::{Record, Slot};
pub(super) use tagged::{ENDNOTE, PUBMED, RIS, WEB_OF_SCIENCE, read as read_tagged};
