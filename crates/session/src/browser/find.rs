use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use topicary_core::Node;

use super::highlight::fold_case;
use super::{Browser, Concept, Filter, Question};

const RESULTS: usize = 20;
const PATHS: usize = 3;
/// A match in a theme's keywords counts as this much further than one in a name.
const KEYWORD_DISTANCE: u8 = 2;

/// The concepts with a name that holds what the user typed, best match first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Find {
    /// Part of a label, an alias or a keyword, in any letter case.
    pub typed: String,
    /// What the counts are counted under.
    pub filter: Filter,
}

/// One answer to [`Find`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Found {
    /// The concept.
    pub concept: Concept,
    /// The alias or keyword that matched, if the label did not.
    pub alias: Option<String>,
    /// The labels from the top level down to each of its first few parents.
    pub paths: Vec<Vec<String>>,
}

impl Question for Find {
    type Answer = Vec<Found>;

    fn answer(self, browser: &Browser) -> Vec<Found> {
        let typed = fold_case(self.typed.trim());
        let mut matches = Vec::new();
        for id in browser.hierarchy.ids().filter(|_| !typed.is_empty()) {
            let node = browser.node(id);
            let demotion =
                |name: usize| if name > node.aliases.len() { KEYWORD_DISTANCE } else { 0 };
            let fits = names(node)
                .enumerate()
                .filter_map(|(name, text)| Some((distance(text, &typed)? + demotion(name), name)));
            if let Some((distance, name)) = fits.min() {
                matches.push((distance, Reverse(node.documents.len()), id, name));
            }
        }
        matches.sort();
        let found = matches.into_iter().take(RESULTS).map(|(_, _, id, name)| {
            let node = browser.node(id);
            let parents = node.parents.iter().take(PATHS);
            Found {
                concept: browser.concept(id, &self.filter),
                alias: names(node).nth(name).filter(|_| name > 0).cloned(),
                paths: parents.map(|link| browser.labels_to(link.parent)).collect(),
            }
        });
        found.collect()
    }
}

fn names(node: &Node) -> impl Iterator<Item = &String> {
    let english = node.translation.as_ref().map(|translation| &translation.english);
    [&node.label].into_iter().chain(english).chain(&node.aliases).chain(&node.keywords)
}

/// 0 for the whole name, 1 for its start, 2 for the start of a word, 3 for any other part.
fn distance(name: &str, typed: &str) -> Option<u8> {
    let name = fold_case(name);
    let distance = |(at, _)| match at {
        0 => u8::from(name.len() > typed.len()),
        _ => 2 + u8::from(name[..at].ends_with(char::is_alphanumeric)),
    };
    name.match_indices(typed).map(distance).min()
}
