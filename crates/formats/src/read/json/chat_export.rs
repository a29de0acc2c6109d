//! A chat's export, which lists its members and its notices beside the messages.

use crate::read::{
    ReadError, Reading,
    table::{Table, has_word, is_text_name},
    words::words,
};

/// Words in the name of a key that tells of an account, or of a group of them.
const ACCOUNTS: &str = "members avatar profile nickname real";
const COMING_AND_GOING: &str = "join joined leave left";
const GROUPS: &str = "channel group chat room conversation member members user";

/// Refuses a list of accounts, and leaves out the messages that only tell who came or went.
pub(super) fn keep_messages(table: &mut Table, reading: &mut Reading) -> Result<(), ReadError> {
    let has = |test: &dyn Fn(&str) -> bool| table.columns.iter().any(|name| test(name));
    let has_accounts = has(&|name| has_word(name, "id")) && has(&|name| has_word(name, ACCOUNTS));
    if has_accounts && !has(&is_text_name) && !table.has_sentences() {
        return Err(ReadError::Unsupported(
            "It lists members or groups, and has no sentences. To read it, choose its text column.",
        ));
    }
    let tells_kind = |&at: &usize| {
        let last = words(&table.columns[at]).next_back();
        last.is_some_and(|word| word.ends_with("type") || word == "action")
    };
    let kinds: Vec<usize> = (0..table.columns.len()).filter(tells_kind).collect();
    // A program's code, such as `channel_join` or `MemberLeft`, and not a person's "annual leave".
    let is_notice = |kind: &String| {
        !kind.contains(' ') && has_word(kind, COMING_AND_GOING) && has_word(kind, GROUPS)
    };
    let before = table.rows.len();
    table.rows.retain(|row| !kinds.iter().filter_map(|&at| row.get(at)).any(is_notice));
    if table.rows.len() < before {
        reading.notes.push("Left out the notices of who joined or left.".into());
    }
    Ok(())
}
