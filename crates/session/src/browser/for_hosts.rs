//! What a host page is told of the user's choices.

use serde::{Deserialize, Serialize};

use super::reader::web_address;
use super::{Browser, Filter, Question, Selection};

/// The concept at the end of a path, with all its documents that pass a filter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListSelection {
    /// Concepts' keys, the selected one last.
    pub path: Vec<String>,
    /// What the documents must satisfy.
    pub filter: Filter,
}

/// The answer to [`ListSelection`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    /// None for the whole collection.
    pub concept: Option<Named>,
    /// From the top level down to the concept.
    pub path: Vec<Named>,
    /// The documents' ids as a JSON list, which reaches the host far sooner than as many strings.
    pub documents: String,
}

/// A concept in a [`Listing`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Named {
    /// What selects it.
    pub key: String,
    /// What menus show.
    pub label: String,
}

impl Question for ListSelection {
    type Answer = Listing;

    fn answer(self, browser: &Browser) -> Listing {
        let nodes = browser.resolve(&self.path).into_iter().map(|id| browser.node(id));
        let path: Vec<Named> =
            nodes.map(|node| Named { key: node.key.clone(), label: node.label.clone() }).collect();
        let concept = path.last().cloned();
        let key = concept.as_ref().map(|concept| concept.key.clone());
        let selected = browser.selected(&Selection { concept: key, filter: self.filter });
        let ids: Vec<&str> = selected.iter().map(|id| &*browser.documents[id.index()].id).collect();
        Listing { concept, path, documents: serde_json::to_string(&ids).unwrap_or_default() }
    }
}

/// The title and address of the document with this id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Identify(pub String);

/// The answer to [`Identify`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    /// Its id.
    pub id: String,
    /// May be empty.
    pub title: String,
    /// Where the original is, if that is on the web.
    pub url: Option<String>,
}

impl Question for Identify {
    type Answer = Option<Identity>;

    fn answer(self, browser: &Browser) -> Option<Identity> {
        let document = &browser.documents[browser.find_document(&self.0)?.index()];
        Some(Identity { id: self.0, title: document.title.clone(), url: web_address(document) })
    }
}
