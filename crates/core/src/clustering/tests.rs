use super::*;
use crate::random::Random;

/// Row `i` is on subject `i % subjects`: half its words are the subject's, half anyone's.
fn planted(count: usize, subjects: u32) -> Rows {
    let mut random = Random::new(7);
    let mut rows = Rows::new(30 * (subjects as usize + 1));
    for row in 0..count as u32 {
        let block = |word: u32| if word.is_multiple_of(2) { row % subjects } else { subjects };
        rows.push((0..30).map(|word| 30 * block(word) + (random.bits() % 30) as u32));
    }
    rows
}

#[test]
fn a_row_counts_its_repeated_words() {
    let mut rows = Rows::new(4);
    rows.push([3u32, 1, 3]);
    rows.push([1u32]);
    assert_eq!((rows.row(0), rows.row(1)), (&[(3, 2), (1, 1)][..], &[(1, 1)][..]));
}

#[test]
fn planted_subjects_are_the_top_branches() {
    let matrix = Matrix::new(planted(200, 4));
    let groups = group(&matrix.embed(), 12);
    let similarity = cosines(&matrix.vocabularies(&groups), &groups.sizes);
    let (tree, members) = (Tree::new(similarity, &groups.sizes, |_, _| 0.0), groups.members());
    let parts = tree.merges.iter().rev().take(3).flat_map(|merge| merge.parts);
    for branch in parts.filter(|&part| part < tree.branch_count() - 3) {
        let leaves = tree.leaves_under(branch);
        let subjects: Vec<u32> =
            leaves.iter().flat_map(|&leaf| &members[leaf]).map(|row| row % 4).collect();
        assert_eq!(subjects, [subjects[0]; 50]);
    }
}

#[test]
fn identical_rows_make_one_group_and_a_row_that_shares_nothing_has_none() {
    let mut rows = Rows::new(4);
    (0..20).for_each(|_| rows.push([0u32, 1, 2]));
    rows.push([3u32]);
    let groups = group(&Matrix::new(rows).embed(), 5);
    assert_eq!((groups.sizes, groups.group_of[20]), (vec![20], None));
}

#[test]
fn no_rows_make_no_groups() {
    assert!(group(&Matrix::new(Rows::new(0)).embed(), 5).sizes.is_empty());
}

#[test]
fn regrouping_mends_wrong_and_missing_groups() {
    let right: Vec<Option<u32>> = (0..80).map(|row| Some(row % 4)).collect();
    let mut groups = right.clone();
    (groups[0], groups[1]) = (Some(3), None);
    Matrix::new(planted(80, 4)).regroup(&mut groups);
    assert_eq!(groups, right);
}
