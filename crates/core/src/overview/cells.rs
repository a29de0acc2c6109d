//! The finest groups of texts, and which of them each text stands in.

use crate::base::lists::Lists;
use crate::clustering::{Groups, Matrix, Panel, Point, Rows, dot, group, normalise};
use crate::{Corpus, PassageId};

const MOST_CELLS: f32 = 200.0;
/// Cells have at least this many texts on average.
const TEXTS_PER_CELL: usize = 4;
/// A text stands in a second cell if the cosine between the two cells is under this...
const OTHER_SUBJECT: f32 = 0.3;
/// ...and the two account for this much of it, the weaker for this share of the other's cosine.
const ACCOUNTED: f32 = 0.72;
const SECOND_RATIO: f32 = 0.7;
const WHOLLY: f32 = 0.85;

pub(super) struct Cells {
    pub matrix: Matrix,
    points: Vec<Point>,
    pub groups: Groups,
}

impl Cells {
    pub fn find(corpus: &Corpus, texts: &Lists<PassageId>, detail: i8) -> Self {
        let mut rows = Rows::new(corpus.word_count());
        for text in texts.iter() {
            rows.push(text.iter().flat_map(|&passage| corpus.words_in(passage)));
        }
        let matrix = Matrix::new(rows);
        let usual = (1.3 * (texts.len() as f32).sqrt()).min(MOST_CELLS);
        let wanted = (usual * libm::powf(1.3, detail.into())) as usize;
        let points = matrix.embed();
        let groups = group(&points, wanted.min(texts.len() / TEXTS_PER_CELL));
        Self { matrix, points, groups }
    }

    /// Each cell's texts, once the cells of each top theme are known.
    pub fn members(&self, top: &[&[usize]]) -> Vec<Vec<u32>> {
        let directions: Vec<Point> = self.groups.centres.iter().copied().map(normalise).collect();
        // For each cell, the others that are on another subject.
        let others = |own: &Point| {
            let is_other = |&other: &usize| dot(own, &directions[other]) < OTHER_SUBJECT;
            (0..directions.len()).filter(is_other).collect()
        };
        let others: Vec<Vec<usize>> = directions.iter().map(others).collect();
        let panel = Panel::new(&directions);
        let (mut members, mut nearness) = (vec![Vec::new(); directions.len()], Vec::new());
        for (text, own) in self.regrouped(top, &directions).into_iter().enumerate() {
            let Some(own) = own else { continue };
            members[own].push(text as u32);
            // A text that is wholly about one subject has no room for a second.
            if dot(&self.points[text], &directions[own]) < WHOLLY {
                panel.dots(&self.points[text], &mut nearness);
                let second = others[own]
                    .iter()
                    .copied()
                    .max_by(|&a, &b| nearness[a].total_cmp(&nearness[b]));
                if let Some(second) =
                    second.filter(|&second| is_about_both(nearness[own], nearness[second]))
                {
                    members[second].push(text as u32);
                }
            }
        }
        members
    }

    /// Each text's cell, after it has chosen its top theme by all of its words. A cell keeps the
    /// better half of its texts whatever they choose, so that its name stays true.
    fn regrouped(&self, top: &[&[usize]], directions: &[Point]) -> Vec<Option<usize>> {
        let mut top_of = vec![None; directions.len()];
        for (theme, cells) in (0..).zip(top) {
            cells.iter().for_each(|&cell| top_of[cell] = Some(theme));
        }
        let mut themes: Vec<Option<u32>> =
            self.groups.group_of.iter().map(|cell| top_of[(*cell)? as usize]).collect();
        self.matrix.regroup(&mut themes);

        let nearness = |text: u32, cell: usize| dot(&self.points[text as usize], &directions[cell]);
        let mut cells = vec![None; themes.len()];
        for (cell, mut texts) in self.groups.members().into_iter().enumerate() {
            texts.iter().for_each(|&text| cells[text as usize] = top_of[cell].and(Some(cell)));
            let may_leave = if top_of[cell].is_some() {
                texts.len().saturating_sub(1) / 2
            } else {
                texts.len()
            };
            texts.retain(|&text| themes[text as usize] != top_of[cell]);
            texts.sort_by(|&a, &b| nearness(a, cell).total_cmp(&nearness(b, cell)));
            for text in texts.into_iter().take(may_leave) {
                let within = themes[text as usize].map_or(&[][..], |theme| top[theme as usize]);
                let scored = within.iter().map(|&other| (nearness(text, other), other));
                cells[text as usize] =
                    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, other)| other);
            }
        }
        cells
    }
}

/// Given a text's cosines to two cells.
fn is_about_both(own: f32, second: f32) -> bool {
    second >= SECOND_RATIO * own && own * own + second * second >= ACCOUNTED
}
