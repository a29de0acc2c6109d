//! Where one tagged record ends and the next starts, whatever the order of their tags.

use std::borrow::Cow;

use super::{record::Slot, tagged::Dialect};

pub(super) struct Value {
    pub line: usize,
    tag: String,
    pub slot: Option<Slot>,
    pub text: String,
    follows_blank: bool,
}

impl Value {
    pub fn is(&self, tag: &str) -> bool {
        self.tag == tag
    }

    /// Whether no record has two of its tag.
    fn is_single(&self, dialect: &Dialect) -> bool {
        self.is(dialect.kind) || self.slot == Some(Slot::Title)
    }
}

/// A record's values, of which it has at least one.
#[derive(Default)]
pub(super) struct Entry {
    pub values: Vec<Value>,
    pub is_closed: bool,
    /// Those that the values fill, each once.
    slots: Vec<Slot>,
    singles: Vec<String>,
}

impl Entry {
    pub fn has(&self, slot: Slot) -> bool {
        self.slots.contains(&slot)
    }

    fn push(&mut self, value: Value, dialect: &Dialect) {
        self.slots.extend(value.slot.filter(|&slot| !self.has(slot)));
        self.singles.extend(value.is_single(dialect).then(|| value.tag.clone()));
        self.values.push(value);
    }

    /// Whether these values, which follow a blank line, cannot be more of this record.
    fn ends_before(&self, block: &[Value], dialect: &Dialect) -> bool {
        let is_own = |slot| matches!(slot, Slot::Abstract | Slot::Date | Slot::List("authors"));
        let own = || block.iter().filter_map(|value| value.slot).filter(|&slot| is_own(slot));
        block.iter().any(|value| value.is_single(dialect))
            || own().any(|slot| self.has(slot))
            || own().any(|slot| slot == Slot::Abstract) && own().any(|slot| slot != Slot::Abstract)
    }
}

pub(super) fn entries(text: &str, dialect: &Dialect) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut open: Vec<Value> = Vec::new();
    let (mut follows_blank, mut follows_item) = (false, false);
    for (number, line) in (1..).zip(text.lines()) {
        let line = &*with_plain_tag(line);
        match ((dialect.split)(line), open.last_mut()) {
            (Some((tag, _)), _) if Some(tag) == dialect.last => {
                divide(std::mem::take(&mut open), true, dialect, &mut entries);
            }
            (Some((tag, value)), _) => open.push(Value {
                line: number,
                tag: tag.to_owned(),
                slot: (dialect.slot)(tag),
                text: value.trim().to_owned(),
                follows_blank,
            }),
            (None, Some(Value { slot: Some(slot), text, .. })) if !line.trim().is_empty() => {
                let gap = match slot {
                    Slot::Abstract if follows_blank => Some("\n\n"),
                    _ if follows_blank => None,
                    Slot::Abstract if follows_item || is_item(line) => Some("\n"),
                    Slot::List(_) if dialect.last.is_some() => Some("\n"),
                    Slot::Keywords if dialect.keyword_a_line => Some("\n"),
                    _ => Some(" "),
                };
                text.extend(gap.into_iter().flat_map(|gap| [gap, line.trim()]));
            }
            (None, _) => {}
        }
        (follows_blank, follows_item) = (line.trim().is_empty(), is_item(line));
    }
    divide(open, false, dialect, &mut entries);
    entries
}

/// Makes records of values that have no end tag among them.
fn divide(values: Vec<Value>, is_closed: bool, dialect: &Dialect, entries: &mut Vec<Entry>) {
    let is_one = is_closed && values.iter().filter(|it| it.is(dialect.kind)).count() <= 1;
    let is_double_spaced =
        values.iter().filter(|it| it.follows_blank).count() * 3 > values.len() * 2;
    let mut blocks: Vec<Vec<Value>> = Vec::new();
    for value in values {
        match blocks.last_mut() {
            Some(block) if is_one || is_double_spaced || !value.follows_blank => block.push(value),
            _ => blocks.push(vec![value]),
        }
    }
    let mut entry = Entry::default();
    let mut end = |entry: &mut Entry| {
        entries.extend((!entry.values.is_empty()).then(|| std::mem::take(entry)));
    };
    for block in blocks {
        if entry.ends_before(&block, dialect) {
            end(&mut entry);
        }
        // With no blank lines between them, records start with the tag that the first one does.
        let titles = block.iter().filter(|value| value.slot == Some(Slot::Title)).count();
        let opening = (titles > 1).then(|| block[0].tag.clone());
        for value in block {
            let opens = opening.as_ref().is_some_and(|tag| {
                value.is(tag) && entry.values.last().is_some_and(|last| !last.is(tag))
            });
            if !is_one && (opens || entry.singles.contains(&value.tag)) {
                end(&mut entry);
            }
            entry.push(value, dialect);
        }
    }
    entry.is_closed = is_closed;
    end(&mut entry);
}

/// Whether the last record lacks the tag that all the others end with.
pub(super) fn last_is_unfinished(entries: &[Entry]) -> bool {
    let Some((last, others)) = entries.split_last() else { return false };
    let mut endings = others.iter().filter_map(|entry| entry.values.last());
    endings.next().is_some_and(|first| {
        others.len() > 1
            && endings.all(|ending| ending.is(&first.tag))
            && !last.values.iter().any(|value| value.is(&first.tag))
    })
}

/// Undoes what a web page or a word processor does to the spaces and dash after a tag.
fn with_plain_tag(line: &str) -> Cow<'_, str> {
    let has_mark = |mark: &str| line.find(mark).is_some_and(|at| at <= 4);
    if has_mark("\u{A0}") || has_mark("  –") {
        line.replace('\u{A0}', " ").replacen("  –", "  -", 1).into()
    } else {
        line.into()
    }
}

/// A line of a list or a quotation, which was broken on purpose and not to fit a width.
fn is_item(line: &str) -> bool {
    let after_number = line.trim_start_matches(|it: char| it.is_ascii_digit());
    line.starts_with(['-', '*', '•', '>'])
        || after_number.len() < line.len() && after_number.starts_with(". ")
}
