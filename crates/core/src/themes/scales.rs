//! Themes at several scales. Clusters of one size subsume nothing: general themes must exist too.
//!
//! Each scale is found on its own, so nothing says beforehand which theme lies in which.

use std::ops::Range;

use crate::Corpus;
use crate::base::lists::Lists;
use crate::levels::{self, Division, Ground, Theme};

/// The finest scale has the root of the number of parts as themes, but at most these many...
const MOST_THEMES: f32 = 128.0;
/// ...and this many parts to a theme on average.
const PARTS_PER_THEME: usize = 4;
/// A scale has at least this many times the themes of the one above it.
const STEP: f32 = 2.0;

pub(super) struct Scales {
    /// The broadest first.
    pub themes: Vec<Theme>,
    /// The positions of each scale's.
    pub scales: Vec<Range<usize>>,
    /// By part: its themes, the broadest first.
    of_part: Lists<usize>,
}

impl Scales {
    pub fn find(corpus: &Corpus, ground: &Ground, detail: i8) -> Self {
        let mut themes = levels::themes(corpus, ground, Division::Top(detail));
        let (parts, broad) = (ground.texts.len(), themes.len() as f32);
        let usual = (parts as f32).sqrt().min(MOST_THEMES) * libm::powf(1.3, detail.into());
        let fine = usual.max(3.0 * broad).min((parts / PARTS_PER_THEME) as f32);
        let counts = match fine / broad {
            _ if themes.is_empty() => vec![],
            ratio if ratio >= STEP * STEP * STEP => vec![(fine * broad).sqrt(), fine],
            ratio if ratio >= STEP => vec![fine],
            _ => vec![],
        };
        let mut scales = Vec::from_iter((!themes.is_empty()).then_some(0..themes.len()));
        for count in counts {
            let first = themes.len();
            levels::add_clusters(&mut themes, ground, count as usize);
            scales.extend((themes.len() > first).then_some(first..themes.len()));
        }
        // A part is about one thing at each scale.
        for theme in &mut themes {
            theme.texts.retain(|part| theme.guests.binary_search(part).is_err());
        }
        let of_part = Lists::grouped(parts, |lists| {
            for (position, theme) in themes.iter().enumerate() {
                theme.texts.iter().for_each(|&part| lists.add(part as usize, position));
            }
        });
        Self { themes, scales, of_part }
    }

    pub fn len(&self) -> usize {
        self.themes.len()
    }

    pub fn is_broadest(&self, theme: usize) -> bool {
        self.scales[0].contains(&theme)
    }

    /// A part's themes, the broadest first.
    pub fn of_part(&self, part: usize) -> &[usize] {
        self.of_part.get(part)
    }

    /// The themes of any of these parts, in ascending order.
    pub fn of_parts(&self, parts: Range<usize>) -> Vec<usize> {
        let mut themes = self.of_part.joined(parts).to_vec();
        themes.sort_unstable();
        themes.dedup();
        themes
    }
}
