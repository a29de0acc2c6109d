//! Documents and texts as rows of numbers: a meaning, if there is a model, and then word weights.

use std::cmp::Reverse;

use super::Likeness;
use super::weights::Shape;
use crate::meaning::{Meanings, WIDTH};
use crate::texts::{LONG_OPENING, opening};
use crate::vectors::{LONG_BYTES, STRETCH_WORDS, reading_cost};
use crate::{BuildError, Corpus, DocId, Progress, WordId, parallel};

/// Columns in ascending order, each with its value.
pub(super) type Row = Vec<(u32, f32)>;
pub(super) type Vector = [f32; WIDTH];

/// Bounds the time and the memory that one document, and one model, may take.
const MOST_WORDS_READ: usize = 2_000;
const MOST_COLUMNS: usize = 20_000;
const MOST_WEIGHTS: usize = 4_000_000;
/// How many words of a document are encoded where there is little time.
const SHORT_OPENING: usize = STRETCH_WORDS;
/// So many words are about four seconds' work in a browser.
const BUDGET: usize = 60_000;

const UNREAD: Vector = [0.0; WIDTH];

/// What documents are read with.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub corpus: &'a Corpus,
    pub meanings: Option<&'a Meanings>,
}

/// How much may be spent on meanings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    /// Nothing.
    Words,
    /// Short openings, if they are few enough to keep nobody waiting.
    Light,
    /// Short openings of the first so many documents. The others have only their words.
    First(usize),
    /// Long openings.
    Long,
}

impl Depth {
    /// Short openings of all the documents.
    pub const SHORT: Self = Self::First(usize::MAX);
}

impl Reader<'_> {
    /// The same without the model.
    pub fn of_words(self) -> Self {
        Self { meanings: None, ..self }
    }

    /// How many words of each document to encode.
    fn opening(&self, depth: Depth, documents: &[DocId]) -> Option<usize> {
        match depth {
            Depth::Words => None,
            Depth::Light => self.is_quick(documents, SHORT_OPENING).then_some(SHORT_OPENING),
            Depth::First(_) => Some(SHORT_OPENING),
            Depth::Long => Some(LONG_OPENING),
        }
    }

    /// Whether encoding so many words of each document keeps nobody waiting.
    pub(super) fn is_quick(&self, documents: &[DocId], words: usize) -> bool {
        documents.iter().map(|&it| self.corpus.length(it).min(words)).sum::<usize>() <= BUDGET
    }

    /// How many of some documents to encode: `least` or more. In their random order, the first are
    /// those that Overview has read already.
    pub(super) fn affordable(&self, documents: &[DocId], least: usize) -> usize {
        let mut spent = 0;
        let is_known = |document: &&DocId| {
            spent += reading_cost(&opening(self.corpus, **document, SHORT_OPENING));
            spent < LONG_BYTES
        };
        documents.iter().take_while(is_known).count().max(least).min(documents.len())
    }

    fn words_of(&self, document: DocId) -> Vec<WordId> {
        let words =
            self.corpus.passages(document).flat_map(|passage| self.corpus.words_in(passage));
        words.take(MOST_WORDS_READ).collect()
    }
}

pub(super) struct Space<'a> {
    reader: Reader<'a>,
    /// By word: its column and its rarity.
    columns: Vec<Option<(u32, f32)>>,
    /// By column, after those of the meaning.
    words: Vec<WordId>,
    /// The length of a row's words, beside a meaning of length 1.
    word_length: f32,
    /// The encoder's own vector for each row that the space was made from, or zero if it was not read.
    pub vectors: Vec<Vector>,
}

impl<'a> Space<'a> {
    /// The space of some documents, texts and likenesses, with a row for each in that order.
    pub fn new(
        reader: Reader<'a>,
        depth: Depth,
        documents: &[DocId],
        texts: &[&str],
        likenesses: &[&Likeness],
        progress: Progress,
    ) -> Result<(Self, Vec<Row>), BuildError> {
        let corpus = reader.corpus;
        let mut vectors = Vec::new();
        if let Some((meanings, words)) = reader.meanings.zip(reader.opening(depth, documents)) {
            let read = if let Depth::First(most) = depth { most } else { usize::MAX };
            let (read, unread) = documents.split_at(read.min(documents.len()));
            let openings = read.iter().map(|&document| opening(corpus, document, words));
            let given = texts.iter().map(|&text| text.to_owned());
            let remembered = likenesses.iter().map(|likeness| likeness.words.join(", "));
            vectors =
                meanings.of(&Vec::from_iter(openings.chain(given).chain(remembered)), progress)?;
            for (vector, likeness) in vectors.iter_mut().rev().zip(likenesses.iter().rev()) {
                *vector = likeness.vector(meanings.model()).unwrap_or(*vector);
            }
            vectors.splice(read.len()..read.len(), unread.iter().map(|_| UNREAD));
        }
        let mut bags = parallel::map(documents.len(), |at| reader.words_of(documents[at]));
        let mean_length =
            bags.iter().map(Vec::len).sum::<usize>() as f32 / bags.len().max(1) as f32;
        bags.extend(texts.iter().map(|text| corpus.words_like(text)));
        bags.extend(
            likenesses.iter().map(|likeness| corpus.words_like(&likeness.words.join(", "))),
        );

        // The encoder sees all of a short text, but only the start of a long one.
        let share = if vectors.is_empty() { 1.5 } else { (0.2 + mean_length / 40.0).min(1.5) };
        let mut space = Self {
            reader,
            columns: Vec::new(),
            words: Vec::new(),
            word_length: share.sqrt(),
            vectors,
        };
        space.choose_words(&bags, texts.len() + likenesses.len());
        let centre = centre(&space.vectors);
        let rows = parallel::map(bags.len(), |at| {
            let mut row = space.vectors.get(at).map_or(Vec::new(), |it| meaning(it, &centre));
            row.extend(space.weigh(bags[at].clone()));
            row
        });
        Ok((space, rows))
    }

    pub fn has_meanings(&self) -> bool {
        !self.vectors.is_empty()
    }

    pub fn shape(&self, classes: usize) -> Shape {
        let meanings = self.first_word();
        Shape {
            classes,
            meanings,
            columns: meanings + self.words.len(),
            word_length: self.word_length,
        }
    }

    /// The words of any document.
    pub fn row(&self, document: DocId) -> Row {
        self.weigh(self.reader.words_of(document))
    }

    pub fn spelling(&self, column: usize) -> &str {
        self.reader.corpus.word(self.words[column - self.first_word()])
    }

    fn first_word(&self) -> usize {
        if self.has_meanings() { WIDTH } else { 0 }
    }

    /// The commonest of those that two rows or more share.
    fn choose_words(&mut self, bags: &[Vec<WordId>], classes: usize) {
        let mut rows_with = vec![(0u32, usize::MAX); self.reader.corpus.word_count()];
        for (at, bag) in bags.iter().enumerate() {
            for word in bag {
                let (count, last) = &mut rows_with[word.index()];
                *count += u32::from(std::mem::replace(last, at) != at);
            }
        }
        let count = |word: &WordId| rows_with[word.index()].0;
        self.words = (0..rows_with.len()).map(WordId::at).filter(|word| count(word) >= 2).collect();
        self.words.sort_by_key(|word| Reverse(count(word)));
        self.words.truncate(MOST_COLUMNS.min(MOST_WEIGHTS / classes.clamp(1, 1_000)));
        self.columns = vec![None; rows_with.len()];
        for (column, word) in (self.first_word() as u32..).zip(&self.words) {
            let rarity = libm::logf((bags.len() + 1) as f32 / count(word) as f32);
            self.columns[word.index()] = Some((column, rarity));
        }
    }

    fn weigh(&self, bag: Vec<WordId>) -> Row {
        let mut uses: Row = bag.iter().filter_map(|word| self.columns[word.index()]).collect();
        uses.sort_unstable_by_key(|it| it.0);
        let weight =
            |run: &[(u32, f32)]| (run[0].0, run[0].1 * (1.0 + libm::logf(run.len() as f32)));
        scaled(uses.chunk_by(|a, b| a.0 == b.0).map(weight).collect(), self.word_length)
    }
}

/// What the vectors have in common. A few say little of that.
fn centre(vectors: &[Vector]) -> Vector {
    let count = vectors.iter().filter(|it| **it != UNREAD).count() as f32 + 5.0;
    let mut sum = [0.0; WIDTH];
    vectors.iter().for_each(|vector| sum.iter_mut().zip(vector).for_each(|(sum, it)| *sum += it));
    sum.map(|sum| sum / count)
}

fn meaning(vector: &Vector, centre: &Vector) -> Row {
    let length = if *vector == UNREAD { 0.0 } else { 1.0 };
    scaled((0..).zip(vector.iter().zip(centre).map(|(own, common)| own - common)).collect(), length)
}

fn scaled(mut row: Row, length: f32) -> Row {
    let factor = length / row.iter().map(|it| it.1 * it.1).sum::<f32>().sqrt().max(1e-9);
    row.iter_mut().for_each(|it| it.1 *= factor);
    row
}
