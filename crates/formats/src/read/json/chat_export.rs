//! A team chat's export, which has lists of members and channels beside its messages.

use crate::read::{
    ReadError, Reading,
    table::{Table, is_text_name},
};

/// Refuses the lists, and leaves out the messages that only tell who came or went.
pub(super) fn keep_messages(table: &mut Table, reading: &mut Reading) -> Result<(), ReadError> {
    let position = |name: &str| table.columns.iter().position(|column| column == name);
    let has = |pair: [&str; 2]| pair.into_iter().all(|name| position(name).is_some());
    let is_directory =
        [["real_name", "name"], ["profile.real_name", "name"], ["members", "created"]]
            .into_iter()
            .any(has)
            && position("id").is_some()
            && !table.columns.iter().any(|name| is_text_name(name));
    if is_directory {
        return Err(ReadError::Unsupported("It lists members or channels, and has no messages."));
    }
    if let Some(subtype) = position("subtype") {
        let is_notice = |kind: &String| kind.ends_with("_join") || kind.ends_with("_leave");
        let before = table.rows.len();
        table.rows.retain(|row| !row.get(subtype).is_some_and(is_notice));
        if table.rows.len() < before {
            reading.notes.push("Left out the notices of who joined or left.".into());
        }
    }
    Ok(())
}
