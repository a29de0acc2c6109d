//! Places a graph in columns, general to specific from left to right (Sugiyama's method).

use serde::{Deserialize, Serialize};

use super::reduce::parents_first;

/// The height of every box.
pub const BOX_HEIGHT: i32 = 26;
const ROW_GAP: i32 = 6;
const COLUMN_GAP: i32 = 64;
/// The room that an edge takes where it passes through a column.
const LANE_HEIGHT: i32 = 4;
const SWEEPS: usize = 4;

/// A place in a drawing, in pixels from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    /// Rightwards.
    pub x: i32,
    /// Downwards.
    pub y: i32,
}

/// Where everything goes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// Each box's top left corner.
    pub boxes: Vec<Point>,
    /// Each edge as the `d` attribute of an SVG path.
    pub edges: Vec<String>,
    /// The bottom right corner of the whole.
    pub size: Point,
}

/// A label cut to fit a box, and about how wide it is in a 13 px sans-serif face.
pub fn fit_label(label: &str) -> (String, i32) {
    const WIDEST: i32 = 200;
    let (mut text, mut width) = (String::new(), 0);
    for letter in label.chars() {
        if width > WIDEST {
            return (format!("{}…", text.trim_end()), width + 12);
        }
        text.push(letter);
        width += letter_width(letter);
    }
    (text, width)
}

/// About how wide a letter is in a 13 px sans-serif face.
pub fn letter_width(letter: char) -> i32 {
    match letter {
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | '\'' => 4,
        'f' | 'r' | 't' | '-' | '(' | ')' => 5,
        'm' | 'w' | 'M' | 'W' => 12,
        '\u{2e80}'.. => 14,
        'A'..='Z' | '&' | '\u{370}'.. => 9,
        _ => 8,
    }
}

/// A box, or an edge's way through one column.
#[derive(Clone, Default)]
struct Slot {
    column: usize,
    height: i32,
    middle: i32,
    left: Vec<usize>,
    right: Vec<usize>,
}

/// Lays out boxes of the given widths, joined by `(parent, child)` edges that form no cycle.
/// Siblings keep the order in which they are given, unless that would cross edges.
pub fn layered(widths: &[i32], edges: &[(usize, usize)]) -> Layout {
    let mut slots: Vec<Slot> = columns_of(widths.len(), edges)
        .into_iter()
        .map(|column| Slot { column, height: BOX_HEIGHT, ..Slot::default() })
        .collect();
    let lanes: Vec<_> = edges.iter().map(|&edge| join(&mut slots, edge)).collect();

    let count = slots.iter().map(|slot| slot.column + 1).max().unwrap_or(0);
    let mut columns = vec![Vec::new(); count];
    for (index, slot) in slots.iter().enumerate() {
        columns[slot.column].push(index);
    }
    for _ in 0..SWEEPS {
        columns.iter_mut().for_each(|column| place(&mut slots, column, |slot| &slot.left));
        columns.iter_mut().rev().for_each(|column| place(&mut slots, column, |slot| &slot.right));
    }

    let mut starts = vec![0];
    for column in &columns {
        let width = column.iter().filter_map(|&index| widths.get(index)).max().unwrap_or(&0);
        starts.push(starts[starts.len() - 1] + width + COLUMN_GAP);
    }
    let top = slots.iter().map(|slot| slot.middle - slot.height / 2).min().unwrap_or(0);
    let bottom = slots.iter().map(|slot| slot.middle + slot.height / 2).max().unwrap_or(0);
    let entry =
        |index: usize| Point { x: starts[slots[index].column], y: slots[index].middle - top };

    let route = |(&(parent, child), lanes): (&(usize, usize), &Vec<usize>)| {
        let mut y = entry(parent).y;
        let mut path = format!("M{} {y}", entry(parent).x + widths[parent]);
        for to in lanes.iter().chain([&child]).map(|&index| entry(index)) {
            let bend = to.x - COLUMN_GAP / 2;
            path += &format!("H{}C{bend} {y} {bend} {1} {2} {1}", to.x - COLUMN_GAP, to.y, to.x);
            y = to.y;
        }
        path
    };
    Layout {
        boxes: (0..widths.len())
            .map(entry)
            .map(|point| Point { y: point.y - BOX_HEIGHT / 2, ..point })
            .collect(),
        edges: edges.iter().zip(&lanes).map(route).collect(),
        size: Point { x: (starts[count] - COLUMN_GAP).max(0), y: bottom - top },
    }
}

/// Each box stands right of all its parents, and a box with no parent just left of its children.
fn columns_of(count: usize, edges: &[(usize, usize)]) -> Vec<usize> {
    let mut parents = vec![Vec::new(); count];
    for &(parent, child) in edges {
        parents[child].push(parent);
    }
    let mut columns = vec![0; count];
    for child in parents_first(&parents) {
        columns[child] =
            parents[child].iter().map(|&parent| columns[parent] + 1).max().unwrap_or(0);
    }
    let mut nearest_child = vec![usize::MAX; count];
    for &(parent, child) in edges {
        nearest_child[parent] = nearest_child[parent].min(columns[child]);
    }
    for root in (0..count).filter(|&at| parents[at].is_empty() && nearest_child[at] != usize::MAX) {
        columns[root] = nearest_child[root] - 1;
    }
    columns
}

/// Joins two boxes through a lane in each column between them, and returns those lanes.
fn join(slots: &mut Vec<Slot>, (parent, child): (usize, usize)) -> Vec<usize> {
    let first = slots.len();
    let between = slots[parent].column + 1..slots[child].column;
    slots.extend(between.map(|column| Slot { column, height: LANE_HEIGHT, ..Slot::default() }));
    let lanes: Vec<usize> = (first..slots.len()).collect();
    let mut from = parent;
    for &to in lanes.iter().chain([&child]) {
        slots[from].right.push(to);
        slots[to].left.push(from);
        from = to;
    }
    lanes
}

/// Moves a column's slots as near to the mean of their neighbours as they can be without overlap.
fn place(slots: &mut [Slot], column: &mut [usize], neighbours: fn(&Slot) -> &Vec<usize>) {
    let wishes: Vec<(i32, usize)> = column
        .iter()
        .map(|&index| {
            let around = neighbours(&slots[index]);
            let sum: i64 = around.iter().map(|&other| i64::from(slots[other].middle)).sum();
            let mean = sum.checked_div(around.len() as i64);
            (mean.map_or(slots[index].middle, |mean| mean as i32), index)
        })
        .collect();
    for &(wish, index) in &wishes {
        slots[index].middle = wish;
    }
    column.sort_by_key(|&index| slots[index].middle);

    // Slots that would overlap pool into a run, which sits at the mean of their wishes.
    let mut offsets = Vec::with_capacity(column.len());
    let mut runs: Vec<(i64, i64)> = Vec::new();
    let mut stacked = 0;
    for &index in column.iter() {
        let offset = stacked + slots[index].height / 2;
        stacked += slots[index].height + ROW_GAP;
        offsets.push(offset);
        let (mut sum, mut count) = (i64::from(slots[index].middle - offset), 1);
        while let Some((above_sum, above)) = runs.pop_if(|run| run.0 * count > sum * run.1) {
            (sum, count) = (sum + above_sum, count + above);
        }
        runs.push((sum, count));
    }
    let shifts = runs.iter().flat_map(|&(sum, count)| (0..count).map(move |_| sum / count));
    for ((&index, offset), shift) in column.iter().zip(offsets).zip(shifts) {
        slots[index].middle = offset + shift as i32;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_parent_is_level_with_the_middle_of_its_children() {
        let layout = layered(&[50; 4], &[(0, 1), (0, 2), (0, 3)]);
        let tops: Vec<i32> = layout.boxes.iter().map(|corner| corner.y).collect();
        assert_eq!(tops, [32, 0, 32, 64]);
        assert_eq!(layout.size, Point { x: 164, y: 90 });
    }

    proptest! {
        #![proptest_config(crate::base::testing::seeded(64))]

        #[test]
        fn children_are_to_the_right_and_no_boxes_overlap(
            pairs in proptest::collection::vec((0..20usize, 0..20usize), 0..40),
        ) {
            let edges: Vec<_> = pairs.into_iter().filter(|(parent, child)| parent < child).collect();
            let boxes = layered(&[80; 20], &edges).boxes;
            for (parent, child) in edges {
                prop_assert!(boxes[parent].x + 80 < boxes[child].x);
            }
            for (at, one) in boxes.iter().enumerate() {
                for other in &boxes[..at] {
                    prop_assert!(one.x != other.x || (one.y - other.y).abs() >= BOX_HEIGHT);
                }
            }
        }
    }
}
