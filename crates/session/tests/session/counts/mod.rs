//! Every panel's and export's numbers against a naive count of the texts.

mod chosen;
mod records;
mod view;
mod world;

use topicary_core::random::Random;
use topicary_core::{Method, NodeKind, Settings};
use topicary_session::browser::{Condition, Filter};

use self::records::{PLACES, Record, collection, pick, query};
use self::view::View;
use self::world::{Set, World, chosen_in};
use crate::fixture::in_place;

/// A filter that is chosen in the hierarchy that is shown, and the records that pass it.
fn filter(random: &mut Random, world: &World, settings: &Settings) -> (Filter, Set) {
    let (mut filter, mut passing) = (Filter::default(), world.those(|_| true));
    let mut maybe = |is_used: bool, condition: Condition, set: Set| {
        if is_used {
            filter.toggle(condition);
            passing = &passing & &set;
        }
    };
    let place = pick(random, &PLACES);
    maybe(random.below(3) == 0, in_place(place), world.those(|it| it.place == place));
    let dates = Condition::Dates { from: "2020-02".into(), to: "2020-07".into() };
    maybe(
        random.below(3) == 0,
        dates,
        world.those(|it| ("2020-02".."2020-08").contains(&&*it.date)),
    );
    let nodes = &world.browser().hierarchy().nodes;
    let (node, wanted) = (&nodes[random.below(nodes.len())], random.below(2) == 0);
    let held = world.held(&node.key);
    let set = if wanted { held } else { &world.those(|_| true) - &held };
    maybe(random.below(2) == 0, chosen_in(settings, node, wanted), set);
    (filter, passing)
}

#[test]
fn every_number_agrees_with_a_naive_count() {
    let (mut checked, mut searches) = (0, 0);
    for seed in 0..6 {
        let random = &mut Random::new(seed);
        let mut world = World::new(collection(random));
        for method in [Method::Terms, Method::Overview, Method::Themes] {
            let whole = Settings { method, ..Settings::default() };
            for _ in 0..3 {
                world.build(&whole, &Filter::default(), &[]).unwrap();
                let (filter, passing) = filter(random, &world, &whole);
                let (text, is_match) = match random.below(3) {
                    0 => (String::new(), Box::new(|_: &Record| true) as _),
                    _ => query(random, 2),
                };
                let scope = world.those(is_match);
                let summary =
                    world.build(&Settings { query: text.clone(), ..whole.clone() }, &filter, &[]);
                assert_eq!(
                    summary.as_ref().map_or(0, |it| it.documents as usize),
                    scope.len(),
                    "{text}"
                );
                let Some(summary) = summary else { continue };
                assert_eq!(summary.matches, (!text.is_empty()).then_some(scope.len() as u32));
                searches += usize::from(!text.is_empty());
                check_terms(&world, &scope, method);
                let view = View { world: &world, passing: &scope & &passing, filter };
                let nodes = &world.browser().hierarchy().nodes;
                for concept in [None, Some(&nodes[random.below(nodes.len())]), nodes.first()] {
                    view.check(concept, text.is_empty());
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 100 && searches > 20, "{checked} views, {searches} searches");
}

/// A term holds exactly the documents that have it, in its theme if it is in one.
fn check_terms(world: &World, scope: &Set, method: Method) {
    let nodes = world.browser().hierarchy().nodes.iter();
    for node in nodes.filter(|node| node.kind == NodeKind::Term) {
        let theme = node.key.rsplit_once('/').filter(|_| method != Method::Terms);
        let within = theme.map_or(scope.clone(), |(theme, _)| world.held(theme));
        let having = world.those(|record| record.uses(&node.label) > 0);
        assert_eq!(world.held(&node.key), &having & &within, "{}", node.key);
    }
}
