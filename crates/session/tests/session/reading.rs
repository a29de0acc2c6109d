use proptest::prelude::*;
use topicary_core::Document;
use topicary_session::Browser;
use topicary_session::browser::*;

use crate::fixture::*;

fn about_polio(document: Document) -> Browser {
    browser(vec![document], &[("polio", &[0], &[])])
}

fn open(browser: &Browser, at: Option<u32>) -> Opened {
    OpenDocument { id: "a".into(), selection: select("polio"), at }.answer(browser).unwrap()
}

#[test]
fn an_excerpt_starts_at_the_sentence_that_names_the_concept() {
    let text =
        format!("{}Poliomyelitis is old. Then POLIO came back.", "Nothing here. ".repeat(40));
    let browser = about_polio(Document::new("a", "Polios", text));
    let page = DocumentPage { selection: select("polio"), start: 0, length: 5 }.answer(&browser);
    assert_eq!(bracketed(&page.documents[0].title), "[Polios]");
    assert_eq!(bracketed(&page.documents[0].excerpt), "Then [POLIO] came back.");
}

#[test]
fn a_long_text_opens_at_its_mention_and_can_be_read_to_both_ends() {
    let filler = "Some words that fill a paragraph.\n\n".repeat(2000);
    let browser =
        about_polio(Document::new("a", "", format!("{filler}At last, polio.\n\n{filler}")));
    let opened = open(&browser, None);
    let focus = opened.paragraphs.iter().find(|paragraph| paragraph.is_focus).unwrap();
    assert_eq!(bracketed(&focus.spans), "At last, [polio].");

    let towards = |next: fn(&Opened) -> Option<u32>| {
        let parts = std::iter::successors(Some(opened.clone()), |part| {
            Some(open(&browser, Some(next(part)?)))
        });
        parts.skip(1).map(|part| part.paragraphs.len()).sum::<usize>()
    };
    assert_eq!(
        towards(|part| part.earlier) + opened.paragraphs.len() + towards(|part| part.later),
        4001
    );
}

#[test]
fn only_a_web_address_becomes_a_link() {
    let link = |url: &str| {
        open(&about_polio(Document { url: Some(url.into()), ..Document::new("a", "", "") }), None)
            .url
    };
    assert!(link("HTTPS://example.org/a").is_some());
    assert_eq!(
        [link("javascript://%0aalert(1)"), link("file:///a"), link("a.html")],
        [None, None, None]
    );
}

#[test]
fn a_document_lists_every_concept_that_it_stands_under_and_its_neighbours() {
    let opened = OpenDocument { id: "2".into(), selection: select("Salk"), at: None }
        .answer(&health())
        .unwrap();
    let mut concepts: Vec<_> = opened.concepts.iter().map(|entry| &entry.concept.label).collect();
    concepts.sort();
    assert_eq!(concepts, ["Salk", "disease", "polio", "vaccine"]);
    assert_eq!((opened.previous.as_deref(), opened.next), (Some("1"), None));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_text_is_shown_whole_and_cut_only_between_letters(text in "(polio|İ|é|語|😀|\\. | |\n|x{1,90}){0,120}") {
        let browser = about_polio(Document::new("a", "", text.clone()));
        let spans = open(&browser, None).paragraphs.into_iter().flat_map(|paragraph| paragraph.spans);
        let shown: String = spans.map(|span| span.text).collect();
        prop_assert_eq!(shown.replace([' ', '\n'], ""), text.replace([' ', '\n'], ""));

        let page = DocumentPage { selection: select("polio"), start: 0, length: 1 }.answer(&browser);
        let lines = Concordance { selection: select("polio"), start: 0, length: 200 }.answer(&browser).lines;
        prop_assert_eq!(page.documents[0].excerpt.iter().any(|span| span.marked), !lines.is_empty());
        prop_assert!(lines.iter().all(|line| text[line.at as usize..].starts_with(&line.keyword)));
    }
}
