//! Who and where: the collection's proper names, each with its type, its variants and its mentions
//! (Sanderson & Lawrie, section 5.1).

mod census;
mod cues;
mod grouping;
mod likeness;
mod reference;
mod runs;
#[cfg(test)]
mod tests;
mod typing;
mod variants;
mod words;

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::base::lists::Lists;
use crate::text::{folded, scan};
use crate::{BuildError, Corpus, DocId, Entity, Mention, Tables};
use census::Census;
pub use grouping::{group_by_type, has_terms_in_themes};
use reference::Spot;
pub use typing::Verdict;
use typing::{Evidence, Scores};
use words::Words;

/// Someone or something, under all its names.
#[derive(Clone, Debug)]
pub struct Name {
    /// Its commonest spelling, or a person's commonest full name.
    pub label: String,
    /// Its other spellings, the commonest first.
    pub variants: Vec<String>,
    /// The documents that mention it, in ascending order.
    pub documents: Vec<DocId>,
    scores: Scores,
}

/// Every name of a collection.
#[derive(Clone, Default)]
pub struct Names {
    names: Vec<Name>,
    /// By document, each with the position of its name.
    spots: Lists<Spot>,
    /// Each spelling's key, with the name that it most often means.
    by_spelling: FxHashMap<String, usize>,
}

/// A name while its mentions are gathered.
#[derive(Default)]
struct Draft {
    /// How often each spelling means it.
    uses: FxHashMap<u32, u32>,
    documents: Vec<DocId>,
}

impl Names {
    /// Finds the names, in time that is linear in the text.
    pub fn find(corpus: &Corpus, tables: &Tables) -> Result<Self, BuildError> {
        let (text, gazetteer) = (&corpus.text, tables.gazetteer()?);
        let words = &Words::new(text, tables.lexicon()?, gazetteer);
        let census = &Census::take(text, words);
        let evidence = Evidence { text, words, census, gazetteer };
        let scores = evidence.weigh_all();
        let leaders = variants::leaders(evidence, &scores);
        let pooled = pooled(census, &scores, &leaders);
        let types: Vec<_> =
            leaders.iter().map(|&it| pooled[it].as_ref().map(Scores::best)).collect();
        let spots = reference::spots(evidence, &types);

        let mut drafts: Vec<Draft> = leaders.iter().map(|_| Draft::default()).collect();
        for (document, spots) in spots.iter().enumerate() {
            for spot in spots {
                let draft = &mut drafts[leaders[spot.meant as usize]];
                *draft.uses.entry(spot.written).or_default() += 1;
                if draft.documents.last() != Some(&DocId::at(document)) {
                    draft.documents.push(DocId::at(document));
                }
            }
        }
        // One capitalised word of no known type is as likely to be a slip or a heading.
        let is_kept = |(id, draft): &(usize, Draft)| {
            draft.uses.values().sum::<u32>() > u32::from(types[*id] == Some(Entity::Other))
        };
        let mut drafts: Vec<_> = drafts.into_iter().enumerate().filter(is_kept).collect();
        drafts.sort_by_key(|(_, draft)| Reverse(draft.documents.len()));

        let mut names = Self::default();
        let mut positions = vec![None; leaders.len()];
        let mut most_uses = vec![0; leaders.len()];
        for (id, Draft { uses, documents }) in drafts {
            let entity = types[id].unwrap_or_default();
            let mut uses: Vec<_> = uses.into_iter().map(|(it, uses)| (it as usize, uses)).collect();
            let is_short = |it: usize| entity == Entity::Person && evidence.tokens(it).len() == 1;
            uses.sort_by_key(|&(it, uses)| (leaders[it] != id, is_short(it), Reverse(uses), it));
            for &(spelling, uses) in &uses {
                if uses > most_uses[spelling] {
                    most_uses[spelling] = uses;
                    names
                        .by_spelling
                        .insert(evidence.key(evidence.tokens(spelling)), names.names.len());
                }
            }
            let mut labels = uses.iter().map(|&(it, _)| text.spell(evidence.tokens(it)));
            positions[id] = Some(names.names.len() as u32);
            let label = labels.next().unwrap_or_default();
            let scores = pooled[id].unwrap_or_default();
            names.names.push(Name { label, variants: labels.collect(), documents, scores });
        }
        for spots in spots.iter() {
            let named = |spot: &Spot| {
                Some(Spot { meant: positions[leaders[spot.meant as usize]]?, ..*spot })
            };
            names.spots.push(spots.iter().filter_map(named));
        }
        Ok(names)
    }

    /// The names, with those in most documents first. Other methods know one by its position here.
    pub fn all(&self) -> &[Name] {
        &self.names
    }

    /// The name with this label, or else the one that this spelling most often means.
    pub fn named(&self, label: &str) -> Option<usize> {
        self.names.iter().position(|name| name.label == label).or_else(|| self.spelled(label))
    }

    /// The name that this spelling most often means, in any letter case.
    pub fn spelled(&self, spelling: &str) -> Option<usize> {
        let mut words = Vec::new();
        scan(spelling, None, |bytes, _| words.push(folded(&spelling[bytes])));
        self.by_spelling.get(&words.join(" ")).copied()
    }

    /// How many of these documents mention each name.
    pub fn counts(&self, documents: &[DocId]) -> Vec<u32> {
        let mut counts = vec![(0, None); self.names.len()];
        for document in documents {
            for spot in self.spots.get(document.index()) {
                let (count, last) = &mut counts[spot.meant as usize];
                *count += u32::from(last.replace(document) != Some(document));
            }
        }
        counts.into_iter().map(|(count, _)| count).collect()
    }

    /// How often a document mentions a name.
    pub fn uses(&self, document: DocId, name: usize) -> usize {
        self.spots_of(document, name).count()
    }

    fn spots_of(&self, document: DocId, name: usize) -> impl Iterator<Item = &Spot> {
        self.spots.get(document.index()).iter().filter(move |spot| spot.meant as usize == name)
    }

    /// Where a document mentions a name, in order.
    pub fn mentions(&self, corpus: &Corpus, document: DocId, name: usize) -> Vec<Mention> {
        let spots = self.spots_of(document, name);
        let mut runs =
            spots.map(|it| it.start as usize..(it.start + it.length) as usize).peekable();
        let in_passage = |passage| {
            let span = corpus.text.words.span(passage);
            let own = std::iter::from_fn(|| runs.next_if(|run| run.start < span.end));
            corpus.locate(
                passage,
                own.map(|run| run.start - span.start..run.end - span.start).collect(),
            )
        };
        corpus.passages(document).flat_map(in_passage).collect()
    }
}

/// For each leader, the mean of its variants' scores, weighted by the roots of their uses.
fn pooled(census: &Census, scores: &[Option<Scores>], leaders: &[usize]) -> Vec<Option<Scores>> {
    let mut pooled = vec![None; scores.len()];
    let mut totals = vec![0.0; scores.len()];
    let weight = |id: usize| (census.spellings[id].uses() as f32).sqrt();
    (0..scores.len()).for_each(|id| totals[leaders[id]] += weight(id));
    for (id, own) in scores.iter().enumerate().filter_map(|(id, it)| Some((id, (*it)?))) {
        let sum: &mut Scores = pooled[leaders[id]].get_or_insert_default();
        let share = weight(id) / totals[leaders[id]];
        Entity::ALL.into_iter().zip(own.0).for_each(|(it, score)| sum.add(it, share * score));
    }
    pooled
}
