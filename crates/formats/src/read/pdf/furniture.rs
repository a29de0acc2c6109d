//! Running heads, running feet and page numbers: lines at a page's edge that other pages repeat.

use rustc_hash::FxHashMap;

use super::line::{Line, Page};

/// The share of the page's height, at the top and at the bottom, that they may stand in.
const MARGIN: f64 = 0.2;

pub(super) fn remove(pages: &mut [Page]) {
    let edges: Vec<Vec<usize>> = pages.iter().map(edge_lines).collect();
    let mut pages_with = FxHashMap::<_, (usize, usize)>::default();
    for (number, (page, edge)) in (1..).zip(pages.iter().zip(&edges)) {
        for &at in edge {
            let (count, last) = pages_with.entry(key(&page.lines[at], page.height)).or_default();
            *count += usize::from(std::mem::replace(last, number) != number);
        }
    }
    let needed = if pages.len() <= 5 { 2 } else { 3 };
    for (page, edge) in pages.iter_mut().zip(edges) {
        for at in edge.into_iter().rev() {
            let line = &page.lines[at];
            if is_page_number(&line.text) || pages_with[&key(line, page.height)].0 >= needed {
                page.lines.remove(at);
            }
        }
    }
}

/// The lines in the margins that white space sets apart from the body, in order.
fn edge_lines(page: &Page) -> Vec<usize> {
    let mut rows: Vec<usize> =
        (0..page.lines.len()).filter(|&at| page.lines[at].turns == 0).collect();
    rows.sort_by(|&a, &b| page.lines[a].y.total_cmp(&page.lines[b].y));
    let outer = |rows: &[usize]| {
        /// A head has at most this many pieces.
        const MOST: usize = 6;
        let line = |rank: usize| &page.lines[rows[rank]];
        let in_margin = |&rank: &usize| (line(rank).y / page.height - 0.5).abs() > 0.5 - MARGIN;
        let is_near = |&rank: &usize| (line(rank).y - line(0).y).abs() < 3.0 * line(0).size;
        let is_apart =
            |&rank: &usize| (line(rank + 1).y - line(rank).y).abs() > 1.6 * line(rank).size;
        let candidates =
            (0..rows.len().saturating_sub(1).min(MOST)).take_while(in_margin).take_while(is_near);
        candidates.filter(is_apart).last().map_or(Vec::new(), |last| rows[..=last].to_vec())
    };
    let mut edge = outer(&rows);
    rows.reverse();
    edge.extend(outer(&rows));
    edge.extend(
        (0..page.lines.len())
            .filter(|&at| page.lines[at].turns != 0 && rows.len() * 2 > page.lines.len()),
    );
    edge.sort_unstable();
    edge.dedup();
    edge
}

/// What stays the same from page to page: the letters, their size and the end of the page.
fn key(line: &Line, height: f64) -> (String, u32, bool) {
    let letters = line.text.chars().filter(|it| it.is_alphabetic()).collect();
    (letters, line.size.round() as u32, line.y < height / 2.0)
}

/// "7", "- 7 -", "vii" or "Page 7 of 9".
fn is_page_number(text: &str) -> bool {
    let mut words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    text.len() < 20
        && words.all(|word| {
            word.len() <= 4 && word.chars().all(|it| it.is_ascii_digit() || "ivx".contains(it))
                || matches!(word, "Page" | "page" | "of")
        })
}
