use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use topicary_core::random::Random;
use topicary_core::*;

use crate::fixtures::*;

const PIECES: &str = "(the |of |polio |vaccine |Salk |Jonas |WHO |type |2 |A |such as |and other |İ|ß|é|中文|ا|😀|\\(|\\)|[.,:'’\"/@#+&_-]|\\s|\n\n|\\PC){0,60}";

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_order_of_documents_changes_nothing(seed: u64, count in 1..70usize) {
        let mut texts = documents(on_subjects(count, seed));
        texts.push(Document { id: "copy".into(), ..texts[0].clone() });
        let built = |texts| hierarchy(&analyse(texts, &settings()).unwrap(), &settings());
        let expected = built(texts.clone());
        Random::new(seed).shuffle(&mut texts);
        prop_assert_eq!(built(texts), expected);
    }

    #[test]
    fn every_link_is_a_subsumption_and_every_document_is_reachable(seed: u64, count in 25..90usize, strictness in 50..=100u8, is_paper: bool) {
        let settings = Settings { strictness, ..if is_paper { paper() } else { settings() } };
        let corpus = analyse(documents(on_subjects(count, seed)), &settings).unwrap();
        let built = hierarchy(&corpus, &settings);
        prop_assert_eq!(built.documents(), corpus.document_ids());
        prop_assert_eq!(built.parents_first().len(), built.nodes.len());
        for (node, link) in built.nodes.iter().flat_map(|node| node.parents.iter().map(move |link| (node, link))) {
            let parent = &built.node(link.parent).documents;
            let shared = node.documents.iter().filter(|document| parent.contains(document)).count();
            prop_assert_eq!((link.shared as usize, link.of as usize), (shared, node.documents.len()));
            prop_assert!(100 * shared >= usize::from(strictness) * node.documents.len() && parent.len() > node.documents.len());
        }
    }

    #[test]
    fn any_text_builds_and_every_listed_document_has_its_term(texts in prop::collection::vec((PIECES, PIECES), 1..30), query in PIECES, is_paper: bool) {
        let settings = if is_paper { paper() } else { settings() };
        let documents = texts.iter().enumerate().map(|(id, (title, text))| Document::new(id.to_string(), title, text));
        let Ok(corpus) = analyse(documents.collect(), &settings) else { return Ok(()) };
        let _ = build(&corpus, &Settings { query, ..settings.clone() }, &TABLES, &mut |_, _| {});
        for node in hierarchy(&corpus, &settings).nodes.iter().filter(|node| node.kind == NodeKind::Term) {
            for &id in &node.documents {
                let (document, mentions) = (&corpus.documents()[id.index()], corpus.mentions(id, &node.terms));
                prop_assert!(!mentions.is_empty(), "{} is not in {document:?}", node.label);
                for Mention { in_title, bytes, .. } in mentions {
                    let source = if in_title { &document.title } else { &document.text };
                    prop_assert!(source.get(bytes.start as usize..bytes.end as usize).is_some());
                }
            }
        }
    }
}
