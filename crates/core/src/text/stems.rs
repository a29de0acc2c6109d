//! Words under their Snowball stems, for searching and grouping, where recall matters most.

use super::interner::Interner;
use super::{Language, Vocabulary, folded};
use crate::base::ids::LemmaId;
use crate::{WordId, parallel};

const SHARD_LEMMAS: usize = 4096;

pub(crate) struct Stems {
    stems: Interner,
    /// None for a stop word.
    of_lemma: Vec<Option<WordId>>,
    /// None unless it is a content word.
    pub of_form: Vec<Option<WordId>>,
    /// Each stem's commonest lemma.
    pub lemmas: Vec<LemmaId>,
}

impl Stems {
    pub(super) fn new(vocabulary: &Vocabulary) -> Self {
        let count = vocabulary.lemmas.len();
        let (mut stems, mut of_lemma, mut lemmas) =
            (Interner::with_capacity(count), Vec::new(), Vec::new());
        let stem_shard = |shard: usize| {
            let ids = parallel::shard(shard, SHARD_LEMMAS, count).map(LemmaId::at);
            let stem = |id: LemmaId| {
                let (lemma, key) = (&vocabulary.lemmas[id.index()], vocabulary.key(id));
                // Other languages' keys are stems already.
                let is_whole = lemma.language == Language::ENGLISH && !lemma.is_acronym;
                if is_whole { lemma.language.stem(key) } else { key.into() }
            };
            ids.map(|id| (id, stem(id))).collect::<Vec<_>>()
        };
        parallel::stream(count.div_ceil(SHARD_LEMMAS), stem_shard, |_, shard| {
            for (lemma, stem) in shard {
                let word =
                    (!vocabulary.role(lemma).is_stop()).then(|| WordId(stems.intern(0, &stem)));
                of_lemma.push(word);
                let uses = |lemma: LemmaId| vocabulary.lemmas[lemma.index()].uses;
                match word.map(|word| lemmas.get_mut(word.index())) {
                    Some(None) => lemmas.push(lemma),
                    Some(Some(best)) if uses(lemma) > uses(*best) => *best = lemma,
                    _ => {}
                }
            }
        });
        let of_form = vocabulary
            .forms
            .iter()
            .map(|form| of_lemma[form.lemma.index()].filter(|_| form.role.is_content()));
        Self { of_form: of_form.collect(), stems, of_lemma, lemmas }
    }

    #[inline]
    pub fn of(&self, lemma: LemmaId) -> Option<WordId> {
        self.of_lemma[lemma.index()]
    }

    /// The stem of a typed word that the collection has only in other inflections.
    pub fn find(&self, word: &str, language: Language) -> Option<WordId> {
        self.stems.find(0, &language.stem(&folded(word))).map(WordId)
    }
}
