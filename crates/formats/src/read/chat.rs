//! A chat that was saved as text, with the time and the writer before each message.

use super::{
    ReadError, ReadOptions, Reading, dates,
    lines::plain_lines,
    table::{Records, shape},
};

/// Marks of writing direction, which phones put around what they add.
const UNSEEN: [char; 3] = ['\u{200E}', '\u{200F}', '\u{FEFF}'];

/// The time, and what follows, of `13/03/2024, 14:10 - …`, `[13/03/2024, 14:10:05] …` or
/// `2024-03-13 14:10:05 From …`.
fn stamped(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start_matches(UNSEEN);
    let (time, rest) = match line.strip_prefix('[') {
        Some(rest) => rest.split_once("] ")?,
        None if !line.starts_with(|it: char| it.is_ascii_digit()) => return None,
        None => [" - ", " – ", " From "]
            .into_iter()
            .find_map(|mark| line.split_once(mark).filter(|it| it.0.len() <= 32))?,
    };
    let is_time =
        time.len() <= 32 && time.contains(' ') && time.matches(['/', '.', '-', ':']).count() >= 3;
    (is_time && dates::parse(time, None).is_some()).then_some((time, rest))
}

/// The writer and the first words: `Ann: Hello` or `<Ann> Hello`.
fn said(rest: &str) -> Option<(&str, &str)> {
    let bracketed = rest.strip_prefix('<').and_then(|rest| rest.split_once("> "));
    let named = rest.split_once(": ").or_else(|| Some((rest.strip_suffix(':')?, "")));
    bracketed.or(named).filter(|(writer, _)| writer.len() <= 60)
}

pub(super) fn looks_like_chat(head: &str) -> bool {
    let messages = || head.lines().filter_map(|line| said(stamped(line)?.1)).count();
    head.lines().take(5).position(|line| stamped(line).is_some()).is_some_and(|first| {
        messages() > if first == 0 { 1 } else { head.lines().count().max(2) / 3 }
    })
}

pub(super) fn read(
    text: &str,
    options: &ReadOptions,
    reading: &mut Reading,
) -> Result<(), ReadError> {
    let mut records = Records::default();
    let text = plain_lines(text);
    let mut lines = text.lines().peekable();
    let mut notices = 0;
    // A rota in a message has dates too, but seldom spelled as the phone does.
    let mut stamps = text.lines().filter_map(stamped);
    let usual = stamps.find(|(_, rest)| said(rest).is_some()).map(|(time, _)| shape(time));
    let starts_message = |line: &str| {
        stamped(line).is_some_and(|(time, rest)| said(rest).is_some() || Some(shape(time)) == usual)
    };
    while let Some(line) = lines.next() {
        let (time, rest) = stamped(line).unwrap_or(("", line));
        let rest = rest.trim_end();
        let (writer, start) = said(rest).unwrap_or(("", rest));
        // "<Media omitted>" in any language. Its caption follows.
        let stands_for_a_file =
            start.starts_with(UNSEEN) || start.starts_with('<') && start.ends_with('>');
        let mut message = if stands_for_a_file { String::new() } else { start.to_owned() };
        while let Some(more) = lines.next_if(|line| !starts_message(line)) {
            message.extend(["\n", more]);
        }
        // With no writer, it tells who joined or left, or is a heading above the chat.
        if stands_for_a_file && message.trim().is_empty() || writer.is_empty() || time.is_empty() {
            notices += 1;
            continue;
        }
        let message = message.trim().trim_end_matches("<This message was edited>");
        for (name, value) in [("date", time), ("speaker", writer), ("text", message.trim_end())] {
            records.set(name, value.trim_matches(UNSEEN));
        }
        records.end_record()?;
    }
    if notices > 0 {
        reading.notes.push(format!("Left out the chat's own notices ({notices})."));
    }
    records.table.add_to(reading, "", options)
}
