//! Which terms are worth a place in a hierarchy (Sanderson & Lawrie, section 2.3.2).

use super::contrast::{Contrast, Counted};
use super::topicality::lifts;
use super::units::Units;
use crate::base::lists::Lists;
use crate::base::ranking::best;
use crate::base::sieve::Sieve;
use crate::{Corpus, PassageId, Preset, Settings, TermId};

/// What a caller knows of the terms that it wants.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// Terms to select whatever their score, such as a query's expansion.
    pub favoured: Vec<TermId>,
    /// Terms to leave out, such as the names of the themes above.
    pub excluded: Vec<TermId>,
    /// If given, other terms must be in one of these passages.
    pub passages: Option<Vec<PassageId>>,
}

/// How many more terms than are wanted get the costly test of topicality.
const SHORTLIST_FACTOR: usize = 3;
/// This percentage of the most frequent terms is taken to be vague.
const VAGUE_PERCENT: usize = 40;
const LEFT_OUT_PERCENT: usize = 3;
const MOST_TERMS: f32 = 3000.0;

/// The selected terms, best first.
pub(super) fn select(
    corpus: &Corpus,
    units: &Units,
    settings: &Settings,
    selection: &Selection,
) -> Vec<TermId> {
    let mut positions = vec![u32::MAX; corpus.term_count()];
    let (mut counted, mut words) = (Vec::<Counted>::new(), 0);
    for (unit, passages) in units.parts() {
        for passage in passages {
            words += corpus.text.words.span(passage).len();
            for &term in corpus.fresh_terms_in(passage) {
                let position = &mut positions[term.index()];
                if *position == u32::MAX {
                    *position = counted.len() as u32;
                    counted.push(Counted { term, units: 0, uses: 0, last_unit: u32::MAX });
                }
                let own = &mut counted[*position as usize];
                own.uses += 1;
                own.units +=
                    u32::from(std::mem::replace(&mut own.last_unit, unit as u32) != unit as u32);
            }
        }
    }

    let least = least_units(units.count(), corpus.preset);
    counted.retain(|it| !selection.excluded.contains(&it.term));
    let is_wanted = |it: &Counted| {
        corpus.term(it.term).is_required
            || (it.units >= least && selection.favoured.contains(&it.term))
    };
    let mut selected: Vec<TermId> =
        counted.iter().filter(|it| is_wanted(it)).map(|it| it.term).collect();
    counted.retain(|it| it.units >= least);
    if let Some(passages) = &selection.passages {
        let mut is_in_passages = vec![false; corpus.term_count()];
        passages
            .iter()
            .flat_map(|&passage| corpus.terms_in(passage))
            .for_each(|term| is_in_passages[term.index()] = true);
        counted.retain(|it| is_in_passages[it.term.index()]);
    }

    // Of terms with equal scores, the first is taken.
    counted.sort_by_key(|it| it.term);
    let contrast = Contrast { corpus, scope: units.scope.len(), words };
    let budget = settings
        .max_terms
        .map_or_else(|| budget(units.count(), settings.detail), |most| most as usize);
    let ranked: Vec<TermId> = match corpus.preset {
        Preset::Paper => best_terms(counted.iter().map(|it| (contrast.ratio(it), it.term)), budget),
        Preset::Standard => by_topicality(corpus, units, &counted, &contrast, budget),
    };
    let others: Vec<TermId> = ranked.into_iter().filter(|term| !selected.contains(term)).collect();
    selected.extend(others);
    if corpus.preset == Preset::Standard && settings.max_terms.is_none() {
        selected.extend(reaching_the_rest(corpus, units, &selected, counted, budget / 2));
    }
    selected
}

/// Short texts often have none of the best terms. If many are left out, this gives the terms that
/// are in most of them.
fn reaching_the_rest(
    corpus: &Corpus,
    units: &Units,
    selected: &[TermId],
    mut counted: Vec<Counted>,
    most: usize,
) -> Vec<TermId> {
    let mut is_selected = vec![false; corpus.term_count()];
    selected.iter().for_each(|term| is_selected[term.index()] = true);
    let (mut left_out, mut uses_there) = (0, vec![0u32; corpus.term_count()]);
    for (_, passages) in units.parts() {
        let terms = passages.flat_map(|passage| corpus.terms_in(passage));
        if !terms.clone().any(|term| is_selected[term.index()]) {
            left_out += 1;
            terms.for_each(|term| uses_there[term.index()] += 1);
        }
    }
    counted.retain(|_| 100 * left_out > LEFT_OUT_PERCENT * units.count());
    best_terms(counted.iter().map(|it| (uses_there[it.term.index()] as f32 - 1.0, it.term)), most)
}

/// The paper leaves out terms in one or two documents. A tiny collection cannot afford to.
fn least_units(units: usize, preset: Preset) -> u32 {
    match (preset, units) {
        (Preset::Paper, _) => 3,
        (_, ..20) => 2,
        _ => 3.max(libm::log2f(units as f32 / 40.0) as u32),
    }
}

fn budget(units: usize, detail: i8) -> usize {
    let usual = (3.5 * libm::powf(units as f32, 0.75)).clamp(30.0, MOST_TERMS);
    (usual * libm::powf(1.6, detail.into())) as usize
}

fn by_topicality(
    corpus: &Corpus,
    units: &Units,
    counted: &[Counted],
    contrast: &Contrast,
    budget: usize,
) -> Vec<TermId> {
    let weighed = counted.iter().map(|it| contrast.weight(it)).zip(0..).filter(|it| it.0 > 0.0);
    let shortlist = best(weighed, SHORTLIST_FACTOR.saturating_mul(budget));
    let shortlist: Vec<_> =
        shortlist.into_iter().map(|(weight, at)| (weight, &counted[at])).collect();
    let terms: Vec<TermId> = shortlist.iter().map(|(_, it)| it.term).collect();
    let terms_in = terms_by_part(corpus, units, &terms, Corpus::fresh_terms_in);
    let lifts = lifts(&terms_in, &terms_in.transposed(terms.len()));

    // Menus put frequent terms first, so the vaguer of them go, however high their counts.
    let focus = |it: &Counted, lift: f32| {
        let room = 1.0 - it.units as f32 / (units.count() + 1) as f32;
        (lift - 1.0) / (room * room) * it.burstiness()
    };
    let mut frequent: Vec<_> =
        shortlist.iter().zip(&lifts).map(|((_, it), &lift)| (it.units, focus(it, lift))).collect();
    frequent.sort_by_key(|&(units, _)| std::cmp::Reverse(units));
    frequent.truncate(terms.len() / 20);
    frequent.sort_by(|a, b| a.1.total_cmp(&b.1));
    let least_focus = frequent
        .get(frequent.len() * VAGUE_PERCENT / 100)
        .filter(|_| frequent.len() >= 10)
        .map_or(f32::MIN, |it| it.1);

    let score = |(&(weight, it), &lift): (&(f32, &Counted), &f32)| {
        // In one narrow theme, a term that is typical of it need mark no part of it.
        let lift = if contrast.is_part() { lift.max(1.05) } else { lift };
        // A tiny collection has too few pairs to judge by.
        let topicality = if units.count() < 20 { 1.0 } else { libm::log2f(lift.clamp(1.0, 4.0)) };
        (if focus(it, lift) < least_focus { 0.0 } else { weight * topicality }, it.term)
    };
    best_terms(shortlist.iter().zip(&lifts).map(score), budget)
}

/// For each part of a unit, the positions in `terms` of those that it has.
pub(super) fn terms_by_part(
    corpus: &Corpus,
    units: &Units,
    terms: &[TermId],
    terms_in: fn(&Corpus, PassageId) -> &[TermId],
) -> Lists<u32> {
    // Terms that are not asked for share one more position.
    let unwanted = terms.len() as u32;
    let mut positions = vec![unwanted; corpus.term_count()];
    terms.iter().zip(0..).for_each(|(term, position)| positions[term.index()] = position);
    let mut last_part = vec![usize::MAX; terms.len() + 1];
    let (mut lists, mut sieve, mut own) = (Lists::default(), Sieve::default(), Vec::new());
    for (part, (_, passages)) in units.parts().enumerate() {
        own.clear();
        passages.for_each(|passage| own.extend_from_slice(terms_in(corpus, passage)));
        let is_first = |term: &TermId| {
            let position = positions[term.index()];
            let last = std::mem::replace(&mut last_part[position as usize], part);
            (position, (last != part) & (position != unwanted))
        };
        lists.push(sieve.sift(own.iter().map(is_first)).iter().copied());
    }
    lists
}

/// The `count` terms with the greatest positive scores.
fn best_terms(scored: impl Iterator<Item = (f32, TermId)>, count: usize) -> Vec<TermId> {
    let scored =
        scored.filter(|(score, _)| *score > 0.0).map(|(score, term)| (score, term.index()));
    best(scored, count).into_iter().map(|(_, term)| TermId::at(term)).collect()
}
