//! Gives a spelling a form of its own where its context changes its meaning: in another language,
//! or in text that is all capitals, where `AIDS` says no more than `aids`.

use rustc_hash::FxHashMap;

use super::lexicon::{Category, Lexicon};
use super::passages::Passages;
use super::{FormId, Language, folded};
use crate::Document;

/// Fewer capitalised words than this may be a run of acronyms.
const SHOUTED_WORDS: usize = 3;

/// Returns the language of every form.
pub(super) fn by_context(
    text: &mut Passages,
    documents: &[Document],
    languages: &[Language],
    lexicon: &Lexicon,
) -> Vec<Language> {
    let main = Language::commonest(languages.iter().copied()).unwrap_or_default();

    let mut changed = FxHashMap::<(FormId, u8, bool), FormId>::default();
    for document in text.documents() {
        let language = languages[document.index()];
        let tag = if language == main { 0 } else { language.0 + 1 };
        let source = &documents[document.index()];
        let all_shouted = is_shouted(&source.text) && !source.title.contains(char::is_lowercase);
        for passage in text.of(document) {
            let span = text.span(passage);
            let shouted = (all_shouted && text.document_span(document).len() >= SHOUTED_WORDS)
                || (span.len() >= SHOUTED_WORDS
                    && is_shouted(text.passages[passage.index()].text(source)));
            if tag == 0 && !shouted {
                continue;
            }
            for token in &mut text.tokens[span] {
                let form = changed.entry((token.form(), tag, shouted)).or_insert_with(|| {
                    let word = text.forms.get(token.form().0);
                    let word =
                        if shouted { natural_case(word, language, lexicon) } else { word.into() };
                    FormId(text.forms.intern(tag, &word))
                });
                token.set_form(*form);
            }
        }
    }
    let language_of = |form| text.forms.tag(form).checked_sub(1).map_or(main, Language);
    (0..text.forms.len() as u32).map(language_of).collect()
}

/// Whether the text is in capitals. Text with no letter case, such as Chinese, is not.
fn is_shouted(text: &str) -> bool {
    let mut letters = text.chars().filter(|c| c.is_alphabetic()).peekable();
    letters.peek().is_some() && letters.all(char::is_uppercase)
}

/// How a word in capitals is most likely written elsewhere.
fn natural_case(word: &str, language: Language, lexicon: &Lexicon) -> String {
    let lower = word.to_lowercase();
    let capitalised = || word.chars().take(1).chain(lower.chars().skip(1)).collect();
    if language.capitalises_nouns() {
        return capitalised();
    } else if language != Language::ENGLISH {
        return lower;
    }
    match lexicon.get(&folded(word)).map(|entry| entry.category) {
        None if (2..=5).contains(&word.len()) && !word.contains('\'') => word.into(),
        Some(Category::Name) if word.len() > 3 => capitalised(),
        _ => lower,
    }
}
