//! WebVTT, SRT and SBV: what is said, without its times. Speakers are metadata.

use rustc_hash::FxHashMap;

use super::{
    Format, ReadError, Reading,
    fields::add_field,
    lines::unix_lines,
    markup::strip_html,
    outcome::breaks_off,
    prose::Prose,
    turns::{Turn, split_speaker},
    words::one_line,
};

/// A long turn is cut into paragraphs of about this many bytes.
const PARAGRAPH_BYTES: usize = 600;

/// One line of a cue.
struct Line<'a> {
    time: &'a str,
    /// The name in a voice tag, or an empty one where a dash shows that another person speaks.
    voice: Option<String>,
    text: String,
}

/// When the cue starts, if this is its line of times.
fn start_time(line: &str) -> Option<&str> {
    // SBV has a comma for the arrow.
    let is_end = |(_, end): &(&str, &str)| end.len() == 11 && end.matches([':', '.']).count() == 3;
    let start = line.split_once("-->").or_else(|| line.split_once(',').filter(is_end))?.0.trim();
    let is_time =
        start.contains(':') && start.bytes().all(|it| it.is_ascii_digit() || b":.,".contains(&it));
    is_time.then(|| start.split(['.', ',']).next())?
}

pub(super) fn looks_like_subtitles(head: &str) -> bool {
    head.starts_with("WEBVTT") || head.lines().take(2).any(|line| start_time(line).is_some())
}

pub(super) fn read(source: &str, reading: &mut Reading) -> Result<Prose, ReadError> {
    let source = unix_lines(source);
    let lines = lines(&source, reading);
    if lines.is_empty() {
        return Err(ReadError::damaged(Format::Subtitles, "no words follow a line of times"));
    }
    let mut counts = FxHashMap::<&str, usize>::default();
    for (name, _) in lines.iter().filter_map(|line| split_speaker(&line.text)) {
        *counts.entry(name).or_default() += 1;
    }
    // Where few lines have a name, one that comes once is more likely a word such as "Remember".
    let is_custom = counts.values().sum::<usize>() * 3 > lines.len();
    let mut prose = Prose::default();
    let (text, turns) = (&mut prose.document.text, &mut prose.turns);
    let mut paragraph_start = 0;
    for line in &lines {
        let named = split_speaker(&line.text).filter(|(name, _)| {
            line.voice.as_ref().is_none_or(String::is_empty)
                && (is_custom || counts[name] > 1 || !name.contains(char::is_lowercase))
        });
        let (speaker, said) =
            named.map_or((line.voice.as_deref(), &*line.text), |it| (Some(it.0), it.1));
        let is_new = turns
            .last()
            .is_none_or(|turn| speaker.is_some_and(|it| it.is_empty() || it != turn.speaker));
        let length = text.len() - paragraph_start;
        let ends_paragraph =
            length > PARAGRAPH_BYTES * if text.ends_with(['.', '?', '!', '。']) { 1 } else { 2 };
        if !text.is_empty() && (is_new || ends_paragraph) {
            text.push_str("\n\n");
            paragraph_start = text.len();
        } else if !text.is_empty() {
            text.push(' ');
        }
        if is_new {
            let (speaker, time) = (speaker.unwrap_or_default().into(), line.time.into());
            turns.push(Turn { speaker, time, said: text.len()..text.len() });
        }
        text.push_str(said);
        turns.last_mut().into_iter().for_each(|turn| turn.said.end = text.len());
    }
    add_field(&mut prose.document, "speaker", prose.turns.iter().map(|turn| &turn.speaker));
    Ok(prose)
}

fn lines<'a>(source: &'a str, reading: &mut Reading) -> Vec<Line<'a>> {
    let mut found: Vec<Line> = Vec::new();
    let (mut time, mut has_words, mut is_rolling) = (None, true, false);
    let next_lines = source.lines().skip(1).chain([""]);
    for (line, next) in source.lines().zip(next_lines) {
        let is_number = line.trim().parse::<u32>().is_ok() && start_time(next).is_some();
        if let Some(start) = start_time(line) {
            (time, has_words) = (Some(start), false);
        } else if line.is_empty() || is_number {
            time = time.filter(|_| !has_words);
        } else if let Some(time) =
            time.filter(|_| start_time(next).is_none() || !has_words || line.contains(' '))
        {
            has_words = true;
            // Captions that time each word show every line again above the next.
            is_rolling |= line.contains("><c>");
            let line = parse(line, time);
            let is_again = is_rolling && found.last().is_some_and(|last| last.text == line.text);
            found.extend((!line.text.is_empty() && !is_again).then_some(line));
        }
    }
    let last = source.rsplit("\n\n").next().unwrap_or_default();
    let is_in_heading = last.starts_with(|it: char| it.is_ascii_digit())
        && last.lines().all(|it| start_time(it).is_none());
    if !source.ends_with('\n')
        && (!has_words || is_in_heading || breaks_off(found.iter().map(|line| &*line.text)))
    {
        reading.lose_end();
    }
    found
}

fn parse<'a>(line: &str, time: &'a str) -> Line<'a> {
    let mut voice = None;
    let mut pieces = line.split(['<', '{']);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (tag, after) = piece.split_once(['>', '}']).unwrap_or(("", piece));
        if tag.starts_with("v ") || tag.starts_with("v.") {
            voice = tag.split_once(' ').map(|(_, name)| strip_html(name));
        }
        text.push_str(after);
    }
    let text = one_line(&strip_html(&text));
    let said = text.strip_prefix("- ").or(text.strip_prefix(">>")).map(str::trim_start);
    let voice = voice.or(said.map(|_| String::new()));
    // "[Music]" is not said.
    let said = Some(said.unwrap_or(&text))
        .filter(|it| !(it.starts_with('[') && it.find(']') == Some(it.len() - 1)));
    Line { time, voice, text: said.unwrap_or_default().to_owned() }
}
