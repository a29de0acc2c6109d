use std::sync::LazyLock;

use proptest::prelude::*;

use super::{Names, group_by_type};
use crate::Entity::{self, Organisation, Other, Person, Place};
use crate::{
    Corpus, DocId, Document, Hierarchy, Link, Node, NodeId, NodeKind, Settings, Tables,
    in_corpus_order,
};

static TABLES: LazyLock<Tables> = LazyLock::new(Tables::embedded);

fn found(texts: &[impl AsRef<str>]) -> (Corpus, Names) {
    let document = |(at, text): (usize, &str)| Document::new(at.to_string(), "", text);
    let mut documents: Vec<_> = texts.iter().map(AsRef::as_ref).enumerate().map(document).collect();
    in_corpus_order(&mut documents);
    let settings = Settings { language: Some("en".into()), ..Settings::default() };
    let corpus = Corpus::analyse(documents.into(), &settings, &TABLES, &mut |_, _| {}).unwrap();
    let names = Names::find(&corpus, &TABLES).unwrap();
    (corpus, names)
}

/// Each name's label, type and number of documents, by label.
fn assert_names(texts: &[&str], expected: &[(&str, Entity, usize)]) {
    let (_, names) = found(texts);
    let typed = names.all().iter().zip(names.types(None).unwrap());
    let mut listed: Vec<_> =
        typed.map(|(it, verdict)| (&*it.label, verdict.entity, it.documents.len())).collect();
    listed.sort();
    assert_eq!(listed, expected);
}

#[test]
fn a_type_comes_from_the_form_the_neighbours_or_wordnet() {
    assert_names(
        &[
            "On Monday the Kenyan team met Prime Minister Wanjiru Odhiambo in London.",
            "A strike in Kisiwani stopped the firm Zentrix, and a Zentrix engineer left.",
            "We live in Kisiwani and work for the Bank of Ghana, using Frobnix 2 or Frobnix 3.",
        ],
        &[
            ("Bank of Ghana", Organisation, 1),
            ("Frobnix", Other, 1),
            ("Kisiwani", Place, 2),
            ("London", Place, 1),
            ("Wanjiru Odhiambo", Person, 1),
            ("Zentrix", Organisation, 1),
        ],
    );
}

#[test]
fn a_surname_is_whom_its_document_names_in_full() {
    assert_names(
        &[
            "The prize went to Laura Okafor, and Ms Okafor said thanks.",
            "The race was won by Peter Okafor, and later Okafor said little.",
            "A book by Helen Varga is out, and Dr Varga said so.",
            "The editor wrote to Dr Varga about it.",
        ],
        &[("Helen Varga", Person, 2), ("Laura Okafor", Person, 1), ("Peter Okafor", Person, 1)],
    );
}

#[test]
fn the_end_of_an_office_is_no_part_of_its_holders_name() {
    let texts = [
        "The prize went to Laura Okafor, who said thanks.",
        "A speech by Laura Okafor was short, and Ms Okafor said so.",
        "It is too late, Chancellor of the Exchequer Laura Okafor said.",
    ];
    let (_, names) = found(&texts);
    let hers = names.all().iter().filter(|it| it.label.contains("Okafor"));
    assert_eq!(
        Vec::from_iter(hers.map(|it| (&*it.label, it.documents.len()))),
        [("Laura Okafor", 3)]
    );
}

#[test]
fn the_names_of_one_country_or_body_are_joined() {
    assert_names(
        &[
            "Prices rose in Britain, said the Orchard Growers Association (OGA) today.",
            "Wages fell in the United Kingdom, the OGA said.",
            "It rains in Britain.",
        ],
        &[("Britain", Place, 3), ("OGA", Organisation, 2)],
    );
}

#[test]
fn a_name_counts_in_headlines_and_longer_names_but_not_as_an_ordinary_word() {
    assert_names(
        &[
            "China sells tea, and buyers in China drink it.",
            "Heavy Floods Hit China Again",
            "She broke the china in New York.",
            "He joined the Bank of China in York.",
        ],
        &[
            ("Bank of China", Organisation, 1),
            ("China", Place, 3),
            ("New York", Place, 1),
            ("York", Place, 1),
        ],
    );
}

#[test]
fn a_theme_puts_its_names_under_their_types() {
    let node = |key: &str, kind, entity, parent: Option<u32>, document| Node {
        key: key.into(),
        kind,
        entity,
        documents: vec![DocId(document)],
        parents: Vec::from_iter(parent.map(|it| Link { parent: NodeId(it), ..Link::default() })),
        ..Node::default()
    };
    let nodes = vec![
        node("theme:a", NodeKind::Theme, None, None, 0),
        node("theme:a/oslo", NodeKind::Term, Some(Place), Some(0), 1),
        node("theme:a/port", NodeKind::Term, None, Some(0), 2),
        node("theme:a/bergen", NodeKind::Term, Some(Place), Some(2), 2),
        node("theme:a/ada", NodeKind::Term, Some(Person), Some(0), 3),
        node("remainder:", NodeKind::Remainder, None, None, 4),
        node(Node::BLANKS, NodeKind::Remainder, None, None, 5),
    ];
    let mut hierarchy = Hierarchy { nodes, ..Hierarchy::default() };
    group_by_type(&mut hierarchy);
    let parents =
        |at: usize| Vec::from_iter(hierarchy.nodes[at].parents.iter().map(|it| it.parent.0));
    assert_eq!([1, 3, 4, 5].map(parents), [vec![5], vec![5, 2], vec![0], vec![0]]);
    let [.., places, others, blanks] = &hierarchy.nodes[..] else { unreachable!() };
    assert_eq!((&*places.label, &places.documents[..]), ("Places", &[DocId(1), DocId(2)][..]));
    assert_eq!([others.kind, blanks.kind], [NodeKind::Remainder; 2]);
}

proptest! {
    #![proptest_config(crate::base::testing::seeded(80))]
    #[test]
    fn a_document_is_counted_exactly_if_a_mention_can_be_shown(
        texts in prop::collection::vec(
            "((Mr|Ada|Obi|Bank|of|Ghana|in|the|said|WHO|van|É|雪)( | | |, |\\. |'s | \\(|-)){1,30}", 1..6),
    ) {
        let (corpus, names) = found(&texts);
        let counts = names.counts(&corpus.document_ids());
        for (at, name) in names.all().iter().enumerate() {
            let mut shown = corpus.document_ids();
            shown.retain(|&id| !names.mentions(&corpus, id, at).is_empty());
            prop_assert_eq!((&shown, counts[at] as usize), (&name.documents, shown.len()));
        }
    }
}

#[test]
fn the_plural_of_a_name_of_several_words_is_the_same_name() {
    let texts =
        ["They joined the firm Zentrix Lab in May.", "It was sold to the firm Zentrix Labs."];
    let (_, names) = found(&texts);
    let name = names.spelled("Zentrix Labs").unwrap();
    assert_eq!((names.spelled("Zentrix Lab"), names.all()[name].documents.len()), (Some(name), 2));
}

#[test]
fn initials_that_the_text_explains_by_ordinary_words_are_no_place() {
    let type_in = |texts: &[&str]| {
        let (_, names) = found(texts);
        names.spelled("US").map(|at| names.types(None).unwrap()[at].entity)
    };
    let uses =
        ["We saw it in the US twice.", "A cyst showed in the US today.", "So did the US later."];
    let glosses = ["We used ultrasound (US) twice.", "With ultrasonography (US) it was seen."];
    assert_eq!(type_in(&uses), Some(Place));
    assert_eq!(type_in(&[&uses[..], &glosses].concat()), Some(Other));
}
