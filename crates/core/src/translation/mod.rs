//! What would an English speaker call each concept? The multilingual model puts a name near its
//! English counterpart, so the nearest English word or phrase is taken, if it is near enough.
//!
//! `Zentralbank` is near `bank`, and nearer still to `central bank`. The other concepts of its
//! documents settle close calls, and describe a theme whose name the model does not know.

mod choices;
mod dictionary;

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use self::choices::{Choices, Reading, Vector};
pub use self::dictionary::english_words;
use self::dictionary::{Dictionary, Kind};
use crate::meaning::{Meanings, WIDTH};
use crate::naming::capitalised;
use crate::text::{Category, Lexicon, Role, is_unspaced};
use crate::vectors::{add_scaled, dot, normalise, spread};
use crate::{
    BuildError, Corpus, Hierarchy, Language, Node, NodeKind, Progress, Tables, Translation,
    parallel,
};

/// The score that a term's English name must reach, and a theme's, which a reader needs more.
const TERM_BAR: f32 = 1.03;
const THEME_BAR: f32 = 1.0;
/// Failing that, a heading describes a theme if it is this near to the context. The name, which the
/// model may not know, has only this weight in the choice.
const NEAR_CONTEXT: f32 = 0.35;
const NAME_WEIGHT: f32 = 0.5;
/// The weight of nearness to the context, beside nearness to the name.
const CONTEXT_WEIGHT: f32 = 0.1;
/// The documents of a concept that give its context, evenly spread.
const CONTEXT_DOCUMENTS: usize = 8;
/// This bounds the work: themes come first, and then the largest concepts.
const MOST_NAMES: usize = 2_000;

/// Finds English names, and remembers the choices for each name that it has met.
#[derive(Default)]
pub struct Translator {
    dictionary: Option<Dictionary>,
    choices: FxHashMap<String, Choices>,
}

/// A concept whose name is not English.
struct Foreign<'a> {
    node: &'a mut Node,
    /// The commonest of its documents, apart from English.
    language: Language,
}

impl<'a> Foreign<'a> {
    fn of(node: &'a mut Node, corpus: &Corpus, lexicon: &Lexicon) -> Option<Self> {
        let languages = node.documents.iter().map(|&document| corpus.language(document));
        let english = languages.clone().filter(|&it| it == Language::ENGLISH).count();
        let language = Language::commonest(languages.filter(|&it| it != Language::ENGLISH))?;
        // One word may be English and foreign too, as "Gift" is.
        let is_english = matches!(node.kind, NodeKind::Remainder | NodeKind::Names)
            || is_listed(&node.label, lexicon)
                && (node.label.contains(' ') || 2 * english > node.documents.len());
        (!is_english).then_some(Self { node, language })
    }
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
        let nodes = hierarchy.nodes.iter_mut();
        let mut concepts: Vec<_> =
            nodes.filter_map(|it| Foreign::of(it, corpus, lexicon)).collect();
        concepts
            .sort_by_key(|it| (it.node.kind == NodeKind::Term, Reverse(it.node.documents.len())));
        concepts.truncate(MOST_NAMES);
        self.look_up(&concepts, corpus, tables, meanings, progress)?;
        let Some(dictionary) = &self.dictionary else { return Ok(()) };

        let phrases = concepts.iter().flat_map(|it| &self.choices[&it.node.label].phrases);
        let keywords = concepts.iter().flat_map(|it| &it.node.keywords);
        let texts = phrases.map(|it| it.0.clone()).chain(keywords.map(|it| it.to_lowercase()));
        let mut directions = encoded(texts.collect(), meanings, progress)?;
        directions.values_mut().for_each(|it| *it = dictionary.centred(*it).0);
        let names = parallel::map(concepts.len(), |at| {
            let (node, context) = (&*concepts[at].node, self.context(at, &concepts, &directions));
            let choices = &self.choices[&node.label];
            let (score, english) = likeliest(choices, &context, dictionary, &directions)?;
            match node.kind {
                NodeKind::Term => (score >= TERM_BAR).then(|| as_term(english, lexicon)),
                _ if score >= THEME_BAR => Some(capitalised(english)),
                NodeKind::Theme if !needs_no_words(node, corpus, lexicon) => {
                    description(choices, &context, dictionary).map(String::from)
                }
                _ => None,
            }
        });
        for (Foreign { node, language }, english) in concepts.into_iter().zip(names) {
            node.translation = english
                .filter(|english| english.to_lowercase() != node.label.to_lowercase())
                .map(|english| Translation { english, from: language.code().into() });
        }
        Ok(())
    }

    /// Finds the choices for the names that it has not met.
    fn look_up(
        &mut self,
        concepts: &[Foreign],
        corpus: &Corpus,
        tables: &Tables,
        meanings: &Meanings,
        progress: Progress,
    ) -> Result<(), BuildError> {
        let mut new: Vec<_> = concepts.iter().map(|it| (&it.node.label, it.language)).collect();
        new.retain(|(label, _)| !self.choices.contains_key(*label));
        new.sort_unstable();
        new.dedup_by_key(|(label, _)| *label);
        if new.is_empty() {
            return Ok(());
        }
        let texts: Vec<_> =
            new.iter().map(|&(label, language)| texts(label, language, corpus)).collect();
        let vectors = encoded(texts.concat().concat(), meanings, progress)?;
        let dictionary = match self.dictionary.take() {
            Some(dictionary) => dictionary,
            None => Dictionary::new(tables, meanings, progress)?,
        };
        let found = parallel::map(new.len(), |at| {
            let [whole, words] = texts[at].each_ref().map(|own| own.iter().map(|it| vectors[it]));
            Choices::new(&Reading { whole: whole.collect(), words: words.collect() }, &dictionary)
        });
        self.choices.extend(new.into_iter().map(|(label, _)| label.clone()).zip(found));
        self.dictionary = Some(dictionary);
        Ok(())
    }

    /// The direction of a concept's keywords, and of the other concepts that hold its documents.
    fn context(&self, at: usize, concepts: &[Foreign], directions: &Vectors) -> Vector {
        let (node, mut sum) = (&*concepts[at].node, [0.0; WIDTH]);
        let sample = spread(node.documents.len(), CONTEXT_DOCUMENTS).map(|at| &node.documents[at]);
        for other in concepts.iter().map(|it| &*it.node).filter(|it| it.label != node.label) {
            let shared = sample.clone().filter(|it| other.documents.binary_search(it).is_ok());
            if let shared @ 1.. = shared.count() {
                let weight = shared as f32 / (other.documents.len() as f32).sqrt();
                add_scaled(&mut sum, weight, self.choices[&other.label].direction());
            }
        }
        for keyword in &node.keywords {
            add_scaled(&mut sum, 1.0, &directions[&keyword.to_lowercase()]);
        }
        normalise(&mut sum);
        sum
    }
}

type Vectors = FxHashMap<String, Vector>;

fn encoded(
    texts: Vec<String>,
    meanings: &Meanings,
    progress: Progress,
) -> Result<Vectors, BuildError> {
    let vectors = meanings.of(&texts, progress)?;
    Ok(texts.into_iter().zip(vectors).collect())
}

/// Whether an English speaker would call it just what it is called.
fn needs_no_words(theme: &Node, corpus: &Corpus, lexicon: &Lexicon) -> bool {
    let mut terms = theme.terms.iter().map(|&term| corpus.term(term));
    let is_name = terms.any(|term| term.is_name && term.label == theme.label);
    is_listed(&theme.label, lexicon) || is_name && theme.label.is_ascii()
}

fn is_listed(label: &str, lexicon: &Lexicon) -> bool {
    label.split(' ').all(|word| lexicon.get(&word.to_lowercase()).is_some())
}

/// What is encoded for the two parts of a name's [`Reading`].
fn texts(label: &str, language: Language, corpus: &Corpus) -> [Vec<String>; 2] {
    let mut whole = vec![label.to_lowercase(), label.into()];
    whole.dedup();
    let vocabulary = &corpus.text.vocabulary;
    let role = |word: &str| vocabulary.find(word).map_or(Role::Noun, |it| vocabulary.role(it));
    let is_affix = |word: &str| word.starts_with(is_unspaced) && word.chars().nth(1).is_none();
    let mut words = corpus.text.split(label);
    words.retain(|word| !is_affix(word) && !role(word).is_stop());
    if language.puts_head_first() {
        words.reverse();
    } else if language.code() == "ru" && words.first().is_some_and(|it| role(it).is_noun()) {
        // The rest is in the genitive.
        words.rotate_left(1);
    }
    [whole, words.into_iter().map(str::to_lowercase).collect()]
}

/// The best choice, after its score.
fn likeliest<'a>(
    choices: &'a Choices,
    context: &Vector,
    dictionary: &'a Dictionary,
    directions: &Vectors,
) -> Option<(f32, &'a str)> {
    let word = |&(at, bonus): &(usize, f32)| {
        (&dictionary.words[at].spelling, &dictionary.vectors[at], bonus)
    };
    let phrases = choices.phrases.iter().map(|(it, bonus)| (it, &directions[it][..], *bonus));
    let scored =
        choices.words.iter().map(word).chain(phrases).map(|(english, direction, bonus)| {
            let score =
                choices.nearness(direction) + bonus + CONTEXT_WEIGHT * dot(direction, context);
            (score, english.as_str())
        });
    scored.max_by(|a, b| a.0.total_cmp(&b.0))
}

/// The heading that is nearest to a theme's name and context together.
fn description<'a>(
    choices: &Choices,
    context: &Vector,
    dictionary: &'a Dictionary,
) -> Option<&'a str> {
    let all = dictionary.words.iter().zip(dictionary.vectors.iter());
    let headings =
        all.filter(|(word, it)| word.kind == Kind::Heading && dot(it, context) >= NEAR_CONTEXT);
    let score = |it: &[f32]| NAME_WEIGHT * dot(it, choices.direction()) + dot(it, context);
    headings.max_by(|a, b| score(a.1).total_cmp(&score(b.1))).map(|(word, _)| &*word.spelling)
}

/// A heading's capital is not its own, unless its first word is a name.
fn as_term(english: &str, lexicon: &Lexicon) -> String {
    let (first, rest) = english.split_at(english.find(' ').unwrap_or(english.len()));
    let lower = first.to_lowercase();
    let is_common = lexicon.get(&lower).is_some_and(|it| it.category != Category::Name);
    if is_common && !rest.contains(char::is_uppercase) { lower + rest } else { english.into() }
}
