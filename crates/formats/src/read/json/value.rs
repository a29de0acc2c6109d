//! Writes any JSON value into a record. Objects give columns such as `user.name`, and a list stays
//! in one cell, apart from the prose in its objects.

use std::{borrow::Cow, collections::BTreeMap, fmt};

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::read::{
    table::Records,
    words::{includes, letters},
};

/// The keys under which an object in a list has its prose.
const PROSE_KEYS: &str = "text body content message comment plain_text";
/// The names of lists that are prose themselves.
const PROSE_LISTS: &str =
    "text body content description comments messages replies answers responses paragraphs";

#[derive(Default)]
pub(super) struct Flattener {
    pub records: Records,
    /// The keys that lead to the value being read, with dots between them.
    key: String,
}

impl Flattener {
    /// Adds the value to the record under this name, or drops the record if it is no JSON.
    pub fn add(&mut self, name: &str, json: &str) -> serde_json::Result<()> {
        name.clone_into(&mut self.key);
        let mut deserializer = serde_json::Deserializer::from_str(json);
        Value { flattener: self, lists: 0, member: None }
            .deserialize(&mut deserializer)
            .and_then(|()| deserializer.end())
            .inspect_err(|_| self.records.drop_record())
    }

    /// The records, and the current column. A bare string is a record with only a text.
    fn column(&mut self) -> (&mut Records, &str) {
        (&mut self.records, if self.key.is_empty() { "text" } else { &self.key })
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

struct Value<'a> {
    flattener: &'a mut Flattener,
    /// How many lists it lies in.
    lists: usize,
    /// Its key, in an object in a list.
    member: Option<&'a str>,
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
        let (records, column) = self.flattener.column();
        if self.lists == 0 {
            records.set(column, value);
            return Ok(());
        }
        let list = column.rsplit('.').next().unwrap_or_default();
        match (self.member, includes(PROSE_LISTS, list)) {
            (Some(key), true) if includes(PROSE_KEYS, key) => records.add_run(column, value),
            (Some(key), false) if includes(PROSE_KEYS, key) => {
                records.add_run(&format!("{column}.{key}"), value);
            }
            (Some("type"), true) => {}
            (Some(key), true) => records.add_item(&format!("{column}.{key}"), value),
            (None, true) if list == "text" && value.contains(' ') => records.add_run(column, value),
            (member, _) => {
                let is_name = member.is_some_and(|key| includes("name display_name fullName", key));
                if is_name && self.lists == 1 && list.starts_with("author") {
                    records.add_item(&format!("{column}.name"), value);
                }
                records.extend_item(column, value, ", ");
            }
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

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let Self { flattener, lists, member } = self;
        while items.next_element_seed(Value { flattener, lists: lists + 1, member })?.is_some() {
            let (records, column) = flattener.column();
            records.end_item(column);
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        let Self { flattener, lists, .. } = self;
        let outer = flattener.key.len();
        while let Some(Key(key)) = members.next_key()? {
            if lists > 0 {
                members.next_value_seed(Value { flattener, lists, member: Some(&key) })?;
            } else if key.ends_with("ndex") && letters(&key).ends_with("invertedindex") {
                flattener.add_inverted(members.next_value()?);
            } else {
                flattener.key.extend([if outer == 0 { "" } else { "." }, &key]);
                members.next_value_seed(Value { flattener, lists, member: None })?;
                flattener.key.truncate(outer);
            }
        }
        Ok(())
    }
}
