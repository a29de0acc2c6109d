//! What would an English speaker call each concept? The multilingual model puts a name near its
//! English counterpart, so the nearest English word or pair of words is taken, if it is near enough.
//!
//! `Zentralbank` is near `bank`, and nearer still to `central bank`. The other concepts of its
//! documents settle close calls.

mod dictionary;

use rustc_hash::FxHashMap;

pub use self::dictionary::english_words;
use self::dictionary::{Dictionary, Near, Vector, dot, unit};
use crate::meaning::{Meanings, WIDTH};
use crate::{
    BuildError, Corpus, Hierarchy, Language, Node, NodeKind, Progress, Tables, Translation,
    parallel,
};

/// A word is a name's counterpart from this cosine up, and from the second if the name is a phrase.
const NEAR_WORD: [f32; 2] = [0.86, 0.94];
/// The model puts words that it does not know near the middle of all words, and so near each other.
/// A word's cosine, plus this share of the name's distance from that middle, must reach the bar.
const DISTINCTNESS: f32 = 0.6;
const BAR: f32 = 1.37;
/// A pair must be this near, and this much nearer than any one word.
const NEAR_PAIR: f32 = 0.935;
const PAIR_GAIN: f32 = 0.08;
/// The weight of nearness to the documents, beside nearness to the name.
const CONTEXT: f32 = 0.1;
/// The documents of a concept that give its context, evenly spread.
const CONTEXT_DOCUMENTS: usize = 8;
/// This bounds the work: the names of the largest concepts come first.
const MOST_NAMES: usize = 2_000;
/// What joins the parts of a theme's name.
const AND: &str = " & ";

/// Finds English names, and remembers the words near each name that it has met.
#[derive(Default)]
pub struct Translator {
    dictionary: Option<Dictionary>,
    near: FxHashMap<String, Name>,
}

struct Name {
    vector: Vector,
    distinctness: f32,
    words: Vec<Near>,
    /// Pairs of words that may be nearer than any one.
    pairs: Vec<String>,
}

impl Translator {
    /// Sets [`Node::translation`] wherever a name is not English and has a counterpart that is.
    /// `meanings` are the multilingual model's.
    pub fn name(
        &mut self,
        hierarchy: &mut Hierarchy,
        corpus: &Corpus,
        tables: &Tables,
        meanings: &Meanings,
        progress: Progress,
    ) -> Result<(), BuildError> {
        let lexicon = tables.lexicon()?;
        let is_foreign = |node: &Node| {
            let documents = node.documents.iter();
            let english = documents.filter(|&&it| corpus.language(it) == Language::ENGLISH).count();
            let words: Vec<_> = node.label.split(' ').filter(|word| *word != "&").collect();
            let is_listed = words.iter().all(|word| lexicon.get(&word.to_lowercase()).is_some());
            // One word may be English and foreign too, as "Gift" is.
            let is_english = (is_listed && (words.len() > 1 || 2 * english > node.documents.len()))
                || (node.label.is_ascii() && english > 0 && english == node.documents.len());
            node.kind != NodeKind::Remainder && !is_english
        };
        let mut nodes: Vec<&mut Node> =
            hierarchy.nodes.iter_mut().filter(|it| is_foreign(it)).collect();
        nodes.sort_by_key(|node| std::cmp::Reverse(node.documents.len()));
        nodes.truncate(MOST_NAMES);
        let parts: Vec<&str> = nodes.iter().flat_map(|node| node.label.split(AND)).collect();
        self.look_up(&parts, tables, meanings, progress)?;
        let Some(dictionary) = &self.dictionary else { return Ok(()) };

        let pairs: Vec<&String> = parts.iter().flat_map(|&part| &self.near[part].pairs).collect();
        let vectors = meanings.of(&pairs, progress)?;
        let pairs: FxHashMap<&String, &Vector> = pairs.into_iter().zip(&vectors).collect();
        let contexts = self.contexts(&nodes);
        for (node, context) in nodes.into_iter().zip(contexts) {
            let english = |part: &str| {
                let name = &self.near[part];
                let found =
                    name.pair(dictionary, &pairs).or_else(|| name.word(dictionary, part, &context));
                found.map(|found| cased_like(found, part, node.kind))
            };
            let parts: Option<Vec<String>> = node.label.split(AND).map(english).collect();
            let english = parts.unwrap_or_default().join(AND);
            if !english.is_empty() && english.to_lowercase() != node.label.to_lowercase() {
                let from = foreign_language(node, corpus).code().into();
                node.translation = Some(Translation { english, from });
            }
        }
        Ok(())
    }

    fn look_up(
        &mut self,
        names: &[&str],
        tables: &Tables,
        meanings: &Meanings,
        progress: Progress,
    ) -> Result<(), BuildError> {
        let mut new: Vec<&str> =
            names.iter().copied().filter(|it| !self.near.contains_key(*it)).collect();
        new.sort_unstable();
        new.dedup();
        if new.is_empty() {
            return Ok(());
        }
        let vectors = meanings.of(&new, progress)?;
        let dictionary = match self.dictionary.take() {
            Some(dictionary) => dictionary,
            None => Dictionary::new(tables, meanings, progress)?,
        };
        let found = parallel::map(new.len(), |at| Name::new(&vectors[at], &dictionary));
        self.near.extend(new.into_iter().map(String::from).zip(found));
        self.dictionary = Some(dictionary);
        Ok(())
    }

    /// For each concept, the mean of the names of the others that hold its documents.
    fn contexts(&self, nodes: &[&mut Node]) -> Vec<Vector> {
        let context = |at: usize| {
            let documents = &nodes[at].documents;
            let step = documents.len().div_ceil(CONTEXT_DOCUMENTS).max(1);
            let mut sum = [0.0; WIDTH];
            for other in nodes.iter().filter(|other| other.label != nodes[at].label) {
                let sample = documents.iter().step_by(step);
                let shared = sample.filter(|it| other.documents.binary_search(it).is_ok()).count();
                for part in other.label.split(AND).filter(|_| shared > 0) {
                    let terms = sum.iter_mut().zip(&self.near[part].vector);
                    terms.for_each(|(sum, value)| *sum += shared as f32 * value);
                }
            }
            unit(&sum)
        };
        parallel::map(nodes.len(), context)
    }
}

impl Name {
    fn new(vector: &Vector, dictionary: &Dictionary) -> Self {
        let (vector, distinctness) = dictionary.centred(vector);
        let mut words = dictionary.nearest(&vector);
        let may_gain = words.iter().all(|word| word.cosine + PAIR_GAIN < 1.0)
            && NEAR_PAIR + DISTINCTNESS * distinctness >= BAR;
        let pairs = if may_gain { dictionary.pairs(&words) } else { Vec::new() };
        words.truncate(8);
        Self { vector, distinctness, words, pairs }
    }

    fn pair(&self, dictionary: &Dictionary, vectors: &FxHashMap<&String, &Vector>) -> Option<&str> {
        let cosine = |pair: &String| dot(&dictionary.centred(vectors[pair]).0, &self.vector);
        let best = self.pairs.iter().max_by(|a, b| cosine(a).total_cmp(&cosine(b)))?;
        let least = self.words.iter().map(|word| word.cosine + PAIR_GAIN).fold(NEAR_PAIR, f32::max);
        (cosine(best) >= least).then_some(best)
    }

    fn word<'a>(
        &self,
        dictionary: &'a Dictionary,
        name: &str,
        context: &Vector,
    ) -> Option<&'a str> {
        let score = |word: &Near| word.score + CONTEXT * dot(dictionary.vector(word), context);
        let best = self.words.iter().max_by(|a, b| score(a).total_cmp(&score(b)))?;
        let is_near = best.cosine >= NEAR_WORD[usize::from(name.contains(' '))]
            && best.cosine + DISTINCTNESS * self.distinctness >= BAR;
        is_near.then(|| dictionary.spelling(best))
    }
}

/// The commonest language of a concept's documents, apart from English.
fn foreign_language(node: &Node, corpus: &Corpus) -> Language {
    let mut counts = [0; Language::COUNT];
    node.documents.iter().for_each(|&id| counts[usize::from(corpus.language(id).0)] += 1);
    let foreign = Language::all().filter(|&language| language != Language::ENGLISH);
    foreign.max_by_key(|language| counts[usize::from(language.0)]).unwrap_or_default()
}

/// A theme's name starts with a capital.
fn cased_like(english: &str, original: &str, kind: NodeKind) -> String {
    let mut english = english.to_owned();
    if kind != NodeKind::Term && !original.starts_with(char::is_lowercase) {
        english[..1].make_ascii_uppercase();
    }
    english
}
