use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use proptest::prelude::*;

use crate::random::Random;
use crate::*;

static TABLES: LazyLock<Tables> = LazyLock::new(Tables::embedded);

/// Two subjects in each of five fields. The first noun is in most of a subject's documents, and
/// no document names its field.
const SUBJECTS: [&str; 10] = [
    "football striker league stadium referee coach goalkeeper team penalty player",
    "tennis racket championship umpire athlete coach medal player match tournament",
    "guitar album song band concert guitarist singer drummer lyric record",
    "piano symphony orchestra composer conductor melody violin opera choir chord",
    "bread dough flour oven yeast recipe butter loaf crust meal",
    "soup onion garlic broth carrot recipe butter sauce chicken meal",
    "vaccine virus antibody fever measles doctor patient infection disease hospital",
    "tumour biopsy radiation lesion scan doctor patient surgery disease hospital",
    "comet telescope galaxy nebula asteroid orbit planet star observatory moon",
    "rocket launch astronaut satellite capsule orbit planet booster shuttle moon",
];

fn text(random: &mut Random, subject: usize) -> String {
    let nouns: Vec<&str> = SUBJECTS[subject].split(' ').collect();
    let mut sentence = || {
        let [a, b, c] = [(); 3].map(|()| nouns[random.below(nouns.len() + 2).saturating_sub(2)]);
        format!("The {a} is with the {b} and the {c}.")
    };
    [(); 5].map(|()| sentence()).join(" ")
}

/// An id starts with its subject.
fn collection(size: usize, seed: u64) -> Vec<Document> {
    let mut random = Random::new(seed);
    let document = |at| Document::new(format!("{}-{at}", at % 10), "", text(&mut random, at % 10));
    (0..size).map(document).collect()
}

fn overview(mut documents: Vec<Document>, settings: &Settings) -> (Corpus, Hierarchy) {
    in_corpus_order(&mut documents);
    let corpus = Corpus::analyse(Arc::new(documents), settings, &TABLES, &mut |_, _| {}).unwrap();
    let hierarchy = build(&corpus, settings, &TABLES, &mut |_, _| {}).unwrap();
    (corpus, hierarchy)
}

fn ids<'a>(corpus: &'a Corpus, node: &Node) -> BTreeSet<&'a str> {
    node.documents.iter().map(|id| corpus.documents()[id.index()].id.as_str()).collect()
}

fn top(hierarchy: &Hierarchy) -> Vec<&Node> {
    hierarchy.roots().into_iter().map(|id| hierarchy.node(id)).collect()
}

fn labels<'a>(nodes: impl IntoIterator<Item = &'a Node>) -> BTreeSet<&'a str> {
    nodes.into_iter().map(|node| node.label.as_str()).collect()
}

fn subjects(corpus: &Corpus, node: &Node) -> String {
    ids(corpus, node).iter().map(|id| &id[..1]).collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn subjects_share_a_parent_only_under_a_true_heading() {
    let (corpus, hierarchy) = overview(collection(200, 1), &Settings::default());
    let named = |wanted: &str| {
        let found = hierarchy.nodes.iter().find(|node| subjects(&corpus, node) == wanted);
        found.map(|node| node.label.as_str())
    };
    assert_eq!(named("01"), Some("Sports"));
    let is_of_one_field = |theme: &&Node| {
        subjects(&corpus, theme).bytes().map(|it| it / 2).collect::<BTreeSet<_>>().len() == 1
    };
    assert!(top(&hierarchy).iter().all(is_of_one_field));
    assert_eq!([named("0"), named("1")], [Some("Football"), Some("Tennis")]);
    assert!(top(&hierarchy).iter().all(|theme| theme.keywords.len() >= 3));
}

#[test]
fn a_stop_word_is_no_name_even_from_the_table() {
    let settings = Settings { stop_words: vec!["Sport".into()], ..Settings::default() };
    let (_, hierarchy) = overview(collection(200, 1), &settings);
    assert!(
        labels(&hierarchy.nodes).contains("Football")
            && !labels(&hierarchy.nodes).contains("Sports")
    );
}

#[test]
fn a_document_about_two_themes_stands_in_both() {
    let mut random = Random::new(2);
    let both = Document::new("both", "", [text(&mut random, 4), text(&mut random, 8)].join("\n\n"));
    let (corpus, hierarchy) =
        overview([collection(200, 1), vec![both]].concat(), &Settings::default());
    let holding =
        |id| top(&hierarchy).iter().filter(|node| ids(&corpus, node).contains(id)).count();
    assert_eq!((holding("both"), holding("4-4")), (2, 1));
}

/// Eight documents on sport and eight on music name one city.
pub(crate) fn with_a_city_in_two_fields() -> Vec<Document> {
    let mut documents = collection(200, 1);
    let visited =
        documents.iter_mut().take(40).filter(|it| it.id.starts_with(['0', '1', '2', '3']));
    visited.for_each(|it| it.text = it.text.replacen('.', " in Porto Alegre.", 1));
    documents
}

#[test]
fn a_name_that_spans_themes_is_one_concept_under_both() {
    let (_, hierarchy) = overview(with_a_city_in_two_fields(), &Settings::default());
    let city = hierarchy.node(hierarchy.find("porto alegre").unwrap());
    assert_eq!(city.documents.len(), 16);
    assert!(city.parents.len() >= 2 && city.parents.iter().all(|link| link.of == 16));
    assert_eq!(city.parents.iter().map(|link| link.shared).sum::<u32>(), 16);
}

#[test]
fn a_word_has_an_entry_in_each_theme_that_uses_it() {
    let mut documents = collection(200, 1);
    let with_bass = documents.iter_mut().take(120).filter(|it| it.id.starts_with(['2', '5']));
    for document in with_bass {
        let with = if document.id.starts_with('2') { "amplifier" } else { "fillet" };
        document.text = document.text.replacen('.', &format!(" for the bass and the {with}."), 2);
    }
    let (corpus, hierarchy) = overview(documents, &Settings::default());
    let senses = hierarchy.nodes.iter().filter(|node| {
        node.kind == NodeKind::Term
            && node.terms.iter().any(|&term| corpus.term(term).key == "bass")
    });
    let senses: BTreeSet<String> = senses.map(|node| subjects(&corpus, node)).collect();
    assert_eq!(senses, ["2".into(), "5".into()].into());
}

#[test]
fn more_detail_gives_a_longer_top_menu() {
    let length = |detail| {
        overview(collection(300, 1), &Settings { detail, ..Settings::default() }).1.roots().len()
    };
    assert!([-2, 0, 2].map(length).is_sorted_by(|a, b| a < b));
}

#[test]
fn one_long_text_is_divided_by_its_passages() {
    let text: Vec<String> = collection(100, 1).into_iter().map(|document| document.text).collect();
    let (_, hierarchy) =
        overview(vec![Document::new("book", "", text.join("\n\n"))], &Settings::default());
    assert_eq!(hierarchy.counting, Counting::Passages);
    assert!(top(&hierarchy).len() >= 5);
    assert!(
        top(&hierarchy)
            .iter()
            .all(|node| node.kind == NodeKind::Theme && node.documents.len() == 1)
    );
}

#[test]
fn copies_change_no_name_and_stay_listed() {
    let originals = collection(100, 1);
    let copies = (0..30).map(|at| Document { id: format!("0-copy{at}"), ..originals[0].clone() });
    let (corpus, hierarchy) =
        overview(originals.iter().cloned().chain(copies).collect(), &Settings::default());
    assert_eq!(labels(top(&hierarchy)), labels(top(&overview(originals, &Settings::default()).1)));
    let holds = |node: &Node, id| ids(&corpus, node).contains(id);
    assert!(hierarchy.nodes.iter().all(|node| holds(node, "0-0") == holds(node, "0-copy29")));
}

#[test]
fn identical_or_unrelated_documents_get_an_explanation() {
    let same = (0..40).map(|at| Document::new(at.to_string(), "", "The comet is with the moon."));
    let words = SUBJECTS.iter().flat_map(|nouns| nouns.split(' ').take(4));
    let unrelated = words.map(|word| Document::new(word, "", word));
    for documents in [same.collect::<Vec<_>>(), unrelated.collect()] {
        let (_, hierarchy) = overview(documents, &Settings::default());
        assert!(hierarchy.notice.is_some());
        assert_eq!(top(&hierarchy).last().unwrap().documents.len(), 40);
    }
}

proptest! {
    #![proptest_config(crate::base::testing::seeded(24))]

    #[test]
    fn every_overview_is_well_formed(size in 1..160usize, seed: u64, detail in -2..=2i8) {
        let (corpus, hierarchy) = overview(collection(size, seed), &Settings { detail, ..Settings::default() });
        let held: BTreeSet<_> = top(&hierarchy).iter().flat_map(|node| &node.documents).collect();
        let keys: BTreeSet<_> = hierarchy.nodes.iter().map(|node| &node.key).collect();
        prop_assert_eq!((keys.len(), hierarchy.parents_first().len()), (hierarchy.nodes.len(), hierarchy.nodes.len()));
        prop_assert!(hierarchy.nodes.iter().all(|node| !node.documents.is_empty() && node.documents.is_sorted_by(|a, b| a < b)));
        for (theme, children) in hierarchy.nodes.iter().zip(hierarchy.children()).filter(|(node, _)| node.kind == NodeKind::Theme) {
            prop_assert_eq!(held.len(), size);
            prop_assert_ne!(children.len(), 1);
            for child in children.iter().map(|&child| hierarchy.node(child)) {
                prop_assert!(!child.label.eq_ignore_ascii_case(&theme.label));
                let mut inside = child.documents.clone();
                if child.kind == NodeKind::Term {
                    inside = corpus.documents_with(child.terms[0]).to_vec();
                }
                inside.retain(|document| theme.documents.contains(document));
                prop_assert_eq!(&inside, &child.documents);
            }
        }
    }
}
