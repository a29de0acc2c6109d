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

/// What is known of one element, or of all that have the same path.
#[derive(Clone, Copy, Default)]
struct Tally {
    count: usize,
    /// Of text and attributes.
    bytes: usize,
    has_fields: bool,
    /// Whether one of them is such as only a record has: an id or a date, but not a title.
    has_metadata: bool,
}

#[derive(Default)]
struct Census {
    tallies: FxHashMap<Vec<String>, Tally>,
    /// The open elements, down to [`DEEPEST`].
    path: Vec<String>,
    open: Vec<Tally>,
    bytes: usize,
}

impl Census {
    fn of(source: &str) -> Self {
        let (mut census, mut depth) = (Self::default(), 0);
        let _ = xml::walk(source, |event| match event {
            Event::Open(element) => {
                depth += 1;
                let values = element.attributes().map(|(_, value)| value.len()).sum();
                if depth <= DEEPEST {
                    census.path.push(element.name().to_owned());
                    census.open.push(Tally {
                        count: 1,
                        has_fields: values > 0,
                        ..Tally::default()
                    });
                }
                census.count(values);
            }
            Event::Text(text) => census.count(text.trim().len()),
            Event::Close => {
                depth -= 1;
                if depth < DEEPEST {
                    census.close();
                }
            }
        });
        while !census.open.is_empty() {
            census.close();
        }
        census
    }

    fn count(&mut self, bytes: usize) {
        self.bytes += bytes;
        self.open.iter_mut().for_each(|tally| tally.bytes += bytes);
    }

    fn close(&mut self) {
        let Some(own) = self.open.pop() else { return };
        let all = self.tallies.entry(self.path.clone()).or_default();
        (all.count, all.bytes) = (all.count + 1, all.bytes + own.bytes);
        all.has_fields |= own.has_fields;
        all.has_metadata |= own.has_metadata;
        if let Some((name, outer)) = self.path.pop().zip(self.open.last_mut()) {
            outer.has_fields |= !includes(INLINE, &name);
            outer.has_metadata |= includes("id guid created date timestamp", &name);
        }
    }
}

/// The names that lead to a record: the outermost element that repeats and holds nearly all the text.
pub(super) fn record_path(source: &str) -> Option<Vec<String>> {
    /// So many like elements are a list, even with nothing in them but text.
    const MANY: usize = 10;
    let Census { tallies, bytes, .. } = Census::of(source);
    let is_record = |(path, tally): &(Vec<String>, Tally)| {
        let name = path[path.len() - 1].to_lowercase();
        let is_prose = path[1..].iter().any(|name| includes(PROSE, &name.to_lowercase()));
        includes("feed rss RDF", &path[0]) && includes("entry item", &name)
            || tally.count > 1
                && bytes - tally.bytes < (bytes / 20).max(100).min(tally.bytes)
                && (tally.has_fields || is_text_name(&name) || tally.count >= MANY)
                && (tally.has_metadata || !is_prose)
    };
    let paths = tallies.into_iter().filter(is_record).map(|it| it.0);
    paths.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b)))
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
