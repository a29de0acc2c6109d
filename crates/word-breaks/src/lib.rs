//! Word breaks for scripts that are written without spaces, from ICU's dictionaries.
//!
//! It is a crate of its own because the dictionaries are large: the page loads them on demand.

use std::sync::LazyLock;

use icu_segmenter::{WordSegmenter, WordSegmenterBorrowed};

static SEGMENTER: LazyLock<WordSegmenterBorrowed> =
    LazyLock::new(|| WordSegmenter::new_dictionary(Default::default()));

/// The byte offset at which each word of the text ends.
///
/// ```
/// use topicary_word_breaks::word_ends;
///
/// assert_eq!(word_ends("经济发展"), [6, 12]);
/// assert_eq!(word_ends("東京の天気"), [6, 9, 15]);
/// assert_eq!(word_ends("ภาษาไทย"), [12, 21]);
/// assert!(word_ends("").is_empty());
/// ```
pub fn word_ends(text: &str) -> Vec<usize> {
    SEGMENTER.segment_str(text).skip(1).collect()
}
