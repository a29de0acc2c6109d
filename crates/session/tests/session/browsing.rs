use topicary_core::{LinkKind, NodeKind};
use topicary_session::browser::*;

use crate::fixture::*;

fn menus(path: &[&str]) -> Columns {
    MenuColumns { path: keys(path), ..MenuColumns::default() }.answer(&health())
}

fn trail(path: &[&str]) -> Vec<String> {
    menus(path).trail.into_iter().map(|step| step.key).collect()
}

fn passing(conditions: impl IntoIterator<Item = Condition>) -> Vec<u32> {
    let mut filter = Filter::default();
    conditions.into_iter().for_each(|condition| filter.toggle(condition));
    health().selected(&Selection { concept: None, filter }).into_iter().map(u32::from).collect()
}

#[test]
fn a_path_is_made_whole_through_the_parent_that_the_user_came_by() {
    assert_eq!(trail(&["Salk"]), ["disease", "polio", "Salk"]);
    assert_eq!(trail(&["vaccine", "Salk"]), ["vaccine", "polio", "Salk"]);
    assert_eq!(trail(&["vaccine", "polio", "gone"]), ["vaccine", "polio"]);
    assert!(trail(&["gone"]).is_empty());
}

#[test]
fn an_only_child_shares_its_parents_line_and_opens_no_menu() {
    let columns = menus(&["vaccine", "polio", "Salk"]).columns;
    let [_, second] = &columns[..] else { panic!("{columns:?}") };
    let open = &second.items[second.open.unwrap()];
    assert_eq!((&*open.concept.label, &*open.folded[0].label), ("polio", "Salk"));
    assert_eq!((&open.parents[..], open.has_menu), (&[2, 1][..], false));
}

#[test]
fn a_long_menu_shows_thirty_with_the_selection_and_the_remainder_until_more_is_asked_for() {
    let labels: Vec<String> = (0..70).map(|number| format!("term {number:02}")).collect();
    let concepts: Vec<_> = labels.iter().map(|label| (label.as_str(), &[0][..], &[][..])).collect();
    let browser = browser(vec![record(0, "", ""), record(1, "", "")], &concepts);
    let top = |lengthened: &[&str]| {
        let asked = MenuColumns {
            path: keys(&["term 69"]),
            lengthened: keys(lengthened),
            ..Default::default()
        };
        let column = asked.answer(&browser).columns.remove(0);
        (column.items.len(), column.more, column.open)
    };
    assert_eq!(top(&[]), (32, 39, Some(30)));
    assert_eq!(top(&["", ""]), (71, 0, Some(69)));
}

#[test]
fn concepts_combine_with_and_and_not() {
    let concept = |key: &str, wanted| Condition::Concept {
        key: key.into(),
        label: key.into(),
        wanted,
        origin: None,
    };
    assert_eq!(passing([concept("disease", true), concept("vaccine", true)]), [1, 2, 3, 4]);
    assert_eq!(passing([concept("disease", true), concept("vaccine", false)]), [0, 5]);
    assert_eq!(passing([concept("Salk", false), concept("Salk", true)]), [1, 2]);
    assert_eq!(passing([concept("Salk", true), concept("Salk", true)]).len(), 8);
}

#[test]
fn values_of_one_field_are_alternatives_and_keep_their_own_counts() {
    assert_eq!(passing([in_place("Lyon"), in_place("Pune")]), [0, 2, 3, 5, 6]);
    let selection = Selection { filter: Filter(vec![in_place("Lyon")]), ..select("polio") };
    let found =
        FieldValues { field: "place".into(), typed: String::new(), selection }.answer(&health());
    let counts: Vec<_> = found.values.iter().map(|value| (&*value.text, value.count)).collect();
    assert_eq!(counts, [("Oslo", 2), ("Pune", 2), ("Lyon", 1)]);
}

#[test]
fn a_range_of_dates_includes_its_ends_at_any_precision() {
    let between =
        |from: &str, to: &str| passing([Condition::Dates { from: from.into(), to: to.into() }]);
    assert_eq!(between("2020", "2020"), [1, 2, 3]);
    assert_eq!(between("2020-06-01", "2021-01"), [2, 3]);
    assert_eq!(between("2020-06-15", "2022-03"), [3, 4]);
    assert_eq!(between("2021", ""), [4, 5, 7]);
    assert_eq!(between("", "").len(), 8);
    assert_eq!(typed_date(" 2020/6/5").as_deref(), Some("2020-06-05"));
    assert_eq!(
        [typed_date("5/6/2020"), typed_date("2020-13"), typed_date("May")],
        [None, None, None]
    );
}

#[test]
fn each_link_explains_itself_with_its_counts() {
    let details = About(select("polio")).answer(&health()).unwrap();
    let reasons: Vec<_> = details.parents.iter().map(|parent| &parent.reason).collect();
    assert_eq!(
        reasons,
        [
            "All 5 documents on polio also mention disease.",
            "4 of the 5 documents on polio also mention vaccine.",
        ]
    );
}

#[test]
fn finding_puts_the_start_of_a_name_first_and_gives_every_path() {
    let find =
        |typed: &str| Find { typed: typed.into(), filter: Filter::default() }.answer(&health());
    let labels: Vec<_> = find("S").into_iter().map(|found| found.concept.label).collect();
    assert_eq!(labels[..2], ["Salk", "disease"]);
    assert_eq!(find("POLIO")[0].paths, [["disease"], ["vaccine"]]);
    assert!(find(" ").is_empty());
}

#[test]
fn the_graph_draws_a_shared_child_once_and_unfolds_on_demand() {
    let draw = |unfolded: &[&str]| {
        Neighbourhood { path: keys(&["disease"]), unfolded: keys(unfolded), ..Default::default() }
            .answer(&health())
    };
    let drawing = draw(&[]);
    let boxes: Vec<_> = drawing.boxes.iter().map(|placed| (&*placed.text, placed.hidden)).collect();
    assert_eq!(boxes, [("disease", 0), ("polio", 1), ("malaria", 0), ("vaccine", 1)]);
    assert_eq!(drawing.edges.len(), 3);
    assert_eq!(draw(&["polio"]).boxes[4].text, "Salk");
}

#[test]
fn the_whole_graph_has_every_concept_and_link() {
    let drawing = Atlas { stretch: 100, ..Atlas::default() }.answer(&health());
    assert_eq!(drawing.dots.len(), 7);
    assert_eq!(drawing.branches.concat().matches('M').count(), 7);
    assert_eq!(drawing.cross_links.matches('M').count(), 1);
}

#[test]
fn a_term_inside_a_theme_is_counted_there_and_leads_to_its_other_entries() {
    let flat = browser(
        vec![record(0, "", ""), record(1, "", "")],
        &[("Rivers", &[0], &[]), ("Money", &[1], &[]), ("bank", &[0], &[0]), ("bank", &[1], &[1])],
    );
    let mut hierarchy = flat.hierarchy().clone();
    for (at, theme) in [(0, "theme:river"), (1, "theme:money")] {
        (hierarchy.nodes[at].key, hierarchy.nodes[at].kind) = (theme.into(), NodeKind::Theme);
        hierarchy.nodes[at + 2].key = format!("{theme}/bank");
        hierarchy.nodes[at + 2].parents[0].kind = LinkKind::Grouping;
    }
    hierarchy.nodes[1].keywords.push("loan".into());
    let browser = Browser::new(hierarchy, flat.documents().to_vec().into());

    let details = About(select("theme:river/bank")).answer(&browser).unwrap();
    assert_eq!(details.parents[0].reason, "1 document in Rivers mentions bank.");
    let others: Vec<_> = details.other_entries.iter().map(|entry| &entry.above[..]).collect();
    assert_eq!(others, [["Money"]]);
    let found = Find { typed: "loan".into(), filter: Filter::default() }.answer(&browser);
    assert_eq!((&*found[0].concept.label, found[0].alias.as_deref()), ("Money", Some("loan")));
}
