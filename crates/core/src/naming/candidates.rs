//! Which phrases are worth encoding as names: those that many texts use, and texts that are alike.

use rustc_hash::FxHashMap;

use super::headings::{HEADINGS, heading_texts};
use super::nouns::Wording;
use super::reasons::{ends_in_light_verb, reasons};
use super::users::{stems_of_heading, users_of_words};
use super::{Name, Names};
use crate::base::ids::LemmaId;
use crate::base::lists::Lists;
use crate::base::ranking::best;
use crate::meaning::{Meanings, WIDTH};
use crate::text::{Category, Lexicon};
use crate::texts::Texts;
use crate::vectors::{Dense, Panel, Vectors, add_scaled, dot, normalise};
use crate::{BuildError, Corpus, Progress, Settings, TermId, parallel};

const MOST_PHRASES: usize = 1_200;
/// A phrase is judged by this many of the texts that use it.
const USERS_COMPARED: usize = 32;
const MOST_WORDS: usize = 4;
const IDLE_SHARE: f32 = 0.7;
const SHARD: usize = 256;

/// A term or a reason, and the places of the texts that use it.
struct Phrase {
    term: Option<TermId>,
    reason: String,
    users: Vec<u32>,
}

impl Names {
    pub fn find(
        corpus: &Corpus,
        texts: &Texts,
        vectors: &Vectors,
        settings: &Settings,
        (lexicon, meanings): (&Lexicon, Option<&Meanings>),
        progress: Progress,
    ) -> Result<Self, BuildError> {
        let wording = Wording::find((corpus, texts, vectors), meanings, progress)?;
        let labels = &wording.headings;
        let heading = |label: &Option<String>| Name {
            is_stopped: label.is_none(),
            stems: (label.as_ref().filter(|_| texts.are_english))
                .and_then(|label| stems_of_heading(corpus, label))
                .unwrap_or_default(),
            ..Name::bare(label.clone().unwrap_or_default())
        };
        let mut names: Vec<Name> = labels.iter().map(heading).collect();
        for heading in settings.stop_words.iter().filter_map(|word| wording.heading(word.trim())) {
            names.get_mut(heading as usize).into_iter().for_each(|name| name.is_stopped = true);
        }
        let mut of_term = vec![None; corpus.term_count()];
        let mut uses: Vec<(u32, &[u32])> = Vec::new();

        let mut phrases = phrases(corpus, texts, lexicon);
        phrases.retain(|it| it.term.is_none_or(|term| !wording.unfit.contains(&term)));
        let mean = vectors.sample.mean();
        let coherences = coherences(&phrases, &vectors.sample, &mean);
        let mut scored = Vec::new();
        for (at, phrase) in phrases.iter().enumerate() {
            let label = phrase.term.map_or(&phrase.reason, |term| &corpus.term(term).label);
            match wording.heading(label) {
                Some(heading) => {
                    let name = &mut names[heading as usize];
                    (name.term, name.stems) = (phrase.term, phrase.name(corpus).stems);
                    name.coherence = coherences[at];
                    phrase.term.inspect(|term| of_term[term.index()] = Some(heading));
                    uses.push((heading, &phrase.users));
                }
                None => scored.push((phrase.users.len() as f32 * coherences[at], at)),
            }
        }
        for (_, at) in best(scored.into_iter().filter(|it| it.0 > 0.0), MOST_PHRASES) {
            let (phrase, name) = (&phrases[at], names.len() as u32);
            phrase.term.inspect(|term| of_term[term.index()] = Some(name));
            uses.push((name, &phrase.users));
            names.push(Name { coherence: coherences[at], ..phrase.name(corpus) });
        }

        let worded = users_of_words(corpus, texts, &names);
        uses.extend((0..).zip(worded.iter()).filter(|it| !it.1.is_empty()));
        for (heading, users) in uses.clone().into_iter().filter(|it| (it.0 as usize) < labels.len())
        {
            uses.extend(HEADINGS.broader[heading as usize].iter().map(|&broad| (broad, users)));
        }
        let used = used_by_place(uses, texts.sample().len());
        let users = used.transposed(names.len());
        names
            .iter_mut()
            .zip(users.iter())
            .for_each(|(name, users)| name.users = users.len() as u32);
        if meanings.is_none() {
            stop_idle_headings(&mut names[..labels.len()]);
        }
        let own = match meanings {
            Some(meanings) => encoded(&names, labels.len(), meanings, progress)?,
            None => Dense::filled(names.len(), vectors.width(), |name, sum| {
                for &user in users.get(name) {
                    add_scaled(sum, 1.0, &vectors.sample[user as usize]);
                }
                add_scaled(sum, -(users.get(name).len() as f32), &mean);
                normalise(sum);
            }),
        };
        let heading_panel = Panel::new(own.iter().take(labels.len()));
        let (headings, has_meaning) = (labels.len(), meanings.is_some());
        let unfit = wording.unfit;
        Ok(Self {
            names,
            headings,
            vectors: own,
            heading_panel,
            used,
            of_term,
            unfit,
            has_meaning,
            are_english: texts.are_english,
        })
    }
}

/// From words alone, a heading is known only by those under it. If one of those has nearly all its
/// users, it says less and no more truly: "Family" for messages about a child's card.
fn stop_idle_headings(headings: &mut [Name]) {
    for narrow in 0..headings.len() {
        for &broad in &HEADINGS.broader[narrow] {
            let share = headings[narrow].users as f32 / headings[broad as usize].users as f32;
            headings[broad as usize].is_stopped |= share > IDLE_SHARE;
        }
    }
}

impl Name {
    pub(super) fn bare(label: String) -> Self {
        Self {
            label,
            term: None,
            stems: Vec::new(),
            is_proper: false,
            may_be_person: false,
            users: 0,
            coherence: 0.0,
            is_stopped: false,
        }
    }
}

impl Phrase {
    fn name(&self, corpus: &Corpus) -> Name {
        let (text, term) = (&corpus.text, self.term.map(|term| corpus.term(term)));
        let typed =
            || text.split(&self.reason).into_iter().filter_map(|it| text.vocabulary.find(it));
        let lemmas = term.map_or_else(|| typed().collect(), |term| term.lemmas.clone());
        let mut stems: Vec<_> = lemmas.iter().filter_map(|&lemma| text.stems().of(lemma)).collect();
        stems.sort_unstable();
        let is_personal = |lemma: &LemmaId| {
            let facts = &text.vocabulary.lemmas[lemma.index()];
            !facts.is_acronym && facts.category == Category::Name
        };
        let is_proper = term.is_some_and(|term| term.is_name);
        Name {
            term: self.term,
            stems,
            is_proper,
            may_be_person: is_proper && lemmas.len() > 1 && lemmas.iter().any(is_personal),
            ..Name::bare(term.map_or(&self.reason, |term| &term.label).clone())
        }
    }
}

/// The terms, and for messages the reasons, that several texts of the sample use.
fn phrases(corpus: &Corpus, texts: &Texts, lexicon: &Lexicon) -> Vec<Phrase> {
    let add = |users: &mut Vec<u32>, place: u32| {
        users.extend((users.last() != Some(&place)).then_some(place));
    };
    let mut users = vec![Vec::new(); corpus.term_count()];
    for (place, &text) in (0..).zip(texts.sample()) {
        texts.terms(corpus, text).for_each(|term| add(&mut users[term.index()], place));
    }
    let term = |(users, term)| Phrase { term: Some(TermId(term)), reason: String::new(), users };
    let mut phrases: Vec<Phrase> = users.into_iter().zip(0..).map(term).collect();
    phrases.retain(|it| it.term.is_some_and(|term| corpus.term(term).length() <= MOST_WORDS));
    if texts.are_short && texts.are_english {
        phrases.retain(|it| !it.term.is_some_and(|it| ends_in_light_verb(&corpus.term(it).label)));
        let label = |it: &Phrase| Some((corpus.term(it.term?).label.to_lowercase(), None));
        let mut known: FxHashMap<String, Option<usize>> =
            phrases.iter().filter_map(label).collect();
        let found = parallel::map(texts.sample().len(), |place| {
            let passages = texts.get(texts.sample()[place]).iter();
            passages.flat_map(|&passage| reasons(corpus, lexicon, passage)).collect::<Vec<_>>()
        });
        for (place, reason) in
            (0..).zip(found).flat_map(|(place, own)| own.into_iter().map(move |it| (place, it)))
        {
            let position = *known.entry(reason.to_lowercase()).or_insert_with(|| {
                phrases.push(Phrase { term: None, reason, users: Vec::new() });
                Some(phrases.len() - 1)
            });
            position.inspect(|&at| add(&mut phrases[at].users, place));
        }
    }
    let least = if texts.len() < 200 { 2 } else { 3 };
    phrases.retain(|phrase| phrase.users.len() >= least);
    phrases
}

/// For each phrase, the mean product of two of its users' vectors, as seen from the mean of all.
fn coherences(phrases: &[Phrase], points: &Dense, mean: &[f32]) -> Vec<f32> {
    let centred = Dense::filled(points.len(), points.width(), |place, point| {
        point.copy_from_slice(&points[place]);
        add_scaled(point, -1.0, mean);
    });
    let squares: Vec<f32> = centred.iter().map(|point| dot(point, point)).collect();
    let mut coherences = vec![0.0; phrases.len()];
    parallel::update(&mut coherences, SHARD, |first, coherences| {
        let mut sum = vec![0.0; points.width()];
        for (coherence, phrase) in coherences.iter_mut().zip(&phrases[first..]) {
            let users = phrase.users.iter().take(USERS_COMPARED).map(|&user| user as usize);
            sum.fill(0.0);
            users.clone().for_each(|user| add_scaled(&mut sum, 1.0, &centred[user]));
            let pairs = (users.len() * (users.len() - 1)) as f32;
            let own: f32 = users.map(|user| squares[user]).sum();
            *coherence = ((dot(&sum, &sum) - own) / pairs).clamp(0.0, 1.0);
        }
    });
    coherences
}

fn used_by_place(mut uses: Vec<(u32, &[u32])>, places: usize) -> Lists<u32> {
    uses.sort_by_key(|&(name, _)| name);
    Lists::grouped(places, |used| {
        let mut last = vec![u32::MAX; places];
        for &(name, users) in &uses {
            for user in users.iter().map(|&user| user as usize) {
                used.add_or_replace(user, name, std::mem::replace(&mut last[user], name) != name);
            }
        }
    })
}

fn encoded(
    names: &[Name],
    headings: usize,
    meanings: &Meanings,
    progress: Progress,
) -> Result<Dense, BuildError> {
    let phrases = names[headings..].iter().map(|name| name.label.to_lowercase());
    let texts: Vec<String> = heading_texts().into_iter().take(headings).chain(phrases).collect();
    Ok(Dense::of(WIDTH, meanings.of(&texts, progress)?.iter().map(|it| &it[..])))
}
