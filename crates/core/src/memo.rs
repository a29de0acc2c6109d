use std::cell::RefCell;
use std::rc::Rc;

/// Remembers the value for the latest key.
pub struct Memo<K, V>(RefCell<Option<(K, Rc<V>)>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<K: Clone + PartialEq, V> Memo<K, V> {
    /// The value for this key. Any other is dropped before `compute` runs, to spare memory.
    pub fn get(&self, key: &K, compute: impl FnOnce() -> V) -> Rc<V> {
        let known = self.0.take().filter(|(known, _)| known == key);
        let (key, value) = known.unwrap_or_else(|| (key.clone(), Rc::new(compute())));
        self.0.replace(Some((key, value.clone())));
        value
    }
}
