//! Who speaks when, in a transcript.

use std::ops::Range;

/// What one speaker says before another starts.
#[derive(Clone, Debug, Default)]
pub(super) struct Turn {
    /// Empty where the transcript does not say.
    pub speaker: String,
    pub time: String,
    /// In the transcript's text.
    pub said: Range<usize>,
}

/// The name and the words of `Ann Lee: Good morning`.
pub(super) fn split_speaker(line: &str) -> Option<(&str, &str)> {
    let (name, said) = line.split_once([':', '：'])?;
    let is_apart = !said.starts_with(|it: char| it.is_ascii_digit() || it == '/');
    (is_name(name) && is_apart).then(|| (name.trim(), said.trim_start()))
}

fn is_name(name: &str) -> bool {
    let words = name.split_whitespace();
    let small = words.clone().filter(|word| word.starts_with(char::is_lowercase)).count();
    name.len() <= 60
        && name.starts_with(char::is_alphabetic)
        && !name.contains(['?', '!', ';', '，', '。'])
        && words.count() <= 5
        && small <= 2
}

/// `0:03`, `[00:01:02]` or `(12:30)`.
pub(super) fn time_in(word: &str) -> Option<&str> {
    let time = word.trim_matches(['[', ']', '(', ')', ':']);
    (time.contains(':') && time.bytes().all(|it| it.is_ascii_digit() || b":.".contains(&it)))
        .then_some(time)
}

/// The speaker, the time and the first words of a line that opens a turn.
fn opening(line: &str) -> Option<(&str, &str, &str)> {
    let (time, line) = match line.split_once(' ') {
        Some((first, rest)) if time_in(first).is_some() => (time_in(first)?, rest.trim_start()),
        _ => ("", line),
    };
    // "Ann Lee  0:03" and "Ann Lee (00:03): Good morning".
    let timed = line.split(' ').take(8).find_map(|word| {
        let (name, said) = line.split_once(word).filter(|_| time_in(word).is_some())?;
        let is_set_off = said.trim().is_empty() || word.ends_with([':', ']', ')']);
        (is_set_off && is_name(name.trim()))
            .then(|| (name.trim(), time_in(word).unwrap_or_default(), said.trim_start()))
    });
    timed.or_else(|| split_speaker(line).map(|(name, said)| (name, time, said)))
}

/// The turns of a transcript that was typed or saved as running text.
pub(super) fn find(text: &str) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::new();
    let mut start = 0;
    for whole in text.split_inclusive('\n') {
        let line = whole.trim_end();
        let end = start + line.len();
        match (opening(line), turns.last_mut()) {
            (Some((speaker, time, said)), _) => {
                turns.push(Turn {
                    speaker: speaker.into(),
                    time: time.into(),
                    said: end - said.len()..end,
                });
            }
            (None, Some(turn)) => turn.said.end = end,
            (None, None) => turns.push(Turn { said: start..end, ..Turn::default() }),
        }
        start += whole.len();
    }
    if turns.iter().all(|turn| turn.speaker.is_empty()) { Vec::new() } else { turns }
}
