use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Remembers the value for the latest key.
pub struct Memo<K, V>(Mutex<Option<(K, Arc<V>)>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

impl<K: Clone + PartialEq, V> Memo<K, V> {
    /// The value for this key. Any other is dropped before `compute` runs, to spare memory.
    pub fn get(&self, key: &K, compute: impl FnOnce() -> V) -> Arc<V> {
        let Ok(value) = self.try_get(key, || Ok::<_, Infallible>(compute()));
        value
    }

    /// As [`Self::get`]. A failure is not remembered.
    pub fn try_get<E>(&self, key: &K, compute: impl FnOnce() -> Result<V, E>) -> Result<Arc<V>, E> {
        let known = self.slot().take().filter(|(known, _)| known == key);
        let (key, value) = match known {
            Some(known) => known,
            None => (key.clone(), Arc::new(compute()?)),
        };
        *self.slot() = Some((key, value.clone()));
        Ok(value)
    }

    /// What it remembers.
    pub fn latest(&self) -> Option<(K, Arc<V>)> {
        self.slot().clone()
    }

    fn slot(&self) -> MutexGuard<'_, Option<(K, Arc<V>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
