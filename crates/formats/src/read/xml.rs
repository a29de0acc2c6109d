//! XML as a stream of events, with names that have lost their prefixes.

use quick_xml::{
    Reader,
    events::{BytesStart, Event as Raw},
};

use crate::read::markup::{decode_entities, entity};

pub(crate) enum Event<'a> {
    Open(&'a Element<'a>),
    Close,
    Text(&'a str),
}

pub(crate) struct Element<'a>(BytesStart<'a>);

impl Element<'_> {
    pub fn name(&self) -> &str {
        local(self.0.name().0)
    }

    /// Each one's name and value, but for the declarations of namespaces and schemas.
    #[cfg(feature = "office")]
    pub fn attributes(&self) -> impl Iterator<Item = (&str, String)> {
        let mut all = self.0.attributes();
        all.with_checks(false);
        let own = all
            .flatten()
            .filter(|it| !["xmlns", "xsi:"].iter().any(|start| it.key.0.starts_with(start)));
        own.map(|it| (local(it.key.0), decode_entities(&it.value).into_owned()))
    }

    /// By its name with or without a prefix; empty if there is none.
    pub fn attribute(&self, name: &str) -> String {
        let mut all = self.0.attributes();
        let found =
            all.with_checks(false).flatten().find(|it| it.key.0 == name || local(it.key.0) == name);
        found.map(|it| decode_entities(&it.value).into_owned()).unwrap_or_default()
    }
}

fn local(name: &str) -> &str {
    name.rsplit(':').next().unwrap_or(name)
}

pub(crate) fn walk(xml: &str, mut visit: impl FnMut(Event)) -> Result<(), quick_xml::Error> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    loop {
        match reader.read_event()? {
            Raw::Start(start) => visit(Event::Open(&Element(start))),
            Raw::End(_) => visit(Event::Close),
            Raw::Text(text) => visit(Event::Text(&text)),
            Raw::CData(text) => visit(Event::Text(&text)),
            Raw::GeneralRef(name) => visit(Event::Text(&entity(&name).unwrap_or_default())),
            Raw::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// These attributes of each element with this name, as far as the XML is sound.
#[cfg(feature = "office")]
pub(super) fn attributes<const N: usize>(
    xml: &str,
    element: &str,
    names: [&str; N],
) -> Vec<[String; N]> {
    let mut found = Vec::new();
    let _ = walk(xml, |event| match event {
        Event::Open(it) if it.name() == element => found.push(names.map(|name| it.attribute(name))),
        _ => {}
    });
    found
}

/// The text of each element with this name, as far as the XML is sound.
#[cfg(feature = "office")]
pub(super) fn texts(xml: &str, element: &str) -> Vec<String> {
    let (mut found, mut current) = (Vec::new(), None);
    let _ = walk(xml, |event| match (event, &mut current) {
        (Event::Open(it), _) => current = (it.name() == element).then(String::new),
        (Event::Text(text), Some(current)) => current.push_str(text),
        _ => found.extend(current.take()),
    });
    found
}
