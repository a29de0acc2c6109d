//! Which language each document is in: its script decides, and stop words vote within a script.

use super::interner::Interner;
use super::language::Script;
use super::passages::Passages;
use super::script::push_folded;
use super::{FormId, Language};
use crate::DocId;

/// The words read from a document, evenly spread.
const SAMPLE: usize = 60;
/// A document leaves its collection's language on a lead of this many stop words.
const CLEAR_LEAD: u32 = 3;

pub(super) fn detect(text: &Passages) -> Vec<Language> {
    let mut voters = Voters::new(text);
    let mut totals = [0u64; Language::COUNT];
    let ballots: Vec<Ballot> = text.documents().map(|document| voters.ballot(document)).collect();
    for ballot in &ballots {
        totals.iter_mut().zip(ballot.votes).for_each(|(total, votes)| *total += u64::from(votes));
    }
    let best_of = |script: Script, score: &dyn Fn(usize) -> u64| {
        let candidates = Language::all().filter(|language| language.script() == script);
        candidates
            .min_by_key(|language| std::cmp::Reverse(score(language.0.into())))
            .unwrap_or_default()
    };
    let choose = |ballot: &Ballot| {
        let usual = best_of(ballot.script, &|language| totals[language]);
        let own = best_of(ballot.script, &|language| ballot.votes[language].into());
        let votes = |language: Language| u32::from(ballot.votes[usize::from(language.0)]);
        let is_clear =
            votes(own) >= votes(usual) + CLEAR_LEAD || (votes(own) >= 2 && votes(usual) == 0);
        if is_clear && 10 * votes(own) >= ballot.words { own } else { usual }
    };
    ballots.iter().map(choose).collect()
}

struct Ballot {
    script: Script,
    words: u32,
    votes: [u8; Language::COUNT],
}

struct Voters<'a> {
    text: &'a Passages,
    stop_words: Interner,
    /// For each stop word, a vote for each language that has it; last, no vote, for other words.
    votes: Vec<[u8; Language::COUNT]>,
    /// For each form that has been met: its place in `votes`, and its script.
    known: Vec<Option<(u16, Option<Script>)>>,
    folded: String,
}

impl<'a> Voters<'a> {
    fn new(text: &'a Passages) -> Self {
        let (mut stop_words, mut votes) = (Interner::with_capacity(3000), Vec::new());
        for language in Language::all().filter(|language| language.is_latin()) {
            // A single letter is as likely to be an initial or a symbol.
            for word in language.stop_words().into_iter().filter(|word| word.len() > 1) {
                let id = stop_words.intern(0, word) as usize;
                votes.resize(stop_words.len() + 1, [0; Language::COUNT]);
                votes[id][usize::from(language.0)] = 1;
            }
        }
        let known = vec![None; text.forms.len()];
        Self { text, stop_words, votes, known, folded: String::new() }
    }

    #[inline(never)]
    fn ballot(&mut self, document: DocId) -> Ballot {
        let tokens = &self.text.tokens[self.text.document_span(document)];
        let mut ballot = Ballot { script: Script::Latin, words: 0, votes: [0; Language::COUNT] };
        let mut scripts = [0; Script::COUNT];
        for token in tokens.iter().step_by(tokens.len().div_ceil(SAMPLE).max(1)) {
            let (place, Some(script)) = self.voter(token.form()) else { continue };
            ballot.words += 1;
            // Latin words turn up in any text, and Japanese has as much Han as kana.
            scripts[script as usize] += match script {
                Script::Latin => 1,
                Script::Kana => 8,
                _ => 2,
            };
            if scripts[script as usize] > scripts[ballot.script as usize] {
                ballot.script = script;
            }
            ballot
                .votes
                .iter_mut()
                .zip(self.votes[usize::from(place)])
                .for_each(|(sum, vote)| *sum += vote);
        }
        ballot
    }

    fn voter(&mut self, form: FormId) -> (u16, Option<Script>) {
        *self.known[form.index()].get_or_insert_with(|| {
            self.folded.clear();
            push_folded(self.text.forms.get(form.0), &mut self.folded);
            let id = self.stop_words.find(0, &self.folded);
            let script = self.folded.chars().next().and_then(Script::of);
            (id.map_or(self.stop_words.len(), |id| id as usize) as u16, script)
        })
    }
}
