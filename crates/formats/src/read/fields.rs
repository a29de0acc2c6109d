//! A document's metadata.

use topicary_core::{Document, Field};

/// Adds those of the values that are new and not blank to the named field.
pub(super) fn add_field(
    document: &mut Document,
    name: &str,
    values: impl IntoIterator<Item = impl AsRef<str>>,
) {
    /// Longer lists are not checked for repeats, which would take quadratic time.
    const CHECKED: usize = 200;
    let fields = &mut document.fields;
    for value in values {
        let value = value.as_ref().trim();
        match fields.iter_mut().find(|field| field.name == name) {
            _ if value.is_empty() => {}
            Some(field) if field.values.iter().take(CHECKED).any(|known| known == value) => {}
            Some(field) => field.values.push(value.to_owned()),
            None => fields.push(Field { name: name.to_owned(), values: vec![value.to_owned()] }),
        }
    }
}
