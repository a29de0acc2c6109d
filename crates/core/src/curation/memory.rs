//! What a correction needs of the corpus, worked out once so that the next one is quick.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::collection::Matches;
use super::kept::Key;
use super::show::Basis;
use super::{Collection, Curator, Sorted};
use crate::base::lists::Lists;
use crate::levels::Grounds;
use crate::sorting::{Batch, Guess, Task};
use crate::texts::{Texts, whole};
use crate::{DocId, Document, Hierarchy, Memo, Settings, TermId, parallel};

/// A [`Curator`]'s notes on one corpus. They change no result.
#[derive(Default)]
pub struct Memory {
    keys: OnceLock<Vec<Key>>,
    shuffled: OnceLock<Vec<DocId>>,
    ids: OnceLock<HashTable<u32>>,
    terms: OnceLock<HashTable<u32>>,
    column: Memo<String, Column>,
    searches: Shelf<String, Memo<(), Matches>>,
    /// By a category's id, and whether there is a query.
    pub(super) terms_inside: Shelf<(String, bool), Memo<Basis, Hierarchy>>,
    /// A browser asks again after each round of encoding, so these last from one try to the next.
    pub(super) keeping: Memo<Settings, Sorted>,
    pub(super) grounds: Grounds,
    pub(super) guesses: Memo<(Task, bool), Vec<Guess>>,
    pub(super) new_groups: Memo<(Batch, bool), Vec<Vec<DocId>>>,
}

/// A value for each key, made when it is first asked for.
pub(super) struct Shelf<K, V>(Mutex<FxHashMap<K, Arc<V>>>);

impl<K, V> Default for Shelf<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: std::hash::Hash + Eq, V: Default> Shelf<K, V> {
    pub fn at(&self, key: K) -> Arc<V> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default().clone()
    }
}

/// A column's distinct values, and by document the positions of its own among them.
pub(super) struct Column {
    pub values: Vec<String>,
    pub of_document: Lists<u32>,
}

/// What a document has in a column or field: the cell as it is spelt, without spaces around it.
pub fn values_in<'a>(document: &'a Document, column: &str) -> Vec<&'a str> {
    let cell = document.cells().and_then(|mut cells| cells.find(|(name, _)| name.trim() == column));
    let in_field = || document.field(column).iter().map(String::as_str).collect();
    let values: Vec<&str> = cell.map_or_else(in_field, |(_, value)| vec![value]);
    values.into_iter().map(str::trim).filter(|value| !value.is_empty()).collect()
}

impl<'a> Curator<'a> {
    pub(super) fn key(&self, document: DocId) -> Key {
        let documents = self.corpus().documents();
        let all = || parallel::map(documents.len(), |at| Key::of(&documents[at]));
        self.memory.keys.get_or_init(all)[document.index()]
    }

    /// All the documents, in a random order that adding others does not change. It is Overview's,
    /// so the first have their vectors.
    pub(super) fn shuffled(&self) -> &'a [DocId] {
        self.memory.shuffled.get_or_init(|| {
            let texts =
                Texts::new(self.corpus(), whole(self.corpus(), &self.corpus().document_ids()));
            texts.first(usize::MAX).iter().copied().map(DocId).collect()
        })
    }

    /// The document with this id.
    pub fn document(&self, id: &str) -> Option<DocId> {
        let documents = self.corpus().documents();
        look_up(&self.memory.ids, documents.len(), &|at| &documents[at].id, id).map(DocId::at)
    }

    pub(super) fn term(&self, key: &str) -> Option<TermId> {
        let corpus = self.corpus();
        let key_of = |at| &*corpus.term(TermId::at(at)).key;
        look_up(&self.memory.terms, corpus.term_count(), &key_of, key).map(TermId::at)
    }

    pub(super) fn column(&self, name: &str) -> Arc<Column> {
        self.memory.column.get(&name.to_owned(), || {
            let cells: Vec<_> =
                self.corpus().documents().iter().map(|it| values_in(it, name)).collect();
            let mut positions: BTreeMap<&str, u32> =
                cells.iter().flatten().map(|&it| (it, 0)).collect();
            positions.values_mut().zip(0..).for_each(|(position, at)| *position = at);
            let mut of_document = Lists::default();
            cells.iter().for_each(|own| of_document.push(own.iter().map(|value| positions[value])));
            Column { values: positions.into_keys().map(Into::into).collect(), of_document }
        })
    }

    pub(super) fn matches(&self, query: &str) -> Arc<Matches> {
        self.memory.searches.at(query.into()).get(&(), || {
            let (mut documents, terms) = self.corpus().matches(query);
            documents.sort_unstable();
            (documents, terms)
        })
    }
}

impl Collection for Curator<'_> {
    fn matches(&self, query: &str) -> Matches {
        (*Curator::matches(self, query)).clone()
    }
}

/// The position of `wanted` among `count` names, through a table that holds no copy of them.
fn look_up<'a>(
    table: &OnceLock<HashTable<u32>>,
    count: usize,
    name: &dyn Fn(usize) -> &'a str,
    wanted: &str,
) -> Option<usize> {
    let hash = |at: &u32| FxBuildHasher.hash_one(name(*at as usize));
    let table = table.get_or_init(|| {
        let mut table = HashTable::with_capacity(count);
        (0..count as u32).for_each(|at| _ = table.insert_unique(hash(&at), at, hash));
        table
    });
    let found = table.find(FxBuildHasher.hash_one(wanted), |&at| name(at as usize) == wanted);
    found.map(|&at| at as usize)
}
