//! Letter-spaced words, whose gaps are as wide as those between the words of other lines.

/// Stands where a space was put by mistake, so that no offset changes. It is dropped later.
pub(super) const NO_SPACE: &str = "\0";
/// The measures are in ems.
const NARROWEST: f64 = 0.03;
const WIDEST: f64 = 0.6;
const FEWEST_LETTERS: usize = 4;

/// What lies before a glyph of a line.
pub(super) struct Step {
    /// None after a space that was drawn.
    pub gap: Option<f64>,
    /// Where the line's text has a space for the gap.
    pub space: Option<usize>,
    pub is_letter: bool,
}

/// In each run of glyphs that all stand apart, keeps only the spaces that are wider than usual.
pub(super) fn close_up(text: &mut String, steps: &[Step], word_gap: f64) {
    for run in steps.split(|step| step.gap.is_some_and(|gap| gap < NARROWEST)) {
        let mut gaps: Vec<f64> =
            run.iter().filter(|it| it.is_letter).filter_map(|it| it.gap).collect();
        if gaps.len() < FEWEST_LETTERS || gaps.len() * 10 < run.len() * 6 {
            continue;
        }
        gaps.sort_by(f64::total_cmp);
        let usual = gaps[gaps.len() / 2];
        // Tracking is even, but for some kerning. The gaps in a formula are not.
        let even = gaps.iter().filter(|&&gap| (gap - usual).abs() < NARROWEST).count();
        if even < FEWEST_LETTERS || even * 10 < gaps.len() * 6 {
            continue;
        }
        let is_inside_word = |step: &&Step| usual < WIDEST && step.gap < Some(usual + word_gap);
        for space in run.iter().filter(is_inside_word).filter_map(|step| step.space) {
            text.replace_range(space..=space, NO_SPACE);
        }
    }
}
