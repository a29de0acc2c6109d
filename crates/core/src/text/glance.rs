//! What a few words from the middle of a document show: its script, and how English it looks.

use whatlang::Script;

use super::lexicon::Lexicon;
use super::passages::Passages;
use super::{Token, folded};
use crate::DocId;

const WORDS: usize = 40;

pub(super) struct Glance {
    pub document: DocId,
    /// None if it has no letters.
    pub script: Option<Script>,
    /// Its words in Latin letters, and those of them that are in the English lexicon.
    pub latin: usize,
    pub english: usize,
}

/// A form's script if it is a word, and whether it is English.
type Look = (Option<Script>, bool);

impl Glance {
    pub fn at_each(text: &Passages, lexicon: &Lexicon) -> Vec<Self> {
        let mut looks = vec![None; text.forms.len()];
        let mut look = |token: &Token| {
            let form = token.form();
            *looks[form.index()].get_or_insert_with(|| look(text.forms.get(form.0), lexicon))
        };
        text.documents().map(|id| Self::new(id, middle(text, id).iter().map(&mut look))).collect()
    }

    #[inline(never)]
    fn new(document: DocId, looks: impl Iterator<Item = Look>) -> Self {
        let mut glance = Self { document, script: None, latin: 0, english: 0 };
        let (mut weights, mut heaviest) = ([0; 32], 0);
        for (script, is_english) in looks.filter_map(|(script, it)| Some((script?, it))) {
            glance.latin += usize::from(script == Script::Latin);
            glance.english += usize::from(is_english);
            // Latin words turn up in any text, and Japanese has as much Han as kana.
            weights[script as usize] += match script {
                Script::Latin => 1,
                Script::Hiragana => 8,
                _ => 2,
            };
            if weights[script as usize] > heaviest {
                (glance.script, heaviest) = (Some(script), weights[script as usize]);
            }
        }
        glance
    }

    /// Whether nearly all its words are English, however few they are.
    pub fn looks_english(&self) -> bool {
        self.script == Some(Script::Latin) && 20 * self.english >= 17 * self.latin
    }

    pub fn is_plainly_english(&self) -> bool {
        self.looks_english() && self.latin >= 4
    }

    /// The words that were looked at.
    pub fn excerpt(&self, text: &Passages) -> String {
        middle(text, self.document)
            .iter()
            .flat_map(|it| [text.forms.get(it.form().0), " "])
            .collect()
    }
}

fn look(word: &str, lexicon: &Lexicon) -> Look {
    let script = match word.is_ascii() {
        true => word.bytes().all(|it| it.is_ascii_alphabetic()).then_some(Script::Latin),
        false => whatlang::detect_script(word),
    };
    match script {
        Some(Script::Latin) => (script, lexicon.get(&folded(word)).is_some()),
        Some(Script::Katakana) => (Some(Script::Hiragana), false),
        // A lone Greek letter is a symbol.
        Some(Script::Greek) if word.chars().nth(1).is_none() => (None, false),
        None if !word.is_ascii() && word.starts_with(char::is_alphabetic) => {
            (Some(Script::Latin), false)
        }
        _ => (script, false),
    }
}

fn middle(text: &Passages, document: DocId) -> &[Token] {
    let tokens = &text.tokens[text.document_span(document)];
    let rest = &tokens[tokens.len().saturating_sub(WORDS) / 2..];
    &rest[..rest.len().min(WORDS)]
}
