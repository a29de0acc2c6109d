use proptest::prelude::*;
use topicary_session::admission::{Admission, admit};

/// The paths that join, with `-` for a file that is known.
fn joined(known: &[(&str, u8)], added: &[(&str, u8)]) -> Vec<String> {
    let path = |admission| match admission {
        Admission::Known => "-".into(),
        Admission::New(path) => path,
    };
    admit(known, added).into_iter().map(path).collect()
}

#[test]
fn namesakes_are_both_kept_and_told_apart() {
    assert_eq!(joined(&[("export.csv", 1)], &[("export.csv", 2)]), ["export (2).csv"]);
    assert_eq!(
        joined(&[], &[("a/b.csv", 1), ("a/b.csv", 2), ("a/b (2).csv", 3), ("a/b.csv", 1)]),
        ["a/b.csv", "a/b (3).csv", "a/b (2).csv", "-"]
    );
}

#[test]
fn the_same_bytes_again_change_nothing() {
    let known = [("jan/export.csv", 1), ("jan/export (2).csv", 2)];
    for again in ["export.csv", "copy.csv", "jan/export.csv", "2024/jan/export.csv"] {
        assert_eq!(joined(&known, &[(again, 1), (again, 2)]), ["-", "-"], "{again}");
    }
}

#[test]
fn equal_answers_in_different_files_all_count() {
    assert_eq!(joined(&[], &[("1.txt", 7), ("2.txt", 7)]), ["1.txt", "2.txt"]);
    assert_eq!(joined(&[("1.txt", 7)], &[("0.txt", 7), ("1.txt", 7)]), ["0.txt", "-"]);
    assert_eq!(
        joined(&[("may/1.txt", 7)], &[("june/1.txt", 7), ("may/2.txt", 7)]),
        ["june/1.txt", "may/2.txt"]
    );
}

proptest! {
    #![proptest_config(crate::fixture::seeded(500))]
    #[test]
    fn paths_stay_unique_no_content_is_lost_and_a_repeat_adds_nothing(
        drops in prop::collection::vec(prop::collection::vec(("(a/|b/a/)?[xy]( \\(2\\))?\\.csv", 0..3u8), 1..5), 1..5),
    ) {
        let mut project: Vec<(String, u8)> = Vec::new();
        let admitted = |project: &[(String, u8)], drop: &[(String, u8)]| {
            let [known, added] =
                [project, drop].map(|files| Vec::from_iter(files.iter().map(|it| (&*it.0, it.1))));
            let new = admit(&known, &added).into_iter().zip(drop);
            Vec::from_iter(new.filter_map(|(admission, file)| match admission {
                Admission::New(path) => Some((path, file.1)),
                Admission::Known => None,
            }))
        };
        for drop in &drops {
            project.extend(admitted(&project, drop));
            prop_assert!(drop.iter().all(|file| project.iter().any(|kept| kept.1 == file.1)));
            prop_assert_eq!(admitted(&project, drop), []);
        }
        let paths: std::collections::HashSet<_> = project.iter().map(|file| &file.0).collect();
        prop_assert_eq!(paths.len(), project.len());
    }
}
