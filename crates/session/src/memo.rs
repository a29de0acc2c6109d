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
    pub fn get(&self, key: &K, compute: impl FnOnce() -> V) -> Rc<V> {
        if let Some((_, value)) = self.0.borrow().as_ref().filter(|(known, _)| known == key) {
            return value.clone();
        }
        let value = Rc::new(compute());
        self.0.replace(Some((key.clone(), value.clone())));
        value
    }
}
