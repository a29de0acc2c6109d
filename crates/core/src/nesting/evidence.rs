//! Support for a link beyond co-occurrence (Sanderson & Lawrie, section 5.2).

use crate::text::Lexicon;
use crate::{Corpus, Evidence, TermId};

/// The table keeps only each word's first sense, which drifts over longer chains.
const HYPERNYM_STEPS: usize = 4;

pub(super) fn between(
    corpus: &Corpus,
    lexicon: Option<&Lexicon>,
    parent: TermId,
    child: TermId,
) -> Vec<Evidence> {
    let text = &corpus.text;
    let (general, specific) = (corpus.term(parent), corpus.term(child));
    let mut evidence = Vec::new();
    // The head of "angle of attack" is "angle", and Romance languages put it first anyway.
    let connector = specific.lemmas.iter().position(|&lemma| text.vocabulary.role(lemma).is_stop());
    let core = &specific.lemmas[..connector.unwrap_or(specific.length())];
    let head_first = text.vocabulary.lemmas[specific.lemmas[0].index()].language.puts_head_first();
    if general.length() < specific.length()
        && specific.lemmas.windows(general.length()).any(|it| it == general.lemmas)
    {
        let is_head = if head_first {
            core.starts_with(&general.lemmas)
        } else {
            core.ends_with(&general.lemmas)
        };
        evidence.push(if is_head { Evidence::Head } else { Evidence::Modifier });
    }
    if let Some(at) = corpus.terms.occurrences.statements.get(&(parent, child)) {
        evidence.push(Evidence::Pattern {
            quote: text.spell(&text.words.tokens[at.start as usize..at.end as usize]),
        });
    }
    let hypernym = |word: &&str| lexicon?.get(word)?.hypernym();
    let mut hypernyms =
        std::iter::successors(Some(specific.key.as_str()), hypernym).skip(1).take(HYPERNYM_STEPS);
    if hypernyms.any(|word| word == general.key) {
        evidence.push(Evidence::WordNet);
    }
    evidence
}
