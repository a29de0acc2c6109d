use super::*;

#[test]
fn a_renamed_term_keeps_its_old_label_as_an_alias() {
    let edited = medicine().edited(&[rename(named("SALK"), " Jonas  Salk")]);
    assert_eq!(edited.nodes[2].label, "Jonas Salk");
    assert_eq!((edited.nodes[2].key.as_str(), &*edited.nodes[2].aliases[0]), ("salk", "salk"));
    assert_eq!(
        medicine().refusal(&[rename(named("salk"), " ")]),
        Some(Refusal::NoLabel.to_string())
    );
}

#[test]
fn hiding_lifts_children_and_leaves_documents_in_the_remainder() {
    let edited = medicine().edited(&[hide(named("polio")), hide(named("funding"))]);
    assert_eq!(shape(&edited), "disease 6 (poliomyelitis 3, salk 2), Other documents 4");
}

#[test]
fn a_branch_or_a_themes_terms_go_with_it() {
    let edited = medicine().edited(&[Edit::Hide { concept: named("disease"), branch: true }]);
    assert_eq!(shape(&edited), "funding 3, Other documents 7");
    let edited = news().edited(&[hide(named("rugby")), hide(named("sport"))]);
    assert_eq!(shape(&edited), "football 120 (club 40), business 100, Other documents 80");
}

#[test]
fn merging_unites_documents_and_children_and_counts_links_again() {
    let edited = medicine().edited(&[merge("polio", "poliomyelitis")]);
    assert_eq!(
        shape(&edited),
        "disease 6 (poliomyelitis 6 (salk 2)), funding 3, Other documents 1"
    );
    let merged = edited.node(edited.find("poliomyelitis").unwrap());
    assert_eq!(merged.aliases, ["polio"]);
    assert_eq!((merged.parents[0].shared, merged.parents[0].of), (6, 6));
}

#[test]
fn merging_with_a_descendant_takes_the_higher_place() {
    let edited = medicine().edited(&[merge("disease", "salk")]);
    assert_eq!(shape(&edited), "salk 6 (polio 4, poliomyelitis 3), funding 3, Other documents 1");
}

#[test]
fn merged_themes_list_a_common_term_once() {
    let edited = news().edited(&[merge("rugby", "football")]);
    assert_eq!(shape(&edited), "sport 200 (football 200 (club 70, side 20)), business 100");
}

#[test]
fn labels_merge_theme_by_theme() {
    let edited = news().edited(&[merge("club", "side")]);
    assert_eq!(
        shape(&edited),
        "sport 200 (football 120 (side 40), rugby 80 (side 40)), business 100"
    );
}

#[test]
fn labels_merged_into_a_new_one_become_one_concept() {
    let edited = medicine().edited(&[merge("polio", "PV"), merge("poliomyelitis", "PV")]);
    assert_eq!(shape(&edited), "disease 6 (PV 6 (salk 2)), funding 3, Other documents 1");
}

#[test]
fn a_theme_that_moves_takes_its_documents_along() {
    let moved = [move_under("rugby", "business")];
    assert_eq!(
        shape(&news().edited(&moved)),
        "business 180 (rugby 80 (club 30, side 20)), sport 120 (football 120 (club 40))"
    );
    let back = [moved[0].clone(), move_under("rugby", "sport")];
    assert_eq!(shape(&news().edited(&back)), shape(&news().built));
}

#[test]
fn a_term_keeps_exactly_the_documents_that_contain_it() {
    let edited =
        medicine().edited(&[Edit::AddParent { concept: named("salk"), parent: named("funding") }]);
    let link = &edited.nodes[2].parents[1];
    assert_eq!((link.kind, link.shared, link.of), (LinkKind::Manual, 0, 2));
    assert_eq!(edited.nodes[4].documents, ids(6..9));
}

#[test]
fn removing_the_last_parent_leaves_a_concept_at_the_top() {
    let remove = Edit::RemoveParent { concept: named("salk"), parent: named("polio") };
    let (hierarchy, skipped) = medicine().apply(&[remove.clone(), remove]);
    assert!(hierarchy.nodes[2].parents.is_empty());
    assert_eq!(skipped[0].reason, "“salk” does not stand directly under “polio”.");
}

#[test]
fn a_concept_of_ones_own_holds_its_matches_and_what_is_put_under_it() {
    let edited = medicine().edited(&[add("Policy", "grant"), move_under("funding", "policy")]);
    assert!(shape(&edited).starts_with("Policy 5 (funding 3), disease 6"));
}

#[test]
fn a_cycle_is_refused_with_its_path() {
    let refusal = |edit| medicine().refusal(&[edit]).unwrap();
    assert_eq!(
        refusal(move_under("disease", "salk")),
        "That would make a cycle: “salk” already stands under “disease” (disease › polio › salk)."
    );
    assert!(refusal(move_under("salk", "salk")).contains("under itself"));
    assert!(refusal(hide(keyed("remainder:"))).contains("cannot be edited"));
}
