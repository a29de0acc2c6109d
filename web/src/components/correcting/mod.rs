//! Putting documents in other categories: in the reader, in a list, and by dragging.

mod coding_list;
mod offer;
mod picker;
mod placing;

use topicary_core::NodeKind;
use topicary_core::curation::{Concept, Edit, How, OFFERED, Placer};
use topicary_session::browser;
use topicary_session::engine::{Coded, Labelled};
use yew::prelude::*;

pub use self::coding_list::CodingList;
pub use self::offer::{FollowUp, Offer};
pub use self::picker::{Picker, focus_picker};
pub use self::placing::Placing;
use super::dragging::{DOCUMENTS, drop_target};
use crate::hooks::App;
use crate::state::{Action, Change};

pub fn named(category: &Labelled) -> Concept {
    Concept::keyed(&category.key, &category.label)
}

/// A document's title, or else the start of its text.
pub fn caption(coded: &Coded) -> &str {
    if coded.title.is_empty() { &coded.text } else { &coded.title }
}

pub fn place(coded: &Coded) -> String {
    let labels: Vec<&str> = coded.categories.iter().map(|category| &*category.label).collect();
    if labels.is_empty() { "No category".into() } else { labels.join(", ") }
}

/// Who put a document where it is, or how sure Topicary is of that.
pub fn who(coded: &Coded) -> String {
    match (coded.by, coded.confidence) {
        (Placer::Person, _) => "set by you".into(),
        (Placer::Column, _) => "from your column".into(),
        (Placer::Rule, _) => "by a rule".into(),
        (_, Some(percent)) => format!("{percent}% sure"),
        (_, None) => String::new(),
    }
}

fn correction(documents: Vec<String>, how: How, concept: Option<Concept>) -> Action {
    Action::Change(Change::Correct(Box::new(Edit::Assign {
        documents,
        concept,
        how,
        checked: false,
    })))
}

/// What makes a menu's item take the documents that are dropped on it, unless it is a term.
pub fn menu_drop(app: &App, concept: &browser::Concept) -> Option<Callback<DragEvent>> {
    let is_category =
        !matches!(concept.kind, NodeKind::Term | NodeKind::Names) && concept.key != OFFERED;
    let concept =
        (concept.kind != NodeKind::Remainder).then(|| Concept::keyed(&concept.key, &concept.label));
    let dropped = move |(documents, keeps): (_, bool)| {
        correction(
            documents,
            if keeps && concept.is_some() { How::Also } else { How::Only },
            concept.clone(),
        )
    };
    (is_category && app.can_correct()).then(|| drop_target(DOCUMENTS, app.on(dropped)))
}
