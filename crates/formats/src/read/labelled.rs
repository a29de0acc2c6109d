//! Records whose fields each start with a label, as many databases print them. They become a table,
//! so that its rules choose the title and the text.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Format, ReadError, ReadOptions, Reading,
    lines::plain_lines,
    table::{Records, is_authors_name, is_known_name, is_text_name, is_title_name},
    words::{includes, letters},
};

const LONGEST_LABEL: usize = 50;
/// Labels inside an abstract.
const SECTIONS: &str = "background introduction aim aims objective objectives purpose design setting \
    participants method methods materialsandmethods results findings discussion conclusion conclusions";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Syntax {
    /// `TI  - Bees`
    Dashed,
    /// `T1 Bees`
    Spaced,
    /// `Title: Bees`
    Colon,
    /// `Title`, with its value indented on the next line.
    Indented,
}

const SYNTAXES: [Syntax; 4] = [Syntax::Dashed, Syntax::Colon, Syntax::Indented, Syntax::Spaced];

impl Syntax {
    /// Each line, with its label and value if it has them.
    fn lines(self, text: &str) -> impl Iterator<Item = (&str, Option<(&str, &str)>)> {
        let next = text.lines().skip(1).chain([""]);
        text.lines().zip(next).map(move |(line, next)| (line, self.split(line, next)))
    }

    fn labels(self, text: &str) -> impl Iterator<Item = &str> {
        self.lines(text).filter_map(|(_, field)| Some(field?.0))
    }

    fn split<'a>(self, line: &'a str, next: &str) -> Option<(&'a str, &'a str)> {
        let is_tag =
            |tag: &str| tag.bytes().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit());
        let (label, value) = match self {
            Self::Dashed => line.split_once('-').filter(|(tag, value)| {
                (2..=5).contains(&tag.len())
                    && is_tag(tag.trim_end())
                    && value.bytes().next().is_none_or(|it| it == b' ')
            })?,
            Self::Spaced => line.split_once(' ').filter(|it| it.0.len() == 2 && is_tag(it.0))?,
            Self::Colon => line
                .split_once(':')
                .filter(|it| it.1.is_empty() || it.1.starts_with([' ', '\t']))?,
            Self::Indented => next.starts_with([' ', '\t']).then_some((line, ""))?,
        };
        let is_label = label.len() <= LONGEST_LABEL && label.starts_with(char::is_uppercase);
        (is_label && !is_separator(line)).then(|| (label.trim_end(), value.trim()))
    }
}

/// `<1>`, `Record #1 of 9`, `Document 1 of 9` or a rule across the page.
fn is_separator(line: &str) -> bool {
    let line = line.trim();
    line.len() >= 20 && line.bytes().all(|byte| b"_-=".contains(&byte)) || is_number(line)
}

fn is_number(line: &str) -> bool {
    let starts_with_digit = |rest: &str| {
        rest.trim_start_matches([' ', '#', ':']).starts_with(|it: char| it.is_ascii_digit())
    };
    line.len() <= 30
        && (line.strip_prefix('<').is_some_and(starts_with_digit) && line.trim_end().ends_with('>')
            || ["Record", "RECORD", "Document"]
                .iter()
                .any(|word| line.strip_prefix(word).is_some_and(starts_with_digit)))
}

/// Whether running text has this label too.
pub(super) fn is_remark(label: &str) -> bool {
    includes("note notes answer comment no", &letters(label))
}

/// Whether text of no declared format is such records, and not an essay with its title and author.
pub(super) fn looks_labelled(head: &str) -> bool {
    let is_numbered = || head.starts_with("RT ") || head.lines().any(is_number);
    let fits = |syntax: &Syntax| {
        let labels: Vec<&str> = syntax.labels(head).collect();
        if labels.len() * 6 <= head.lines().filter(|line| !line.trim().is_empty()).count() {
            return false;
        }
        let count = |test: &dyn Fn(&str) -> bool| labels.iter().filter(|it| test(it)).count();
        let papers = count(&|label| includes("TI T1 Title TITLE", label)).min(count(&|label| {
            is_authors_name(label) || includes("ab abstract description", &letters(label))
        }));
        // Other names are common in running text too, so nothing may stand before the first.
        let opens_with_label = syntax.lines(head).next().is_some_and(|(_, it)| it.is_some());
        let has_titles_and_texts = || {
            let titles = count(&is_title_name);
            titles > 2 && count(&|it| is_text_name(it) && !is_remark(it)) + 1 >= 2 * titles
        };
        papers > usize::from(!is_numbered()) || opens_with_label && has_titles_and_texts()
    };
    SYNTAXES.iter().any(fits)
}

pub(super) fn read(
    text: &str,
    options: &ReadOptions,
    reading: &mut Reading,
) -> Result<(), ReadError> {
    let text = &*plain_lines(text);
    let head = &text[..text.floor_char_boundary(1 << 16)];
    let known = |syntax: &Syntax| syntax.labels(head).filter(|label| is_known_name(label)).count();
    let syntax = SYNTAXES.into_iter().rev().max_by_key(known).filter(|it| known(it) > 0);
    let syntax = syntax.ok_or(ReadError::damaged(
        Format::Labelled,
        "no line starts with a label such as “Title”",
    ))?;

    let mut counts = FxHashMap::<&str, usize>::default();
    syntax.labels(text).for_each(|label| *counts.entry(label).or_default() += 1);
    let texts = counts.iter().filter(|(label, _)| is_text_name(label));
    let records = texts.map(|(_, &count)| count).max().unwrap_or(0);
    // A sentence may have a colon too, but then it does not come back in record after record.
    let is_label = |label: &str| {
        syntax != Syntax::Colon
            || is_known_name(label)
            || !includes(SECTIONS, &letters(label))
                && (label.len() <= 3 || counts[label] * 3 > records)
    };
    let separators = text.lines().filter(|line| is_separator(line)).count();
    let is_separated = separators * 2 > records;
    // What stands above the first record tells of the search.
    let mut is_in_preamble = is_separated && text.lines().any(is_number);

    let mut fields = Fields::default();
    let mut follows_blank = false;
    for (line, field) in syntax.lines(text) {
        if is_separated && is_separator(line) {
            is_in_preamble = false;
            fields.end_record()?;
        } else if is_in_preamble {
        } else if let Some((label, value)) = field.filter(|(label, _)| is_label(label)) {
            if !is_separated && fields.would_repeat(label, follows_blank) {
                fields.end_record()?;
            }
            fields.start(label, value);
        } else if !line.trim().is_empty() {
            fields.go_on(line.trim(), follows_blank);
        }
        follows_blank = line.trim().is_empty();
    }
    fields.end_record()?;
    fields.records.table.add_to(reading, "", options)
}

#[derive(Default)]
struct Fields<'a> {
    records: Records,
    /// Those of the open record.
    fields: Vec<(&'a str, String)>,
    labels: FxHashSet<&'a str>,
}

impl<'a> Fields<'a> {
    /// Whether the label cannot belong to the open record.
    fn would_repeat(&self, label: &str, follows_blank: bool) -> bool {
        let is = |field: Option<&(&str, String)>| field.is_some_and(|field| field.0 == label);
        self.labels.contains(label)
            && (is_title_name(label)
                || !is(self.fields.last()) && (follows_blank || is(self.fields.first())))
    }

    fn start(&mut self, label: &'a str, value: &str) {
        self.labels.insert(label);
        self.fields.push((label, value.to_owned()));
    }

    /// A paragraph with no label is text, even under the date.
    fn go_on(&mut self, line: &str, follows_blank: bool) {
        match self.fields.last_mut() {
            Some((_, value)) if value.is_empty() => value.push_str(line),
            Some((_, value)) if !follows_blank => value.extend([" ", line]),
            Some((label, value)) if is_text_name(label) && !is_title_name(label) => {
                value.extend(["\n\n", line]);
            }
            _ => self.start("text", line),
        }
    }

    /// Lines with no label of a title or text are a preamble or a footer.
    fn end_record(&mut self) -> Result<(), ReadError> {
        let is_record = self.labels.drain().any(|label| label != "text" && is_text_name(label));
        for (label, value) in self.fields.drain(..).filter(|_| is_record) {
            self.records.add(label, &value);
        }
        self.records.end_record()
    }
}
