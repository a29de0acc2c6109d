//! The names of themes, with the real encoder.

use topicary_core::{NodeKind, Settings, build};

use crate::fixtures::*;

/// Forty texts on each subject, whose first word takes the place of `A` in the frame.
fn themes(subjects: &[&str], frame: &str) -> Option<Vec<String>> {
    let texts = subjects.iter().flat_map(|subject| {
        let words: Vec<&str> = subject.split(' ').collect();
        let count = words.len() - 1;
        (0..40).map(move |at| {
            let [b, c] = [at, at / count + at + 1].map(|it| words[1 + it % count]);
            frame.replace('A', words[0]).replace('B', b).replace('C', c)
        })
    });
    let tables = topicary_models::tables_for_tests()?;
    let built = build(&corpus(texts), &Settings::default(), &tables, &mut |_, _| {}).unwrap();
    let themes = built.nodes.into_iter().filter(|node| node.kind == NodeKind::Theme);
    Some(themes.map(|theme| theme.label).collect())
}

#[test]
fn what_the_whole_collection_is_about_names_no_theme_at_any_level() {
    let subjects = [
        "comedy joke laugh gag comedian humour prank",
        "horror ghost zombie blood vampire scream monster",
        "western cowboy sheriff saloon horse outlaw desert",
        "cartoon animation drawing animator puppet fairy child",
        "drama plot actor script director scene ending",
        "movie plot actor script director scene ending",
    ];
    let Some(labels) = themes(&subjects, "This movie is a A film with a B and a C.") else {
        return;
    };
    assert!(labels.iter().any(|label| label == "Horror film"), "{labels:?}");
    assert!(!labels.iter().any(|label| label == "Movies" || label == "Film"), "{labels:?}");
}
