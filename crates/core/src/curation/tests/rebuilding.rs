use super::*;

fn pinned(edit: Edit) -> [Edit; 1] {
    [news().propose(&[], edit).unwrap()]
}

#[test]
fn a_theme_is_recognised_under_another_name_after_it_has_tripled() {
    let mut rebuilt = example(
        500,
        &[
            ("theme:games", &[], 0..200),
            ("theme:soccer", &[0], 5..125),
            ("theme:firms", &[], 200..500),
        ],
    );
    rebuilt.documents.iter_mut().for_each(|document| document.id.insert(0, 'x'));
    let edits = [
        pinned(rename(keyed("theme:football"), "Footy")),
        pinned(rename(keyed("theme:business"), "Money")),
    ];
    assert_eq!(shape(&rebuilt.edited(&edits.concat())), "Money 300, games 200 (Footy 120)");
}

#[test]
fn a_broader_theme_is_not_taken_for_one_that_it_swallowed() {
    let rebuilt = example(900, &[("theme:sport", &[], 0..200), ("theme:firms", &[], 200..900)]);
    let curated = rebuilt.apply(&pinned(hide(keyed("theme:rugby"))));
    assert_eq!(curated.hierarchy, rebuilt.built);
    assert_eq!(curated.skipped[0].reason, "“rugby” is not a concept of this hierarchy.");
}

#[test]
fn a_small_theme_is_not_taken_for_a_far_ancestor_even_of_its_name() {
    let themes: [Spec; 3] =
        [("theme:sport", &[], 0..200), ("theme:golf", &[0], 0..20), ("theme:open", &[1], 0..15)];
    let edit = example(300, &themes).propose(&[], hide(keyed("theme:open"))).unwrap();
    for key in ["theme:games", "theme:open"] {
        let rebuilt = example(900, &[(key, &[], 0..200)]);
        assert_eq!(rebuilt.apply(std::slice::from_ref(&edit)).skipped.len(), 1);
    }
}

#[test]
fn documents_count_for_more_than_a_name() {
    let rebuilt = example(300, &[("theme:rugby", &[], 0..125), ("theme:scrum", &[], 125..200)]);
    let edited = rebuilt.edited(&pinned(rename(keyed("theme:rugby"), "Union")));
    assert_eq!(shape(&edited), "rugby 125, Union 75, Other documents 100");
}

#[test]
fn a_term_is_followed_into_a_renamed_theme_and_no_other() {
    let rebuilt = example(
        200,
        &[
            ("theme:soccer", &[], 0..120),
            ("theme:scrum", &[], 120..200),
            ("theme:soccer/club", &[0], 0..40),
            ("theme:scrum/club", &[1], 120..150),
        ],
    );
    let edited = rebuilt.edited(&pinned(hide(keyed("theme:rugby/club"))));
    assert_eq!(shape(&edited), "soccer 120 (club 40), scrum 80");
}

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
    let curated = medicine().apply(&edits);
    let reasons: Vec<_> = curated.skipped.iter().map(|it| (it.edit, it.reason.as_str())).collect();
    let missing = "“gone” is not a concept of this hierarchy.";
    assert_eq!(reasons, [(0, missing), (2, "An earlier edit hides “salk”.")]);
    assert_eq!(curated.hierarchy.find("salk"), None);
}
