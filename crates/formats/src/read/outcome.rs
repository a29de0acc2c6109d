//! Looks at what a reader made of a file, and says what to do where that seems wrong.

use rustc_hash::FxHashMap;
use topicary_core::Document;

use super::{
    Format, ReadOptions, Reading, Split, Status,
    table::{is_known_name, is_title_name},
    text::are_short_lines,
    turns::time_in,
    words::{includes, letters},
};

pub(super) fn check(bytes: &[u8], reading: &mut Reading, options: &ReadOptions) {
    let is_text = reading.format == Some(Format::Text);
    let doubts = [
        ends_mid_sentence(bytes, &reading.documents).filter(|_| reading.status == Status::Read),
        lacking_abstracts(&reading.documents).filter(|_| reading.is_bibliography),
        (is_text || !reading.tables.is_empty())
            .then(|| markup_left(&reading.documents, is_text))
            .flatten(),
        match &reading.documents[..] {
            [only] if is_text && options.split == Split::Whole && options.format.is_none() => {
                many_records(&only.text)
            }
            _ => None,
        },
    ];
    doubts.into_iter().flatten().for_each(|doubt| reading.doubt(doubt));
}

/// Where a format marks no end, a file that stops in its last text shows only by its full stops.
fn ends_mid_sentence(bytes: &[u8], records: &[Document]) -> Option<String> {
    let (last, others) = records.split_last()?;
    let is_whole = |record: &Document| record.text.ends_with(['.', '!', '?', '。']);
    let last_word = last.text.split_whitespace().next_back()?;
    let is_cut = bytes.trim_ascii_end().ends_with(last_word.as_bytes()) && !bytes.ends_with(b"\n");
    (is_cut && others.len() > 1 && !is_whole(last) && others.iter().rev().take(20).all(is_whole))
        .then(|| {
            "It ends in the middle of a sentence. If it was cut short, export it again.".into()
        })
}

fn lacking_abstracts(records: &[Document]) -> Option<String> {
    let (lacking, all) = (records.iter().filter(|it| it.text.is_empty()).count(), records.len());
    (all > 2 && lacking * 2 > all).then(|| {
        format!(
            "{lacking} of its {all} records have no abstract, so only their titles are analysed. \
             If the database has abstracts, export them too."
        )
    })
}

/// Source syntax in most of the first documents, or all through the only one.
fn markup_left(documents: &[Document], is_text: bool) -> Option<String> {
    const MARKS: [&str; 7] = ["</", "{\\rtf", "\\begin{", "\":\"", "\": \"", ";base64,", "=\r\n"];
    let first = &documents[..documents.len().min(50)];
    let count = |mark: &str, document: &Document| {
        document.text[..document.text.floor_char_boundary(4000)].matches(mark).count()
    };
    let is_common = |mark: &&str| match first {
        [only] => count(mark, only) >= 10,
        _ => first.iter().filter(|it| count(mark, it) > 0).count() * 2 > first.len(),
    };
    let remedy = if is_text {
        "Choose the format that it really has"
    } else {
        "Choose another text column, or export plain text"
    };
    let mark = MARKS.into_iter().find(is_common)?;
    Some(format!(
        "Its text is full of code such as {mark}, which may show among the concepts. {remedy}."
    ))
}

fn many_records(text: &str) -> Option<String> {
    /// A folder may hold thousands of texts, and few have this many lines.
    const FEWEST_LINES: usize = 15;
    let head = &text[..text.floor_char_boundary(1 << 16)];
    let mut counts = FxHashMap::<&str, usize>::default();
    head.lines().filter_map(label_of).for_each(|label| *counts.entry(label).or_default() += 1);
    let fewest = |label: &str| if includes("PMID DOI", label) { 2 } else { 3 };
    let is_field = |label: &str| {
        is_known_name(label) && !includes("note notes answer comment no", &letters(label))
    };
    let repeated =
        counts.into_iter().filter(|&(label, count)| count >= fewest(label) && is_field(label));
    if let Some((label, _)) =
        repeated.max_by_key(|&(label, count)| (is_title_name(label), count, label))
    {
        let count = text.lines().filter(|line| label_of(line) == Some(label)).count();
        let or =
            if is_title_name(label) { ", or choose the format “labelled records”" } else { "" };
        return Some(format!(
            "It was read as one document, but looks like {count} records, each with its “{label}:”. \
             Export them as RIS, CSV or in PubMed format{or}."
        ));
    }
    let paragraphs = || head.split("\n\n").filter(|it| !it.trim().is_empty());
    let cited = paragraphs().filter(|it| it.contains("PMID: ")).count();
    if cited > 1 && cited * 3 > paragraphs().count() * 2 {
        return Some("It was read as one document, but is a list of citations. Export them in PubMed format.".into());
    }
    let timed =
        head.lines().filter(|line| line.split(' ').next().and_then(time_in).is_some()).count();
    if timed > 2 && timed * 3 > head.lines().count() {
        return Some("It was read as one document, with a time before each entry. Split it at turns or lines.".into());
    }
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    (lines().nth(FEWEST_LINES).is_some()
        && !head.contains("\n\n")
        && are_short_lines(head)
        && lines().take(100).all(|line| !line.starts_with(['>', '|', ' '])))
    .then(|| {
        let count = lines().count();
        format!(
            "It was read as one document, but has {count} short lines. If each is an answer or a \
             record, split it at lines."
        )
    })
}

fn label_of(line: &str) -> Option<&str> {
    let (label, value) = line.trim_start_matches("- ").split_once(':')?;
    let is_label = label.len() <= 20 && label.starts_with(char::is_alphabetic);
    (is_label && value.starts_with([' ', '\t'])).then_some(label)
}
