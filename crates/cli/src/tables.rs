use topicary_core::Tables;

/// Everything that the page fetches on demand.
pub fn all() -> Tables {
    let mut tables = Tables::embedded();
    tables.set_word_breaks(Box::new(topicary_word_breaks::word_ends));
    tables
}
