//! How a German phrase is put into the nominative. The articles before a noun tell its gender.

use rustc_hash::FxHashMap;

use super::endings::ends_with_one;
use super::{Role, Text, folded};
use crate::base::ids::LemmaId;

/// Those before a feminine or a plural, a neuter, and a masculine or a neuter.
const ARTICLES: [&str; 3] =
    ["die eine einer zur", "das ins", "dem des ein einem einen eines am beim im vom zum"];
const ADJECTIVE_SUFFIXES: &str = "isch lich ig igt bar al är iv ell los";

/// For each word that follows articles: how often it follows those of each kind.
pub(super) struct Articles(FxHashMap<String, [u32; 3]>);

impl Articles {
    pub fn count(text: &Text) -> Self {
        let mut kinds = vec![None; text.vocabulary.lemmas.len()];
        for (kind, articles) in ARTICLES.iter().enumerate() {
            let lemmas = articles.split(' ').filter_map(|it| text.vocabulary.find(it));
            lemmas.for_each(|lemma: LemmaId| kinds[lemma.index()] = Some(kind));
        }
        let (mut counts, mut open) = (vec![[0; 3]; text.vocabulary.forms.len()], None);
        for &token in &text.words.tokens {
            let form = text.form(token);
            open = open.filter(|_| token.follows_closely());
            if let Some(kind) = open.filter(|_| form.role.is_noun()) {
                counts[token.form().index()][kind] += 1;
            }
            let is_adjective = form.role == Role::Participle;
            open = kinds[form.lemma.index()].or(open.filter(|_| is_adjective));
        }
        let counted = (0..).zip(counts).filter(|(_, counts)| *counts != [0; 3]);
        Self(counted.map(|(form, counts)| (text.words.forms.get(form).into(), counts)).collect())
    }

    /// The first words of a phrase in the nominative: its adjectives and their noun. `lemma` finds
    /// a word of the collection.
    pub fn nominative(
        &self,
        words: &[&str],
        lemma: &dyn Fn(&str) -> Option<LemmaId>,
    ) -> Option<Vec<String>> {
        let has = |base: &str, ending: &str| lemma(&[base, ending].concat()).is_some();
        let is_adjective = |base: &&str| {
            has(base, "e") && has(base, "en") && (has(base, "er") || has(base, "es"))
                || base.len() > 5 && ends_with_one(&folded(base), ADJECTIVE_SUFFIXES)
        };
        let adjectives = words[..words.len() - 1].iter().map_while(|word| {
            ["e", "en", "er", "es", "em"]
                .iter()
                .find_map(|it| word.strip_suffix(it))
                .filter(is_adjective)
        });
        let adjectives: Vec<&str> = adjectives.collect();
        let articles = |word: &str| self.0.get(word).copied().unwrap_or_default();
        let word = words[adjectives.len()];
        // A dative plural or a genitive never follows "die".
        let bare = ["n", "s", "es"].iter().filter_map(|it| word.strip_suffix(it));
        let mut bare = bare.filter(|bare| articles(word)[0] == 0 && lemma(bare) == lemma(word));
        let noun = bare.find(|bare| lemma(bare).is_some()).unwrap_or(word);
        let ending = match articles(noun) {
            [0, 0, 0] if !adjectives.is_empty() => return None,
            [feminine, neuter, either] if feminine >= neuter + either => "e",
            [_, neuter, either] if 6 * neuter >= either => "es",
            _ => "er",
        };
        Some(adjectives.iter().map(|base| [base, ending].concat()).chain([noun.into()]).collect())
    }
}
