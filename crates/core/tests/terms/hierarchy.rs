use topicary_core::*;

use crate::fixtures::*;

#[test]
fn kinds_stand_under_their_subjects_with_their_counts() {
    let corpus = corpus(on_subjects(120, 1));
    let built = hierarchy(&corpus, &settings());
    let mut roots: Vec<_> =
        built.roots().into_iter().map(|id| built.node(id).label.as_str()).collect();
    roots.sort_unstable();
    assert_eq!(roots, ["engine", "fruit", "planet", "vaccine"]);
    for (subject, kinds, _) in SUBJECTS {
        kinds.iter().for_each(|&kind| {
            assert!(links(&built).contains(&(subject, kind)), "{subject} > {kind}")
        });
    }
    let link = &built.node(built.find("polio vaccine").unwrap()).parents[0];
    assert_eq!((link.shared, link.of, &link.evidence[..]), (10, 10, &[Evidence::Head][..]));
    assert_eq!((built.counting, built.notice), (Counting::Documents, None));
}

#[test]
fn a_link_shows_what_the_text_and_wordnet_say() {
    let mut texts = on_subjects(120, 1);
    texts[2] += " We sell fruit such as figs and the apricot.";
    texts[3] += " It is a comet or other planet.";
    let built = hierarchy(&corpus(texts), &settings());
    let evidence = |key| built.node(built.find(key).unwrap()).parents[0].evidence.clone();
    assert_eq!(
        evidence("apricot")[0],
        Evidence::Pattern { quote: "fruit such as figs and the apricot".into() }
    );
    assert_eq!(evidence("comet"), [Evidence::Pattern { quote: "comet or other planet".into() }]);
    assert_eq!(evidence("turbine"), [Evidence::WordNet]);
    assert_eq!(evidence("piston"), []);
}

#[test]
fn terms_with_the_same_documents_are_one_concept() {
    let texts = on_subjects(120, 1)
        .into_iter()
        .map(|text| text.replace("the measles", "the measles and the rubella"));
    let built = hierarchy(&corpus(texts), &settings());
    let mut names = built
        .nodes
        .iter()
        .filter(|node| !node.aliases.is_empty())
        .map(|node| [node.label.as_str(), &node.aliases[0]])
        .next()
        .unwrap();
    names.sort_unstable();
    assert_eq!(names, ["measles", "rubella"]);
}

#[test]
fn a_concept_may_have_two_parents() {
    let mut texts = on_subjects(120, 1);
    texts.extend(
        ["odd", "new", "rare", "fine", "real", "big"].map(|word| {
            format!("The {word} rocket has an {word} engine and left the {word} planet.")
        }),
    );
    let built = hierarchy(&corpus(texts), &settings());
    assert!(
        links(&built).contains(&("engine", "rocket"))
            && links(&built).contains(&("planet", "rocket"))
    );
}

#[test]
fn one_long_text_is_counted_by_passage() {
    let built = hierarchy(&corpus([on_subjects(120, 1).join("\n\n")]), &settings());
    assert_eq!(built.counting, Counting::Passages);
    assert!(built.notice.as_ref().unwrap().contains("passages"));
    assert!(
        links(&built).contains(&("engine", "piston"))
            && !links(&built).contains(&("fruit", "piston"))
    );
}

#[test]
fn long_documents_among_short_ones_do_not_relate_all_that_they_mention() {
    let mut texts = on_subjects(200, 1);
    for book in 0..6u64 {
        let chapter = |seed| on_subjects(30, 10 * book + seed).join("\n\n");
        let opening = format!("The {} harp, the harp.", "very ".repeat(book as usize + 1));
        let middle = if book < 5 {
            format!("The {} kiln, the kiln.", "very ".repeat(book as usize + 1))
        } else {
            String::new()
        };
        texts.push([opening, chapter(2), middle, chapter(3)].join("\n\n"));
    }
    let wishes = Settings { required_terms: vec!["harp".into(), "kiln".into()], ..settings() };
    let built = hierarchy(&analyse(documents(texts), &wishes).unwrap(), &wishes);
    assert_eq!(built.node(built.find("kiln").unwrap()).documents.len(), 5);
    assert!(!links(&built).contains(&("harp", "kiln")));
}

#[test]
fn too_little_input_is_explained_and_stays_reachable() {
    // Longer than an answer, which counts each time that it is given.
    let story = "It is so, and it was so, and it will be so for as long as we are here with you, or you are there with them: bees hum.".to_owned();
    for (texts, explanation) in [
        (vec!["Hello there."], "too little"),
        (vec!["Bees hum.", "Stars shine."], "too little"),
        (vec![story.as_str(); 50], "copies"),
    ] {
        let built = hierarchy(&corpus(&texts), &settings());
        assert!(built.notice.as_ref().unwrap().contains(explanation), "{:?}", built.notice);
        assert_eq!((built.nodes.len(), built.nodes[0].documents.len()), (1, texts.len()));
    }
    for texts in [vec![], vec!["", " ... "]] {
        assert_eq!(analyse(documents(texts), &settings()).err(), Some(BuildError::NoText));
    }
}

#[test]
fn a_setting_out_of_range_is_named() {
    let error = |settings| analyse(documents(["Bees"]), &settings).err().unwrap().to_string();
    assert_eq!(
        error(Settings { strictness: 20, ..settings() }),
        "Strictness is 20, but it must be from 50 to 100."
    );
    assert!(
        error(Settings { language: Some("xx".into()), ..settings() })
            .starts_with("The language is “xx”")
    );
}

#[test]
fn short_texts_with_only_a_vague_term_are_not_left_out() {
    let mut texts = on_subjects(120, 1);
    texts.extend(
        ["Ask", "Find", "Pay", "Call", "Tell", "Meet", "Hire", "Fetch"]
            .map(|verb| format!("{verb} the plumber.")),
    );
    let built = hierarchy(&corpus(texts), &settings());
    assert_eq!(built.node(built.find("plumber").unwrap()).documents.len(), 8);
    assert_eq!(built.find("remainder:"), None);
}
