//! A concept that a filter names keeps its documents.

use topicary_core::curation::{self, Edit};
use topicary_core::random::Random;
use topicary_core::{Method, NodeKind, Settings};
use topicary_session::browser::{Filter, MenuColumns, Selection};
use topicary_session::engine::Propose;

use super::records::collection;
use super::world::{Set, World, chosen_in};

#[test]
fn a_chosen_theme_keeps_its_documents_through_a_search_and_a_reload() {
    let records = collection(&mut Random::new(1));
    let (mut world, whole) = (World::new(records.clone()), Settings::default());
    world.build(&whole, &Filter::default(), &[]).unwrap();
    let theme = world.browser().hierarchy().nodes[0].clone();
    let filter = Filter(vec![chosen_in(&whole, &theme, true)]);
    let expected = &world.held(&theme.key) & &world.those(|it| it.uses("island") > 0);
    assert!(theme.kind == NodeKind::Theme && expected.len() > 3);

    let search = Settings { query: "\"island\"".into(), ..whole };
    for mut world in [world, World::new(records)] {
        world.build(&search, &filter, &[]).unwrap();
        assert_eq!(
            Set::from_iter(world.listed(&Selection { concept: None, filter: filter.clone() })),
            expected
        );
        let menus = world.ask(MenuColumns { filter: filter.clone(), ..Default::default() });
        assert_eq!(menus.combined[0].1, format!("{} (as in the whole collection)", theme.label));
    }
}

#[test]
fn a_chosen_concept_follows_a_rename_and_a_merge() {
    let mut world = World::new(collection(&mut Random::new(1)));
    let settings = Settings { method: Method::Terms, ..Settings::default() };
    world.build(&settings, &Filter::default(), &[]).unwrap();
    let hierarchy = world.browser().hierarchy();
    let [first, second] = [0, 1].map(|at| hierarchy.node(hierarchy.roots()[at]).clone());
    let filter = Filter(vec![chosen_in(&settings, &first, true)]);
    let both = &world.held(&first.key) | &world.held(&second.key);
    let [concept, into] = [&first, &second].map(|it| curation::Concept::keyed(&it.key, &it.label));
    let mut edits = Vec::new();
    let mut shown_after = |edit: Edit| {
        edits.push(
            world.engine.propose(Propose { earlier: edits.clone(), edit }, &mut |_, _| {}).unwrap(),
        );
        world.build(&settings, &filter, &edits).unwrap();
        let menus = world.ask(MenuColumns { filter: filter.clone(), ..Default::default() });
        (menus.combined[0].1.clone(), menus.passing as usize)
    };
    assert_eq!(
        shown_after(Edit::Rename { concept: concept.clone(), to: "Worlds".into() }).0,
        "Worlds"
    );
    let (name, passing) = shown_after(Edit::Merge { concept, into });
    assert!(name == second.label && passing == both.len(), "{name}");
}
