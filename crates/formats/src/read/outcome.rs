//! Looks at what a reader made of a file, and says what to do where that seems wrong.

use topicary_core::Document;

use super::{Format, Reading, Status};

pub(super) fn check(bytes: &[u8], reading: &mut Reading) {
    let is_text = reading.format == Some(Format::Text);
    let doubts = [
        ends_mid_sentence(bytes, &reading.documents).filter(|_| reading.status == Status::Read),
        lacking_abstracts(&reading.documents).filter(|_| reading.is_bibliography),
        (is_text || !reading.tables.is_empty())
            .then(|| markup_left(&reading.documents, is_text))
            .flatten(),
    ];
    doubts.into_iter().flatten().for_each(|doubt| reading.doubt(doubt));
    note_garbled_characters(reading);
}

/// A few such texts are in most large collections, and are no reason to doubt the file.
fn note_garbled_characters(reading: &mut Reading) {
    let mut garbled = reading.documents.iter().filter_map(|document| garbled(&document.text));
    if let Some(example) = garbled.next() {
        let note = format!(
            "Some characters are garbled, such as “{example}”. Export it again as UTF-8, if you can."
        );
        let is_common = (1 + garbled.count()) * 20 > reading.documents.len();
        reading.note(note, is_common);
    }
}

/// Where UTF-8 was once taken for a Western encoding, which makes "Ã©" of "é" and "â€™" of "’".
fn garbled(text: &str) -> Option<String> {
    // The last bytes of "Ã", "Ð" and "â".
    memchr::memchr3_iter(0x83, 0x90, 0xA2, text.as_bytes()).find_map(|at| {
        let mut letters = text.get(at - 1..)?.chars();
        match [letters.next()?, letters.next()?] {
            pair @ (['Ã' | 'Ð', '¡'..='º' | '¼'] | ['â', '€']) => {
                Some(String::from_iter(pair))
            }
            _ => None,
        }
    })
}

/// Where a format marks no end, a file that stops in its last text shows only by its full stops.
fn ends_mid_sentence(bytes: &[u8], records: &[Document]) -> Option<String> {
    let last_word = records.last()?.text.split_whitespace().next_back()?;
    // In another encoding, its bytes differ.
    let is_last = bytes.trim_ascii_end().ends_with(last_word.as_bytes())
        || !last_word.is_ascii() && bytes.last().is_some_and(|byte| !byte.is_ascii());
    (is_last && !bytes.ends_with(b"\n") && breaks_off(records.iter().map(|it| &*it.text))).then(
        || "It ends in the middle of a sentence. If it was cut short, export it again.".into(),
    )
}

/// Whether the last of these texts lacks the full stop that nearly all just before it have.
pub(super) fn breaks_off<'a>(mut texts: impl DoubleEndedIterator<Item = &'a str>) -> bool {
    let is_whole = |text: &&str| text.ends_with(['.', '!', '?', '。', '"', '”', ')']);
    let last = texts.next_back();
    let before: Vec<&str> = texts.rev().filter(|text| !text.is_empty()).take(20).collect();
    let whole = before.iter().copied().filter(is_whole).count();
    last.is_some_and(|last| !is_whole(&last)) && whole > 1 && whole * 10 >= before.len() * 9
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
    const MARKS: [&str; 9] =
        ["</", "{\\rtf", "\\begin{", "\":\"", "\": \"", ";base64,", "=\r\n", "\\u00", "\\xc3"];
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
