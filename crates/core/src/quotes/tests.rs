use proptest::prelude::*;

use super::Quoter;
use crate::{Corpus, DocId, Document, Settings, Tables, in_corpus_order};

fn corpus(texts: &[impl AsRef<str>]) -> Option<Corpus> {
    static TABLES: std::sync::LazyLock<Tables> = std::sync::LazyLock::new(Tables::embedded);
    let document = |(at, text): (usize, &str)| Document::new(at.to_string(), "", text);
    let mut documents: Vec<_> = texts.iter().map(AsRef::as_ref).enumerate().map(document).collect();
    in_corpus_order(&mut documents);
    Corpus::analyse(documents.into(), &Settings::default(), &TABLES, &mut |_, _| {}).ok()
}

/// The quotes for the first `size` texts.
fn quotes(texts: &[&str], size: usize, count: usize) -> Vec<String> {
    let corpus = corpus(texts).unwrap();
    let document = |id: DocId| &corpus.documents()[id.index()];
    let mut own = corpus.document_ids();
    own.retain(|&id| document(id).id.parse::<usize>().unwrap() < size);
    let found = Quoter::new(&corpus, &corpus.document_ids()).quotes(&own, &[], count);
    found.iter().map(|quote| quote.text(document(quote.document)).into()).collect()
}

const OTHERS: [&str; 3] = ["The canteen closes early.", "Soup is cold.", "Lunch costs too much."];

#[test]
fn quotes_are_typical_and_differ() {
    let own = [
        "No parking spaces.",
        "No parking spaces!",
        "There are no parking spaces left.",
        "The parking permit is expensive.",
        "A parking permit takes months.",
        "My chair squeaks.",
    ];
    let found = quotes(&[&own[..], &OTHERS].concat(), own.len(), 2);
    assert!(
        found[0].contains("parking spaces") && found[1].contains("parking permit"),
        "{found:?}"
    );
}

#[test]
fn a_long_text_gives_one_whole_sentence_that_stands_alone() {
    let story = |place: &str| {
        format!(
            "We drove for {place} hours past fields, barns, windmills and orchards before noon. \
             \"The glacier above {place} lost more ice this summer than Dr. Rao expected.\" \
             But this {place} glacier and its ice may return some summer, as nobody knows. \
             Dinner at {place} was bread, cheese, olives and a little wine."
        )
    };
    let own = [story("Alta"), "Glacier ice melts in summer.".into(), "Ice and glacier.".into()];
    let texts: Vec<&str> = own.iter().map(String::as_str).chain(OTHERS).collect();
    let wanted = "\"The glacier above Alta lost more ice this summer than Dr. Rao expected.\"";
    let found = quotes(&texts, 1, 1);
    assert!(found.len() == 1 && own[0].contains(&found[0]) && found[0].len() < 90, "{found:?}");
    assert!(quotes(&texts, 1, 4).contains(&wanted.to_owned()));
}

proptest! {
    #![proptest_config(crate::base::testing::seeded(60))]
    #[test]
    fn any_text_gives_quotes_of_its_own_and_more_never_changes_the_first(
        texts in prop::collection::vec("((ice|Snow|rain|été|雪|Dr)[ .\"”!\n(]{1,3}){1,90}", 1..6),
    ) {
        let corpus = corpus(&texts).unwrap();
        let all = corpus.document_ids();
        let quoter = Quoter::new(&corpus, &all);
        let (few, many) = (quoter.quotes(&all, &[], 1), quoter.quotes(&all, &[], 4));
        prop_assert!(many.starts_with(&few));
        for quote in many {
            let text = quote.text(&corpus.documents()[quote.document.index()]);
            prop_assert!(!text.trim().is_empty());
        }
    }
}
