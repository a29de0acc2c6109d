use super::fixture::{Project, TOPICS};
use super::*;
use crate::Document;
use crate::curation::How;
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
            edits.push(random_edit(random, &shown));
            if first.refusal(&edits).is_some() {
                edits.pop();
            }
        }
        let (hierarchy, skipped) = rebuilt.apply(&edits);
        assert_sound(&hierarchy);
        for skipped in skipped.iter().rev() {
            edits.remove(skipped.edit);
        }
        assert_eq!(rebuilt.edited(&edits), hierarchy, "a skipped edit had an effect");
    }
}

#[test]
fn no_added_document_ever_moves_an_old_one() {
    for seed in 0..12 {
        let random = &mut Random::new(seed);
        let mut project = Project::of(fixture::batch(&TOPICS[..3], 20, seed), seed % 2 == 0);
        project.edit(if seed % 3 == 0 { fixture::list(&TOPICS[..3]) } else { Edit::Keep });
        for round in 1..4 {
            for _ in 0..4 {
                let edit = random_change(random, &project);
                project.try_edit(edit).ok();
            }
            let before = project.places();
            let mut added = fixture::batch(
                &TOPICS[..2 + random.below(4)],
                1 + random.below(25),
                seed * 9 + round + 100,
            );
            // Copies of old documents, even under their ids, are new documents too.
            let copy = project.documents[random.below(project.documents.len())].clone();
            added.push(Document { id: format!("copy {round}"), ..copy });
            project.add(added);
            let after = project.places();
            assert!(
                before.iter().all(|(id, place)| after[id] == *place),
                "seed {seed}, round {round}"
            );

            let again = project.curate();
            assert_eq!(again.settled, None, "what was settled is settled");
            assert_eq!(again.hierarchy.documents().len(), project.documents.len());
            assert_eq!(again.hierarchy.parents_first().len(), again.hierarchy.nodes.len());
        }
    }
}

fn random_change(random: &mut Random, project: &Project) -> Edit {
    let mut shown = project.curate().hierarchy;
    shown.retain(|_, node| node.kind != NodeKind::Term);
    let node = &shown.nodes[random.below(shown.nodes.len())];
    let concept = Concept::keyed(&node.key, &node.label);
    let documents = vec![project.documents[random.below(project.documents.len())].id.clone()];
    let how = [How::Only, How::Also, How::Not, How::Confirm][random.below(4)];
    match random.below(6) {
        0 | 1 => Edit::Assign { documents, concept: Some(concept), how, checked: false },
        2 => Edit::Rule {
            concept,
            query: TOPICS[random.below(5)].1.split(' ').next().unwrap().into(),
        },
        _ => random_edit(random, &shown),
    }
}
