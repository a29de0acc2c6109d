//! Writes any JSON value into a record. Each key of an object gives a column such as `user.name`.
//! In a list of objects, that column lists each one's value.

use std::{borrow::Cow, collections::BTreeMap, fmt};

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::read::{
    table::{Records, is_authors_name, join_items},
    words::{includes, letters},
};

/// The keys under which rich text has its pieces.
const RUNS: &str = "text content plain_text";

#[derive(Default)]
pub(super) struct Flattener {
    pub records: Records,
    /// The keys that lead to the value being read, with dots between them.
    key: String,
}

/// The words of rich text that a cell holds as JSON.
pub(in crate::read) fn rich_text(cell: &str) -> Option<String> {
    let mut flattener = cell.starts_with("{\"").then(Flattener::default)?;
    flattener.add("text", &format!("[{cell}]")).ok()?;
    flattener.records.end_record().ok()?;
    let table = flattener.records.table;
    let column = table.columns.iter().position(|name| last_step(name) == "text")?;
    Some(join_items(table.rows.first()?.get(column)?.clone(), "\n\n"))
}

fn last_step(column: &str) -> &str {
    column.rsplit('.').next().unwrap_or_default()
}

impl Flattener {
    /// Adds the value to the record under this name, or drops the record if it is no JSON.
    pub fn add(&mut self, name: &str, json: &str) -> serde_json::Result<()> {
        name.clone_into(&mut self.key);
        let mut deserializer = serde_json::Deserializer::from_str(json);
        Value { flattener: self, list: None }
            .deserialize(&mut deserializer)
            .and_then(|()| deserializer.end())
            .inspect_err(|_| self.records.drop_record())
    }

    /// Rebuilds a text that is given as the positions of each word.
    fn add_inverted(&mut self, index: &RawValue) {
        let index: BTreeMap<String, Vec<u32>> =
            serde_json::from_str(index.get()).unwrap_or_default();
        let mut placed: Vec<(u32, &str)> = index
            .iter()
            .flat_map(|(word, places)| places.iter().map(|&at| (at, &**word)))
            .collect();
        placed.sort_unstable();
        let words: Vec<&str> = placed.into_iter().map(|(_, word)| word).collect();
        self.records.set("abstract", &words.join(" "));
    }
}

#[derive(serde::Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

/// An author, however the name is divided.
#[derive(serde::Deserialize)]
struct Person {
    #[serde(alias = "display_name", alias = "fullName", alias = "literal")]
    name: Option<String>,
    family: Option<String>,
    given: Option<String>,
    author: Option<Box<Person>>,
}

impl Person {
    fn name(self) -> Option<String> {
        match (self.family, self.given) {
            (Some(family), Some(given)) => Some(format!("{family}, {given}")),
            (family, _) => self.name.or(family).or_else(|| self.author?.name()),
        }
    }
}

/// A key that names no field, but one of many like things, as a UUID does.
fn is_id(key: &str) -> bool {
    key.len() >= 20 && key.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
}

struct Value<'a> {
    flattener: &'a mut Flattener,
    /// Where in the key the name of the outermost list around it starts.
    list: Option<usize>,
}

impl Value<'_> {
    fn item(&mut self) -> Value<'_> {
        let key = &self.flattener.key;
        let list = self.list.or(Some(key.len() - last_step(key).len()));
        Value { flattener: self.flattener, list }
    }

    /// How much of the key leads to a step of this name inside the list. What nests in its like, as
    /// rich text and replies do, shares its columns at every depth.
    fn step_named(&self, name: &str) -> Option<usize> {
        let mut end = self.list?;
        self.flattener.key.get(end..)?.split('.').find_map(|step| {
            end += step.len() + 1;
            (step == name).then_some(end - 1)
        })
    }
}

impl<'de> DeserializeSeed<'de> for Value<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Value<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_str<E: Error>(self, value: &str) -> Result<(), E> {
        let Flattener { records, key } = self.flattener;
        // A bare string is a record with only a text.
        let column = if key.is_empty() { "text" } else { key };
        match self.list {
            None => records.set(column, value),
            Some(_) if includes(RUNS, last_step(column)) => records.add_run(column, value),
            Some(_) => records.add_item(column, value),
        }
        Ok(())
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<(), E> {
        self.visit_str(&value.to_string())
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<(), E> {
        self.visit_str(&value.to_string())
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<(), E> {
        self.visit_str(&value.to_string())
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<(), E> {
        self.visit_str(&value.to_string())
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.visit_str("")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        let name = last_step(&self.flattener.key);
        if self.list.is_some() || !name.starts_with("author") || !is_authors_name(name) {
            while items.next_element_seed(self.item())?.is_some() {}
            return Ok(());
        }
        while let Some(author) = items.next_element::<&RawValue>()? {
            let name = serde_json::from_str(author.get()).ok().and_then(Person::name);
            self.flattener.records.add_item(&self.flattener.key, &name.unwrap_or_default());
            self.item().deserialize(author).map_err(A::Error::custom)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut members: A) -> Result<(), A::Error> {
        let (outer, list) = (self.flattener.key.len(), self.list);
        while let Some(Key(key)) = members.next_key()? {
            if is_id(&key) {
                members.next_value_seed(self.item())?;
            } else if key.ends_with("ndex") && letters(&key).ends_with("invertedindex") {
                self.flattener.add_inverted(members.next_value()?);
            } else if let Some(end) = self.step_named(&key) {
                let later_steps = self.flattener.key.split_off(end);
                members.next_value_seed(Value { flattener: self.flattener, list })?;
                self.flattener.key += &later_steps;
            } else {
                self.flattener.key.extend([if outer == 0 { "" } else { "." }, &key]);
                members.next_value_seed(Value { flattener: self.flattener, list })?;
                self.flattener.key.truncate(outer);
            }
        }
        Ok(())
    }
}
