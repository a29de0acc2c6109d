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
    let Clustering { groups, tree, .. } = cluster(&planted(200, 4), 12);
    let members = groups.members();
    for branch in tree.cut(4) {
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
    let groups = cluster(&rows, 5).groups;
    assert_eq!((groups.sizes, groups.group_of[20]), (vec![20], None));
}

#[test]
fn no_rows_make_no_groups() {
    assert!(cluster(&Rows::new(0), 5).tree.cut(3).is_empty());
}
