use super::*;

#[test]
fn an_edit_to_a_plain_term_reaches_it_in_every_theme() {
    assert!(!shape(&news().edited(&[hide(keyed("club"))])).contains("club"));
}

#[test]
fn a_term_that_became_a_variant_is_found_by_its_label() {
    let mut rebuilt = example(2, &[("jonas salk", &[], 0..2)]);
    rebuilt.built.nodes[0].aliases.push("Salk".into());
    assert_eq!(shape(&rebuilt.edited(&[rename(keyed("salk"), "Dr Salk")])), "Dr Salk 2");
}

#[test]
fn edits_that_do_not_apply_are_reported_and_the_rest_go_on() {
    let edits = [hide(keyed("gone")), hide(keyed("salk")), move_under("salk", "funding")];
    let (hierarchy, skipped) = medicine().apply(&edits);
    let reasons: Vec<_> = skipped.iter().map(|it| (it.edit, it.reason.as_str())).collect();
    let missing = "“gone” is not a concept of this hierarchy.";
    assert_eq!(reasons, [(0, missing), (2, "An earlier edit hides “salk”.")]);
    assert_eq!(hierarchy.find("salk"), None);
}
