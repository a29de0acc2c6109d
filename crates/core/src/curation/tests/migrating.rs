use super::fixture::{Project, TOPICS, batch};
use super::*;
use crate::Document;
use crate::curation::Fingerprint;
use crate::curation::fingerprint::{Sample, hash};

/// As version 1 knew the documents on these topics, inside ever wider sets of topics.
fn version_1(documents: &[Document], key: &str, term: &str, rings: &[&[usize]]) -> Concept {
    let sample = |topics: &&[usize]| {
        let is_in = |it: &&Document| topics.iter().any(|&topic| it.id.starts_with(TOPICS[topic].0));
        let mut hashes: Vec<u32> = documents.iter().filter(is_in).map(hash).collect();
        let size = hashes.len() as u32;
        hashes.sort_unstable();
        hashes.truncate(12);
        Sample { size, hashes }
    };
    let print = Fingerprint {
        term: term.into(),
        inside: sample(&rings[0]),
        around: rings[1..].iter().map(sample).collect(),
    };
    Concept { fingerprint: Some(Box::new(print)), ..keyed(key) }
}

#[test]
fn a_theme_of_version_1_becomes_a_category_though_no_grouping_finds_it() {
    let documents = batch(&TOPICS, 30, 1);
    let theme = |key, rings: &[&[usize]]| version_1(&documents, key, "", rings);
    let edits = vec![
        rename(theme("theme:odd pair", &[&[0, 2], &[1, 3, 4]]), "Pair"),
        rename(theme("theme:stars", &[&[2], &[0], &[1, 3, 4]]), "Stars"),
        hide(theme("theme:money", &[&[3], &[0, 1, 2, 4]])),
        rename(version_1(&documents, "theme:stars/comet", "comet", &[&[2]]), "Halley"),
    ];
    for (has_model, added) in [(true, 0), (false, 0), (false, 5)] {
        let mut project =
            Project::of([documents.clone(), batch(&TOPICS, added, 2)].concat(), has_model);
        project.edits = edits.clone();
        let curated = project.curate();
        assert_eq!(curated.skipped, []);
        let (shape, each) = (project.shape(), 30 + added);
        assert!(shape.starts_with(&format!("Pair {} (Stars {each})", 2 * each)), "{shape}");
        assert!(shape.ends_with(&format!("Other documents {each}")), "{shape}");
        let hierarchy = &curated.hierarchy;
        assert_eq!(hierarchy.node(hierarchy.find("theme:stars/comet").unwrap()).label, "Halley");

        project.edits = curated.edits;
        assert!(!serde_json::to_string(&project.edits).unwrap().contains("fingerprint"));
        assert_eq!((project.curate().settled, project.shape()), (None, shape));
    }
}

#[test]
fn an_edit_that_knows_none_of_the_documents_waits_for_them() {
    let edit = rename(version_1(&batch(&TOPICS, 30, 1), "theme:gone", "", &[&[0], &[1]]), "Mine");
    let mut project = Project::of(batch(&TOPICS[2..], 30, 2), false);
    project.edits = vec![edit];
    let curated = project.curate();
    assert_eq!((curated.skipped.len(), curated.settled), (1, None));
    project.add(batch(&TOPICS, 30, 1));
    assert!(project.shape().contains("Mine"));
}
