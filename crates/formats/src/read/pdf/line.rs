use std::{collections::BTreeMap, ops::Range};

#[derive(Default)]
pub(super) struct Page {
    pub lines: Vec<Line>,
    pub height: f64,
    pub has_image: bool,
    /// How many glyphs of bitmap fonts have their own character's code.
    pub ascii_bitmaps: usize,
}

/// Glyphs that were drawn one after another on one baseline.
///
/// Positions are in points, with x along the text and y down from it, however it is turned.
#[derive(Clone)]
pub(super) struct Line {
    pub text: String,
    pub left: f64,
    pub right: f64,
    pub y: f64,
    /// Of its largest letters.
    pub size: f64,
    /// Quarter turns from upright.
    pub turns: u8,
    /// Spaces wide enough to lie between columns: each one's offset in the text and its extent.
    pub gaps: Vec<(usize, Range<f64>)>,
    /// Which stack of lines on its page it belongs to.
    pub block: usize,
}

impl Line {
    pub fn ends_sentence(&self) -> bool {
        self.text.trim_end_matches(['"', '”', '’', ')']).ends_with(['.', '!', '?', ':', '。'])
    }
}

/// The size that most of the text is set in.
pub(super) fn body_size(pages: &[Page]) -> f64 {
    let mut bytes_by_size = BTreeMap::<u32, usize>::new();
    for line in pages.iter().flat_map(|page| &page.lines) {
        *bytes_by_size.entry((line.size * 2.0).round() as u32).or_default() += line.text.len();
    }
    bytes_by_size.into_iter().max_by_key(|it| it.1).map_or(0.0, |it| f64::from(it.0) / 2.0)
}
