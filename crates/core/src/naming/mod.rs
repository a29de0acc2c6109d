//! Names for groups of texts.
//!
//! The texts are first sorted into small *cells*, and a group is a set of cells. A name can earn
//! a group in two ways: the group's texts use it and others do not, or it is a general heading
//! that covers the words that they use. Either must hold in every cell, so football, rugby and
//! tennis are "Sports", not "Chelsea".

mod candidates;
mod choice;
mod counts;
mod cover;
mod levels;
mod likeness;
mod merging;
mod nest;
mod ownership;
mod score;

pub(crate) use levels::Theme;

use crate::base::lists::Lists;
use crate::clustering::{Groups, Matrix};
use crate::tables::Headings;
use crate::{Corpus, Language, PassageId, Settings, Tables};
use candidates::{Candidate, Presence};
use counts::Counts;

/// Merges cells of texts into named themes, each after its parent; none if there are not two.
pub(crate) fn name_themes(
    corpus: &Corpus,
    texts: &Lists<PassageId>,
    cells: &Groups,
    matrix: &Matrix,
    settings: &Settings,
    tables: &Tables,
) -> Option<Vec<Theme>> {
    let texts_of =
        |members: &Vec<u32>| members.iter().map(|&text| texts.get(text as usize)).collect();
    let in_cells: Vec<Vec<&[PassageId]>> = cells.members().iter().map(texts_of).collect();
    let namer = (in_cells.len() >= 2).then(|| Namer::new(corpus, &in_cells, settings, tables))?;
    let tree = merging::tree(cells, matrix, &namer);
    let themes = levels::themes(&tree, &cells.sizes, &namer, settings.detail);
    (!themes.is_empty()).then_some(themes)
}

/// What is known of each cell.
struct Namer<'a> {
    corpus: &'a Corpus,
    /// Only for English texts. Others are named from their own terms.
    headings: Option<&'a Headings>,
    /// How many texts each cell has.
    sizes: Vec<f32>,
    /// By cell: how well each heading covers it.
    covers: Vec<Vec<f32>>,
    candidates: Vec<Candidate>,
    /// By cell: the candidates that are present there.
    present: Vec<Vec<(u32, Presence)>>,
    /// By candidate: its presence in all cells.
    totals: Vec<Presence>,
}

impl<'a> Namer<'a> {
    /// A cell is a list of texts, and a text is a list of passages of one document.
    pub fn new(
        corpus: &'a Corpus,
        cells: &[Vec<&[PassageId]>],
        settings: &Settings,
        tables: &'a Tables,
    ) -> Self {
        let starts = cells.iter().flatten().filter_map(|text| text.first());
        let languages = starts.map(|&start| corpus.language(corpus.passage(start).document));
        let english = languages.clone().filter(|&language| language == Language::ENGLISH).count();
        let headings = tables.headings().filter(|_| 2 * english > languages.count());

        let counts = Counts::new(corpus, cells);
        let mut namer = Self {
            corpus,
            headings,
            sizes: counts.cells.iter().map(|cell| cell.size).collect(),
            covers: Vec::new(),
            candidates: Vec::new(),
            present: Vec::new(),
            totals: Vec::new(),
        };
        namer.find_candidates(&counts, &settings.stop_words);
        namer
    }
}
