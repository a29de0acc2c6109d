//! Categories from a list or a column.

use super::categories::{assign, listed};
use super::fixture::{Project, TOPICS, batch, list};
use super::*;
use crate::Document;
use crate::curation::{Category, How, Placer, Regrouping, categories_of};

fn learn_from_topic() -> Edit {
    Edit::LearnFrom { column: "topic".into(), values: Vec::new() }
}

#[test]
fn names_alone_sort_with_the_model_and_without() {
    for has_model in [true, false] {
        let mut project = Project::of(batch(&TOPICS, 20, 1), has_model);
        project.edit(list(&TOPICS));
        assert!(project.accuracy() > 0.95);
    }
}

#[test]
fn a_columns_values_stay_as_they_are_and_teach_the_rest() {
    let mut documents = batch(&TOPICS, 20, 1);
    documents[30..].iter_mut().for_each(|document| document.fields.clear());
    documents[0].fields[0].values = vec!["Cooking".into()];
    for has_model in [true, false] {
        let mut project = Project::of(documents.clone(), has_model);
        project.edit(learn_from_topic());
        assert_eq!(project.labels()["Football 1 0"], "Cooking");
        assert!(project.accuracy() >= 0.97);
        assert_eq!(project.curate().settled, None);
        assert!(
            project.try_edit(Edit::LearnFrom { column: "nil".into(), values: Vec::new() }).is_err()
        );
    }
}

#[test]
fn categories_sort_other_documents_without_their_own() {
    let mut first = listed();
    for (old, new) in [("Football", "A"), ("Cooking", "B"), ("Astronomy", "C")] {
        first.edit(rename(named(old), new));
    }
    let categories: Vec<Category> = categories_of(&first.edits);
    for has_model in [true, false] {
        let mut second = Project::of(batch(&TOPICS[..2], 10, 2), has_model);
        second.edit(Edit::SortInto { categories: categories.clone() });
        assert!(
            second
                .labels()
                .iter()
                .all(|(id, label)| label == if id.starts_with('F') { "A" } else { "B" })
        );
    }
}

#[test]
fn non_answers_stay_apart_until_the_user_has_a_category_for_them() {
    let mut project = listed();
    project.add(vec![Document::new("a", "", "n/a"), Document::new("b", "", "-")]);
    assert!(project.shape().ends_with("Football 20, Empty or no answer 2"), "{}", project.shape());
    project.edit(assign("a", "Cooking", How::Only));
    project.regroup(Regrouping::Sort);
    assert!(project.shape().ends_with("Football 20, Empty or no answer 1"));
}

#[test]
fn a_stray_non_answer_among_coded_rows_draws_no_others() {
    let mut documents = batch(&TOPICS[..3], 20, 1);
    let coded =
        Document { fields: documents[0].fields.clone(), ..Document::new("a", "", "no comment") };
    documents.extend([coded, Document::new("b", "", "No comments.")]);
    let mut project = Project::of(documents, false);
    project.edit(learn_from_topic());
    assert!(project.shape().ends_with("Empty or no answer 1"), "{}", project.shape());
}

#[test]
fn coded_rows_stay_so_under_a_later_list_that_has_their_code() {
    let mut documents = batch(&TOPICS[..3], 20, 1);
    documents[0].fields[0].values = vec!["cooking".into()];
    let mut project = Project::of(documents, true);
    let coded =
        |project: &Project| project.places().values().filter(|it| it.1 == Placer::Column).count();
    project.edit(learn_from_topic());
    project.edit(list(&[TOPICS[1], TOPICS[3]]));
    assert_eq!((coded(&project), &*project.labels()["Football 1 0"]), (21, "Cooking"));

    project.edit(learn_from_topic());
    assert_eq!(project.shape(), "Cooking 21, Astronomy 20, Football 19, Banking 0");
}

#[test]
fn a_name_may_have_a_word_that_the_documents_have_only_in_a_compound() {
    for has_model in [true, false] {
        let mut documents = batch(&TOPICS[..2], 10, 1);
        documents.push(Document::new("a", "", "My e-wallet has a non-standard fee."));
        let mut project = Project::of(documents, has_model);
        project.edit(list(&[TOPICS[0], TOPICS[1], ("Wallet", ""), ("Non standard", "")]));
        assert!(project.accuracy() > 0.9);
    }
}
