use super::*;
use crate::random::Random;

/// Point `i` lies near axis `i % 3`, and the last is zero.
fn points() -> Dense {
    let (mut random, mut points) = (Random::new(1), Dense::zeros(91, 16));
    for point in 0..90 {
        points[point].fill_with(|| 0.2 * random.fraction());
        points[point][point % 3] = 1.0;
    }
    points.normalised()
}

#[test]
fn neighbours_share_a_subject_and_a_zero_point_has_none() {
    let Neighbourhoods(lists) = Neighbourhoods::find(&points());
    for (point, near) in (0..90).zip(lists.iter()) {
        assert!(near.len() > 4 && near.iter().all(|other| other % 3 == point % 3));
    }
    assert_eq!(lists.get(90), [90]);
}

#[test]
fn inside_a_group_only_its_own_points_count() {
    let group: Vec<u32> = (0..90).step_by(2).collect();
    let mut axes = Lists::default();
    group.iter().for_each(|point| axes.push([point % 3]));
    let shares = Neighbourhoods::find(&points()).within(&group).shares(&axes, 3, 45);
    assert!(group.iter().zip(shares.iter()).all(|(point, it)| it[*point as usize % 3] > 0.999));
}

#[test]
fn k_means_finds_the_subjects_and_leaves_out_a_zero_point() {
    let mut members = Groups::find(&points(), 3, 3).members;
    members.sort();
    assert_eq!(members, [0, 1, 2].map(|first| Vec::from_iter((first..90).step_by(3))));
}

#[test]
fn the_nearest_are_those_that_a_full_ranking_gives() {
    let mut random = Random::new(2);
    for size in [0, 1, 7, 64, 65, 203] {
        let mut points = Dense::zeros(size, 16);
        // Few distinct points, so that there are ties.
        points.flat_mut().fill_with(|| (random.fraction() * 1.2).floor());
        let points = points.normalised();
        let cosines = crate::vectors::Panel::new(points.iter()).products(points.iter());
        for count in [0, 1, 10] {
            let ranked = |point: usize| -> Vec<u32> {
                let others = cosines[point].iter().copied().zip(0..);
                let others = others.filter(|&(cosine, other)| other != point && cosine > 0.1);
                crate::base::ranking::best(others, count).iter().map(|it| it.1 as u32).collect()
            };
            assert_eq!(nearest::nearest(&points, count), Vec::from_iter((0..size).map(ranked)));
        }
    }
}
