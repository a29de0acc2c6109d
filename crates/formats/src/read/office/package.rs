//! A document that is a ZIP archive of XML parts.

use super::{
    archive::{self, Archive},
    xml,
};
use crate::read::{
    Format, ReadError, dates, decode::decode, detect::COMPOUND_FILE, fields::add_field, limits,
    prose::Prose, words::one_line,
};

/// How a part relates to the text of its SmartArt.
pub(super) const DIAGRAM: &str = "/diagramData";

pub(super) struct Package<'a> {
    archive: Archive<'a>,
    format: Format,
    /// A part may be asked for many times, so what counts is the sum of what was taken.
    bytes_left: u64,
}

/// Office wraps a file that has a password in its old container, under this stream name.
pub(super) fn check_unlocked(bytes: &[u8]) -> Result<(), ReadError> {
    let name: Vec<u8> = "EncryptedPackage".bytes().flat_map(|byte| [byte, 0]).collect();
    let is_locked =
        bytes.starts_with(COMPOUND_FILE) && bytes.windows(name.len()).any(|it| it == name);
    if is_locked { Err(ReadError::Password) } else { Ok(()) }
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8], format: Format) -> Result<Self, ReadError> {
        check_unlocked(bytes)?;
        Ok(Self {
            archive: archive::open(bytes, format)?,
            format,
            bytes_left: limits::MARKUP_BYTES,
        })
    }

    pub fn damaged(&self, cause: impl ToString) -> ReadError {
        ReadError::damaged(self.format, cause)
    }

    pub fn part(&mut self, name: &str) -> Result<String, ReadError> {
        let index = self.archive.index_for_name(name);
        let index = index.ok_or_else(|| self.damaged(format!("it has no part {name}")))?;
        let bytes = archive::extract(&mut self.archive, index, limits::MARKUP_BYTES, self.format)?;
        let too_large = ReadError::UnpacksTooLarge(limits::MARKUP_BYTES);
        self.bytes_left = self.bytes_left.checked_sub(bytes.len() as u64).ok_or(too_large)?;
        Ok(decode(&bytes)?.into_owned())
    }

    /// Empty if there is no such part.
    pub fn optional_part(&mut self, name: &str) -> Result<String, ReadError> {
        if self.archive.index_for_name(name).is_some() {
            self.part(name)
        } else {
            Ok(String::new())
        }
    }

    /// The id, the type and the target part of each relationship of an Office part.
    pub fn relationships(&mut self, part: &str) -> Result<Vec<[String; 3]>, ReadError> {
        let (folder, name) = part.rsplit_once('/').unwrap_or(("", part));
        let source = self.optional_part(&resolve(part, &format!("/{folder}/_rels/{name}.rels")))?;
        let found = xml::attributes(&source, "Relationship", ["Id", "Type", "Target"]);
        Ok(found.into_iter().map(|[id, kind, target]| [id, kind, resolve(part, &target)]).collect())
    }

    /// The part that an Office part, or with `""` the package, relates to in this way.
    pub fn related(&mut self, part: &str, kind: &str) -> Result<Option<String>, ReadError> {
        Ok(self.all_related(part, kind)?.into_iter().next())
    }

    pub fn all_related(&mut self, part: &str, kind: &str) -> Result<Vec<String>, ReadError> {
        let found = self.relationships(part)?.into_iter().filter(|it| it[1].ends_with(kind));
        Ok(found.map(|[_, _, target]| target).collect())
    }
}

/// The name of the part that `link` leads to from the part `from`.
pub(super) fn resolve(from: &str, link: &str) -> String {
    let mut steps: Vec<&str> =
        if link.starts_with('/') { Vec::new() } else { from.split('/').collect() };
    steps.pop();
    for step in link.split('/') {
        match step {
            "" | "." => {}
            ".." => _ = steps.pop(),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

/// Takes Dublin Core metadata. Its title is often a template's, so one in the text comes first.
pub(super) fn add_metadata(source: &str, prose: &mut Prose) {
    let document = &mut prose.document;
    if document.title.is_empty() {
        let declared =
            xml::texts(source, "title").into_iter().find(|it| !it.contains("PowerPoint"));
        document.title = one_line(&declared.unwrap_or_default());
    }
    let written =
        ["created", "creation-date", "date"].iter().flat_map(|name| xml::texts(source, name));
    document.date = written.filter_map(|date| dates::parse(&date, None)).next();
    add_field(document, "authors", xml::texts(source, "creator"));
}
