//! Names for groups that are already made, and parts for a group that is to be divided.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::base::ranking::best;
use crate::curation::concept::fold;
use crate::curation::{Curator, Profile};
use crate::levels::Ground;
use crate::naming::{Pool, capitalised, singular};
use crate::neighbourhoods::{Groups, nearest_of};
use crate::overview::could_be_typical;
use crate::texts::whole;
use crate::vectors::{Dense, add_scaled};
use crate::{BuildError, DocId, Node, Progress, TermId};

/// How many of a group's own phrases are judged as its name, and how many names are ranked.
const PHRASES: usize = 40;
const RANKED: usize = 40;
/// How much a name gains by telling its group from the whole, and loses by being true of that too.
const CONTRAST: f32 = 1.5;
const BREADTH: f32 = 0.9;
/// A name of this worth needs no second beside it, and nor does a group of fewer documents.
const APT: f32 = 0.5;
const FEWEST_MIXED: usize = 30;
const ROUNDS: usize = 12;
const SHARD: usize = 4_096;

/// Some documents as Overview sees them, each as one text.
pub(in crate::curation) struct Namer {
    ground: Arc<Ground>,
    /// Ascending. A document's position here is its text's number.
    pub scope: Vec<DocId>,
    /// By text: its place in the ground's sample.
    places: Vec<Option<u32>>,
}

/// A name for one group.
#[derive(Clone, Copy)]
struct Candidate {
    name: u32,
    worth: f32,
    is_likely: bool,
}

impl Curator<'_> {
    pub(in crate::curation) fn namer(
        &self,
        mut scope: Vec<DocId>,
        progress: Progress,
    ) -> Result<Namer, BuildError> {
        scope.sort_unstable();
        scope.dedup();
        let texts = || whole(self.corpus(), &scope);
        let means = (self.settings, self.tables);
        let ground = self.memory.grounds.get(self.corpus(), &scope, texts, means, progress)?;
        let mut places = vec![None; scope.len()];
        (0..).zip(ground.texts.sample()).for_each(|(at, &text)| places[text as usize] = Some(at));
        Ok(Namer { ground, scope, places })
    }

    /// What a category keeps of the theme that it is made from, or that describes its documents.
    pub(super) fn profile(&self, label: &str, theme: &Node) -> Profile {
        let key = |term| self.corpus().term(term).key.clone();
        let other_name = (fold(label) != fold(&theme.label)).then(|| theme.label.clone());
        let matters = |&term: &TermId| could_be_typical(self.corpus(), term, &theme.documents);
        Profile {
            keywords: other_name.into_iter().chain(theme.keywords.iter().cloned()).collect(),
            terms: theme.terms.iter().copied().map(key).collect(),
            named_after: self.corpus().term_spelled(label).map(key).unwrap_or_default(),
            unlisted: theme.unlisted.iter().copied().filter(matters).map(key).collect(),
            ..Profile::default()
        }
    }
}

impl Namer {
    /// The group as a theme that is called by its most telling phrase, if it has one.
    pub fn described(&self, group: &[DocId]) -> Node {
        let (names, places) = (&self.ground.names, self.places_of(group));
        let is_written = |name: &u32| names.names[*name as usize].term.is_some();
        let first = names.telling(&places, PHRASES).into_iter().find(is_written);
        let theme = |name: u32| Node {
            label: names.names[name as usize].label.clone(),
            ..names.node(name, &places)
        };
        let mut documents = group.to_vec();
        documents.sort_unstable();
        Node { documents, unlisted: names.unfit.clone(), ..first.map(theme).unwrap_or_default() }
    }

    /// A theme for each of the parts of `whole` that a name can be found for. No two are called
    /// alike, and none by a label that is `taken`. Unless `is_forced`, a name must be likely.
    pub fn themes(
        &self,
        parts: &[Vec<DocId>],
        whole: &[DocId],
        taken: &[String],
        is_forced: bool,
    ) -> Vec<Node> {
        self.named(parts, whole, taken, is_forced).into_iter().map(|(theme, _)| theme).collect()
    }

    /// About so many themes that share out the scope. One that no name suits is called by its halves.
    pub fn split(&self, about: usize, label: &str) -> Vec<Node> {
        let (whole, mut taken) = (&self.scope, vec![label.to_owned()]);
        let mut themes = self.named(&self.parts(whole, about), whole, &taken, true);
        taken.extend(themes.iter().filter(|it| it.1 >= APT).map(|it| it.0.label.clone()));
        let is_mixed = |it: &&mut (Node, f32)| it.1 < APT && it.0.documents.len() >= FEWEST_MIXED;
        for (theme, worth) in themes.iter_mut().filter(is_mixed) {
            let mut halves = self.named(&self.parts(&theme.documents, 2), whole, &taken, false);
            halves.sort_by_key(|(half, _)| Reverse(half.documents.len()));
            if let [(first, one), (second, other)] = &halves[..]
                && one.min(*other) > *worth
            {
                theme.label = format!("{} & {}", first.label, second.label);
                theme.key = [Node::THEME_PREFIX, &fold(&theme.label)].concat();
                taken.extend([first.label.clone(), second.label.clone()]);
            }
        }
        themes.into_iter().map(|(theme, _)| theme).collect()
    }

    /// As [`Self::themes`], each with the worth of its name.
    fn named(
        &self,
        parts: &[Vec<DocId>],
        whole: &[DocId],
        taken: &[String],
        is_forced: bool,
    ) -> Vec<(Node, f32)> {
        let names = &self.ground.names;
        let ranked = self.candidates(parts, whole, taken).into_iter().enumerate();
        let mut pairs: Vec<(usize, Candidate)> =
            ranked.flat_map(|(part, own)| own.into_iter().map(move |it| (part, it))).collect();
        pairs.retain(|(_, it)| is_forced || it.is_likely);
        pairs.sort_by(|a, b| b.1.worth.total_cmp(&a.1.worth));
        let mut chosen: Vec<Option<Candidate>> = vec![None; parts.len()];
        for (part, candidate) in pairs {
            let is_alike = |other: &Candidate| names.are_alike(other.name, candidate.name);
            if chosen[part].is_none() && !chosen.iter().flatten().any(is_alike) {
                chosen[part] = Some(candidate);
            }
        }
        let theme = |(part, chosen): (&Vec<DocId>, Option<Candidate>)| {
            let Candidate { name, worth, .. } = chosen?;
            let (documents, unlisted) = (part.clone(), names.terms_not_under(name));
            Some((Node { documents, unlisted, ..names.node(name, &self.places_of(part)) }, worth))
        };
        parts.iter().zip(chosen).filter_map(theme).collect()
    }

    /// At most `most` names that tell a group from the rest of the scope, the best first.
    pub fn labels(&self, group: &[DocId], taken: &[String], most: usize) -> Vec<String> {
        let (names, mut chosen) = (&self.ground.names, Vec::new());
        for Candidate { name, .. } in self.candidates(&[group.into()], &self.scope, taken).remove(0)
        {
            if chosen.len() < most && !chosen.iter().any(|&it| names.are_alike(it, name)) {
                chosen.push(name);
            }
        }
        chosen.into_iter().map(|name| capitalised(&names.names[name as usize].label)).collect()
    }

    /// At most `most` parts of a group (ascending), each of documents that are alike.
    pub fn parts(&self, group: &[DocId], most: usize) -> Vec<Vec<DocId>> {
        let Ground { texts, vectors, neighbourhoods, .. } = &*self.ground;
        let places = self.places_of(group);
        if places.is_empty() {
            return Vec::new();
        }
        let points = self.points(&places);
        let centre = points.mean();
        // A text that says nothing stays at zero, and so in no part.
        let centred = |points: &Dense| {
            Dense::filled(points.len(), points.width(), |at, point| {
                if points[at].iter().any(|&coordinate| coordinate != 0.0) {
                    point.copy_from_slice(&points[at]);
                    add_scaled(point, -1.0, &centre);
                }
            })
        };
        let smoothed = neighbourhoods.within(&places).means(&points, places.len());
        let centres = Groups::find(&centred(&smoothed).normalised(), most, ROUNDS).centres;
        let mut parts = vec![Vec::new(); centres.len()];
        if parts.is_empty() {
            return parts;
        }
        let mut sort = |texts: &[u32], points: &Dense| {
            for (&text, part) in texts.iter().zip(nearest_of(&centres, &centred(points))) {
                part.inspect(|&part| parts[part].push(self.scope[text as usize]));
            }
        };
        sort(&Vec::from_iter(places.iter().map(|&place| texts.sample()[place as usize])), &points);
        let is_unsampled = |text: &u32| self.places[*text as usize].is_none();
        let rest: Vec<u32> = self.texts_of(group).filter(is_unsampled).collect();
        rest.chunks(SHARD).for_each(|shard| sort(shard, &vectors.of(shard)));
        parts.retain(|part| !part.is_empty());
        parts.iter_mut().for_each(|part| part.sort_unstable());
        parts
    }

    /// The places (ascending) of those of a group's documents that are in the sample.
    pub fn places_of(&self, group: &[DocId]) -> Vec<u32> {
        let mut places: Vec<u32> =
            self.texts_of(group).filter_map(|text| self.places[text as usize]).collect();
        places.sort_unstable();
        places
    }

    fn texts_of(&self, group: &[DocId]) -> impl Iterator<Item = u32> {
        group.iter().filter_map(|document| Some(self.scope.binary_search(document).ok()? as u32))
    }

    fn points(&self, places: &[u32]) -> Dense {
        let sample = &self.ground.vectors.sample;
        Dense::of(sample.width(), places.iter().map(|&place| &sample[place as usize]))
    }

    /// For each part, its best names in order.
    fn candidates(
        &self,
        parts: &[Vec<DocId>],
        whole: &[DocId],
        taken: &[String],
    ) -> Vec<Vec<Candidate>> {
        let Ground { vectors, names, .. } = &*self.ground;
        let whole = self.places_of(whole);
        let ranked = |part: &Vec<DocId>| {
            let places = self.places_of(part);
            if places.is_empty() {
                return Vec::new();
            }
            let mean = self.points(&places).mean();
            let voters = [&mean[vectors.named()..]].into_iter();
            let pool = Pool::gather(names, names.telling(&places, PHRASES), voters);
            if pool.names.is_empty() {
                return Vec::new();
            }
            let (means, usage) = self.ground.describe(&pool, &[places, whole.clone()]);
            let verdicts = pool.judge(vectors, &means, &usage, &means[1]);
            let (truth, contrast) = (&verdicts.truth[0], &verdicts.contrast[0]);
            let is_borne_out = |at: usize| usage[0][at] >= names.least_usage(pool.names[at]);
            let worth = |at: usize| {
                let name = &names.names[pool.names[at] as usize];
                // A person's name is no heading for documents that are mostly about others.
                let is_barred = name.may_be_person && 3.0 * usage[0][at] < 2.0
                    || taken.iter().any(|label| singular(label) == singular(&name.label));
                let own = truth[at] - BREADTH * verdicts.truth[1][at];
                let doubt = if is_borne_out(at) { 0.0 } else { 1.0 };
                (!is_barred).then_some((own + own.abs() * CONTRAST * contrast[at] - doubt, at))
            };
            let candidate = |(worth, at): (f32, usize)| Candidate {
                name: pool.names[at],
                worth,
                is_likely: names.is_likely(pool.names[at], truth[at], usage[0][at]),
            };
            best((0..pool.names.len()).filter_map(worth), RANKED)
                .into_iter()
                .map(candidate)
                .collect()
        };
        parts.iter().map(ranked).collect()
    }
}
