//! The finest groups of texts, how they merge, and which of them each text stands in.

use crate::clustering::{Groups, Matrix, Panel, Point, Rows, Tree, cosines, dot, group, normalise};
use crate::lists::Lists;
use crate::naming::Namer;
use crate::{Corpus, PassageId};

const MOST_CELLS: f32 = 200.0;
/// Cells have at least this many texts on average.
const TEXTS_PER_CELL: usize = 4;

pub(super) struct Cells {
    matrix: Matrix,
    points: Vec<Point>,
    pub groups: Groups,
}

impl Cells {
    pub fn find(corpus: &Corpus, texts: &Lists<PassageId>, detail: i8) -> Self {
        let mut rows = Rows::new(corpus.word_count());
        for text in texts.iter() {
            // A title counts twice.
            let title = text.first().filter(|&&first| corpus.passage(first).in_title);
            rows.push(text.iter().chain(title).flat_map(|&passage| corpus.words_in(passage)));
        }
        let matrix = Matrix::new(&rows);
        drop(rows);
        let usual = (1.3 * (texts.len() as f32).sqrt()).min(MOST_CELLS);
        let wanted = (usual * libm::powf(1.3, detail.into())) as usize;
        let points = matrix.embed();
        let groups = group(&points, wanted.min(texts.len() / TEXTS_PER_CELL));
        Self { matrix, points, groups }
    }

    /// Merges cells by the words that they share and by their subjects.
    pub fn tree(groups: &Groups, namer: &Namer) -> Tree {
        let Groups { centres, sizes, .. } = groups;
        let mut similarity = cosines(centres, sizes);
        if let Some(subjects) = namer.subjects() {
            let mix = 0.28;
            for (own, other) in
                similarity.iter_mut().flatten().zip(cosines(&subjects, sizes).iter().flatten())
            {
                *own += mix * (other - *own);
            }
        }
        Tree::of_similarities(similarity, sizes)
    }

    /// Each cell's texts, once these top themes are known. A text first finds its top theme by all
    /// of its words, and stands in a second cell too if it is as much about another subject.
    pub fn members(&self, top: &[&[usize]]) -> Vec<Vec<u32>> {
        let mut top_of = vec![None; self.groups.sizes.len()];
        for (theme, cells) in (0..).zip(top) {
            cells.iter().for_each(|&cell| top_of[cell] = Some(theme));
        }
        let first_choice = |cell: &Option<u32>| top_of[(*cell)? as usize];
        let mut themes: Vec<Option<u32>> = self.groups.group_of.iter().map(first_choice).collect();
        self.matrix.regroup(&mut themes);

        let directions: Vec<Point> = self.groups.centres.iter().copied().map(normalise).collect();
        let panel = Panel::new(&directions);
        let (mut members, mut nearness) = (vec![Vec::new(); directions.len()], Vec::new());
        let (ratio, least, apart) = (0.85, 0.5, 0.3);
        for (text, point) in self.points.iter().enumerate() {
            let (Some(cell), Some(theme)) = (self.groups.group_of[text], themes[text]) else {
                continue;
            };
            panel.dots(point, &mut nearness);
            let nearer = |a: &usize, b: &usize| nearness[*a].total_cmp(&nearness[*b]);
            let moved = (top_of[cell as usize] != Some(theme))
                .then(|| top[theme as usize].iter().copied().max_by(nearer));
            let own = moved.flatten().unwrap_or(cell as usize);
            let near_enough = (ratio * nearness[own]).max(least);
            let is_second = |&other: &usize| {
                nearness[other] >= near_enough && dot(&directions[own], &directions[other]) < apart
            };
            members[own].push(text as u32);
            if let Some(second) = (0..directions.len()).filter(is_second).max_by(nearer) {
                members[second].push(text as u32);
            }
        }
        members
    }
}
