//! XML of no known kind that repeats one element for each record, as feeds and database dumps do.

use rustc_hash::FxHashMap;

use super::xml::{self, Element, Event};
use crate::read::{
    ReadError, Reading,
    table::{Records, Table, is_text_name},
    words::includes,
};

/// No record, and no field in a record, lies deeper.
const DEEPEST: usize = 6;
/// Elements that are parts of one running text.
const PROSE: &str = "p para paragraph div div1 div2 sec section sect1 chapter part body text page \
    note line l lg sp speech act scene s w span li tr g";
const BLOCKS: &str = "p div li br para h1 h2 h3 h4 tr td";
const INLINE: &str = "a b i u em strong span sub sup ul ol table";

#[derive(Default)]
struct Tally {
    count: usize,
    bytes: usize,
    has_fields: bool,
}

/// The names that lead to a record: the outermost element that repeats and holds nearly all the text.
pub(super) fn record_path(source: &str) -> Option<Vec<String>> {
    let mut tallies = FxHashMap::<Vec<String>, Tally>::default();
    let (mut path, mut starts) = (Vec::new(), Vec::new());
    let (mut depth, mut bytes) = (0, 0);
    let mut close = |path: &mut Vec<String>, starts: &mut Vec<(usize, bool)>, bytes: usize| {
        let Some((start, has_fields)) = starts.pop() else { return };
        let tally = tallies.entry(path.clone()).or_default();
        *tally = Tally {
            count: tally.count + 1,
            bytes: tally.bytes + bytes - start,
            has_fields: tally.has_fields || has_fields,
        };
        path.pop();
    };
    let _ = xml::walk(source, |event| match event {
        Event::Open(element) => {
            depth += 1;
            let values: usize = element.attributes().map(|(_, value)| value.len()).sum();
            if depth <= DEEPEST {
                starts.last_mut().into_iter().for_each(|outer: &mut (usize, bool)| {
                    outer.1 |= !includes(INLINE, element.name())
                });
                path.push(element.name().to_owned());
                starts.push((bytes, values > 0));
            }
            bytes += values;
        }
        Event::Text(text) => bytes += text.trim().len(),
        Event::Close => {
            if depth <= DEEPEST {
                close(&mut path, &mut starts, bytes);
            }
            depth -= 1;
        }
    });
    while !starts.is_empty() {
        close(&mut path, &mut starts, bytes);
    }
    let is_record = |(path, tally): &(Vec<String>, Tally)| {
        let name = path[path.len() - 1].to_lowercase();
        includes("feed rss RDF", &path[0]) && includes("entry item", &name)
            || tally.count > 1
                && bytes - tally.bytes < (bytes / 20).max(100).min(tally.bytes)
                && (tally.has_fields || is_text_name(&name))
                && !path[1..].iter().any(|name| includes(PROSE, &name.to_lowercase()))
    };
    tallies
        .into_iter()
        .filter(is_record)
        .map(|it| it.0)
        .min_by(|a, b| (a.len(), a).cmp(&(b.len(), b)))
}

pub(super) fn read(
    source: &str,
    record: &[String],
    reading: &mut Reading,
) -> Result<Table, ReadError> {
    let mut parser = Parser::default();
    // How many elements are open, and how many of them lead to a record.
    let (mut depth, mut matched) = (0, 0);
    let mut outcome = Ok(());
    let walked = xml::walk(source, |event| match event {
        Event::Open(element) => {
            if matched == depth && record.get(depth).is_some_and(|name| name == element.name()) {
                matched += 1;
            }
            depth += 1;
            if matched == record.len() {
                parser.open(element);
            }
        }
        Event::Text(text) => {
            parser.fields.last_mut().into_iter().for_each(|it| it.1.push_str(text))
        }
        Event::Close => {
            if matched == record.len() && outcome.is_ok() {
                outcome = parser.close();
            }
            depth -= 1;
            matched = matched.min(depth);
        }
    });
    match walked {
        Err(error) => reading.lose(format!("Skipped the rest: {error}.")),
        Ok(()) if depth > 0 => reading.lose_end(),
        Ok(()) => {}
    }
    outcome.map(|()| parser.records.table)
}

#[derive(Default)]
struct Parser {
    records: Records,
    /// The column and the text so far of the record's own element, and of those open in it.
    fields: Vec<(String, String)>,
    /// How many elements are open amid the last field's text.
    inline: usize,
}

impl Parser {
    fn open(&mut self, element: &Element) {
        let (name, is_deep) = (element.name(), self.fields.len() > DEEPEST);
        let column = match self.fields.last_mut() {
            None => String::new(),
            Some((outer, text)) => {
                let is_markup =
                    includes(BLOCKS, name) || includes(INLINE, name) && !outer.is_empty();
                if self.inline > 0 || is_deep || is_markup || !text.trim_end().is_empty() {
                    text.push_str(if includes(BLOCKS, name) { "\n\n" } else { "" });
                    self.inline += 1;
                    return;
                }
                text.clear();
                let given = includes("field column", name).then(|| element.attribute("name"));
                // RSS calls the whole text `content:encoded`.
                let name = if name == "encoded" { "content" } else { name };
                nested(outer, given.as_deref().filter(|it| !it.is_empty()).unwrap_or(name))
            }
        };
        for (key, value) in element.attributes() {
            match key {
                "href" if !column.is_empty() => self.records.add(&column, &value),
                "type" | "name" | "rel" | "space" if !column.is_empty() => {}
                _ => self.records.add(&nested(&column, key), &value),
            }
        }
        self.fields.push((column, String::new()));
    }

    fn close(&mut self) -> Result<(), ReadError> {
        if self.inline > 0 {
            self.inline -= 1;
            return Ok(());
        }
        let (column, text) = self.fields.pop().unwrap_or_default();
        if !text.trim().is_empty() {
            let lines: Vec<&str> = text.trim().lines().map(str::trim).collect();
            self.records.add(if column.is_empty() { "text" } else { &column }, &lines.join("\n"));
        }
        if self.fields.is_empty() { self.records.end_record() } else { Ok(()) }
    }
}

fn nested(outer: &str, name: &str) -> String {
    if outer.is_empty() { name.to_owned() } else { format!("{outer}.{name}") }
}
