use super::fixture::{Project, TOPICS, batch, list};
use super::*;
use crate::curation::{How, OFFERED, Placer, Regrouping};
use crate::{Document, Method};

/// Three listed topics of 20 documents each.
pub(super) fn listed() -> Project {
    let mut project = Project::of(batch(&TOPICS[..3], 20, 1), true);
    project.edit(list(&TOPICS[..3]));
    project
}

pub(super) fn assign(id: &str, label: &str, how: How) -> Edit {
    Edit::Assign { documents: vec![id.into()], concept: Some(named(label)), how, checked: false }
}

#[test]
fn the_first_edit_of_a_theme_keeps_every_theme_as_it_was() {
    let mut project = Project::of(batch(&TOPICS, 30, 1), false);
    let themes = |project: &Project| -> Vec<_> {
        let nodes = project.curate().hierarchy.nodes.into_iter();
        let mut themes: Vec<_> = nodes
            .filter(|it| it.kind == NodeKind::Theme)
            .map(|it| (it.key, it.documents))
            .collect();
        themes.sort();
        themes
    };
    let before = themes(&project);
    project.edit(hide(keyed("referee")));
    assert!(project.curate().kept.is_none(), "an edit of a term keeps nothing");
    project.edit(rename(keyed(&before[0].0), "Mine"));
    assert!(project.edits[1].is_automatic() && project.shape().contains("Mine"));
    assert_eq!(themes(&project), before);

    project.settings.detail = 2;
    assert_eq!(themes(&project), before);
}

#[test]
fn a_term_that_spans_themes_stays_under_their_categories() {
    let mut project = Project::of(crate::overview::tests::with_a_city_in_two_fields(), false);
    let city = |project: &Project| {
        let hierarchy = project.curate().hierarchy;
        let node = hierarchy.node(hierarchy.find("porto alegre")?);
        let parent = |link: &Link| (hierarchy.node(link.parent).key.clone(), link.shared);
        Some((node.documents.len(), node.parents.iter().map(parent).collect::<Vec<_>>()))
    };
    let (count, parents) = city(&project).unwrap();
    let first = parents[0].0.clone();
    project.edit(rename(keyed(&first), "Mine"));
    assert_eq!(city(&project), Some((count, parents.clone())));

    for (other, _) in &parents[1..] {
        project.edit(Edit::Merge { concept: keyed(other), into: keyed(&first) });
    }
    assert_eq!(city(&project), Some((count, vec![(first.clone(), count as u32)])));
    project.edit(hide(keyed(&first)));
    assert_eq!(city(&project), None);
}

#[test]
fn a_child_that_leaves_a_merged_category_takes_its_documents_along() {
    let mut project = listed();
    for edit in [add("Hobbies", ""), move_under("Cooking", "Hobbies"), merge("Hobbies", "Football")]
    {
        project.edit(edit);
    }
    assert_eq!(project.shape(), "Football 40 (Cooking 20), Astronomy 20");
    project.edit(Edit::Move { concept: named("Cooking"), parent: None });
    assert_eq!(project.shape(), "Astronomy 20, Cooking 20, Football 20");
    let refusal = project.try_edit(move_under("Cooking", "Cooking")).unwrap_err();
    assert!(refusal.to_string().contains("cycle"));
}

#[test]
fn what_is_like_a_hidden_or_merged_category_follows_it() {
    let mut project = listed();
    project.edit(hide(named("Astronomy")));
    project.edit(merge("Cooking", "Football"));
    project.add(batch(&TOPICS[..3], 5, 2));
    assert_eq!(project.shape(), "Football 50, Other documents 25");
}

#[test]
fn a_correction_adds_removes_or_replaces_and_is_pinned() {
    let mut project = listed();
    project.edit(assign("Football 1 0", "Cooking", How::Also));
    assert_eq!(project.shape(), "Cooking 21, Astronomy 20, Football 20");
    project.edit(assign("Football 1 0", "Football", How::Not));
    project.edit(assign("Football 1 1", "Astronomy", How::Only));
    project.regroup(Regrouping::Sort);
    assert_eq!(project.shape(), "Astronomy 21, Cooking 21, Football 18");
    assert_eq!(
        project.places()["Football 1 1"],
        (vec!["theme:astronomy".into()], Placer::Person, 100)
    );
    let refusal = project.try_edit(assign("nobody", "Cooking", How::Only)).unwrap_err();
    assert_eq!(refusal.to_string(), "No document has the id “nobody”.");
}

#[test]
fn after_a_correction_a_term_still_has_exactly_the_documents_that_contain_it() {
    let mut project = listed();
    for number in 0..4 {
        project.edit(assign(&format!("Football 1 {number}"), "Cooking", How::Only));
    }
    project.edit(assign("Football 1 0", "Football", How::Only));
    let hierarchy = project.curate().hierarchy;
    let terms: Vec<_> = hierarchy.nodes.iter().filter(|node| node.kind == NodeKind::Term).collect();
    assert!(!terms.is_empty());
    for term in terms {
        let category = hierarchy.node(hierarchy.find(term.key.split('/').next().unwrap()).unwrap());
        let mut expected = project.curator().corpus().documents_with(term.terms[0]).to_vec();
        expected.retain(|document| category.documents.contains(document));
        assert_eq!(term.documents, expected);
    }
}

#[test]
fn one_of_several_equal_answers_is_corrected_alone_and_stays_so_under_a_new_id() {
    let same = |id: &str| Document::new(id, "", "The oven and the garlic.");
    let mut project = listed();
    project.add(["a", "b", "c"].map(same).into());
    project.edit(assign("b", "Football", How::Only));
    assert_eq!(project.shape(), "Cooking 22, Football 21, Astronomy 20");
    project.load([batch(&TOPICS[..3], 20, 1), ["x", "y", "z", "w"].map(same).into()].concat());
    assert_eq!(project.shape(), "Cooking 23, Football 21, Astronomy 20");
}

#[test]
fn a_rule_takes_its_matches_but_not_what_a_person_placed() {
    let mut project = listed();
    let has = |word: &str| {
        project
            .documents
            .iter()
            .filter(|it| it.text.contains(word))
            .map(|it| it.id.clone())
            .collect::<Vec<_>>()
    };
    let matches = has("comet");
    project.edit(assign(&matches[0], "Astronomy", How::Confirm));
    let rule = |query: &str| Edit::Rule { concept: named("Cooking"), query: query.into() };
    project.edit(rule("comet"));
    let labels = project.labels();
    assert!(
        labels[&matches[0]] == "Astronomy" && matches[1..].iter().all(|id| labels[id] == "Cooking")
    );
    project.edit(rule(""));
    assert_eq!(project.accuracy(), 1.0);
    assert!(project.try_edit(rule("(comet AND")).is_err());
}

#[test]
fn a_new_subject_is_offered_and_a_surge_of_an_old_one_is_not() {
    for has_model in [true, false] {
        let mut project = Project::of(batch(&TOPICS[..3], 40, 1), has_model);
        project.edit(list(&TOPICS[..3]));
        project.add([batch(&TOPICS[..1], 80, 2), batch(&TOPICS[1..4], 20, 3)].concat());
        let hierarchy = project.curate().hierarchy;
        let offered = hierarchy.find(OFFERED).unwrap();
        let ids =
            hierarchy.node(offered).documents.iter().map(|it| &project.documents[it.index()].id);
        let right = ids.clone().filter(|id| id.starts_with("Banking")).count();
        assert!(right >= 15 && ids.len() <= right + 2, "{}", project.shape());

        let group = hierarchy.node(hierarchy.children()[offered.index()][0]);
        let member = project.documents[group.documents[0].index()].id.clone();
        assert_eq!(project.labels()[&member], "", "it is no main concept until it is accepted");
        project.edit(Edit::Move { concept: keyed(&group.key), parent: None });
        assert_eq!(project.labels()[&member], group.label);
    }
}

#[test]
fn splitting_moves_nothing_outside_and_regrouping_keeps_names_and_corrections() {
    let mut project = Project::of(batch(&TOPICS, 30, 1), false);
    project.edit(list(&TOPICS));
    project.edit(merge("Cooking", "Football"));
    project.edit(merge("Banking", "Football"));
    project.edit(rename(named("Astronomy"), "Stars"));
    project.edit(assign("Gardening 1 0", "Stars", How::Only));
    let within = Some(named("Football"));
    let split = project.regroup(Regrouping::Group { within, about: Some(3) });
    assert!(
        split.added.len() == 3 && split.flows.iter().all(|flow| flow.from == "Football"),
        "{split:?}"
    );
    assert!(project.shape().starts_with("Football 90 ("));

    let all = project.regroup(Regrouping::Group { within: None, about: Some(5) });
    assert!(all.removed.contains(&"Football".into()), "{all:?}");
    let labels = project.labels();
    assert_eq!((&*labels["Gardening 1 0"], &*labels["Astronomy 1 0"]), ("Stars", "Stars"));
}

#[test]
fn an_edited_term_is_selected_whatever_else_would_be() {
    let mut project = listed();
    project.edit(rename(keyed("theme:football/referee"), "Umpire"));
    project.edit(merge("Football", "Cooking"));
    project.settings.max_terms = Some(1);
    for (method, key) in [(Method::Overview, "theme:cooking/referee"), (Method::Terms, "referee")] {
        project.settings.method = method;
        let curated = project.curate();
        assert_eq!(curated.skipped, []);
        assert_eq!(curated.hierarchy.node(curated.hierarchy.find(key).unwrap()).label, "Umpire");
    }
}

#[test]
fn a_search_shows_the_same_categories_with_fewer_documents() {
    let mut project = listed();
    let edits = project.edits.clone();
    project.settings.query = "comet OR oven".into();
    let shape = project.shape();
    assert!(
        shape.contains("Cooking") && shape.contains("Astronomy") && !shape.contains("Football")
    );
    assert_eq!(project.curate().edits, edits);
}

#[test]
fn only_a_random_sample_measures_the_accuracy() {
    let mut project = listed();
    project.edit(assign("Football 1 0", "Cooking", How::Only));
    let sample = project.curator().sample(&project.curate().kept.unwrap());
    assert_eq!(sample.len(), 59);
    for (document, how) in sample.iter().zip([How::Confirm, How::Confirm, How::Only]) {
        let documents = vec![project.documents[document.index()].id.clone()];
        project.edit(Edit::Assign { documents, concept: None, how, checked: true });
    }
    let checks = project.curate().kept.unwrap().checks();
    assert_eq!((checks.right, checks.of), (2, 3));
    project.regroup(Regrouping::Sort);
    assert_eq!(project.curate().kept.unwrap().checks().of, 0, "other guesses were measured");
}

#[test]
fn documents_like_a_corrected_one_are_offered_to_follow_it() {
    let mut project = Project::of(batch(&TOPICS[..3], 20, 1), true);
    project.edit(list(&TOPICS[..3]));
    project.edit(merge("Cooking", "Football"));
    project.edit(add("Food", ""));
    project.edit(assign("Cooking 1 0", "Food", How::Only));
    let (curator, kept) = (project.curator(), project.curate().kept.unwrap());
    let moved = [curator.document("Cooking 1 0").unwrap()];
    let similar = curator.similar(&kept, &moved, "custom:food", &mut |_, _| {}).unwrap();
    assert!(similar.len() >= 5 && !similar.contains(&moved[0]), "{similar:?}");
    assert!(similar.iter().all(|it| project.documents[it.index()].id.starts_with("Cooking")));
}

#[test]
fn two_concepts_of_ones_own_may_share_a_label() {
    let mut project = listed();
    project.edit(add("Misc", ""));
    project.edit(add("Misc", ""));
    assert!(project.shape().ends_with("Misc 0, Misc 0"));
}

#[test]
fn documents_are_found_for_a_category_that_has_only_its_name() {
    for has_model in [true, false] {
        let mut project = Project::of(batch(&TOPICS[..3], 20, 1), has_model);
        project.edit(list(&TOPICS[..3]));
        project.edit(add("Garlic", ""));
        let (curator, kept) = (project.curator(), project.curate().kept.unwrap());
        let found = curator.similar(&kept, &[], "custom:garlic", &mut |_, _| {}).unwrap();
        let has_it = |it: &&DocId| project.documents[it.index()].text.contains("garlic");
        assert!(found.iter().filter(has_it).count() >= 5, "{found:?}");
        assert!(found.iter().all(|it| project.documents[it.index()].id.starts_with("Cooking")));
    }
}
