use super::*;
use crate::random::Random;

/// Themes, then terms inside them, with labels that repeat and parents drawn from earlier nodes.
fn random_example(random: &mut Random) -> Example {
    let themes = random.below(5);
    let key = |at: usize| match themes {
        0 => format!("c{at}"),
        _ if at < themes => format!("theme:c{at}"),
        _ => format!("theme:c{}/c{}", at % themes, at / themes + 3),
    };
    let parts: Vec<_> = (0..12)
        .map(|at| {
            let parents: Vec<u32> = (0..at as u32).filter(|_| random.below(5) == 0).collect();
            let start = random.below(30) as u32;
            (key(at), parents, start..start + 1 + random.below(10) as u32)
        })
        .collect();
    let specs: Vec<Spec> = parts.iter().map(|it| (&*it.0, &*it.1, it.2.clone())).collect();
    example(40, &specs)
}

fn random_edit(random: &mut Random, shown: &Hierarchy) -> Edit {
    let mut pick = || {
        let node = &shown.nodes[random.below(shown.nodes.len())];
        let by_key = random.below(2) == 0;
        Concept::keyed(if by_key { &*node.key } else { "" }, &node.label)
    };
    let (concept, other) = (pick(), pick());
    match random.below(10) {
        0 => rename(concept, &other.label),
        1 => Edit::Hide { concept, branch: random.below(2) == 0 },
        2 | 3 => Edit::Merge { concept, into: other },
        4 | 5 => Edit::Move { concept, parent: (random.below(4) > 0).then_some(other) },
        6 | 7 => Edit::AddParent { concept, parent: other },
        8 => Edit::RemoveParent { concept, parent: other },
        _ => Edit::Add { concept: named("own"), parent: Some(other), query: String::new() },
    }
}

fn assert_sound(hierarchy: &Hierarchy) {
    assert_eq!(hierarchy.parents_first().len(), hierarchy.nodes.len(), "a cycle");
    assert_eq!(hierarchy.documents(), ids(0..40), "a document was lost");
    for (id, node) in hierarchy.ids().zip(&hierarchy.nodes) {
        assert_eq!(hierarchy.find(&node.key), Some(id), "a repeated key");
        assert!(node.documents.is_sorted_by(|a, b| a < b));
        for (at, link) in node.parents.iter().enumerate() {
            assert!(node.parents[..at].iter().all(|other| other.parent != link.parent));
        }
    }
}

#[test]
fn any_edits_leave_a_sound_hierarchy_here_and_after_any_rebuild() {
    for seed in 0..300 {
        let random = &mut Random::new(seed);
        let (first, rebuilt) = (random_example(random), random_example(random));
        let mut edits = Vec::new();
        for _ in 0..10 {
            let shown = first.edited(&edits);
            assert_sound(&shown);
            let edit = random_edit(random, &shown);
            edits.extend(first.propose(&edits, edit));
        }
        let curated = rebuilt.apply(&edits);
        assert_sound(&curated.hierarchy);
        for skipped in curated.skipped.iter().rev() {
            edits.remove(skipped.edit);
        }
        assert_eq!(rebuilt.edited(&edits), curated.hierarchy, "a skipped edit had an effect");
    }
}
