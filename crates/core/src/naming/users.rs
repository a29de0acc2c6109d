//! Which texts have all the words of a name, in any order and inflection: "the transfer was declined"
//! bears out "declined transfer", and nothing in a bank's messages bears out "Tuition fees".

use super::Name;
use crate::base::lists::Lists;
use crate::texts::Texts;
use crate::{Corpus, Language, WordId, parallel};

const SHARD: usize = 256;

/// The stems of an English heading of several words, ascending, if the collection has them all.
pub(super) fn stems_of_heading(corpus: &Corpus, label: &str) -> Option<Vec<WordId>> {
    let words = label.split([' ', '-']).filter(|&word| word != "and");
    let stems = words.map(|word| corpus.text.stems().find(word, Language::ENGLISH));
    let mut stems = stems.collect::<Option<Vec<_>>>()?;
    stems.sort_unstable();
    (stems.len() > 1).then_some(stems)
}

/// By name: the places of the texts that have its words in one passage. A name of one word, and a
/// proper name, are used only as they stand.
pub(super) fn users_of_words(corpus: &Corpus, texts: &Texts, names: &[Name]) -> Lists<u32> {
    let starting = Lists::grouped(corpus.word_count(), |lists| {
        let loose = (0..).zip(names).filter(|(_, name)| name.stems.len() > 1 && !name.is_proper);
        // The stem that was met last is likely to be the rarest.
        loose.for_each(|(at, name)| lists.add(name.stems[name.stems.len() - 1].index(), at));
    });
    let shards: Vec<&[u32]> = texts.sample().chunks(SHARD).collect();
    let found = parallel::map(shards.len(), |shard| {
        let (mut worded, mut last_in) = (Lists::default(), vec![None; corpus.word_count()]);
        let (mut own, mut tried) = (Vec::<u32>::new(), Vec::<u32>::new());
        for &text in shards[shard] {
            for &passage in texts.get(text) {
                for word in corpus.words_in(passage) {
                    last_in[word.index()] = Some(passage);
                    tried.extend(starting.get(word.index()));
                }
                let is_in_passage = |word: &WordId| last_in[word.index()] == Some(passage);
                let is_worded = |&name: &u32| names[name as usize].stems.iter().all(is_in_passage);
                own.extend(tried.drain(..).filter(is_worded));
            }
            worded.push(own.drain(..));
        }
        worded
    });
    let mut by_place = Lists::default();
    found.iter().for_each(|shard| by_place.append(shard));
    by_place.transposed(names.len())
}
