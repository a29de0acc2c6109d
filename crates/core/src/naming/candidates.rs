//! The possible names, and how present each is in each cell.

use std::ops::AddAssign;

use rustc_hash::FxHashMap;

use super::Namer;
use super::counts::Counts;
use super::cover::cover;
use crate::TermId;
use crate::base::ranking::best;

/// A cell's subject is judged from this many of its most typical terms...
const TYPICAL_TERMS: usize = 120;
/// ...and this many of them may be names.
const CANDIDATES_PER_CELL: usize = 40;
/// The commonest terms may name a broad group without being typical of any one cell.
const COMMON_TERMS: usize = 300;
/// A heading this fit may be a name without being typical or common, or even used.
const GENERAL_FITNESS: f32 = 4.5;
/// Less cover than this is noise.
const LEAST_COVER: f32 = 0.03;

/// A term of the corpus, a heading of the table, or both.
pub(super) struct Candidate {
    pub term: Option<TermId>,
    pub heading: Option<usize>,
    /// The same number for candidates that differ only in case or number.
    pub reading: usize,
}

/// Sums over some texts. The roots make a name that is spread thinly over every cell count for
/// more than one that fills a single cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Presence {
    /// The texts that use it, and those that have it in the title.
    pub uses: f32,
    pub titles: f32,
    /// For each text: the root of the share of its cell that uses the name.
    pub root_use: f32,
    /// For each text: the root and the cube of the name's cover of its cell.
    pub root_cover: f32,
    pub cubed_cover: f32,
}

impl AddAssign for Presence {
    fn add_assign(&mut self, other: Self) {
        self.uses += other.uses;
        self.titles += other.titles;
        self.root_use += other.root_use;
        self.root_cover += other.root_cover;
        self.cubed_cover += other.cubed_cover;
    }
}

impl Namer<'_> {
    pub(super) fn find_candidates(&mut self, counts: &Counts, stop_words: &[String]) {
        let (corpus, table) = (self.corpus, self.headings);
        let mut lines: FxHashMap<TermId, Option<usize>> = FxHashMap::default();
        let mut line_of = |id: TermId| {
            let term = Some(corpus.term(id)).filter(|term| term.length() == 1)?;
            *lines.entry(id).or_insert_with(|| table?.find(&term.label.to_lowercase()))
        };
        let fitness = table.map_or(&[][..], |table| table.fitness());
        let general = fitness.partition_point(|&fitness| fitness >= GENERAL_FITNESS);

        let recurring = (0..).map(TermId).zip(&counts.totals).filter(|(_, texts)| **texts >= 2);
        let common = best(
            recurring.clone().map(|(term, &texts)| (texts as f32, term.index())),
            COMMON_TERMS,
        );
        let mut terms: Vec<TermId> = common.into_iter().map(|(_, term)| TermId::at(term)).collect();
        for cell in &counts.cells {
            let typical = counts.typical(cell, TYPICAL_TERMS);
            terms.extend(typical.iter().take(CANDIDATES_PER_CELL).map(|&(_, term)| term));
            let known = typical.iter().filter_map(|&(weight, term)| Some((weight, line_of(term)?)));
            self.covers
                .push(table.map_or(Vec::new(), |table| cover(table, &known.collect::<Vec<_>>())));
        }
        let is_general = |term: &TermId| line_of(*term).is_some_and(|line| line < general);
        terms.extend(recurring.map(|(term, _)| term).filter(is_general));
        terms.sort_unstable();
        terms.dedup();

        let mut is_used = vec![false; fitness.len()];
        let mut readings = FxHashMap::default();
        for term in terms {
            let heading =
                line_of(term).filter(|&line| line < fitness.len() && !corpus.term(term).is_name);
            heading.inspect(|&line| is_used[line] = true);
            let next = fitness.len() + readings.len();
            let by_label =
                || *readings.entry(corpus.term(term).label.to_lowercase()).or_insert(next);
            let reading =
                line_of(term).filter(|&line| line < fitness.len()).unwrap_or_else(by_label);
            self.candidates.push(Candidate { term: Some(term), heading, reading });
        }
        let stopped: Vec<usize> =
            stop_words.iter().filter_map(|word| table?.find(&word.trim().to_lowercase())).collect();
        let borrowed = (0..general).filter(|line| !is_used[*line] && !stopped.contains(line));
        self.candidates.extend(borrowed.map(|line| Candidate {
            term: None,
            heading: Some(line),
            reading: line,
        }));
        self.measure_presence(counts);
    }

    fn measure_presence(&mut self, counts: &Counts) {
        let mut places = vec![usize::MAX; self.corpus.term_count()];
        for (place, candidate) in self.candidates.iter().enumerate() {
            candidate.term.inspect(|term| places[term.index()] = place);
        }
        self.totals = vec![Presence::default(); self.candidates.len()];
        let mut row = self.totals.clone();
        for (cell, cover) in counts.cells.iter().zip(&self.covers) {
            for count in &cell.terms {
                if let Some(presence) = row.get_mut(places[count.term.index()]) {
                    (presence.uses, presence.titles) = (count.texts as f32, count.titles as f32);
                    presence.root_use = (presence.uses * cell.size).sqrt();
                }
            }
            let mut present = Vec::new();
            for (place, candidate) in self.candidates.iter().enumerate() {
                let mut presence = std::mem::take(&mut row[place]);
                let cover = candidate.heading.map_or(0.0, |heading| cover[heading]);
                if presence.uses > 0.0 || cover >= LEAST_COVER {
                    presence.root_cover = cell.size * cover.sqrt();
                    presence.cubed_cover = cell.size * cover * cover * cover;
                    self.totals[place] += presence;
                    present.push((place as u32, presence));
                }
            }
            self.present.push(present);
        }
    }
}
