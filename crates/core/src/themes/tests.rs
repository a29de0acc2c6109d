use std::sync::Arc;

use super::*;
use crate::graph::subsumption::Overlap;
use crate::random::Random;
use crate::{Counting, Document, Hierarchy, Linking, Node, NodeKind, in_corpus_order};

/// Each field's own nouns, then those of its three subjects.
const FIELDS: [[&str; 4]; 3] = [
    [
        "doctor patient clinic nurse",
        "tumour biopsy radiation lesion scan lump cell remission marrow oncologist",
        "insulin glucose pancreas diet sugar syringe meter starch kidney thirst",
        "vaccine virus antibody fever booster measles outbreak rash cough immunity",
    ],
    [
        "engine driver wheel garage",
        "battery charger voltage cable fuse socket wire lithium anode alternator",
        "brake pedal disc caliper fluid piston rotor lever hose friction",
        "tyre tread puncture valve rubber pump rim gauge nail jack",
    ],
    [
        "garden soil seed spade",
        "rose petal thorn bouquet tulip daisy lily vase stem perfume",
        "potato carrot onion cabbage leek turnip bean radish lettuce beet",
        "apple orchard cider blossom pear plum cherry ladder basket wasp",
    ],
];

fn paragraph(random: &mut Random, vocabulary: &str) -> String {
    let nouns: Vec<&str> = vocabulary.split(' ').collect();
    let mut sentence = || {
        let [a, b, c, d] = [(); 4].map(|()| nouns[random.below(nouns.len())]);
        format!("The {a} of the {b} is with the {c} and the {d}.")
    };
    [(); 7].map(|()| sentence()).join(" ")
}

/// It has its field's first noun, and one of the others.
fn on_subject(random: &mut Random, field: usize, subject: usize) -> String {
    let mut general: Vec<&str> = FIELDS[field][0].split(' ').collect();
    random.shuffle(&mut general[1..]);
    let general = format!("{} ", general[..2].join(" ")).repeat(3);
    paragraph(random, &(general + FIELDS[field][subject]))
}

/// An id is a field and a subject, then a number.
fn collection() -> Vec<Document> {
    let mut random = Random::new(3);
    let document = |at: usize| {
        let (field, subject) = (at % 3, 1 + at / 3 % 3);
        Document::new(format!("{field}{subject}-{at}"), "", on_subject(&mut random, field, subject))
    };
    (0..144).map(document).collect()
}

fn analyse(mut documents: Vec<Document>) -> (Corpus, Themes) {
    in_corpus_order(&mut documents);
    let (settings, tables) = (Settings { detail: -2, ..Settings::default() }, Tables::embedded());
    let corpus = Corpus::analyse(Arc::new(documents), &settings, &tables, &mut |_, _| {}).unwrap();
    let themes = Themes::find(
        &Grounds::default(),
        &corpus,
        &corpus.document_ids(),
        &settings,
        &tables,
        &mut |_, _| {},
    );
    (corpus, themes.unwrap())
}

fn linked((corpus, themes): &(Corpus, Themes), linking: Linking) -> Hierarchy {
    themes.hierarchy(corpus, &Settings { linking, ..Settings::default() })
}

fn id_of(corpus: &Corpus, id: &str) -> DocId {
    DocId::at(corpus.documents().iter().position(|document| document.id == id).unwrap())
}

#[test]
fn every_linking_puts_the_planted_subjects_under_their_fields() {
    let analysed = analyse(collection());
    let prefixes = |node: &Node, length: usize| {
        let ids = node.documents.iter().map(|id| &analysed.0.documents()[id.index()].id[..length]);
        ids.collect::<std::collections::BTreeSet<_>>().len()
    };
    for linking in [Linking::Words, Linking::Counts, Linking::Em] {
        let hierarchy = linked(&analysed, linking);
        let children = hierarchy.children();
        assert!(hierarchy.nodes.iter().all(|node| prefixes(node, 1) == 1), "{linking:?}");
        let general: Vec<_> =
            hierarchy.ids().filter(|id| !children[id.index()].is_empty()).collect();
        assert!(general.iter().any(|&id| prefixes(hierarchy.node(id), 2) == 3), "{linking:?}");
        let specific = hierarchy.nodes.iter().filter(|node| !node.parents.is_empty()).count();
        assert!(2 * (general.len() + specific) >= hierarchy.nodes.len(), "{linking:?}");
    }
}

#[test]
fn links_by_counts_carry_their_true_counts_and_beat_chance() {
    let hierarchy = linked(&analyse(collection()), Linking::Counts);
    let links: Vec<_> = hierarchy
        .nodes
        .iter()
        .flat_map(|node| node.parents.iter().map(move |link| (node, link)))
        .collect();
    assert!(links.len() >= 6);
    for (child, link) in links {
        let parent = &hierarchy.node(link.parent).documents;
        let shared = child.documents.iter().filter(|id| parent.contains(id)).count();
        assert_eq!((link.shared as usize, link.of as usize), (shared, child.documents.len()));
        let overlap = Overlap {
            shared: link.shared,
            child: link.of,
            parent: parent.len() as u32,
            universe: 144,
        };
        assert!(overlap.chance() <= 0.01);
    }
}

#[test]
fn a_document_on_two_subjects_has_a_theme_for_each_passage_and_so_has_its_copy() {
    let mut random = Random::new(5);
    let text = [on_subject(&mut random, 0, 3), on_subject(&mut random, 2, 1)].join("\n\n");
    let copies = ["both", "copy"].map(|id| Document::new(id, "", text.as_str()));
    let analysed = analyse(collection().into_iter().chain(copies).collect());
    let (corpus, themes) = &analysed;
    let hierarchy = linked(&analysed, Linking::Counts);
    for document in ["both", "copy"].map(|id| id_of(corpus, id)) {
        let parts = themes.annotate(corpus, document);
        assert_eq!(parts.len(), 2);
        let passages: Vec<_> = parts.iter().flat_map(|part| part.passages.clone()).collect();
        assert_eq!(passages, corpus.passages(document).collect::<Vec<_>>());
        for (part, fellow) in parts.iter().zip(["03-6", "21-2"]) {
            let broadest = hierarchy.node(hierarchy.find(&part.themes[0].key).unwrap());
            assert!(broadest.documents.contains(&document));
            assert!(broadest.documents.contains(&id_of(corpus, fellow)));
        }
    }
}

#[test]
fn a_text_on_a_whole_field_is_more_general_than_those_on_its_subjects() {
    let general = Document::new("general", "", paragraph(&mut Random::new(5), "engine driver"));
    let (corpus, themes) = analyse(collection().into_iter().chain([general]).collect());
    let general = id_of(&corpus, "general");
    let related = themes.related_documents(&corpus, general);
    assert_eq!((related.more_general.len(), related.more_specific.len()), (0, 5));
    for specific in related.more_specific {
        assert!(corpus.documents()[specific.document.index()].id.starts_with('1'));
        assert!(specific.common.iter().all(|&word| FIELDS[1][0].contains(corpus.word(word))));
        let back = themes.related_parts(&corpus, specific.document, 0);
        let first = corpus.passages(general).next();
        assert!(back.more_general.iter().any(|relative| relative.passage == first));
        assert!(back.more_specific.iter().all(|relative| relative.document != general));
    }
}

#[test]
fn one_long_text_is_counted_by_passage() {
    let mut documents = collection();
    documents.sort_by(|a, b| a.id.cmp(&b.id));
    let paragraphs: Vec<String> = documents.into_iter().map(|document| document.text).collect();
    let hierarchy =
        linked(&analyse(vec![Document::new("book", "", paragraphs.join("\n\n"))]), Linking::Counts);
    assert_eq!(hierarchy.counting, Counting::Passages);
    assert!(hierarchy.nodes.iter().filter(|node| node.kind == NodeKind::Theme).count() >= 3);
}

#[test]
fn too_little_text_is_explained_and_stays_reachable() {
    let collections: [&[&str]; 3] =
        [&["A rose."], &["A rose.", "An engine.", ""], &["The same tyre."; 9]];
    for texts in collections {
        let documents =
            texts.iter().zip(0..).map(|(&text, id)| Document::new(id.to_string(), "", text));
        let analysed = analyse(documents.collect());
        for linking in [Linking::Words, Linking::Counts, Linking::Em] {
            let hierarchy = linked(&analysed, linking);
            assert!(hierarchy.notice.is_some_and(|notice| notice.contains("too little")));
            let held: usize = hierarchy.nodes.iter().map(|node| node.documents.len()).sum();
            assert_eq!(held, texts.len());
        }
        assert_eq!(analysed.1.related_documents(&analysed.0, DocId(0)), Related::default());
    }
}
