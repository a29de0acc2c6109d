//! The statements of an RDF/XML file, where elements for things and for properties nest in turn.

use super::{NAMESPACE, TYPE, Triple};
use crate::read::xml::{Event, walk};

/// An element that is open.
enum Open {
    Thing(String),
    Property(Triple),
}

pub(super) fn triples(text: &str) -> Result<Vec<Triple>, String> {
    let (mut triples, mut open) = (Vec::new(), Vec::new());
    let statement = |subject: &str, predicate: String, object: String| Triple {
        subject: subject.into(),
        predicate,
        object,
        language: String::new(),
    };
    let walked = walk(text, |event| match (event, open.last_mut()) {
        (Event::Open(element), None) if element.name() == "RDF" => {}
        (Event::Open(element), Some(Open::Thing(subject))) => {
            let predicate = if element.name() == "type" {
                TYPE.into()
            } else {
                [NAMESPACE, element.name()].concat()
            };
            let triple = statement(subject, predicate, element.attribute("resource"));
            open.push(Open::Property(Triple {
                language: element.attribute("lang").to_lowercase(),
                ..triple
            }));
        }
        (Event::Open(element), property) => {
            let about = Some(element.attribute("about")).filter(|about| !about.is_empty());
            let address = about.unwrap_or_else(|| format!("#{}", element.attribute("ID")));
            if let Some(Open::Property(triple)) = property {
                triple.object.clone_from(&address);
            }
            triples.push(statement(&address, TYPE.into(), element.name().into()));
            open.push(Open::Thing(address));
        }
        (Event::Text(text), Some(Open::Property(triple))) => triple.object.push_str(text),
        (Event::Text(_), _) => {}
        (Event::Close, _) => {
            if let Some(Open::Property(triple)) = open.pop() {
                triples.push(Triple { object: triple.object.trim().into(), ..triple });
            }
        }
    });
    walked.map(|()| triples).map_err(|error| format!("Its XML is broken: {error}."))
}
