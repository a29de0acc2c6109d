//! Puts lines in reading order. Most files draw them in it; some draw two columns row by row.

use std::ops::Range;

use super::{
    characters::to_logical_order,
    line::{Line, Page},
};

/// How many lines before and after one are asked whether they share its gap.
const NEIGHBOURS: usize = 5;
/// A column of prose is at least this many ems wide. Narrower ones are a table's or a list's.
const NARROWEST_COLUMN: f64 = 7.0;
/// How many of the latest stacks a line may join.
const OPEN_BLOCKS: usize = 4;

pub(super) fn put_in_reading_order(page: &mut Page) {
    let lines = &page.lines;
    let mut pieces: Vec<Line> = (0..lines.len()).flat_map(|at| cut_at_gutters(lines, at)).collect();
    pieces.retain(|line| !line.text.is_empty());
    pieces.iter_mut().for_each(|line| to_logical_order(&mut line.text));
    stack(&mut pieces);
    pieces.sort_by_key(|line| line.block);
    page.lines = pieces;
}

fn cut_at_gutters(lines: &[Line], at: usize) -> Vec<Line> {
    let line = &lines[at];
    let near = &lines[at.saturating_sub(NEIGHBOURS)..lines.len().min(at + NEIGHBOURS + 1)];
    let piece = |text: &str, left, right| Line {
        text: text.trim().to_owned(),
        left,
        right,
        gaps: Vec::new(),
        ..*line
    };
    let mut pieces = Vec::new();
    let (mut start, mut left) = (0, line.left);
    for (offset, gap) in line.gaps.iter().filter(|(_, gap)| is_gutter(gap, line.size, near)) {
        pieces.push(piece(&line.text[start..*offset], left, gap.start));
        (start, left) = (*offset, gap.end);
    }
    pieces.push(piece(&line.text[start..], left, line.right));
    pieces
}

/// Whether several lines, with a column's worth of text on each side, share the gap.
fn is_gutter(gap: &Range<f64>, em: f64, near: &[Line]) -> bool {
    let shares = |line: &&Line| {
        line.gaps.iter().enumerate().any(|(at, (_, other))| {
            let left = at.checked_sub(1).map_or(line.left, |before| line.gaps[before].1.end);
            let right = line.gaps.get(at + 1).map_or(line.right, |after| after.1.start);
            other.end.min(gap.end) - other.start.max(gap.start) > 0.7 * em
                && (other.start - left).min(right - other.end) > NARROWEST_COLUMN * em
        })
    };
    let needed = if gap.end - gap.start > 3.0 * em { 2 } else { 3 };
    near.iter().filter(shares).count() >= needed
}

/// Numbers the blocks: a line joins the nearest recent block that ends just above it.
fn stack(lines: &mut [Line]) {
    let mut last_lines: Vec<usize> = Vec::new();
    for at in 0..lines.len() {
        let line = &lines[at];
        let is_above = |block: &usize| {
            let above = &lines[last_lines[*block]];
            let (drop, em) = (line.y - above.y, line.size.max(above.size));
            above.turns == line.turns
                && (0.3 * em..4.0 * em).contains(&drop)
                && above.left < line.right + 2.0 * em
                && line.left < above.right.max(above.left + 4.0 * em)
        };
        // An earlier block is taken up again only where its lines and another's take turns.
        let is_fresh = |block: &usize| at - last_lines[*block] <= 2 * OPEN_BLOCKS;
        let open = (0..last_lines.len()).rev().take(OPEN_BLOCKS);
        let block = open.filter(is_fresh).find(is_above).unwrap_or(last_lines.len());
        last_lines.resize(last_lines.len().max(block + 1), at);
        last_lines[block] = at;
        lines[at].block = block;
    }
}
