//! Groups that Topicary finds among kept categories: parts of one, and what fits none.

use super::fixture::{Project, TOPICS, batch, list};
use super::{keyed, merge, named};
use crate::curation::{Curated, Edit, OFFERED, Regrouping};
use crate::{Document, Node, NodeKind};

/// The topics that a node's documents are on, each once.
fn topics(project: &Project, node: &Node) -> Vec<String> {
    let topic = |id: &crate::DocId| project.documents[id.index()].field("topic")[0].clone();
    let mut topics: Vec<String> = node.documents.iter().map(topic).collect();
    topics.sort();
    topics.dedup();
    topics
}

#[test]
fn a_category_is_split_though_one_name_suits_all_its_documents() {
    let mut documents = batch(&TOPICS[..3], 25, 1);
    documents.iter_mut().for_each(|document| document.text += " It is a hobby.");
    for has_model in [true, false] {
        let mut project = Project::of(documents.clone(), has_model);
        project.edit(list(&TOPICS[..3]));
        project.edit(merge("Cooking", "Football"));
        project.edit(merge("Astronomy", "Football"));
        project.edit(Edit::Rename { concept: named("Football"), to: "Hobby".into() });
        project.regroup(Regrouping::Group { within: Some(named("Hobby")), about: Some(3) });
        let hierarchy = project.curate().hierarchy;
        let is_part = |node: &&Node| node.kind == NodeKind::Theme && !node.parents.is_empty();
        let parts: Vec<&Node> = hierarchy.nodes.iter().filter(is_part).collect();
        assert_eq!(parts.len(), 3, "{}", project.shape());
        for part in parts {
            assert!(
                topics(&project, part).len() == 1 && part.label != "Hobby",
                "{}",
                project.shape()
            );
        }
    }
}

#[test]
fn what_a_list_lacks_is_offered_and_draws_nothing_when_all_is_sorted_again() {
    let mut project = Project::of(batch(&TOPICS[..4], 30, 1), true);
    project.edit(list(&TOPICS[..3]));
    let hierarchy = project.curate().hierarchy;
    let offered = hierarchy.node(hierarchy.find(OFFERED).unwrap());
    assert_eq!(offered.label, "Not in your list");
    assert_eq!(topics(&project, offered), ["Banking"]);

    let (shape, labels) = (project.shape(), project.labels());
    project.regroup(Regrouping::Sort);
    assert_eq!((project.shape(), project.labels()), (shape, labels));

    let (curator, kept) = (project.curator(), project.curate().kept.unwrap());
    let doubtful = kept.doubtful(&curator.scope());
    assert!(doubtful[..90].iter().all(|document| !offered.documents.contains(document)));
    let choices = curator.alternatives(&kept, &doubtful, 9, &mut |_, _| {}).unwrap();
    assert!(choices.iter().flatten().all(|id| !kept.is_offered(id)));
}

#[test]
fn a_category_does_not_list_the_term_that_it_was_named_after() {
    let mut project = Project::of(batch(&TOPICS[..3], 20, 1), false);
    project.edit(list(&TOPICS[..3]));
    project.edit(Edit::Rename { concept: named("Football"), to: "Matches".into() });
    let hierarchy = project.curate().hierarchy;
    assert!(hierarchy.find("theme:football/football").is_none());
    assert!(hierarchy.nodes.iter().any(|node| node.key.starts_with("theme:football/")));
}

#[test]
fn other_names_for_some_documents_are_their_own_words() {
    let project = Project::of(batch(&TOPICS, 20, 1), true);
    let is_cooking = |it: &Document| it.id.starts_with("Cooking");
    let curator = project.curator();
    let mut documents = curator.scope();
    documents.retain(|id| is_cooking(&project.documents[id.index()]));
    let names = curator.other_names(&documents, &["cooking".into()], 3, &mut |_, _| {}).unwrap();
    let is_own = |name: &String| name.to_lowercase().split(' ').any(|it| TOPICS[1].1.contains(it));
    assert!(
        names.len() == 3 && names.iter().all(is_own) && !names.contains(&"Cooking".into()),
        "{names:?}"
    );
}

#[test]
fn a_regrouping_that_is_the_first_edit_keeps_the_themes_and_applies() {
    let mut project = Project::of(batch(&TOPICS, 30, 1), false);
    let before = project.curate().hierarchy;
    let theme = before.node(before.roots()[0]);
    let within = Some(keyed(&theme.key));
    let preview = project.regroup(Regrouping::Group { within, about: Some(2) });
    let Curated { hierarchy, kept, .. } = project.curate();
    let Edit::Sorted(split) = preview.edit else { panic!("{preview:?}") };
    assert!(kept.is_some());
    assert_eq!(split.categories.len(), 2);
    for part in &split.categories {
        let parent = hierarchy.node(hierarchy.find(&part.id).unwrap()).parents[0].parent;
        assert_eq!(hierarchy.node(parent).key, theme.key);
    }
}
